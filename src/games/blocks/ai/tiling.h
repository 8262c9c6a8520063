// Whether some pieces can tile the gaps of a low stack, in any order and with no thought of how
// they get there. A piece may be split by lines that are cleared before it.
#pragma once

#include "games/blocks/rules/piece.h"

enum {
    MOST_TILED_LINES = BAND_ROWS,
    MOST_SHAPES_A_CELL = 128,
    TILING_MEMO_ENTRIES = 1 << 19,
};

// Four bits for each kind.
typedef uint32_t PieceTally;

static inline PieceTally tally_of_piece(Kind kind) {
    return (PieceTally)1 << 4 * kind;
}

// Cells go column by column here: bit 6x + y.
typedef struct {
    uint64_t cells;
    Kind kind;
} SplitShape;

// Start from zeros.
typedef struct {
    // By the height of the stack, and by the line of a shape's first cell.
    int shape_counts[MOST_TILED_LINES + 1][MOST_TILED_LINES];
    SplitShape shapes[MOST_TILED_LINES + 1][MOST_TILED_LINES][MOST_SHAPES_A_CELL];
    uint64_t memo[TILING_MEMO_ENTRIES]; // a hash, with the answer in its lowest bit
} Tiler;

// `filled` is a band with nothing above `lines`. Pieces may be left over.
bool tiler_can_fill(Tiler *tiler, uint64_t filled, int lines, PieceTally pieces);
