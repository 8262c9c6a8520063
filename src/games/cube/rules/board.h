// The cube as 64 bytes, and its slide along any axis.
//
// Cell (x, y, z) is byte x + 4y + 16z in every size, so a vector is one layer of depth and a line
// along z runs through the same lane of each vector. For the other axes the cube is turned first.
#pragma once

#include "games/cube/rules/lines.h"

typedef Layers CubeBoard;

// A set of cells: bit n stands for cell n.
typedef uint64_t CubeCells;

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

// Turns the cube so that the wall that tiles move toward is layer 0.
ALWAYS_INLINE void cube_face_wall(CubeBoard *board, Axis axis, bool forward, int length) {
    cube_turn(board, AXIS_Z - (int)axis);
    cube_reverse(board, forward ? length : 0);
}

ALWAYS_INLINE void cube_face_back(CubeBoard *board, Axis axis, bool forward, int length) {
    cube_reverse(board, forward ? length : 0);
    cube_turn(board, (int)axis + 1);
}

ALWAYS_INLINE int64_t merges_points(Merges merges) {
    Longs sums = sum_tiles_by_half(merges.made[0]) + sum_tiles_by_half(merges.made[1]);
    return (int64_t)(sums[0] + sums[1]);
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
