// Tetrominoes for the Blocks oracle: where a piece can be steered to, and what spin it has there.
#pragma once

#include "oracles/oracle.h"

enum {
    GRAINS = 4,
    MAX_SPOTS = MAX_ANSWERS / 2,
};

typedef enum {
    NO_TWIST,
    MINI_TWIST,
    FULL_TWIST,
} Twist;

// A resting place.
typedef struct {
    int cells[GRAINS]; // indexes into the board, in rising order
    int turns;         // the fewest clockwise turns that give this shape
    Twist twist;       // the best that reaches it
} Spot;

typedef struct {
    int count;
    Spot list[MAX_SPOTS];
} Spots;

bool tetromino_can_enter(const Plain *board, char letter);
// None, if the piece cannot enter.
void tetromino_find_spots(const Plain *board, char letter, Spots *spots);
