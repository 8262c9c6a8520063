// The cube as 64 bytes, and the one rule that slides all its lines at once.
//
// Cell (x, y, z) is byte x + 4y + 16z in every size, so a vector is one layer of depth and a line
// along z runs through the same lane of each vector. For the other axes the cube is turned first.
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
    U8x16 layers[CUBE_SIDE];
    uint8_t cells[CUBE_CELLS];
} CubeBoard;

// A set of cells: bit n stands for cell n.
typedef uint64_t CubeCells;

// The powers of the tiles that a slide made, or 0. A line makes two at most.
typedef struct {
    U8x16 made[2];
} Merges;

// What a slide did, by the cell that each tile ended in. An origin is a cell number plus one, or
// 0 for none.
typedef struct {
    CubeBoard origins;
    CubeBoard partners; // the origin of the tile that merged into it
} CubeTrail;

ALWAYS_INLINE int cube_cell(int x, int y, int z) {
    return x + CUBE_SIDE * (y + CUBE_SIDE * z);
}

ALWAYS_INLINE int cube_coordinate(int cell, Axis axis) {
    return cell >> (2 * axis) & (CUBE_SIDE - 1);
}

ALWAYS_INLINE bool is_tile(uint8_t cell) {
    return cell != 0 && cell < GLITCH;
}

ALWAYS_INLINE bool cube_equals(const CubeBoard *a, const CubeBoard *b) {
    U8x16 difference = {0};
    for (int i = 0; i < CUBE_SIDE; i++) {
        difference |= a->layers[i] ^ b->layers[i];
    }
    return !vector_any((U64x2)difference);
}

// Cells outside a smaller board are among them.
ALWAYS_INLINE CubeCells cube_zero_cells(const CubeBoard *board) {
    CubeCells zero = 0;
    for (int i = 0; i < CUBE_SIDE; i++) {
        zero |= (CubeCells)lanes_to_bits((U8x16)(board->layers[i] == 0)) << (LANES * i);
    }
    return zero;
}

ALWAYS_INLINE void cube_age_glitches(CubeBoard *board) {
    for (int i = 0; i < CUBE_SIDE; i++) {
        U8x16 cells = board->layers[i];
        U8x16 ageing = (U8x16)(cells > GLITCH);
        U8x16 expiring = (U8x16)(cells == GLITCH + 1);
        board->layers[i] = (cells - (ageing & 1)) & ~expiring;
    }
}

// Interleaves the first 32 bytes with the last 32, which rotates the six bits of every cell's
// number.
ALWAYS_INLINE void cube_interleave(CubeBoard *board) {
    CubeBoard interleaved;
    for (int i = 0; i < 2; i++) {
        U8x16 a = board->layers[i];
        U8x16 b = board->layers[i + 2];
        interleaved.layers[2 * i] =
            __builtin_shufflevector(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        interleaved.layers[2 * i + 1] = __builtin_shufflevector(a, b, 8, 24, 9, 25, 10, 26, 11, 27,
                                                                12, 28, 13, 29, 14, 30, 15, 31);
    }
    *board = interleaved;
}

// Each turn brings the next axis to run across the vectors, and three change nothing:
//     zzyyxx  ->  yyxxzz  ->  xxzzyy  ->  zzyyxx
ALWAYS_INLINE void cube_turn(CubeBoard *board, int turns) {
    for (int i = 0; i < 2 * (turns % AXIS_COUNT); i++) {
        cube_interleave(board);
    }
}

ALWAYS_INLINE void cube_reverse(CubeBoard *board, int length) {
    for (int i = 0; i < length / 2; i++) {
        U8x16 layer = board->layers[i];
        board->layers[i] = board->layers[length - 1 - i];
        board->layers[length - 1 - i] = layer;
    }
}

// Turns the cube so that the wall that tiles move toward is layer 0.
ALWAYS_INLINE void cube_face_wall(CubeBoard *board, Axis axis, bool forward, int length) {
    cube_turn(board, AXIS_Z - (int)axis);
    cube_reverse(board, forward ? length : 0);
}

ALWAYS_INLINE void cube_face_back(CubeBoard *board, Axis axis, bool forward, int length) {
    cube_reverse(board, forward ? length : 0);
    cube_turn(board, (int)axis + 1);
}

// In the `chosen` lines, removes the cell at `index` and moves up those behind it.
ALWAYS_INLINE void lines_remove(CubeBoard *lines, U8x16 chosen, int index, int length) {
    for (int i = index; i < length - 1; i++) {
        lines->layers[i] = lanes_select(chosen, lines->layers[i + 1], lines->layers[i]);
    }
    lines->layers[length - 1] = lanes_clear(lines->layers[length - 1], chosen);
}

// The sum of the tiles in each half of the lanes.
ALWAYS_INLINE U64x2 sum_tiles_by_half(U8x16 powers) {
    // Nearly always they are below 2^16, and two tables give their bytes.
    if (__builtin_expect(lanes_to_bits((U8x16)((I8x16)powers >= LANES)) == 0, true)) {
        const U8x16 low = {0, 2, 4, 8, 16, 32, 64, 128};
        const U8x16 high = {0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128};
        return lanes_add_halves(lanes_look_up(low, powers), lanes_look_up(high, powers));
    }
    U64x2 sums = {0};
    // Unrolled, since in WebAssembly a loop here makes the usual path spill its registers.
#pragma GCC unroll 8
    for (int i = 0; i < LANES / 2; i++) {
        U64x2 tiles = {UINT64_C(1) << powers[i], UINT64_C(1) << powers[i + LANES / 2]};
        sums += tiles & ~UINT64_C(1); // power 0 is no tile
    }
    return sums;
}

ALWAYS_INLINE int64_t merges_points(Merges merges) {
    U64x2 sums = sum_tiles_by_half(merges.made[0]) + sum_tiles_by_half(merges.made[1]);
    return (int64_t)(sums[0] + sums[1]);
}

// Closes the gaps in 16 lines, toward layer 0. `trail` may be null.
ALWAYS_INLINE void lines_close_up(CubeBoard *lines, int length, CubeTrail *trail) {
    for (int i = length - 2; i >= 0; i--) {
        U8x16 empty = (U8x16)(lines->layers[i] == 0);
        lines_remove(lines, empty, i, length);
        if (trail != NULL) {
            lines_remove(&trail->origins, empty, i, length);
        }
    }
}

ALWAYS_INLINE U8x16 would_merge(U8x16 cells, U8x16 others) {
    // Lifted to the top of the signed bytes, the powers that merge take one comparison to find.
    const int8_t lift = INT8_MAX - (TOP_POWER - 1);
    return (U8x16)((cells == others) & ((I8x16)(cells + (uint8_t)lift) > lift));
}

// Slides 16 lines toward layer 0. `trail` may be null.
ALWAYS_INLINE Merges lines_slide(CubeBoard *lines, int length, CubeTrail *trail) {
    lines_close_up(lines, length, trail);
    // Tiles pair off from the wall outward, and one that is taken cannot pair again.
    U8x16 pairs[CUBE_SIDE - 1] = {0};
    U8x16 taken = {0};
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

// `length` is the board's size along `axis`. `trail` may be null.
ALWAYS_INLINE int64_t cube_slide(CubeBoard *board, Axis axis, bool forward, int length,
                                 CubeTrail *trail) {
    if (trail != NULL) {
        KEEP_ROLLED
        for (int cell = 0; cell < CUBE_CELLS; cell++) {
            trail->origins.cells[cell] = board->cells[cell] == 0 ? 0 : (uint8_t)(cell + 1);
            trail->partners.cells[cell] = 0;
        }
        cube_face_wall(&trail->origins, axis, forward, length);
    }
    cube_face_wall(board, axis, forward, length);
    int64_t points = merges_points(lines_slide(board, length, trail));
    cube_face_back(board, axis, forward, length);
    if (trail != NULL) {
        cube_face_back(&trail->origins, axis, forward, length);
        cube_face_back(&trail->partners, axis, forward, length);
    }
    return points;
}
