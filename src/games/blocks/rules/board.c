#include "games/blocks/rules/board.h"

Kind blocks_at(const BlocksBoard *board, int x, int y) {
    ASSERT(is_index(x, BLOCKS_COLUMNS) && is_index(y, BLOCKS_ROWS));
    if (!plane_has(&board->filled, x, y)) {
        return KIND_NONE;
    }
    unsigned kind = 0;
    for (int plane = 0; plane < KIND_PLANES; plane++) {
        kind |= (unsigned)plane_has(&board->kinds[plane], x, y) << plane;
    }
    return (Kind)kind;
}

void blocks_put(BlocksBoard *board, int x, int y, Kind kind) {
    ASSERT(plane_is_free(&board->filled, x, y));
    ASSERT(kind <= KIND_GARBAGE);
    int band = y / BAND_ROWS;
    uint64_t bit = band_bit(x, y);
    board->filled.bands[band] |= bit;
    for (int plane = 0; plane < KIND_PLANES; plane++) {
        board->kinds[plane].bands[band] |= bit * ((unsigned)kind >> plane & 1U);
    }
}

int blocks_height(const BlocksBoard *board) {
    return plane_height(&board->filled);
}

COMPACT int blocks_count_holes(const BlocksBoard *board) {
    int holes = 0;
    uint64_t shadow = 0;
    for (int band = BANDS - 1; band >= 0; band--) {
        CAST_SHADOW(shadow, board->filled.bands[band]);
        holes += count_bits(shadow & ~board->filled.bands[band]);
    }
    return holes;
}

COMPACT Plane plane_inverse(const Plane *plane) {
    Plane inverse;
    for (int band = 0; band < BANDS; band++) {
        inverse.bands[band] = ~plane->bands[band] & band_below(band, BLOCKS_ROWS);
    }
    return inverse;
}

void plane_remove_lines(Plane *plane, Lines lines) {
    ASSERT(lines >> BLOCKS_ROWS == 0);
    while (lines != 0) {
        int y = bit_length(lines) - 1;
        lines ^= (Lines)1 << y;
        for (int band = y / BAND_ROWS; band < BANDS; band++) {
            uint64_t kept = band_below(band, y);
            uint64_t dropped = plane_offset(plane, band, 0, 1) & ~kept;
            plane->bands[band] = (plane->bands[band] & kept) | dropped;
        }
    }
}

void blocks_remove_lines(BlocksBoard *board, Lines lines) {
    plane_remove_lines(&board->filled, lines);
    for (int plane = 0; plane < KIND_PLANES; plane++) {
        plane_remove_lines(&board->kinds[plane], lines);
    }
}
