// Goes through a recorded game one move at a time.
#pragma once

#include "sim/session.h"

typedef struct {
    const Session *session;
    Run run;       // after each step, its play has the move and the position before it
    size_t played; // how many of the journal's inputs
    int presses;   // that moved or turned the piece of the last move
    int keys;      // all presses since the move before
    bool steered;  // that move was made with buttons
    // Of the time since the move before: with no piece in hand, and then until the first press.
    Millis waited;
    Millis thought;
} MoveIterator;

// The session must outlive the iterator, and what has been gone through must stay as it is.
void move_iterator_begin(MoveIterator *iterator, const Session *session);
// False if there is no next move.
bool move_iterator_next(MoveIterator *iterator);

// Whether the game counts presses, and the last move was made with buttons.
bool move_iterator_has_presses(const MoveIterator *iterator);
// The fewest that would have made the last move, and never more than it took. `keys` has them if
// they are fewer.
int move_iterator_fewest_presses(const MoveIterator *iterator, Keystrokes *keys);
