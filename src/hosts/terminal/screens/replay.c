// Plays a replay back, at any speed or a move at a time.
#include "app/viewer.h"
#include "hosts/terminal/screens/screens.h"
#include "platform/words.h"

enum {
    LEAST_SPEED = NORMAL_SPEED / 4,
    MOST_SPEED = NORMAL_SPEED * 8,
    PAGES = 10, // in the whole game
};

static void draw_timeline(const Viewer *viewer, Canvas *canvas, Rect line) {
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
    draw_timeline(viewer, pen->canvas, pen_take_line(pen));
    Words time = words_printf("%s / %s", time_name(play->clock, 0).text,
                              time_name(viewer->duration, 0).text);
    Words moves = words_printf("%d / %d", play->position.moves, viewer->moves);
    pen_pair(pen, say(language, "stat.time"), time.text);
    pen_pair(pen, say(language, "review.moves"), moves.text);
    pen_pair(pen, say(language, "replay.speed"),
             words_printf("%g×", (double)viewer->speed / NORMAL_SPEED).text);
}

static void draw(App *app, const Viewer *viewer) {
    Language language = app->language;
    const Session *session = viewer->session;
    const Play *play = &session->run.play;
    Words title = say_game_and_variant(language, play->game, play_variant(play));
    StageLabels labels = {.title = title.text, .subtitle = say(language, "replay")};
    Stage stage = app_draw_stage(app, session, &labels);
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

static void seek(Viewer *viewer, Key key) {
    const Play *play = &viewer->session->run.play;
    if (key == ARROW_LEFT || key == ARROW_RIGHT) {
        viewer_pause(viewer);
        viewer_seek_move(viewer, play->position.moves + (key == ARROW_RIGHT ? 1 : -1));
    } else if (key == ARROW_UP || key == ARROW_DOWN) {
        int speed = key == ARROW_UP ? viewer->speed * 2 : viewer->speed / 2;
        viewer_set_speed(viewer, clamp_int(speed, LEAST_SPEED, MOST_SPEED));
    } else if (key == HOME || key == END) {
        viewer_seek(viewer, key == HOME ? 0 : viewer->duration);
    } else if (key == PAGE_UP || key == PAGE_DOWN) {
        viewer_seek(viewer, play->clock + viewer->duration / (key == PAGE_UP ? -PAGES : PAGES));
    }
}

static void answer(App *app, Viewer *viewer, Key key) {
    Session *session = viewer->session;
    bool toggles = key == ' ' || key == 'p';
    if (toggles && session->paused) {
        viewer_play(viewer, app->now);
    } else if (toggles || key == INTERRUPTION || key == ENTER || key == 'v') {
        viewer_pause(viewer);
    } else {
        seek(viewer, keys_in_menu(key));
    }
    if (key == ENTER) {
        practice_screen_from(app, &session->run.play);
    } else if (key == 'v') {
        review_screen(app, session);
    }
}

void replay_screen(App *app, Session *session) {
    Viewer *viewer = viewer_new(session);
    if (viewer == NULL) {
        return;
    }
    viewer_play(viewer, app->now);
    for (Key key = NO_KEY; !key_leaves(key);) {
        draw(app, viewer);
        key = app_wait(app, frame_wait(!session->paused));
        viewer_advance(viewer, app->now);
        answer(app, viewer, key);
    }
    free(viewer);
}
