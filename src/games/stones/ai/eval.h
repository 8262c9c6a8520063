// The evaluation function: a board's shape, and the chain that is ready on it.
#pragma once

#include "games/stones/ai/features.h"
#include "games/stones/ai/weights.h"

enum {
    ENTRY_DANGER_ROW = 8,
};

// The stones that have their own colour in the same cell of `moved`.
ALWAYS_INLINE StoneMask stones_matching(const StonesBoard *board, const StoneMask *moved) {
    StoneMask differs = (board->planes[0] ^ moved[0]) | (board->planes[1] ^ moved[1]) |
                        (board->planes[2] ^ moved[2]);
    return stones_occupied(board) & ~differs;
}

// Stones that one fall would bring together.
ALWAYS_INLINE int eval_near_misses(const StonesBoard *board, const int32_t *weights) {
    StoneMask two_up[STONE_PLANES];
    StoneMask up_right[STONE_PLANES];
    StoneMask up_left[STONE_PLANES];
    for (int plane = 0; plane < STONE_PLANES; plane++) {
        StoneMask above = board->planes[plane] >> 1;
        two_up[plane] = above >> 1;
        up_right[plane] = mask_moved_left(above);
        up_left[plane] = mask_moved_right(above);
    }
    StoneMask diagonal = stones_matching(board, up_right) | stones_matching(board, up_left);
    return weights[WEIGHT_DIAGONAL] * mask_count(diagonal) +
           weights[WEIGHT_SANDWICH] * mask_count(stones_matching(board, two_up));
}

ALWAYS_INLINE int eval_skyline(const Skyline *skyline, const int32_t *weights) {
    const int *heights = skyline->heights;
    int last = STONES_COLUMNS - 1;
    int wells = max_int(heights[1] - heights[0], 0) + max_int(heights[last - 1] - heights[last], 0);
    int spikes = 0;
    int steps = (heights[1] - heights[0]) * (heights[1] - heights[0]);
    for (int x = 1; x < last; x++) {
        int to_left = heights[x - 1] - heights[x];
        int to_right = heights[x + 1] - heights[x];
        wells += max_int(min_int(to_left, to_right), 0);
        spikes += max_int(-max_int(to_left, to_right), 0);
        steps += to_right * to_right;
    }
    int danger = max_int(heights[ENTRY_COLUMN] - ENTRY_DANGER_ROW, 0);
    return weights[WEIGHT_WELL] * wells + weights[WEIGHT_SPIKE] * spikes +
           weights[WEIGHT_STEP] * steps + weights[WEIGHT_EDGE] * (heights[0] + heights[last]) +
           weights[WEIGHT_MIDDLE] * (heights[ENTRY_COLUMN] + heights[ENTRY_COLUMN + 1]) +
           weights[WEIGHT_ENTRY] * danger * danger;
}

// Everything but the chain.
ALWAYS_INLINE int eval_shape(const StonesBoard *board, const int32_t *weights) {
    Connections connections = stones_connections(board);
    Skyline skyline = skyline_of(board);
    return weights[WEIGHT_UPRIGHT_BOND] * mask_count(connections.up) +
           weights[WEIGHT_LEVEL_BOND] * mask_count(connections.right) +
           weights[WEIGHT_TRIPLE] * mask_count(bonds_at_least_two(&connections)) +
           weights[WEIGHT_NUISANCE] * mask_count(stones_nuisance(board)) +
           eval_near_misses(board, weights) + eval_skyline(&skyline, weights);
}

// Counts the columns on one side of `x`, up to the first that is higher. Lower ones count twice.
ALWAYS_INLINE int room_beside(const Skyline *skyline, int x, int direction) {
    int room = 0;
    int height = skyline->heights[x];
    for (x += direction; x >= 0 && x < STONES_COLUMNS && skyline->heights[x] <= height;
         x += direction) {
        room += 1 + (skyline->heights[x] < height);
    }
    return room;
}

// A chain that `keys` stones in column `x` would set off, and that would leave `rest`.
ALWAYS_INLINE int eval_trigger(const StonesBoard *board, int x, int keys, const StonesBoard *rest,
                               const int32_t *weights) {
    Skyline skyline = skyline_of(board);
    Connections connections = stones_connections(rest);
    int room = room_beside(&skyline, x, -1) + room_beside(&skyline, x, 1);
    return weights[WEIGHT_SECOND_KEY] * (keys - 1) +
           weights[WEIGHT_TRIGGER_HEIGHT] * skyline.heights[x] +
           weights[WEIGHT_TRIGGER_ROOM] * room +
           weights[WEIGHT_SPARE_BOND] *
               (mask_count(connections.up) + mask_count(connections.right)) +
           weights[WEIGHT_SPARE_TRIPLE] * mask_count(bonds_at_least_two(&connections)) +
           weights[WEIGHT_SPARE_STONE] * mask_count(stones_occupied(rest));
}
