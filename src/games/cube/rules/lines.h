// The one rule that slides lines. A line runs through the same lane of up to four vectors.
#pragma once

#include "engine/scene.h"
#include "games/cube/rules/lanes.h"

enum {
    CUBE_SIDE = 4,
    CUBE_CELLS = CUBE_SIDE * CUBE_SIDE * CUBE_SIDE,

    // A cell is 0 when empty, n for the tile 2^n, or GLITCH plus the moves that it has left.
    // Tiles of the top power no longer merge, so that all 64 still add up within 64 bits.
    TOP_POWER = 56,
    GLITCH = 0x80,
    LONGEST_GLITCH_LIFE = 0x7F,
};

typedef union {
    Bytes layers[CUBE_SIDE];
    uint8_t cells[CUBE_CELLS * LANE_GROUPS];
} Layers;

// The powers of the tiles that a slide made, or 0. A line makes two at most.
typedef struct {
    Bytes made[2];
} Merges;

// What a slide did, by the cell that each tile ended in. An origin is a cell number plus one, or
// 0 for none.
typedef struct {
    Layers origins;
    Layers partners; // the origin of the tile that merged into it
} CubeTrail;

// Interleaves the first 32 bytes with the last 32, which rotates the six bits of every cell's
// number.
ALWAYS_INLINE void cube_interleave(Layers *board) {
    Layers interleaved;
    for (int i = 0; i < 2; i++) {
        Bytes a = board->layers[i];
        Bytes b = board->layers[i + 2];
        interleaved.layers[2 * i] = lanes_interleave(a, b, false);
        interleaved.layers[2 * i + 1] = lanes_interleave(a, b, true);
    }
    *board = interleaved;
}

// Each turn brings the next axis to run across the vectors, and three change nothing:
//     zzyyxx  ->  yyxxzz  ->  xxzzyy  ->  zzyyxx
ALWAYS_INLINE void cube_turn(Layers *board, int turns) {
    for (int i = 0; i < 2 * (turns % AXIS_COUNT); i++) {
        cube_interleave(board);
    }
}

ALWAYS_INLINE void cube_reverse(Layers *board, int length) {
    for (int i = 0; i < length / 2; i++) {
        Bytes layer = board->layers[i];
        board->layers[i] = board->layers[length - 1 - i];
        board->layers[length - 1 - i] = layer;
    }
}

// In the `chosen` lines, removes the cell at `index` and moves up those behind it.
ALWAYS_INLINE void lines_remove(Layers *lines, Bytes chosen, int index, int length) {
    for (int i = index; i < length - 1; i++) {
        lines->layers[i] = lanes_select(chosen, lines->layers[i + 1], lines->layers[i]);
    }
    lines->layers[length - 1] = lanes_clear(lines->layers[length - 1], chosen);
}

// The sum of the tiles in each half of a group.
ALWAYS_INLINE Longs sum_tiles_by_half(Bytes powers) {
    // Nearly always they are below 2^16, and two tables give their bytes.
    if (__builtin_expect(lanes_to_bits((Bytes)((SignedBytes)powers >= LANES)) == 0, true)) {
        const U8x16 low = {0, 2, 4, 8, 16, 32, 64, 128};
        const U8x16 high = {0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128};
        return lanes_add_halves(lanes_look_up(low, powers), lanes_look_up(high, powers));
    }
    Longs sums = {0};
    // Unrolled, since in WebAssembly a loop here makes the usual path spill its registers.
#pragma GCC unroll 8
    for (int i = 0; i < LANES / 2; i++) {
        Longs tiles = {0};
        for (int half = 0; half < 2 * LANE_GROUPS; half++) {
            tiles[half] = UINT64_C(1) << powers[half * LANES / 2 + i];
        }
        sums += tiles & ~UINT64_C(1); // power 0 is no tile
    }
    return sums;
}

// Closes the gaps in 16 lines, toward layer 0. `trail` may be null.
ALWAYS_INLINE void lines_close_up(Layers *lines, int length, CubeTrail *trail) {
    for (int i = length - 2; i >= 0; i--) {
        Bytes empty = (Bytes)(lines->layers[i] == 0);
        lines_remove(lines, empty, i, length);
        if (trail != NULL) {
            lines_remove(&trail->origins, empty, i, length);
        }
    }
}

ALWAYS_INLINE Bytes would_merge(Bytes cells, Bytes others) {
    // Lifted to the top of the signed bytes, the powers that merge take one comparison to find.
    const int8_t lift = INT8_MAX - (TOP_POWER - 1);
    return (Bytes)((cells == others) & ((SignedBytes)(cells + (uint8_t)lift) > lift));
}

// Slides 16 lines toward layer 0. `trail` may be null.
ALWAYS_INLINE Merges lines_slide(Layers *lines, int length, CubeTrail *trail) {
    lines_close_up(lines, length, trail);
    // Tiles pair off from the wall outward, and one that is taken cannot pair again.
    Bytes pairs[CUBE_SIDE - 1] = {0};
    Bytes taken = {0};
    for (int i = 0; i < length - 1; i++) {
        pairs[i] = lanes_clear(would_merge(lines->layers[i], lines->layers[i + 1]), taken);
        taken = pairs[i];
    }
    Merges merges = {0};
    for (int i = length - 2; i >= 0; i--) {
        lines->layers[i] -= pairs[i]; // all ones is -1
        merges.made[i / 2] |= lines->layers[i] & pairs[i];
        lines_remove(lines, pairs[i], i + 1, length);
        if (trail != NULL) {
            trail->partners.layers[i] = trail->origins.layers[i + 1] & pairs[i];
            lines_remove(&trail->partners, pairs[i], i + 1, length);
            lines_remove(&trail->origins, pairs[i], i + 1, length);
        }
    }
    return merges;
}

// What the benchmarks keep of a result, so that it has to be worked out.
ALWAYS_INLINE Longs layers_sum_words(const Layers *board) {
    return (Longs)board->layers[0] + (Longs)board->layers[1] + (Longs)board->layers[2] +
           (Longs)board->layers[3];
}
