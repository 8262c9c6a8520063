// The Blocks board as bit planes.
//
// A plane is seven 64-bit bands, from the floor up. A band holds six lines of ten cells:
//     bits 50 .. 59    line 5
//         ...
//     bits  0 ..  9    line 0, with the left wall beside bit 0
#pragma once

#include "base/numbers.h"

enum {
    BLOCKS_COLUMNS = 10,
    BLOCKS_ROWS = 40,
    STAGE_ROWS = 20,
    BAND_ROWS = 6,
    BAND_BITS = BAND_ROWS * BLOCKS_COLUMNS,
    BANDS = 7,
    KIND_PLANES = 3,
};

#define BAND_CELLS ((UINT64_C(1) << BAND_BITS) - 1)
#define LINE_CELLS ((UINT64_C(1) << BLOCKS_COLUMNS) - 1)
#define LEFT_COLUMN (BAND_CELLS / LINE_CELLS)
#define RIGHT_COLUMN (LEFT_COLUMN << (BLOCKS_COLUMNS - 1))

// Optimises a function for size in WebAssembly.
#ifdef __wasm__
#define COMPACT __attribute__((minsize))
#else
#define COMPACT
#endif

// Marks the kernels' short loops. A file that calls kernels with a constant piece and number of
// bands defines BLOCKS_UNROLL first, and gets straight code with every shift and mask worked out.
// Sanitizers would take minutes to compile that.
#if defined(BLOCKS_UNROLL) && defined(__clang__)
#if __has_feature(address_sanitizer)
#define UNROLLED
#else
#define UNROLLED _Pragma("clang loop unroll(full)")
#endif
#elif defined(BLOCKS_UNROLL) && !defined(__SANITIZE_ADDRESS__)
#define UNROLLED _Pragma("GCC unroll 8")
#elif defined(__wasm__)
#define UNROLLED _Pragma("clang loop unroll(disable) vectorize(disable)")
#else
#define UNROLLED
#endif

typedef enum {
    KIND_I,
    KIND_O,
    KIND_T,
    KIND_S,
    KIND_Z,
    KIND_J,
    KIND_L,
    PIECE_KINDS,
    KIND_GARBAGE = PIECE_KINDS, // a grain that came from no piece
    KIND_NONE,
} Kind;

typedef struct {
    uint64_t bands[BANDS];
} Plane;

typedef struct {
    Plane filled;
    Plane kinds[KIND_PLANES]; // a grain's Kind has one bit in each plane
} BlocksBoard;

// A set of lines: bit y stands for line y.
typedef uint64_t Lines;

ALWAYS_INLINE uint64_t band_bit(int x, int y) {
    return UINT64_C(1) << (y % BAND_ROWS * BLOCKS_COLUMNS + x);
}

ALWAYS_INLINE bool plane_has(const Plane *plane, int x, int y) {
    return (plane->bands[y / BAND_ROWS] & band_bit(x, y)) != 0;
}

// The cells of band `band` that lie below line `y` of the board.
ALWAYS_INLINE uint64_t band_below(int band, int y) {
    int rows = clamp_int(y - band * BAND_ROWS, 0, BAND_ROWS);
    return (UINT64_C(1) << (rows * BLOCKS_COLUMNS)) - 1;
}

// The cells of a band that have column x + dx on the board.
ALWAYS_INLINE uint64_t columns_with_neighbour(int dx) {
    return LEFT_COLUMN * (dx >= 0 ? LINE_CELLS >> dx : LINE_CELLS << -dx & LINE_CELLS);
}

// The cells (x, y) of band `band` for which the plane has (x + dx, y + dy). A plane has nothing
// outside the board. `dy` is less than a band high.
ALWAYS_INLINE uint64_t plane_offset(const Plane *plane, int band, int dx, int dy) {
    uint64_t bits = plane->bands[band];
    if (dy > 0) {
        uint64_t above = band + 1 < BANDS ? plane->bands[band + 1] : 0;
        bits = bits >> (dy * BLOCKS_COLUMNS) | above << (BAND_BITS - dy * BLOCKS_COLUMNS);
    } else if (dy < 0) {
        uint64_t below = band > 0 ? plane->bands[band - 1] : 0;
        bits = bits << (-dy * BLOCKS_COLUMNS) | below >> (BAND_BITS + dy * BLOCKS_COLUMNS);
    }
    return (dx >= 0 ? bits >> dx : bits << -dx) & columns_with_neighbour(dx);
}

// Bit x is set if the plane has cell (x, y).
ALWAYS_INLINE uint64_t plane_line(const Plane *plane, int y) {
    return plane->bands[y / BAND_ROWS] >> (y % BAND_ROWS * BLOCKS_COLUMNS) & LINE_CELLS;
}

// The number of lines up to the highest cell.
ALWAYS_INLINE int plane_height(const Plane *plane) {
    int band = BANDS - 1;
    while (band > 0 && plane->bands[band] == 0) {
        band--;
    }
    int bits = bit_length(plane->bands[band]);
    return band * BAND_ROWS + (bits + BLOCKS_COLUMNS - 1) / BLOCKS_COLUMNS;
}

// The cells of the board that the plane lacks.
Plane plane_inverse(const Plane *plane);

// Turns the shadow of the band above into that of the band `bits`: its cells, and all that lie
// under a cell. A macro, since it serves vectors of bands too.
//     . X .        . X .
//     . . X   ->   . X X
//     X . .        X X X
#define CAST_SHADOW(shadow, bits)                                                                  \
    do {                                                                                           \
        (shadow) = (bits) | ((shadow)&LINE_CELLS) << (BAND_BITS - BLOCKS_COLUMNS);                 \
        (shadow) |= (shadow) >> BLOCKS_COLUMNS;                                                    \
        (shadow) |= (shadow) >> 2 * BLOCKS_COLUMNS;                                                \
        (shadow) |= (shadow) >> 4 * BLOCKS_COLUMNS;                                                \
    } while (false)

// The last cell of each full line. Adding 1 to a line's first nine cells carries into the tenth
// only if all nine are filled:
//     0 111111111  +  1  =  1 000000000
ALWAYS_INLINE uint64_t band_full_lines(uint64_t bits) {
    return ((bits & ~RIGHT_COLUMN) + LEFT_COLUMN) & bits & RIGHT_COLUMN;
}

// Those in the first `bands` bands.
ALWAYS_INLINE Lines plane_full_lines(const Plane *plane, int bands) {
    Lines lines = 0;
    UNROLLED
    for (int band = 0; band < bands; band++) {
        for (uint64_t full = band_full_lines(plane->bands[band]); full != 0; full &= full - 1) {
            lines |= (Lines)1 << (band * BAND_ROWS + lowest_bit(full) / BLOCKS_COLUMNS);
        }
    }
    return lines;
}

// The lines above drop whole.
void plane_remove_lines(Plane *plane, Lines lines);

// Walls, floor and ceiling count as filled.
ALWAYS_INLINE bool plane_is_free(const Plane *filled, int x, int y) {
    bool inside = x >= 0 && x < BLOCKS_COLUMNS && y >= 0 && y < BLOCKS_ROWS;
    return inside && !plane_has(filled, x, y);
}

Kind blocks_at(const BlocksBoard *board, int x, int y);
// The cell must be empty.
void blocks_put(BlocksBoard *board, int x, int y, Kind kind);

// The number of lines up to the highest grain.
int blocks_height(const BlocksBoard *board);
// The empty cells that have a grain somewhere above them.
int blocks_count_holes(const BlocksBoard *board);

void blocks_remove_lines(BlocksBoard *board, Lines lines);
