#include "games/blocks/ai/weights.h"

static const int32_t MARATHON[WEIGHT_COUNT] = {
    [W_SINGLE] = -368,   [W_DOUBLE] = -463,      [W_TRIPLE] = -498,     [W_FOUR] = 390,
    [W_WASTED_I] = -62,  [W_PASSING_HOLE] = -40, [W_HELD_I] = 70,       [W_HEIGHT] = -4,
    [W_HIGH] = -13,      [W_HOLE] = -99,         [W_SEALED_HOLE] = -91, [W_HOLED_LINE] = -358,
    [W_COVER] = -23,     [W_STEP_1] = -13,       [W_STEP_2] = -14,      [W_STEP_3] = -3,
    [W_PIT_2] = -46,     [W_PIT_3] = 4,          [W_PARITY] = -4,       [W_WELL_1] = 73,
    [W_WELL_2] = -52,    [W_WELL_3] = 6,         [W_WELL_4] = 22,       [W_WELL_5] = -17,
    [W_READY_LINE] = 43, [W_LEAN_1] = -40,       [W_LEAN_2] = -30,      [W_LEAN_3] = -62,
};

static const int32_t SPRINT[WEIGHT_COUNT] = {
    [W_PASSING_HOLE] = -40, [W_HELD_I] = 63,     [W_GRAIN] = -5,   [W_HEIGHT] = -27,
    [W_HIGH] = -9,          [W_SURPLUS] = -60,   [W_HOLE] = -109,  [W_SEALED_HOLE] = -126,
    [W_HOLED_LINE] = -291,  [W_COVER] = -27,     [W_STEP_1] = -21, [W_STEP_2] = -33,
    [W_STEP_3] = 1,         [W_PIT_2] = -36,     [W_PIT_3] = -33,  [W_PARITY] = -9,
    [W_WELL_1] = -17,       [W_WELL_2] = 6,      [W_WELL_3] = 29,  [W_WELL_4] = -30,
    [W_WELL_5] = 19,        [W_READY_LINE] = 15, [W_LEAN_1] = -9,  [W_LEAN_2] = -42,
    [W_LEAN_3] = -101,
};

static const int32_t ULTRA[WEIGHT_COUNT] = {
    [W_ATTACK] = 200,    [W_SINGLE] = -275,     [W_DOUBLE] = -269,      [W_TRIPLE] = -411,
    [W_FOUR] = -185,     [W_MINI_SPIN] = 97,    [W_SPIN_SINGLE] = 161,  [W_SPIN_DOUBLE] = 301,
    [W_WASTED_T] = -243, [W_WASTED_I] = 3,      [W_BACK_TO_BACK] = 109, [W_HELD_T] = 71,
    [W_HELD_I] = 63,     [W_GRAIN] = 4,         [W_HEIGHT] = 1,         [W_HIGH] = -12,
    [W_HOLE] = -50,      [W_SEALED_HOLE] = -70, [W_HOLED_LINE] = -160,  [W_COVER] = -17,
    [W_STEP_1] = -14,    [W_STEP_2] = -30,      [W_STEP_3] = -18,       [W_PIT_2] = -21,
    [W_PIT_3] = -9,      [W_PARITY] = -5,       [W_WELL_1] = -20,       [W_WELL_2] = -30,
    [W_WELL_3] = 74,     [W_WELL_4] = 43,       [W_WELL_5] = 94,        [W_READY_LINE] = 34,
    [W_LEAN_1] = -15,    [W_LEAN_2] = -2,       [W_LEAN_3] = -112,      [W_NOTCH] = 91,
    [W_SLOT] = 449,      [W_SLOT_GAP] = -7,     [W_SLOT_READY] = 605,
};

const int32_t *blocks_weights(int variant) {
    static const int32_t *const BY_VARIANT[] = {MARATHON, SPRINT, ULTRA};
    return BY_VARIANT[variant];
}
