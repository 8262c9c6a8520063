// Exact cover that always fills the first empty cell of the leftmost column, so that the ragged
// edge stays narrow and few different boards arise.
#include "games/blocks/ai/tiling.h"

#include "base/hash.h"

enum {
    COLUMN_BITS = MOST_TILED_LINES,
};

// The shape with its lines spread over the set `rows`, or 0 if that has another number of lines.
static uint64_t spread(Kind kind, Facing facing, uint64_t rows) {
    uint64_t cells = 0;
    int height = 0;
    for (int i = 0; i < PIECE_GRAINS; i++) {
        Cell grain = piece_grain((Piece){.kind = kind, .facing = facing}, i);
        uint64_t above = rows;
        for (int y = 0; y < grain.y; y++) {
            above &= above - 1;
        }
        cells |= above != 0 ? UINT64_C(1) << (grain.x * COLUMN_BITS + lowest_bit(above)) : 0;
        height = max_int(height, grain.y + 1);
    }
    return height == count_bits(rows) ? cells : 0;
}

static void list_shapes(Tiler *tiler, int lines) {
    for (Kind kind = 0; kind < PIECE_KINDS; kind++) {
        for (int facing = 0; facing < distinct_facings(kind); facing++) {
            for (uint64_t rows = 1; rows < UINT64_C(1) << lines; rows++) {
                uint64_t cells = spread(kind, (Facing)facing, rows);
                if (cells != 0) {
                    int *count = &tiler->shape_counts[lines][lowest_bit(cells)];
                    ASSERT(*count < MOST_SHAPES_A_CELL);
                    tiler->shapes[lines][lowest_bit(cells)][(*count)++] = (SplitShape){cells, kind};
                }
            }
        }
    }
}

static bool can_cover(Tiler *tiler, uint64_t gaps, int lines, PieceTally pieces) {
    if (gaps == 0) {
        return true;
    }
    // Full columns on the left make no difference.
    gaps >>= lowest_bit(gaps) / COLUMN_BITS * COLUMN_BITS;
    uint64_t hash = hash_add(hash_add(0, gaps), pieces) | 1;
    uint64_t *known = &tiler->memo[(hash >> 1) % TILING_MEMO_ENTRIES];
    if ((*known | 1) == hash) {
        return (*known & 1) != 0;
    }
    int y = lowest_bit(gaps);
    bool is_covered = false;
    for (int i = 0; i < tiler->shape_counts[lines][y] && !is_covered; i++) {
        SplitShape shape = tiler->shapes[lines][y][i];
        PieceTally one = tally_of_piece(shape.kind);
        is_covered = (shape.cells & ~gaps) == 0 && (pieces & 15 * one) != 0 &&
                     can_cover(tiler, gaps ^ shape.cells, lines, pieces - one);
    }
    *known = hash - !is_covered;
    return is_covered;
}

bool tiler_can_fill(Tiler *tiler, uint64_t filled, int lines, PieceTally pieces) {
    ASSERT(lines > 0 && lines <= MOST_TILED_LINES);
    if (tiler->shape_counts[lines][0] == 0) {
        list_shapes(tiler, lines);
    }
    uint64_t gaps = 0;
    for (uint64_t left = ~filled & band_below(0, lines); left != 0; left &= left - 1) {
        int cell = lowest_bit(left);
        gaps |= UINT64_C(1) << (cell % BLOCKS_COLUMNS * COLUMN_BITS + cell / BLOCKS_COLUMNS);
    }
    return can_cover(tiler, gaps, lines, pieces);
}
