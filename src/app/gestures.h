// Steering a falling piece with one finger on the board.
//
// A drag moves it a cell for each cell's width, sideways or down. A tap turns it, a swipe up holds
// it, and a flick down drops it. A flick is a short touch of its own, so no drag ends in one.
#pragma once

#include "app/controller.h"

// In the host's pixels, from the middle of the board, to the right and down.
typedef struct {
    int x;
    int y;
    Millis time;
} TouchPoint;

typedef enum {
    GESTURE_MOVE,
    GESTURE_TURN,
    GESTURE_LOWER,
    GESTURE_DROP,
    GESTURE_HOLD,
    GESTURE_KIND_COUNT,
} GestureKind;

// Start from {0}.
typedef struct {
    bool is_down;
    int cell; // pixels
    TouchPoint first;
    TouchPoint last;
    int anchor_x; // where the finger was at the piece's last step
    int anchor_y;
    int moves;        // of the game, when the touch began
    bool has_moved;   // further than a tap may
    bool has_shifted; // the piece, sideways
    bool has_lowered;
    unsigned made; // a bit for each GestureKind, of all the touches that have ended
} Gesture;

void gesture_begin(Gesture *gesture, const Controller *board, TouchPoint point, int cell);
void gesture_move(Gesture *gesture, Controller *board, TouchPoint point);
// A touch that is cancelled needs no end.
void gesture_end(Gesture *gesture, Controller *board, TouchPoint point);

// How long a device should vibrate for a cue: 0 for most.
int cue_vibration_ms(Cue cue);
