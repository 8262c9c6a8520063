// The evaluation's weights. Tuning sets them, and line_eval.h computes the terms that they
// multiply.
#pragma once

#include "engine/ai.h"

typedef enum {
    // For each line.
    WEIGHT_RANK,              // the sum of the ranks: a merge lowers it
    WEIGHT_INNER_RANK,        // those that are not at an end
    WEIGHT_RANK_MONOTONICITY, // how far the line is from monotonic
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
    WEIGHT_MAGNITUDE_CURVE, // magnitude is rank^3 at 0, and rank^5 at 256
    WEIGHT_COUNT,
} CubeWeight;

// The coach's numbers for one mode.
typedef struct CubeAiParams {
    const int32_t *weights;  // WEIGHT_COUNT of them
    int nodes[EFFORT_COUNT]; // the budget for a board that is in danger
    int roomy_divisor;       // divides that budget for any other board
} CubeAiParams;

extern const CubeAiParams CUBE_FLAT_AI;
extern const CubeAiParams CUBE_SMALL_AI;
extern const CubeAiParams CUBE_LARGE_AI;
