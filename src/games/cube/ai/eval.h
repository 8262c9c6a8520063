// The static evaluation: a weighted sum over a board's lines, 16 at a time.
//
// A tile's size is measured in two ways that fit a byte. Its rank is its power, up to 15. Its
// magnitude is a steep curve of the rank, so only large tiles have much. Both are 0 for gaps and
// glitches.
#pragma once

#include "games/cube/ai/weights.h"
#include "games/cube/rules/movegen.h"

enum {
    TOP_RANK = LANES - 1,
    // Keeps the sum over a whole board within 32 bits.
    HEAVIEST_WEIGHT = 4000,
};

// The weights, in the form that the search uses.
typedef struct {
    U8x16 magnitudes; // by rank
    I16x8 weights[LINE_WEIGHTS];
    int32_t room[CUBE_CELLS + 1]; // by the number of free cells
    CubeCells cells;              // those that the board has
} Eval;

static inline void eval_init(Eval *eval, const int32_t *weights, const CubeMode *mode) {
    enum {
        FULL_CURVE = 256
    };
    KEEP_ROLLED
    for (int i = 0; i < LINE_WEIGHTS; i++) {
        int16_t weight = (int16_t)clamp_int(weights[i], -HEAVIEST_WEIGHT, HEAVIEST_WEIGHT);
        eval->weights[i] = (I16x8){0} + weight;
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

ALWAYS_INLINE I32x4 weighted(const Eval *eval, CubeWeight weight, U8x16 amounts) {
    return lanes_dot(lanes_add_pairs(amounts), eval->weights[weight]);
}

ALWAYS_INLINE U8x16 distance_between(U8x16 a, U8x16 b) {
    return lanes_excess(a, b) | lanes_excess(b, a);
}

ALWAYS_INLINE U8x16 rank_of(U8x16 cells) {
    return lanes_min(cells, (U8x16){0} + TOP_RANK) & (U8x16)((I8x16)cells > 0);
}

// The smaller of a line's total rise and total fall, which is 0 if the line is monotonic.
ALWAYS_INLINE U8x16 monotonicity_penalty(const U8x16 *sizes, int length) {
    U8x16 rises = {0};
    U8x16 falls = {0};
    for (int i = 0; i < length - 1; i++) {
        rises = lanes_add_capped(rises, lanes_excess(sizes[i + 1], sizes[i]));
        falls = lanes_add_capped(falls, lanes_excess(sizes[i], sizes[i + 1]));
    }
    return lanes_min(rises, falls);
}

ALWAYS_INLINE I32x4 eval_order(const Eval *eval, const CubeBoard *lines, int length) {
    U8x16 ranks[CUBE_SIDE];
    U8x16 magnitudes[CUBE_SIDE];
    U8x16 rank = {0};
    I16x8 magnitude = {0};
    for (int i = 0; i < length; i++) {
        ranks[i] = rank_of(lines->layers[i]);
        magnitudes[i] = lanes_look_up(eval->magnitudes, ranks[i]);
        rank += ranks[i];
        magnitude += lanes_add_pairs(magnitudes[i]);
    }
    int last = length - 1;
    return weighted(eval, WEIGHT_RANK, rank) +
           weighted(eval, WEIGHT_INNER_RANK, rank - ranks[0] - ranks[last]) +
           weighted(eval, WEIGHT_RANK_MONOTONICITY, monotonicity_penalty(ranks, length)) +
           weighted(eval, WEIGHT_RANK_SPAN, distance_between(ranks[0], ranks[last])) +
           lanes_dot(magnitude, eval->weights[WEIGHT_MAGNITUDE]) +
           weighted(eval, WEIGHT_MAGNITUDE_MONOTONICITY, monotonicity_penalty(magnitudes, length)) +
           weighted(eval, WEIGHT_MAGNITUDE_SPAN, distance_between(magnitudes[0], magnitudes[last]));
}

ALWAYS_INLINE I32x4 eval_neighbours(const Eval *eval, CubeBoard lines, int length) {
    lines_close_up(&lines, length, NULL);
    U8x16 pairs = {0};
    U8x16 pair_ranks = {0};
    U8x16 steps = {0};
    for (int i = 0; i < length - 1; i++) {
        U8x16 near = lines.layers[i];
        U8x16 far = lines.layers[i + 1];
        U8x16 pair = would_merge(near, far);
        pairs -= pair;
        pair_ranks += lanes_min(near & pair, (U8x16){0} + TOP_RANK);
        steps -= (U8x16)((distance_between(near, far) == 1) & ((I8x16)far > 0));
    }
    return weighted(eval, WEIGHT_PAIR, pairs) + weighted(eval, WEIGHT_PAIR_RANK, pair_ranks) +
           weighted(eval, WEIGHT_STEP, steps);
}

// Evaluates the 16 lines that run across the layers. Each of the sums is of four lanes.
ALWAYS_INLINE I32x4 eval_lines(const Eval *eval, const CubeBoard *lines, int length) {
    return eval_order(eval, lines, length) + eval_neighbours(eval, *lines, length);
}

// Evaluates four flat boards, one in each layer.
ALWAYS_INLINE I32x4 eval_flat_boards(const Eval *eval, CubeBoard boards) {
    I32x4 values = {0};
    for (int i = 0; i < FLAT_MOVES; i++) {
        values[i] = eval->room[count_bits(lanes_to_bits((U8x16)(boards.layers[i] == 0)))];
    }
    // Rows and then columns run across the layers, and each board keeps to its own four lanes.
    CubeBoard rows = boards;
    cube_turn(&rows, 2);
    CubeBoard columns = boards;
    cube_turn(&columns, 1);
    for (int i = 0; i < CUBE_SIDE; i++) {
        columns.layers[i] = lanes_transpose(columns.layers[i]);
    }
    return values + eval_lines(eval, &rows, CUBE_SIDE) + eval_lines(eval, &columns, CUBE_SIDE);
}

ALWAYS_INLINE int32_t eval_cube(const Eval *eval, CubeBoard board, int side) {
    int32_t room = eval->room[count_bits(cube_zero_cells(&board) & eval->cells)];
    I32x4 sums = {0};
    KEEP_ROLLED
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        sums += eval_lines(eval, &board, side);
        cube_turn(&board, 1);
    }
    return room + sums[0] + sums[1] + sums[2] + sums[3];
}
