// The coach's review of a game: a list of its findings, each shown on the board.
#include "analysis/explain.h"
#include "app/coach/review_controller.h"
#include "app/coach/still_board.h"
#include "app/practice/lessons.h"
#include "hosts/terminal/screens/screens.h"
#include "platform/words.h"

enum {
    MAX_FINDINGS = SHOWN_HABITS + WORST_MOVES + SHOWN_TECHNIQUES + 1,
    LISTED_FINDINGS = 5,
};

typedef enum {
    FINDING_HABIT,
    FINDING_FAULT,
    FINDING_BEST_MOMENT,
    FINDING_TIME,
} FindingKind;

typedef struct {
    FindingKind kind;
    int number; // of the move that shows it
    const HabitTally *habit;
} Finding;

typedef enum {
    SHOWN_PLAYED,
    SHOWN_BETTER,
    SHOWN_BEFORE,
    SHOWN_COUNT,
} Shown;

typedef struct {
    ReviewController review;
    Finding findings[MAX_FINDINGS];
    int count;
    int chosen;
    Shown shown;
} ReviewScreen;

static bool is_complete(const ReviewScreen *screen) {
    return screen->review.state != REVIEW_RUNNING;
}

static void add_finding(ReviewScreen *screen, Finding finding) {
    screen->findings[screen->count++] = finding;
}

// Until the review is complete there are only the worst moves so far.
static void list_findings(ReviewScreen *screen) {
    const ReviewTotals *totals = &screen->review.totals;
    bool has_summary = is_complete(screen);
    screen->count = 0;
    for (int i = 0; has_summary && i < min_int(totals->habits.count, SHOWN_HABITS); i++) {
        const HabitTally *habit = &totals->habits.list[i];
        add_finding(screen, (Finding){FINDING_HABIT, habit->moments.list[0].number, habit});
    }
    if (has_summary && totals->time.total > 0) {
        add_finding(screen, (Finding){FINDING_TIME, totals->time.slowest.list[0].number, NULL});
    }
    WorstMoves worst = review_controller_worst_moves(&screen->review);
    for (int i = 0; i < worst.count; i++) {
        if (worst.numbers[i] == totals->lesson_move) {
            screen->chosen = screen->count;
        }
        add_finding(screen, (Finding){FINDING_FAULT, worst.numbers[i], NULL});
    }
    for (int i = 0; has_summary && i < min_int(totals->best_moments.count, SHOWN_TECHNIQUES); i++) {
        add_finding(screen,
                    (Finding){FINDING_BEST_MOMENT, totals->best_moments.list[i].number, NULL});
    }
}

// Null if there is none.
static const Finding *chosen_finding(const ReviewScreen *screen) {
    return screen->count > 0 ? &screen->findings[screen->chosen] : NULL;
}

// The chosen finding's, or else the one that the review has reached.
static ReviewedMove move_on_show(const ReviewScreen *screen) {
    const ReviewController *review = &screen->review;
    int number = screen->count > 0 ? chosen_finding(screen)->number : review->count;
    if (number > 0) {
        return review_controller_move(review, number);
    }
    return (ReviewedMove){.position = game_start(review->result.game, review->result.variant, 1)};
}

static LinePreview preview_of(const ReviewScreen *screen, const ReviewedMove *move) {
    if (screen->count == 0 || screen->shown == SHOWN_BEFORE) {
        return (LinePreview){0};
    }
    const GradedMove *graded = &move->graded;
    bool is_played = screen->shown == SHOWN_PLAYED;
    // Without a piece there is no ghost, so the move is shown as made.
    int step = screen->review.result.game->motion == NULL;
    LinePreview preview = line_preview_of(is_played ? &graded->played : &graded->best, step);
    preview.length = 1;
    preview.rival = (is_played ? &graded->best : &graded->played)->line[0];
    return preview;
}

static void write_row(const ReviewScreen *screen, int index, Pen *pen) {
    Language language = pen->canvas->look.language;
    const Finding *finding = &screen->findings[index];
    Words label = say_with(language, "review.move", "number", number_name(finding->number).text);
    Words value = {0};
    if (finding->kind == FINDING_HABIT) {
        Words name = words_printf("%s.%s", screen->review.result.game->name, finding->habit->name);
        label = words_printf("%s", say_named(language, "habit", name.text));
        value = words_printf("×%d", finding->habit->moves);
    } else if (finding->kind == FINDING_TIME) {
        label = words_printf("%s", say(language, "review.time"));
    } else if (finding->kind == FINDING_FAULT) {
        Grade grade = review_controller_move(&screen->review, finding->number).graded.grade;
        value = words_printf("%s", say_named(language, "grade", GRADE_NAMES[grade]));
    } else {
        value = words_printf("%s", say(language, "terminal.well_played"));
    }
    pen_choice(pen, label.text, value.text, index == screen->chosen);
}

static void write_time(const RaceTime *time, Pen *pen) {
    Language language = pen->canvas->look.language;
    for (TimeSpent way = 0; way < SPENT_COUNT; way++) {
        if (time->spent[way] > 0) {
            pen_pair(pen, say_named(language, "review.spent", TIME_SPENT_NAMES[way]),
                     time_name(time->spent[way], 1).text);
        }
    }
    Text slowest = {0};
    moments_write(&time->slowest, &slowest);
    pen_pair(pen, say(language, "review.slowest"), words_from(&slowest).text);
}

static void write_move(const ReviewScreen *screen, const ReviewedMove *move, const Session *board,
                       Pen *pen) {
    Language language = pen->canvas->look.language;
    const GradedMove *graded = &move->graded;
    const Play *play = &board->run.play;
    bool is_fault = graded->fault.code != NULL;
    pen_choice(pen,
               say_with(language, "review.move", "number", number_name(move->number).text).text,
               say_placement(language, play, &board->view, graded->played.line[0]).text,
               screen->shown == SHOWN_PLAYED);
    if (is_fault) {
        pen_choice(pen, say(language, "terminal.better"),
                   say_placement(language, play, &board->view, graded->best.line[0]).text,
                   screen->shown == SHOWN_BETTER);
    }
    Reason remark = is_fault ? graded->fault : reason_unpack(&move->technique);
    Text why = {0};
    reason_write_sentence(play->game, &remark, language, &why);
    pen_write(pen, words_from(&why).text, in(PROSE));
}

static void write_keys(const ReviewScreen *screen, Pen *pen) {
    Language language = pen->canvas->look.language;
    const Finding *finding = chosen_finding(screen);
    bool has_lesson = finding != NULL && finding->kind == FINDING_HABIT;
    const KeyHelp keys[] = {
        {"Esc", say(language, "back")},
        {"Enter", say(language, has_lesson ? "review.lesson" : "practise_from_here")},
        {"← →", say(language, "terminal.compare_moves")},
    };
    if (pen->room.height > 1) {
        pen_skip(pen);
    }
    pen_keys(pen, keys, COUNT_OF(keys) - (finding == NULL));
}

static void write_findings(const ReviewScreen *screen, const ReviewedMove *move,
                           const Session *board, Stage *stage) {
    Language language = stage->notes.canvas->look.language;
    // Where there are two panels, the sentence needs the wider.
    Pen *list = stage->beside.canvas != NULL ? &stage->beside : &stage->notes;
    if (screen->review.totals.habits.count == 0 && is_complete(screen)) {
        const char *key = screen->review.totals.moves > 0 ? "review.flawless" : "review.no_moves";
        pen_write(list, say(language, key), in(GOOD));
    }
    int first = list_first_shown(screen->chosen, screen->count, LISTED_FINDINGS);
    for (int i = first; i < min_int(first + LISTED_FINDINGS, screen->count); i++) {
        write_row(screen, i, list);
    }
    pen_skip(&stage->notes);
    if (screen->count > 0 && chosen_finding(screen)->kind == FINDING_TIME) {
        write_time(&screen->review.totals.time, &stage->notes);
    } else if (screen->count > 0) {
        write_move(screen, move, board, &stage->notes);
    }
    write_keys(screen, &stage->notes);
}

static Words say_standing(const ReviewScreen *screen, Language language) {
    const ReviewTotals *totals = &screen->review.totals;
    if (is_complete(screen)) {
        return words_printf("%s %d%%", say(language, "review.accuracy"), review_accuracy(totals));
    }
    return say_with(language, "terminal.reviewing", "number", number_name(totals->moves + 1).text);
}

static void draw(Terminal *terminal, const ReviewScreen *screen, const ReviewedMove *move,
                 const Session *board) {
    Words standing = say_standing(screen, terminal->language);
    StageLabels labels = {.title = say(terminal->language, "review"),
                          .subtitle = standing.text,
                          .hides_gauges = true,
                          .line_preview = preview_of(screen, move)};
    Stage stage = terminal_draw_stage(terminal, board, &labels);
    write_findings(screen, move, board, &stage);
    terminal_need_usual_size(terminal);
}

static void take_key(Terminal *terminal, ReviewScreen *screen, Key key, const Play *play) {
    const Finding *finding = chosen_finding(screen);
    if (key == ENTER && finding != NULL && finding->kind == FINDING_HABIT) {
        lesson_screen(terminal, lessons_find(finding->habit->lesson));
    } else if (key == ENTER) {
        practice_screen_from(terminal, play);
    } else if (key == ARROW_LEFT || key == ARROW_RIGHT) {
        // A ghost leaves the board before it in sight.
        int count = play->game->motion != NULL ? SHOWN_BEFORE : SHOWN_COUNT;
        int step = key == ARROW_RIGHT ? 1 : count - 1;
        screen->shown = (Shown)(((int)screen->shown + step) % count);
    }
    int chosen = key_steps(key, screen->chosen, screen->count);
    screen->shown = chosen == screen->chosen ? screen->shown : SHOWN_PLAYED;
    screen->chosen = chosen;
}

void review_screen(Terminal *terminal, Span replay) {
    ReviewScreen screen = {0};
    Refusal refusal;
    if (!review_controller_open(&screen.review, terminal->app, replay, &refusal)) {
        return;
    }
    for (Key key = NO_KEY; !key_leaves(key);) {
        if (!is_complete(&screen) && key == NO_KEY) {
            terminal_work_on_review(terminal);
            list_findings(&screen);
        }
        ReviewedMove move = move_on_show(&screen);
        StillBoard board;
        still_board_open(&board, terminal->app, screen.review.result.game, &move.position);
        draw(terminal, &screen, &move, &board.session);
        key = terminal_wait(terminal, is_complete(&screen) ? NEVER : 0);
        take_key(terminal, &screen, key, &board.session.run.play);
        controller_close(&board.base, 0);
    }
    review_controller_close(&screen.review);
}
