#include "games/blocks/weights.h"

static const int32_t MARATHON[WEIGHT_COUNT] = {
    [W_SINGLE] = -330,     [W_DOUBLE] = -460,      [W_TRIPLE] = -480,   [W_FOUR] = 400,
    [W_WASTED_I] = -40,    [W_PASSING_HOLE] = -40, [W_HELD_T] = 20,     [W_HELD_I] = 80,
    [W_HEIGHT] = -8,       [W_HIGH] = -12,         [W_HOLE] = -100,     [W_SEALED_HOLE] = -100,
    [W_HOLED_LINE] = -350, [W_COVER] = -25,        [W_STEP_1] = -15,    [W_STEP_2] = -25,
    [W_STEP_3] = -5,       [W_PIT_2] = -40,        [W_PIT_3] = -30,     [W_PARITY] = -5,
    [W_WELL_1] = 60,       [W_WELL_2] = -40,       [W_READY_LINE] = 45, [W_LEAN_1] = -10,
    [W_LEAN_2] = -30,      [W_LEAN_3] = -70,
};

static const int32_t SPRINT[WEIGHT_COUNT] = {
    [W_PASSING_HOLE] = -40, [W_HELD_T] = 20,       [W_HELD_I] = 30,   [W_GRAIN] = -6,
    [W_HEIGHT] = -20,       [W_HIGH] = -12,        [W_SURPLUS] = -60, [W_HOLE] = -120,
    [W_SEALED_HOLE] = -100, [W_HOLED_LINE] = -250, [W_COVER] = -25,   [W_STEP_1] = -15,
    [W_STEP_2] = -25,       [W_STEP_3] = -5,       [W_PIT_2] = -40,   [W_PIT_3] = -30,
    [W_PARITY] = -5,        [W_READY_LINE] = 10,   [W_LEAN_1] = -10,  [W_LEAN_2] = -30,
    [W_LEAN_3] = -70,
};

static const int32_t ULTRA[WEIGHT_COUNT] = {
    [W_ATTACK] = 200,    [W_SINGLE] = -273,     [W_DOUBLE] = -272,      [W_TRIPLE] = -413,
    [W_FOUR] = -201,     [W_MINI_SPIN] = 95,    [W_SPIN_SINGLE] = 160,  [W_SPIN_DOUBLE] = 296,
    [W_WASTED_T] = -243, [W_WASTED_I] = 3,      [W_BACK_TO_BACK] = 109, [W_HELD_T] = 72,
    [W_HELD_I] = 64,     [W_GRAIN] = 4,         [W_HEIGHT] = 2,         [W_HIGH] = -10,
    [W_HOLE] = -45,      [W_SEALED_HOLE] = -72, [W_HOLED_LINE] = -123,  [W_COVER] = -17,
    [W_STEP_1] = -14,    [W_STEP_2] = -29,      [W_STEP_3] = -18,       [W_PIT_2] = -23,
    [W_PIT_3] = -7,      [W_PARITY] = -5,       [W_WELL_1] = -18,       [W_WELL_2] = -32,
    [W_WELL_3] = 75,     [W_WELL_4] = 45,       [W_WELL_5] = 94,        [W_READY_LINE] = 34,
    [W_LEAN_1] = -16,    [W_LEAN_2] = -3,       [W_LEAN_3] = -113,      [W_NOTCH] = 91,
    [W_SLOT] = 446,      [W_SLOT_GAP] = -5,     [W_SLOT_READY] = 609,
};

const int32_t *blocks_weights(int variant) {
    static const int32_t *const BY_VARIANT[] = {MARATHON, SPRINT, ULTRA};
    return BY_VARIANT[variant];
}
