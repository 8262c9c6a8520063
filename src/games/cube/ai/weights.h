// What the coach likes in a board. Tuning sets the numbers; outlook.h says what they multiply.
#pragma once

#include "games/cube/rules/rules.h"

typedef enum {
    // For each line.
    WEIGHT_RANK,              // the sum of the ranks: a merge lowers it
    WEIGHT_INNER_RANK,        // those that are not at an end
    WEIGHT_RANK_MONOTONICITY, // how far the line is from only rising or only falling
    WEIGHT_RANK_SPAN,         // the difference between its ends
    WEIGHT_MAGNITUDE,
    WEIGHT_MAGNITUDE_MONOTONICITY,
    WEIGHT_MAGNITUDE_SPAN,
    WEIGHT_PAIR,      // equal tiles with nothing between them
    WEIGHT_PAIR_RANK, // their rank
    WEIGHT_STEP,      // the same, but one is twice the other
    LINE_WEIGHTS,

    // For the whole board.
    WEIGHT_FREE = LINE_WEIGHTS,
    WEIGHT_CROWDING,        // a measure that grows fast as the last cells fill
    WEIGHT_MAGNITUDE_CURVE, // heft is the rank's third power at 0, and its fifth at 256
    WEIGHT_COUNT,
} CubeWeight;

const int32_t *cube_weights(int variant);
