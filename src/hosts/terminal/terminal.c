#include "hosts/terminal/terminal.h"

#include "app/profile/saves.h"
#include "hosts/terminal/draw/pen.h"
#include "hosts/terminal/signals.h"
#include "platform/environment.h"
#include "platform/words.h"

#include <stdio.h>

enum {
    LEAST_COLUMNS = 60,
    LEAST_LINES = 20,
    NEWS_COLUMNS = 33,
    NEWS_MS = 4000, // for which no key puts it away
    PAGE_ROWS = 10,
};

bool terminal_open(Terminal *terminal) {
    Words complaint;
    *terminal = (Terminal){.tty = tty_open(&complaint), .now = environment_clock()};
    if (terminal->tty == NULL) {
        fprintf(stderr, "tsubu: %s\n", complaint.text);
        return false;
    }
    terminal->language = tty_look(terminal->tty).language;
    native_app_open(&terminal->native);
    terminal->app = &terminal->native.app;
    file_store_refresh(&terminal->native.store);
    file_store_remove_drafts(&terminal->native.store);
    saves_tidy(terminal->app);
    return true;
}

// Returns whether there are more answers to come.
static bool answer_once(Terminal *terminal, JobRunner *runner, int search) {
    const Answer *answer = job_runner_next(runner);
    app_take_answer(terminal->app, search, answer, terminal->now);
    return answer != NULL && !answer->is_last;
}

static void start_search(Terminal *terminal, int search, Job *job) {
    if (job->kind == JOB_REVIEW) {
        job_runner_begin(&terminal->review, job);
        terminal->review_search = search;
        return;
    }
    if (job->kind == JOB_CHOOSE || job->kind == JOB_PUZZLE) {
        thinker_start(&terminal->thinker, terminal->app, search, job, terminal->now);
        return;
    }
    JobRunner runner = {0};
    job_runner_begin(&runner, job);
    while (answer_once(terminal, &runner, search)) {
    }
    job_runner_close(&runner);
}

static void end_review(Terminal *terminal) {
    job_runner_close(&terminal->review);
    terminal->review_search = 0;
}

void terminal_run_commands(Terminal *terminal) {
    for (AppCommand command; app_take_command(terminal->app, &command);) {
        if (command.kind == COMMAND_SHOW_NOTICE) {
            notice_write(terminal->language, &command, &terminal->news);
            text_add_char(&terminal->news, '\n');
        } else if (command.kind == COMMAND_START_SEARCH) {
            start_search(terminal, command.search, command.job);
            command.job = NULL;
        } else if (command.kind == COMMAND_CANCEL_SEARCH &&
                   command.search == terminal->review_search) {
            end_review(terminal);
        }
        app_command_free(&command);
    }
}

void terminal_tell_notes(Terminal *terminal, const Notes *notes) {
    for (int i = 0; i < notes->count; i++) {
        text_printf(&terminal->news, "%s\n", say_error(terminal->language, &notes->list[i]).text);
    }
}

void terminal_clear_news(Terminal *terminal) {
    text_clear(&terminal->news);
    terminal->news_shown = 0;
}

void terminal_work_on_review(Terminal *terminal) {
    terminal_run_commands(terminal);
    if (terminal->review_search != 0 &&
        !answer_once(terminal, &terminal->review, terminal->review_search)) {
        end_review(terminal);
    }
}

void terminal_close(Terminal *terminal) {
    int fatal_signal = tty_close(terminal->tty);
    native_app_flush(&terminal->native);
    terminal_run_commands(terminal);
    // The last save may have brought news that there was no frame left to show.
    fputs(text_string(&terminal->news) + terminal->news_shown, stderr);
    end_review(terminal);
    thinker_close(&terminal->thinker);
    native_app_close(&terminal->native);
    text_free(&terminal->news);
    free(terminal->canvas.glyphs);
    if (fatal_signal != 0) {
        signals_deliver(fatal_signal);
    }
}

Canvas *terminal_begin_frame(Terminal *terminal) {
    Size window = tty_size(terminal->tty);
    Size size = {max_int(window.width, LEAST_COLUMNS), max_int(window.height, LEAST_LINES)};
    canvas_begin(&terminal->canvas, size, tty_look(terminal->tty));
    terminal->news_side = ALIGN_LEFT;
    terminal->least = (Size){LEAST_COLUMNS, LEAST_LINES};
    return &terminal->canvas;
}

void terminal_need_usual_size(Terminal *terminal) {
    terminal->least = (Size){USUAL_COLUMNS, USUAL_LINES};
}

Stage terminal_draw_stage(Terminal *terminal, const Session *session, const StageLabels *labels) {
    Stage stage = stage_draw(terminal_begin_frame(terminal), session, labels);
    terminal->news_side = stage.beside.canvas != NULL ? ALIGN_RIGHT : ALIGN_LEFT;
    if (stage.is_cut) {
        terminal_need_usual_size(terminal);
    }
    return stage;
}

TwoBoards terminal_draw_boards(Terminal *terminal, const MatchPicture *picture) {
    TwoBoards boards = two_boards_draw(terminal_begin_frame(terminal), picture);
    terminal->news_side = ALIGN_RIGHT;
    if (boards.is_cut) {
        terminal_need_usual_size(terminal);
    }
    return boards;
}

static void draw_news(Terminal *terminal) {
    const char *news = text_string(&terminal->news);
    Canvas *canvas = &terminal->canvas;
    int height = min_int(paragraph_height(news, NEWS_COLUMNS - 4) + 2, canvas->size.height);
    int x = terminal->news_side == ALIGN_RIGHT ? canvas->size.width - NEWS_COLUMNS : 0;
    Rect card = {x, canvas->size.height - height, NEWS_COLUMNS, height};
    canvas_card(canvas, card, ALARM);
    Pen pen = pen_in(canvas, rect_inset(card, 2, 1));
    pen_write(&pen, news, in(PAPER));
    if (terminal->news_shown < terminal->news.length) {
        terminal->news_shown = terminal->news.length;
        terminal->news_shown_at = terminal->now;
    }
}

static void draw_plea_for_room(Terminal *terminal, Size window) {
    Words size = words_printf("%d×%d", terminal->least.width, terminal->least.height);
    Pen pen = pen_in(terminal_begin_frame(terminal), (Rect){0, 0, window.width, window.height});
    pen_write(&pen, say_with(terminal->language, "terminal.too_small", "size", size.text).text,
              in(PAPER));
}

static Key filter_while_cramped(Key key) {
    if (key == 'q') {
        return QUIT;
    }
    return key == QUIT || key == INTERRUPTION ? key : NO_KEY;
}

Key terminal_wait(Terminal *terminal, Millis longest) {
    return terminal_wait_for(terminal, NO_FILE, longest);
}

Key terminal_wait_for(Terminal *terminal, int file, Millis longest) {
    terminal_run_commands(terminal);
    Size window = tty_size(terminal->tty);
    bool was_cramped = terminal->is_cramped;
    terminal->is_cramped =
        window.width < terminal->least.width || window.height < terminal->least.height;
    if (terminal->is_cramped && !was_cramped) {
        terminal->stroke = (Stroke){.key = INTERRUPTION};
        return INTERRUPTION;
    }
    if (terminal->is_cramped) {
        draw_plea_for_room(terminal, window);
    } else if (terminal->news.length > 0) {
        draw_news(terminal);
    }
    tty_show(terminal->tty, &terminal->canvas);
    // A match has a rival that thinks here or a bot with a file, and never both.
    file = file != NO_FILE ? file : thinker_file(&terminal->thinker);
    terminal->stroke = tty_wait(terminal->tty, file, longest);
    Key key = terminal->stroke.key != FOCUS_LOST ? terminal->stroke.key : NO_KEY;
    terminal->now = environment_clock();
    thinker_deliver(&terminal->thinker, terminal->app, terminal->now);
    bool has_been_read = terminal->news_shown == terminal->news.length &&
                         terminal->now - terminal->news_shown_at >= NEWS_MS;
    if (key != NO_KEY && has_been_read) {
        terminal_clear_news(terminal);
    }
    return terminal->is_cramped ? filter_while_cramped(key) : key;
}

bool key_leaves(Key key) {
    return key == ESCAPE || key == 'q' || key == QUIT;
}

int key_steps(Key key, int chosen, int count) {
    int last = max_int(count - 1, 0);
    switch (keys_in_menu(key)) {
    case ARROW_UP:
        return chosen > 0 ? chosen - 1 : last;
    case ARROW_DOWN:
    case TAB:
        return chosen < last ? chosen + 1 : 0;
    case PAGE_UP:
        return max_int(chosen - PAGE_ROWS, 0);
    case PAGE_DOWN:
        return min_int(chosen + PAGE_ROWS, last);
    case HOME:
        return 0;
    case END:
        return last;
    default:
        return min_int(chosen, last);
    }
}
