#include "games/blocks/ai/weights.h"

const BlocksAiParams BLOCKS_MARATHON_AI = {
    .weights =
        {
            [WEIGHT_SINGLE] = -368,   [WEIGHT_DOUBLE] = -463,     [WEIGHT_TRIPLE] = -498,
            [WEIGHT_FOUR] = 390,      [WEIGHT_WASTED_I] = -62,    [WEIGHT_PASSING_HOLE] = -40,
            [WEIGHT_HELD_I] = 70,     [WEIGHT_HEIGHT] = -4,       [WEIGHT_HIGH] = -13,
            [WEIGHT_HOLE] = -99,      [WEIGHT_SEALED_HOLE] = -91, [WEIGHT_HOLED_LINE] = -358,
            [WEIGHT_COVER] = -23,     [WEIGHT_STEP_1] = -13,      [WEIGHT_STEP_2] = -14,
            [WEIGHT_STEP_3] = -3,     [WEIGHT_PIT_2] = -46,       [WEIGHT_PIT_3] = 4,
            [WEIGHT_PARITY] = -4,     [WEIGHT_WELL_1] = 73,       [WEIGHT_WELL_2] = -52,
            [WEIGHT_WELL_3] = 6,      [WEIGHT_WELL_4] = 22,       [WEIGHT_WELL_5] = -17,
            [WEIGHT_READY_LINE] = 43, [WEIGHT_LEAN_1] = -40,      [WEIGHT_LEAN_2] = -30,
            [WEIGHT_LEAN_3] = -62,
        },
};

const BlocksAiParams BLOCKS_SPRINT_AI = {
    .weights =
        {
            [WEIGHT_PASSING_HOLE] = -40, [WEIGHT_HELD_I] = 63,        [WEIGHT_GRAIN] = -5,
            [WEIGHT_HEIGHT] = -27,       [WEIGHT_HIGH] = -9,          [WEIGHT_SURPLUS] = -60,
            [WEIGHT_HOLE] = -109,        [WEIGHT_SEALED_HOLE] = -126, [WEIGHT_HOLED_LINE] = -291,
            [WEIGHT_COVER] = -27,        [WEIGHT_STEP_1] = -21,       [WEIGHT_STEP_2] = -33,
            [WEIGHT_STEP_3] = 1,         [WEIGHT_PIT_2] = -36,        [WEIGHT_PIT_3] = -33,
            [WEIGHT_PARITY] = -9,        [WEIGHT_WELL_1] = -17,       [WEIGHT_WELL_2] = 6,
            [WEIGHT_WELL_3] = 29,        [WEIGHT_WELL_4] = -30,       [WEIGHT_WELL_5] = 19,
            [WEIGHT_READY_LINE] = 15,    [WEIGHT_LEAN_1] = -9,        [WEIGHT_LEAN_2] = -42,
            [WEIGHT_LEAN_3] = -101,
        },
};

const BlocksAiParams BLOCKS_ULTRA_AI = {
    .rewards_spins = true,
    .weights =
        {
            [WEIGHT_ATTACK] = ATTACK_VALUE,
            [WEIGHT_SINGLE] = -275,
            [WEIGHT_DOUBLE] = -269,
            [WEIGHT_TRIPLE] = -411,
            [WEIGHT_FOUR] = -185,
            [WEIGHT_MINI_SPIN] = 97,
            [WEIGHT_SPIN_SINGLE] = 161,
            [WEIGHT_SPIN_DOUBLE] = 301,
            [WEIGHT_WASTED_T] = -243,
            [WEIGHT_WASTED_I] = 3,
            [WEIGHT_BACK_TO_BACK] = 109,
            [WEIGHT_HELD_T] = 71,
            [WEIGHT_HELD_I] = 63,
            [WEIGHT_GRAIN] = 4,
            [WEIGHT_HEIGHT] = 1,
            [WEIGHT_HIGH] = -12,
            [WEIGHT_HOLE] = -50,
            [WEIGHT_SEALED_HOLE] = -70,
            [WEIGHT_HOLED_LINE] = -160,
            [WEIGHT_COVER] = -17,
            [WEIGHT_STEP_1] = -14,
            [WEIGHT_STEP_2] = -30,
            [WEIGHT_STEP_3] = -18,
            [WEIGHT_PIT_2] = -21,
            [WEIGHT_PIT_3] = -9,
            [WEIGHT_PARITY] = -5,
            [WEIGHT_WELL_1] = -20,
            [WEIGHT_WELL_2] = -30,
            [WEIGHT_WELL_3] = 74,
            [WEIGHT_WELL_4] = 43,
            [WEIGHT_WELL_5] = 94,
            [WEIGHT_READY_LINE] = 34,
            [WEIGHT_LEAN_1] = -15,
            [WEIGHT_LEAN_2] = -2,
            [WEIGHT_LEAN_3] = -112,
            [WEIGHT_NOTCH] = 91,
            [WEIGHT_SLOT] = 449,
            [WEIGHT_SLOT_GAP] = -7,
            [WEIGHT_SLOT_READY] = 605,
        },
};

const BlocksAiParams BLOCKS_DIG_AI = {
    .weights =
        {
            [WEIGHT_HELD_T] = 25,
            [WEIGHT_HELD_I] = 20,
            [WEIGHT_GRAIN] = -4,
            [WEIGHT_HEIGHT] = -26,
            [WEIGHT_HIGH] = -6,
            [WEIGHT_HOLE] = -100,
            [WEIGHT_HOLED_LINE] = -165,
            [WEIGHT_COVER] = -4,
            [WEIGHT_STEP_1] = -39,
            [WEIGHT_STEP_2] = -20,
            [WEIGHT_PIT_2] = -29,
            [WEIGHT_PIT_3] = -45,
            [WEIGHT_PARITY] = -2,
            [WEIGHT_READY_LINE] = 10,
            [WEIGHT_DUG] = 150,
            [WEIGHT_DIG_COVER_1] = -125,
            [WEIGHT_DIG_COVER_2] = -49,
            [WEIGHT_DIG_COVER_3] = -8,
        },
};
