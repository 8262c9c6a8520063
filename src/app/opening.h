// The screen that a program is asked to open with, as by the options of `tsubu play`.
#pragma once

#include "app/profile/game_request.h"
#include "app/training/puzzle_request.h"
#include "app/versus/match_request.h"
#include "formats/recording.h"
#include "formats/study.h"

typedef enum {
    OPEN_HOME,
    OPEN_GAME,     // request
    OPEN_PRACTICE, // request
    OPEN_STUDY,    // study
    OPEN_LESSON,   // lesson
    OPEN_REPLAY,   // replay
    OPEN_RIVALS,   // match, but for its rival
    OPEN_MATCH,    // match, bot_command, bot_thinking_ms
    OPEN_PUZZLES,  // puzzles
} Destination;

typedef struct {
    Destination destination;
    const Game *game; // null until something names one
    GameRequest request;
    Study study;
    Notes notes; // of what was left out in reading any of this
    int lesson;
    Recording replay;
    PuzzleRequest puzzles;
    MatchRequest match;
    const char *bot_command; // null unless the rival is an outside bot
    Millis bot_thinking_ms;
} Opening;

// Runs until the player leaves. False, with a complaint made, if there is nowhere to play.
typedef bool PlayFunction(Opening *opening);
