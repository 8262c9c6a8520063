// The Stones board as three bit planes, and the whole-board steps that a chain is made of.
//
// A lane of a vector is a column, and bit y of a lane is row y. A cell's three bits, one from each
// plane, encode its Stone.
#pragma once

#include "base/vector.h"
#include "engine/facts.h"

#if defined(__AVX2__)
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

enum {
    STONES_COLUMNS = 6,
    STONES_VISIBLE_ROWS = 12,
    STONE_PLANES = 3,
    STANDARD_GROUP = 3,
    CLASSIC_GROUP = 4,
    ALL_ROWS = UINT16_MAX,
};

typedef enum {
    STONE_NONE,
    STONE_RED,
    STONE_BLUE,
    STONE_GREEN,
    STONE_YELLOW,
    STONE_PURPLE,
    STONE_NUISANCE, // the only stone with both upper bits set
} Stone;

typedef U16x8 StoneMask;

typedef struct {
    StoneMask planes[STONE_PLANES];
} StonesBoard;

// The cells whose neighbour on each side has the same colour.
typedef struct {
    StoneMask up;
    StoneMask right;
    StoneMask down;
    StoneMask left;
} Connections;

ALWAYS_INLINE bool mask_any(StoneMask mask) {
#if defined(__AVX2__)
    return !_mm_testz_si128((__m128i)mask, (__m128i)mask);
#elif defined(__wasm_simd128__)
    return wasm_v128_any_true((v128_t)mask);
#else
    return vector_any((U64x2)mask);
#endif
}

ALWAYS_INLINE int mask_count(StoneMask mask) {
    return vector_count_bits((U64x2)mask);
}

ALWAYS_INLINE bool mask_has(StoneMask mask, int x, int y) {
    return (mask[x] >> y & 1) != 0;
}

ALWAYS_INLINE StoneMask mask_of_rows_below(int row) {
    return (StoneMask){0} + (uint16_t)((1 << row) - 1);
}

ALWAYS_INLINE StoneMask mask_of_column(int x) {
    static const StoneMask COLUMNS[STONES_COLUMNS] = {
        {ALL_ROWS},          {0, ALL_ROWS},          {0, 0, ALL_ROWS},
        {0, 0, 0, ALL_ROWS}, {0, 0, 0, 0, ALL_ROWS}, {0, 0, 0, 0, 0, ALL_ROWS},
    };
    return COLUMNS[x];
}

ALWAYS_INLINE StoneMask mask_moved_left(StoneMask mask) {
    return __builtin_shufflevector(mask, (StoneMask){0}, 1, 2, 3, 4, 5, 6, 7, 8);
}

ALWAYS_INLINE StoneMask mask_moved_right(StoneMask mask) {
    return __builtin_shufflevector((StoneMask){0}, mask, 7, 8, 9, 10, 11, 12, 13, 14);
}

ALWAYS_INLINE StoneMask stones_occupied(const StonesBoard *board) {
    return board->planes[0] | board->planes[1] | board->planes[2];
}

ALWAYS_INLINE StoneMask stones_nuisance(const StonesBoard *board) {
    return board->planes[1] & board->planes[2];
}

// What is occupied and no nuisance, in a form that is one instruction under AVX-512.
ALWAYS_INLINE StoneMask stones_coloured(const StonesBoard *board) {
    const StoneMask *planes = board->planes;
    return (planes[1] ^ planes[2]) | (planes[0] & ~(planes[1] | planes[2]));
}

ALWAYS_INLINE Stone stones_at(const StonesBoard *board, int x, int y) {
    ASSERT(is_index(x, STONES_COLUMNS) && y >= 0);
    unsigned stone = 0;
    for (int plane = 0; plane < STONE_PLANES; plane++) {
        stone |= (unsigned)mask_has(board->planes[plane], x, y) << plane;
    }
    return (Stone)stone;
}

// The cell must be empty.
ALWAYS_INLINE void stones_put(StonesBoard *board, int x, int y, Stone stone) {
    ASSERT(stones_at(board, x, y) == STONE_NONE);
    for (int plane = 0; plane < STONE_PLANES; plane++) {
        board->planes[plane][x] |= (uint16_t)(((unsigned)stone >> plane & 1U) << y);
    }
}

ALWAYS_INLINE void stones_keep(StonesBoard *board, StoneMask kept) {
    for (int plane = 0; plane < STONE_PLANES; plane++) {
        board->planes[plane] &= kept;
    }
}

// The stones that stand on the floor or on one another, without a gap:
//   column  1 1 0 1 1 1      (the floor is on the right)
//   + 1     1 1 1 0 0 0
//   result  0 0 0 1 1 1
ALWAYS_INLINE StoneMask mask_supported(StoneMask occupied) {
    return occupied & ~(occupied + 1);
}

ALWAYS_INLINE bool stones_is_settled(const StonesBoard *board) {
    StoneMask occupied = stones_occupied(board);
    return !mask_any(occupied ^ mask_supported(occupied));
}

// Takes the lowest run of `rows` cells out of each column, if it has one, and lets the rest down.
ALWAYS_INLINE StoneMask stones_close_gap(StonesBoard *board, StoneMask gaps, int rows) {
    StoneMask starts = rows == 1 ? gaps : gaps & gaps >> 1;
    StoneMask below = ~starts & (starts - 1);
    for (int plane = 0; plane < STONE_PLANES; plane++) {
        StoneMask bits = board->planes[plane];
        board->planes[plane] = (bits & below) | (bits >> rows & ~below);
    }
    return (gaps & below) | (gaps >> rows & ~below);
}

// Gravity: takes `cells` out of their columns, whatever they hold, and lets down what is above.
ALWAYS_INLINE void stones_remove(StonesBoard *board, StoneMask cells) {
#if defined(__AVX512BITALG__)
    // Here each column can shift by its own count, which is enough if none has two gaps.
    // Adding 1 carries over the first gap, and leaves any other.
    StoneMask below = ~cells & (cells - 1);
    if (__builtin_expect(_mm_testz_si128((__m128i)cells, (__m128i)((cells | below) + 1)), true)) {
        __m128i rows = _mm_popcnt_epi16((__m128i)cells);
        for (int plane = 0; plane < STONE_PLANES; plane++) {
            StoneMask bits = board->planes[plane];
            StoneMask fallen = (StoneMask)_mm_srlv_epi16((__m128i)bits, rows);
            board->planes[plane] = (bits & below) | (fallen & ~below);
        }
        return;
    }
#endif
    // Two rows and then one are enough for most links, so the loop is seldom mispredicted.
    do {
        cells = stones_close_gap(board, cells, 2);
        cells = stones_close_gap(board, cells, 1);
    } while (mask_any(cells));
}

// Lets floating stones fall.
ALWAYS_INLINE void stones_settle(StonesBoard *board) {
    StoneMask occupied = stones_occupied(board);
    StoneMask covered = occupied;
    for (int rows = 1; rows < STONES_VISIBLE_ROWS; rows *= 2) {
        covered |= covered >> rows;
    }
    stones_remove(board, covered & ~occupied);
}

// The cell on top of each column of a settled board.
ALWAYS_INLINE StoneMask stones_landing_cells(const StonesBoard *board) {
    return stones_occupied(board) + 1;
}

// One plane of a board that is full of `stone`.
ALWAYS_INLINE StoneMask plane_of(Stone stone, int plane) {
    static const StoneMask NONE_OR_ALL[2] = {
        {0}, {ALL_ROWS, ALL_ROWS, ALL_ROWS, ALL_ROWS, ALL_ROWS, ALL_ROWS}};
    return NONE_OR_ALL[stone >> plane & 1];
}

// The cells must be empty.
ALWAYS_INLINE void stones_fill(StonesBoard *board, StoneMask cells, Stone stone) {
    for (int plane = 0; plane < STONE_PLANES; plane++) {
        board->planes[plane] |= cells & plane_of(stone, plane);
    }
}

// The board must be settled.
ALWAYS_INLINE void stones_drop(StonesBoard *board, int x, Stone stone) {
    stones_fill(board, stones_landing_cells(board) & mask_of_column(x), stone);
}

// `stone` is not STONE_NONE.
ALWAYS_INLINE StoneMask stones_of(const StonesBoard *board, Stone stone) {
    StoneMask cells = stones_occupied(board);
    for (int plane = 0; plane < STONE_PLANES; plane++) {
        cells &= ~(board->planes[plane] ^ plane_of(stone, plane));
    }
    return cells;
}

// Nuisance and stones above the visible rows bond with nothing.
ALWAYS_INLINE Connections stones_connections(const StonesBoard *board) {
    StoneMask coloured = stones_coloured(board);
    StoneMask differs_up = {0};
    StoneMask differs_right = {0};
    for (int plane = 0; plane < STONE_PLANES; plane++) {
        StoneMask bits = board->planes[plane];
        differs_up |= bits ^ (bits >> 1);
        differs_right |= bits ^ mask_moved_left(bits);
    }
    StoneMask up = coloured & ~differs_up & mask_of_rows_below(STONES_VISIBLE_ROWS - 1);
    StoneMask right = coloured & ~differs_right & mask_of_rows_below(STONES_VISIBLE_ROWS);
    return (Connections){up, right, up << 1, mask_moved_right(right)};
}

// The cells that are bonded to any of `cells`.
ALWAYS_INLINE StoneMask bonded_to(const Connections *connections, StoneMask cells) {
    StoneMask vertical = (connections->up & (cells >> 1)) | (connections->down & (cells << 1));
    StoneMask from_right = connections->right & mask_moved_left(cells);
    return vertical | from_right | (connections->left & mask_moved_right(cells));
}

ALWAYS_INLINE StoneMask bonds_at_least_one(const Connections *connections) {
    return connections->up | connections->down | connections->left | connections->right;
}

ALWAYS_INLINE StoneMask bonds_at_least_two(const Connections *connections) {
    StoneMask bent =
        (connections->up | connections->down) & (connections->left | connections->right);
    return (connections->up & connections->down) | (connections->left & connections->right) | bent;
}

// Every stone in a group of at least `size`, which is 3 or 4, without counting any group.
// A group of three has a stone with two connections. A group of four has a stone with three
// connections, or two bonded stones with two each. Every other stone of the group touches such a
// core (#):
//                        o
//     o # o            o # o          o # # o
ALWAYS_INLINE StoneMask bonds_find_groups(const Connections *connections, int size) {
    StoneMask any_vertical = connections->up | connections->down;
    StoneMask any_level = connections->left | connections->right;
    StoneMask both_vertical = connections->up & connections->down;
    StoneMask both_level = connections->left & connections->right;
    StoneMask core = bonds_at_least_two(connections);
    if (size == 4) {
        StoneMask three_connections = (both_vertical & any_level) | (both_level & any_vertical);
        StoneMask lower = connections->up & core & core >> 1;
        StoneMask leftmost = connections->right & core & mask_moved_left(core);
        core = three_connections | lower | leftmost | lower << 1 | mask_moved_right(leftmost);
    }
    return core | bonded_to(connections, core);
}

// The group that holds the first stone of `cells`.
static inline StoneMask first_group(const Connections *connections, StoneMask cells, Cell *first) {
    ASSERT(mask_any(cells));
    int x = 0;
    while (cells[x] == 0) {
        x++;
    }
    *first = (Cell){x, lowest_bit(cells[x])};
    StoneMask group = {0};
    StoneMask grown = {0};
    grown[x] = (uint16_t)(1 << first->y);
    while (mask_any(grown ^ group)) {
        group = grown;
        grown |= bonded_to(connections, group);
    }
    return group;
}

// The visible nuisance stones that touch any of `cells`.
ALWAYS_INLINE StoneMask stones_nuisance_beside(const StonesBoard *board, StoneMask cells) {
    StoneMask beside = cells << 1 | cells >> 1 | mask_moved_left(cells) | mask_moved_right(cells);
    return beside & stones_nuisance(board) & mask_of_rows_below(STONES_VISIBLE_ROWS);
}
