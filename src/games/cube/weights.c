#include "games/cube/weights.h"

#include "games/cube/game.h"

// Tuned with `--size 4x4x1 --nodes 90`. Tuning would have free cells count against a roomy board,
// which plays no better and would fault a player for merging, so that weight is held at 0.
static const int32_t FLAT[CUBE_WEIGHTS] = {
    [WEIGHT_RANK] = 10,        [WEIGHT_INNER_RANK] = -75, [WEIGHT_RANK_BEND] = -24,
    [WEIGHT_RANK_SPAN] = 20,   [WEIGHT_HEFT] = -160,      [WEIGHT_HEFT_BEND] = -370,
    [WEIGHT_HEFT_SPAN] = -145, [WEIGHT_PAIR] = 250,       [WEIGHT_PAIR_RANK] = 120,
    [WEIGHT_STEP] = 60,        [WEIGHT_FREE] = 0,         [WEIGHT_CROWDING] = -300,
    [WEIGHT_HEFT_CURVE] = 30,
};

// Tuned with `--mode hard --nodes 1`. They serve both sizes and every mode.
static const int32_t SOLID[CUBE_WEIGHTS] = {
    [WEIGHT_RANK] = -233,      [WEIGHT_INNER_RANK] = -43, [WEIGHT_RANK_BEND] = -158,
    [WEIGHT_RANK_SPAN] = -55,  [WEIGHT_HEFT] = 69,        [WEIGHT_HEFT_BEND] = -189,
    [WEIGHT_HEFT_SPAN] = -100, [WEIGHT_PAIR] = -14,       [WEIGHT_PAIR_RANK] = 305,
    [WEIGHT_STEP] = 49,        [WEIGHT_FREE] = 772,       [WEIGHT_CROWDING] = 154,
    [WEIGHT_HEFT_CURVE] = 380,
};

const int32_t *cube_weights(int variant) {
    return cube_is_flat(CUBE.variants[variant].rules) ? FLAT : SOLID;
}
