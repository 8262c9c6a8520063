// The screen that a program is asked to open with, as by the options of `tsubu play`.
#pragma once

#include "app/profile/game_request.h"
#include "sim/session.h"

typedef enum {
    OPEN_HOME,
    OPEN_GAME,     // request
    OPEN_PRACTICE, // request, goal
    OPEN_LESSON,   // lesson
    OPEN_REPLAY,   // replay
} Destination;

typedef struct {
    Destination destination;
    const Game *game; // null until something names one
    GameRequest request;
    Goal goal;
    int lesson;
    Session replay;
} Opening;

// Runs until the player leaves. False, with a complaint made, if there is nowhere to play.
typedef bool PlayFunction(Opening *opening);
