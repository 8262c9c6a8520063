// Goes through a recorded game one move at a time.
#pragma once

#include "sim/session.h"

typedef struct {
    const Session *session;
    Run run;       // after each step, its play has the move and the position before it
    size_t played; // how many of the journal's inputs
    int presses;   // that moved or turned the piece of the last move
    bool steered;  // that move was made with buttons
    // Of the time since the move before: with no piece in hand, and then until the first press.
    Millis waited;
    Millis thought;
    bool has_pressed;
} MoveIterator;

// The session must outlive the iterator, and stay as it is.
void move_iterator_begin(MoveIterator *iterator, const Session *session);
// False if there is no next move.
bool move_iterator_next(MoveIterator *iterator);
