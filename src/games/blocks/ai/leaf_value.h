// What a stack goes on to gain after a play-out has stopped, and the scale of each mode's gains.
// The weights are learned from self-play by bench/learn_leaf_value.c.
#pragma once

#include "games/blocks/ai/playout.h"

enum {
    LEAF_DIVISOR = 100, // of the weights
    SAFE_HEIGHT = 8,
    POOR_SHAPE = -1500,
    RUINED_SHAPE = -4000,
};

typedef enum {
    LEAF_BASE,
    LEAF_GRAINS,
    LEAF_CLEAN_GRAINS, // those above the highest hole
    LEAF_BACK_TO_BACK,
    LEAF_SHAPE,  // the coach's value of the stack and the held piece
    LEAF_POOR,   // how far that is below POOR_SHAPE, since a ruined stack has less left to lose
    LEAF_RUINED, // and below RUINED_SHAPE
    LEAF_DANGER, // the square of the height above SAFE_HEIGHT
    LEAF_TERMS,
} LeafTerm;

typedef struct {
    int moves; // how far ahead it looks
    int weights[LEAF_TERMS];
    int par;        // what a play-out from a clean stack comes to
    int piece_gain; // what sound play gains with each piece
    int stake;      // the fall in that which is a loss of FULL_WORTH
    int accuracy_scale;
} LeafValue;

const LeafValue *leaf_value_of(const BlocksMode *mode);
void leaf_value_measure(const BlocksMode *mode, const Future *future, int terms[LEAF_TERMS]);

// The gain of a future, with what it can still expect.
int leaf_value_total(const BlocksMode *mode, const Future *future);
