#include "app/replay/viewer_controller.h"

#include "formats/replay.h"
#include "sim/match_playback.h"

const int VIEWER_SPEEDS[VIEWER_SPEED_COUNT] = {25, 50, NORMAL_SPEED, 200, 400, 800};

static void advance(Controller *controller, Millis now) {
    viewer_advance(((ViewerController *)controller)->viewer, now);
}

static void update(Controller *controller) {
    ViewerController *replay = (ViewerController *)controller;
    if (replay->rival != NULL) {
        viewer_follow(replay->rival->viewer, replay->viewer);
    }
    controller_play_sounds(controller,
                           (MusicChoice){controller_game(controller), controller->drawn_level,
                                         controller->session->paused});
}

static void close_viewer(Controller *controller) {
    free(((ViewerController *)controller)->viewer);
    session_close(controller->session);
    app_set_music(controller->app, (MusicChoice){0});
}

static const ControllerKind KIND = {.advance = advance, .update = update, .close = close_viewer};

static void stand_still(Controller *controller, Millis now) {
    (void)controller;
    (void)now;
}

static const ControllerKind RIVAL_KIND = {.advance = stand_still, .close = close_viewer};

bool viewer_controller_open(ViewerController *replay, App *app, Session *session, Millis now) {
    replay->result = result_of(session);
    replay->rival = NULL;
    replay->session = *session;
    *session = (Session){0};
    replay->viewer = viewer_new(&replay->session);
    if (replay->viewer == NULL) {
        session_close(&replay->session);
        return false;
    }
    controller_init(&replay->base, &KIND, app, &replay->session, now);
    return true;
}

static bool open_side(ViewerController *replay, App *app, const MatchLog *log, int round, Side side,
                      Millis now) {
    Session session;
    bool ok = match_log_expand(log, round, side, &session) &&
              viewer_controller_open(replay, app, &session, now);
    session_close(&session);
    return ok;
}

bool viewer_controller_open_round(ViewerController *replay, ViewerController *rival, App *app,
                                  const MatchLog *log, int round, Side side, Millis now) {
    if (!open_side(rival, app, log, round, side_other(side), now)) {
        return false;
    }
    if (!open_side(replay, app, log, round, side, now)) {
        controller_close(&rival->base, now);
        return false;
    }
    rival->base.kind = &RIVAL_KIND;
    replay->rival = rival;
    return true;
}

void viewer_controller_toggle(ViewerController *replay, Millis now) {
    if (replay->session.paused) {
        viewer_play(replay->viewer, now);
    } else {
        viewer_pause(replay->viewer);
    }
    controller_update(&replay->base, now);
}

void viewer_controller_seek(ViewerController *replay, Millis time) {
    viewer_seek(replay->viewer, time);
    controller_update(&replay->base, replay->base.now);
}

void viewer_controller_seek_move(ViewerController *replay, int moves) {
    viewer_seek_move(replay->viewer, moves);
    controller_update(&replay->base, replay->base.now);
}

void viewer_controller_step(ViewerController *replay, int moves) {
    viewer_pause(replay->viewer);
    viewer_controller_seek_move(replay, replay->session.run.play.position.moves + moves);
}

void viewer_controller_change_speed(ViewerController *replay, int direction) {
    for (int i = 0; i < VIEWER_SPEED_COUNT; i++) {
        if (VIEWER_SPEEDS[i] == replay->viewer->speed) {
            int next = clamp_int(i + direction, 0, VIEWER_SPEED_COUNT - 1);
            viewer_set_speed(replay->viewer, VIEWER_SPEEDS[next]);
            return;
        }
    }
}

void viewer_controller_write_replay(const ViewerController *replay, Text *out) {
    replay_write(&replay->session, replay->viewer->recorded_clock, out);
}
