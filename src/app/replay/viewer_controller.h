// A replay on screen, with its sound and its controls.
#pragma once

#include "app/controller.h"
#include "app/replay/viewer.h"
#include "sim/match_log.h"

enum {
    VIEWER_SPEED_COUNT = 6,
};

// Those that a player is offered, in per cent, the slowest first.
extern const int VIEWER_SPEEDS[VIEWER_SPEED_COUNT];

typedef struct ViewerController {
    Controller base;
    Session session;
    Viewer *viewer;
    Result result;
    struct ViewerController *rival; // in a match, the other board; otherwise null
} ViewerController;

// Takes over a session that replay_read() has filled, even if it fails for lack of memory. It opens
// paused at the start.
bool viewer_controller_open(ViewerController *replay, App *app, Session *session, Millis now);
// One round of a match, from 0, as `side` had it. `rival` gets the other board, which is silent, is
// only drawn, and follows every event of `replay`. Close both, `replay` first. They do not need the
// log afterwards. False, with nothing to close, if memory runs out.
bool viewer_controller_open_round(ViewerController *replay, ViewerController *rival, App *app,
                                  const MatchLog *log, int round, Side side, Millis now);

// Plays or pauses. It plays from the start again if it has ended.
void viewer_controller_toggle(ViewerController *replay, Millis now);
void viewer_controller_seek(ViewerController *replay, Millis time);
void viewer_controller_seek_move(ViewerController *replay, int moves);
// Pauses, and goes so many moves on or back.
void viewer_controller_step(ViewerController *replay, int moves);
// To the next faster of the speeds, or with -1 the next slower, if there is one.
void viewer_controller_change_speed(ViewerController *replay, int direction);

// The whole game, wherever the viewer is.
void viewer_controller_write_replay(const ViewerController *replay, Text *out);
