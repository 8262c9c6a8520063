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

typedef enum {
    KIND_I,
    KIND_O,
    KIND_T,
    KIND_S,
    KIND_Z,
    KIND_J,
    KIND_L,
    PIECE_KINDS,
    KIND_RUBBLE = PIECE_KINDS, // a grain that came from no piece
    KIND_NONE,
} Kind;

typedef struct {
    uint64_t bands[BANDS];
} Plane;

typedef struct {
    Plane filled;
    Plane kinds[KIND_PLANES]; // a grain's three bits spell its Kind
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

// The cells (x, y) of band `band` for which the plane has (x + dx, y + dy). A plane has nothing
// outside the board. `dy` is less than a band high.
ALWAYS_INLINE uint64_t plane_look(const Plane *plane, int band, int dx, int dy) {
    uint64_t bits = plane->bands[band];
    if (dy > 0) {
        uint64_t above = band + 1 < BANDS ? plane->bands[band + 1] : 0;
        bits = bits >> (dy * BLOCKS_COLUMNS) | above << (BAND_BITS - dy * BLOCKS_COLUMNS);
    } else if (dy < 0) {
        uint64_t below = band > 0 ? plane->bands[band - 1] : 0;
        bits = bits << (-dy * BLOCKS_COLUMNS) | below >> (BAND_BITS + dy * BLOCKS_COLUMNS);
    }
    if (dx >= 0) {
        return bits >> dx & LEFT_COLUMN * (LINE_CELLS >> dx);
    }
    return (bits & LEFT_COLUMN * (LINE_CELLS >> -dx)) << -dx;
}

// Walls, floor and ceiling count as filled.
ALWAYS_INLINE bool blocks_is_free(const BlocksBoard *board, int x, int y) {
    bool inside = x >= 0 && x < BLOCKS_COLUMNS && y >= 0 && y < BLOCKS_ROWS;
    return inside && !plane_has(&board->filled, x, y);
}

// Bit x is set if cell (x, y) is filled.
ALWAYS_INLINE uint64_t blocks_line(const BlocksBoard *board, int y) {
    return board->filled.bands[y / BAND_ROWS] >> (y % BAND_ROWS * BLOCKS_COLUMNS) & LINE_CELLS;
}

Kind blocks_at(const BlocksBoard *board, int x, int y);
// The cell must be empty.
void blocks_put(BlocksBoard *board, int x, int y, Kind kind);

// The number of lines up to the highest grain.
int blocks_height(const BlocksBoard *board);
// The empty cells that have a grain somewhere above them.
int blocks_count_holes(const BlocksBoard *board);

Lines blocks_full_lines(const BlocksBoard *board);
// The lines above drop whole.
void blocks_remove_lines(BlocksBoard *board, Lines lines);
