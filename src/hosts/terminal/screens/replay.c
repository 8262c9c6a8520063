#include "hosts/terminal/screens/replay.h"

#include "hosts/terminal/screens/screens.h"
#include "platform/words.h"

enum {
    PAGES = 10, // in the whole game
};

void replay_draw_timeline(const Viewer *viewer, Canvas *canvas, Rect line) {
    Millis span = viewer->duration + 1;
    int here = (int)(viewer->session->run.play.clock * line.width / span);
    canvas_fill(canvas, line, U'─', in(FRAME));
    canvas_fill(canvas, (Rect){line.x, line.y, here, 1}, U'━', in(ACCENT));
    for (const Mark *mark = viewer->marks; mark < viewer->marks + MAX_MARKS; mark++) {
        if (mark->highlight != NULL) {
            int x = (int)(mark->time * line.width / span);
            canvas_put(canvas, line.x + x, line.y, canvas->look.plain ? '+' : U'•', in(GOOD));
        }
    }
    canvas_put(canvas, line.x + here, line.y, canvas->look.plain ? 'O' : U'●', in_bold(PAPER));
}

static void write_progress(const Viewer *viewer, Pen *pen) {
    Language language = pen->canvas->look.language;
    const Play *play = &viewer->session->run.play;
    replay_draw_timeline(viewer, pen->canvas, pen_take_line(pen));
    Words time = words_printf("%s / %s", time_name(play->clock, 0).text,
                              time_name(viewer->duration, 0).text);
    Words moves = words_printf("%d / %d", play->position.moves, viewer->moves);
    pen_pair(pen, say(language, "stat.time"), time.text);
    pen_pair(pen, say(language, "review.moves"), moves.text);
    pen_pair(pen, say(language, "replay.speed"),
             words_printf("%g×", (double)viewer->speed / (double)NORMAL_SPEED).text);
}

static void draw(Terminal *terminal, const Viewer *viewer) {
    Language language = terminal->language;
    const Session *session = viewer->session;
    const Play *play = &session->run.play;
    Words title = say_game_and_variant(language, play->game, play_variant(play));
    StageLabels labels = {.title = title.text, .subtitle = say(language, "replay")};
    Stage stage = terminal_draw_stage(terminal, session, &labels);
    write_progress(viewer, &stage.notes);
    const KeyHelp keys[] = {
        {"Space", say(language, session->paused ? "replay.play" : "pause")},
        {"← →", say(language, "terminal.step")},
        {"↑ ↓", say(language, "replay.speed")},
        {"Home End", say(language, "terminal.ends")},
        {"Enter", say(language, "practise_from_here")},
        {"V", say(language, "review")},
        {"Esc", say(language, "back")},
    };
    pen_keys(stage_next_panel(&stage), keys, COUNT_OF(keys));
}

static void seek(ViewerController *replay, Key key) {
    Millis duration = replay->viewer->duration;
    if (key == ARROW_LEFT || key == ARROW_RIGHT) {
        viewer_controller_step(replay, key == ARROW_RIGHT ? 1 : -1);
    } else if (key == ARROW_UP || key == ARROW_DOWN) {
        viewer_controller_change_speed(replay, key == ARROW_UP ? 1 : -1);
    } else if (key == HOME || key == END) {
        viewer_controller_seek(replay, key == HOME ? 0 : duration);
    } else if (key == PAGE_UP || key == PAGE_DOWN) {
        Millis page = duration / (key == PAGE_UP ? -PAGES : PAGES);
        viewer_controller_seek(replay, replay->session.run.play.clock + page);
    }
}

static void review(Terminal *terminal, const ViewerController *replay) {
    Text text = {0};
    viewer_controller_write_replay(replay, &text);
    review_screen(terminal, span_of(text_string(&text)));
    text_free(&text);
}

void replay_answer(Terminal *terminal, ViewerController *replay, Key key) {
    if (key == ' ' || key == 'p') {
        viewer_controller_toggle(replay, terminal->now);
    } else if (key == INTERRUPTION || key == ENTER || key == 'v') {
        viewer_pause(replay->viewer);
    } else {
        seek(replay, keys_in_menu(key));
    }
    if (key == ENTER) {
        practice_screen_from(terminal, &replay->session.run.play);
    } else if (key == 'v') {
        review(terminal, replay);
    }
}

void replay_screen(Terminal *terminal, Session *session) {
    ViewerController replay;
    if (!viewer_controller_open(&replay, terminal->app, session, terminal->now)) {
        return;
    }
    viewer_controller_toggle(&replay, terminal->now);
    for (Key key = NO_KEY; !key_leaves(key);) {
        draw(terminal, replay.viewer);
        key = terminal_wait(terminal, frame_wait(!replay.session.paused));
        controller_advance(&replay.base, terminal->now);
        replay_answer(terminal, &replay, key);
    }
    controller_close(&replay.base, terminal->now);
}
