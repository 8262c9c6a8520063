// Lays out both sides of a match, and draws them:
//
//     hold   well   names, score   well   hold
//                   next    next
//                   figures
//                   notes
#pragma once

#include "hosts/terminal/draw/pen.h"
#include "sim/match.h"
#include "sim/session.h"

typedef struct {
    const Session *session;
    const char *name;
    int wins;
    int flying; // garbage that it will soon owe
} SidePicture;

typedef struct {
    SidePicture sides[SIDE_COUNT];
    Side chosen;    // whose name stands out
    int note_lines; // to be left for the screen, at the cost of pieces that wait
    bool faded;
} MatchPicture;

typedef struct {
    Rect boards[SIDE_COUNT];
    Pen notes;
    bool moving;
    bool is_cut; // the canvas is too small
} TwoBoards;

// The right board is the smaller where there is no room for two alike.
TwoBoards two_boards_draw(Canvas *canvas, const MatchPicture *picture);
