// Tetrominoes for the Blocks oracle: where a piece can be steered to, and what spin it has there.
#pragma once

#include "oracles/oracle.h"

enum {
    GRAINS = 4,
    MAX_PLACEMENTS = MAX_ANSWERS / 2,
};

typedef enum {
    NO_SPIN,
    MINI_SPIN,
    FULL_SPIN,
} SpinKind;

// A resting place.
typedef struct {
    int cells[GRAINS]; // indexes into the board, in rising order
    int turns;         // the fewest clockwise turns that give this shape
    SpinKind spin;     // the best that reaches it
} RestingPlace;

typedef struct {
    int count;
    RestingPlace list[MAX_PLACEMENTS];
} Placements;

bool tetromino_can_enter(const Plain *board, char letter);
// None, if the piece cannot enter.
void tetromino_find_placements(const Plain *board, char letter, Placements *placements);
