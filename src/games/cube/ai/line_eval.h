// The static evaluation: a weighted sum over a board's lines, 16 at a time.
//
// A tile's size is measured in two ways that fit a byte. Its rank is its power, up to 15. Its
// magnitude is a steep curve of the rank, so only large tiles have much. Both are 0 for gaps and
// glitches.
#pragma once

#include "games/cube/ai/weights.h"
#include "games/cube/rules/flat_movegen.h"

enum {
    TOP_RANK = LANES - 1,
    NO_MOVE = INT32_MIN,
};

typedef struct {
    U8x16 magnitudes;             // by rank
    U8x16 weights[LINE_WEIGHTS];  // each as eight shorts
    int32_t room[CUBE_CELLS + 1]; // by the number of free cells
    uint64_t cells;               // those that the board has
} Eval;

ALWAYS_INLINE Ints weighted(const Eval *eval, CubeWeight weight, Bytes amounts) {
    return lanes_dot(lanes_add_pairs(amounts), (Shorts)lanes_repeat(eval->weights[weight]));
}

ALWAYS_INLINE Bytes distance_between(Bytes a, Bytes b) {
    return lanes_excess(a, b) | lanes_excess(b, a);
}

ALWAYS_INLINE Bytes rank_of(Bytes cells) {
    return lanes_min(cells, (Bytes){0} + TOP_RANK) & (Bytes)((SignedBytes)cells > 0);
}

// The smaller of a line's total rise and total fall, which is 0 if the line is monotonic.
ALWAYS_INLINE Bytes monotonicity_penalty(const Bytes *sizes, int length) {
    Bytes rises = {0};
    Bytes falls = {0};
    for (int i = 0; i < length - 1; i++) {
        rises = lanes_add_capped(rises, lanes_excess(sizes[i + 1], sizes[i]));
        falls = lanes_add_capped(falls, lanes_excess(sizes[i], sizes[i + 1]));
    }
    return lanes_min(rises, falls);
}

ALWAYS_INLINE Ints eval_order(const Eval *eval, const Layers *lines, int length) {
    Bytes ranks[CUBE_SIDE];
    Bytes magnitudes[CUBE_SIDE];
    Bytes rank = {0};
    Shorts magnitude = {0};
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
           lanes_dot(magnitude, (Shorts)lanes_repeat(eval->weights[WEIGHT_MAGNITUDE])) +
           weighted(eval, WEIGHT_MAGNITUDE_MONOTONICITY, monotonicity_penalty(magnitudes, length)) +
           weighted(eval, WEIGHT_MAGNITUDE_SPAN, distance_between(magnitudes[0], magnitudes[last]));
}

ALWAYS_INLINE Ints eval_neighbours(const Eval *eval, Layers lines, int length) {
    lines_close_up(&lines, length, NULL);
    Bytes pairs = {0};
    Bytes pair_ranks = {0};
    Bytes steps = {0};
    for (int i = 0; i < length - 1; i++) {
        Bytes near = lines.layers[i];
        Bytes far = lines.layers[i + 1];
        Bytes pair = would_merge(near, far);
        pairs -= pair;
        pair_ranks += lanes_min(near & pair, (Bytes){0} + TOP_RANK);
        steps -= (Bytes)((distance_between(near, far) == 1) & ((SignedBytes)far > 0));
    }
    return weighted(eval, WEIGHT_PAIR, pairs) + weighted(eval, WEIGHT_PAIR_RANK, pair_ranks) +
           weighted(eval, WEIGHT_STEP, steps);
}

// Evaluates the 16 lines that run across the layers. Each of the sums is of four lanes.
ALWAYS_INLINE Ints eval_lines(const Eval *eval, const Layers *lines, int length) {
    return eval_order(eval, lines, length) + eval_neighbours(eval, *lines, length);
}

// Evaluates a flat board in each layer of each group.
ALWAYS_INLINE Ints eval_flat_boards(const Eval *eval, Layers boards) {
    Ints values = {0};
    for (int i = 0; i < FLAT_MOVES; i++) {
        unsigned empty = lanes_to_bits((Bytes)(boards.layers[i] == 0));
        for (int group = 0; group < LANE_GROUPS; group++, empty >>= LANES) {
            values[group * FLAT_MOVES + i] = eval->room[count_bits(empty & UINT16_MAX)];
        }
    }
    // Rows and then columns run across the layers, and each board keeps to its own four lanes.
    Layers rows = boards;
    cube_turn(&rows, 2);
    Layers columns = boards;
    cube_turn(&columns, 1);
    for (int i = 0; i < CUBE_SIDE; i++) {
        columns.layers[i] = lanes_transpose(columns.layers[i]);
    }
    return values + eval_lines(eval, &rows, CUBE_SIDE) + eval_lines(eval, &columns, CUBE_SIDE);
}

// The value of each slide of a flat board in each group, or NO_MOVE if it changes nothing.
ALWAYS_INLINE Ints eval_flat_slides(const Eval *eval, Bytes board, Layers slid) {
    // Each board's four rows are brought into the lane of its value.
    Layers changes;
    for (int move = 0; move < FLAT_MOVES; move++) {
        changes.layers[move] = slid.layers[move] ^ board;
    }
    cube_turn(&changes, 2);
    Bytes changed = changes.layers[0] | changes.layers[1] | changes.layers[2] | changes.layers[3];
    return (Ints)lanes_select((Bytes)((Ints)changed == 0), (Bytes)((Ints){0} + NO_MOVE),
                              (Bytes)eval_flat_boards(eval, slid));
}
