#include "games/cube/ai/weights.h"

// Tuned at one deal's depth, which `--size 4x4x1 --nodes 90` gives.
static const int32_t FLAT[WEIGHT_COUNT] = {
    [WEIGHT_RANK] = 1,
    [WEIGHT_INNER_RANK] = -93,
    [WEIGHT_RANK_MONOTONICITY] = -24,
    [WEIGHT_RANK_SPAN] = 17,
    [WEIGHT_MAGNITUDE] = -145,
    [WEIGHT_MAGNITUDE_MONOTONICITY] = -373,
    [WEIGHT_MAGNITUDE_SPAN] = -130,
    [WEIGHT_PAIR] = 416,
    [WEIGHT_PAIR_RANK] = 98,
    [WEIGHT_STEP] = 91,
    [WEIGHT_FREE] = -192,
    [WEIGHT_CROWDING] = -325,
    [WEIGHT_MAGNITUDE_CURVE] = 18,
};

// Tuned with `--mode hard --nodes 1`. They serve both sizes and every mode.
static const int32_t SOLID[WEIGHT_COUNT] = {
    [WEIGHT_RANK] = -233,
    [WEIGHT_INNER_RANK] = -43,
    [WEIGHT_RANK_MONOTONICITY] = -158,
    [WEIGHT_RANK_SPAN] = -55,
    [WEIGHT_MAGNITUDE] = 69,
    [WEIGHT_MAGNITUDE_MONOTONICITY] = -189,
    [WEIGHT_MAGNITUDE_SPAN] = -100,
    [WEIGHT_PAIR] = -14,
    [WEIGHT_PAIR_RANK] = 305,
    [WEIGHT_STEP] = 49,
    [WEIGHT_FREE] = 772,
    [WEIGHT_CROWDING] = 154,
    [WEIGHT_MAGNITUDE_CURVE] = 380,
};

const CubeAiParams CUBE_FLAT_AI = {
    .weights = FLAT,
    .nodes = {28000, 250000, 3000000},
    .roomy_divisor = 4,
};

// A node of a cube takes about six times as long as a flat one.
const CubeAiParams CUBE_SMALL_AI = {
    .weights = SOLID,
    .nodes = {2000, 24000, 400000},
    .roomy_divisor = 32,
};

const CubeAiParams CUBE_LARGE_AI = {
    .weights = SOLID,
    .nodes = {2000, 24000, 400000},
    .roomy_divisor = 32,
};
