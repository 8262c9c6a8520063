#include "games/blocks/rules/garbage.h"

_Static_assert(KIND_GARBAGE == (1 << KIND_PLANES) - 1, "garbage is in every plane");

int blocks_garbage_lines(const BlocksBoard *board) {
    for (int y = 0; y < BLOCKS_ROWS; y++) {
        uint64_t garbage = LINE_CELLS;
        for (int plane = 0; plane < KIND_PLANES; plane++) {
            garbage &= plane_line(&board->kinds[plane], y);
        }
        if (garbage == 0) {
            return y;
        }
    }
    return BLOCKS_ROWS;
}

static void raise_plane(Plane *plane, uint64_t line) {
    for (int band = BANDS - 1; band >= 0; band--) {
        plane->bands[band] = plane_offset(plane, band, 0, -1) & band_below(band, BLOCKS_ROWS);
    }
    plane->bands[0] |= line;
}

bool blocks_raise_garbage(BlocksBoard *board, int hole) {
    ASSERT(is_index(hole, BLOCKS_COLUMNS));
    bool has_room = blocks_height(board) < BLOCKS_ROWS;
    uint64_t line = LINE_CELLS ^ UINT64_C(1) << hole;
    raise_plane(&board->filled, line);
    for (int plane = 0; plane < KIND_PLANES; plane++) {
        raise_plane(&board->kinds[plane], line);
    }
    return has_room;
}
