#include "games/blocks/board.h"

Kind blocks_at(const BlocksBoard *board, int x, int y) {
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
    int band = y / BAND_ROWS;
    uint64_t bit = band_bit(x, y);
    board->filled.bands[band] |= bit;
    for (int plane = 0; plane < KIND_PLANES; plane++) {
        board->kinds[plane].bands[band] |= bit * ((unsigned)kind >> plane & 1U);
    }
}

int blocks_height(const BlocksBoard *board) {
    int band = BANDS - 1;
    while (band > 0 && board->filled.bands[band] == 0) {
        band--;
    }
    int bits = bit_length(board->filled.bands[band]);
    return band * BAND_ROWS + (bits + BLOCKS_COLUMNS - 1) / BLOCKS_COLUMNS;
}

int blocks_count_holes(const BlocksBoard *board) {
    int holes = 0;
    uint64_t covered = 0;
    for (int y = blocks_height(board) - 1; y >= 0; y--) {
        uint64_t line = blocks_line(board, y);
        holes += count_bits(covered & ~line);
        covered |= line;
    }
    return holes;
}

Lines blocks_full_lines(const BlocksBoard *board) {
    const uint64_t right_column = LEFT_COLUMN << (BLOCKS_COLUMNS - 1);
    Lines lines = 0;
    for (int band = 0; band < BANDS; band++) {
        // Adding 1 to a line's first nine cells carries into the tenth only if all nine are filled:
        //     0 111111111  +  1  =  1 000000000
        uint64_t bits = board->filled.bands[band];
        uint64_t full = ((bits & ~right_column) + LEFT_COLUMN) & bits & right_column;
        for (; full != 0; full &= full - 1) {
            lines |= (Lines)1 << (band * BAND_ROWS + lowest_bit(full) / BLOCKS_COLUMNS);
        }
    }
    return lines;
}

static void remove_line(Plane *plane, int y) {
    for (int band = y / BAND_ROWS; band < BANDS; band++) {
        uint64_t kept = band_below(band, y);
        plane->bands[band] = (plane->bands[band] & kept) | (plane_look(plane, band, 0, 1) & ~kept);
    }
}

void blocks_remove_lines(BlocksBoard *board, Lines lines) {
    while (lines != 0) {
        int y = bit_length(lines) - 1;
        lines ^= (Lines)1 << y;
        remove_line(&board->filled, y);
        for (int plane = 0; plane < KIND_PLANES; plane++) {
            remove_line(&board->kinds[plane], y);
        }
    }
}
