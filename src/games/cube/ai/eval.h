// The static evaluation of a cube, and the weights of a mode in the form that it uses.
#pragma once

#include "games/cube/ai/line_eval.h"
#include "games/cube/rules/movegen.h"

enum {
    // Keeps the sum over a whole board within 32 bits.
    HEAVIEST_WEIGHT = 4000,
};

static inline void eval_init(Eval *eval, const int32_t *weights, const CubeMode *mode) {
    enum {
        FULL_CURVE = 256
    };
    KEEP_ROLLED
    for (int i = 0; i < LINE_WEIGHTS; i++) {
        int16_t weight = (int16_t)clamp_int(weights[i], -HEAVIEST_WEIGHT, HEAVIEST_WEIGHT);
        eval->weights[i] = (U8x16)((Shorts){0} + weight);
    }
    int cells = cube_cell_count(mode);
    eval->cells = cube_all_cells(mode);
    const int64_t top = TOP_RANK;
    const int64_t whole = FULL_CURVE * top * top * top * top * top;
    int64_t curve = weights[WEIGHT_MAGNITUDE_CURVE];
    KEEP_ROLLED
    for (int64_t rank = 0; rank <= top; rank++) {
        int64_t part =
            rank * rank * rank * (curve * rank * rank + (FULL_CURVE - curve) * top * top);
        int magnitude = (int)((UINT8_MAX * part + whole / 2) / whole);
        eval->magnitudes[rank] = (uint8_t)clamp_int(magnitude, 0, UINT8_MAX);
    }
    KEEP_ROLLED
    for (int free = 0; free <= cells; free++) {
        int crowding = weights[WEIGHT_CROWDING] * 4 * cells / (free + 1 + cells / 8);
        eval->room[free] = weights[WEIGHT_FREE] * free + crowding;
    }
}

ALWAYS_INLINE int32_t eval_cube(const Eval *eval, CubeBoard board, int side) {
    int32_t room = eval->room[count_bits(cube_zero_cells(&board) & eval->cells)];
    Ints sums = {0};
    KEEP_ROLLED
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        sums += eval_lines(eval, &board, side);
        cube_turn(&board, 1);
    }
    return room + sums[0] + sums[1] + sums[2] + sums[3];
}
