#include "games/blocks/view/marks.h"

#include "games/blocks/ai/features.h"
#include "games/blocks/ai/weights.h"
#include "games/blocks/rules/movegen.h"
#include "games/blocks/rules/rules.h"

// The line that line `y` was before the full ones were cleared.
static int line_before(Lines full, int y) {
    for (; full != 0; full &= full - 1) {
        y += lowest_bit(full) <= y;
    }
    return y;
}

static bool is_covered(const Plane *filled, int x, int y) {
    for (y++; y < BLOCKS_ROWS; y++) {
        if (plane_has(filled, x, y)) {
            return true;
        }
    }
    return false;
}

// Empty unless the mode rewards spins, and a T can get there.
COMPACT static Plane slot_cells(const Position *position) {
    const Plane *filled = &blocks_state(position)->board.filled;
    Features features;
    features_measure(&features, filled);
    Piece slot = {0};
    MoveList places;
    places.count = 0;
    if (blocks_mode(position)->ai->rewards_spins && features_find_slot(&features, filled, &slot) &&
        plane_fits(filled, entering_piece(KIND_T))) {
        blocks_add_placements(filled, KIND_T, placement_flags(position), &places);
    }
    Plane cells = {0};
    for (int i = 0; i < places.count; i++) {
        Piece piece = move_piece(places.moves[i]);
        if (piece.spin == SPIN_FULL && piece.facing == slot.facing && piece.x == slot.x &&
            piece.y == slot.y) {
            plane_add_piece(&cells, piece);
        }
    }
    return cells;
}

void blocks_draw_marks(const ShownMove *shown, const View *view, Scene *scene) {
    (void)view;
    Position after = *shown->before;
    Report report;
    BLOCKS_RULES.apply(&after, shown->move, &report);
    const Plane *was_filled = &blocks_state(shown->before)->board.filled;
    const BlocksBoard *board = &blocks_state(&after)->board;
    Plane slot = slot_cells(&after);
    for (int y = 0; y < min_int(blocks_height(board), scene->rows); y++) {
        int line = line_before(blocks_report(&report)->full_lines, y);
        for (int x = 0; x < BLOCKS_COLUMNS; x++) {
            bool is_slot = plane_has(&slot, x, y);
            bool is_new_hole = !plane_has(&board->filled, x, y) &&
                               is_covered(&board->filled, x, y) && !is_covered(was_filled, x, line);
            if (is_slot || is_new_hole) {
                scene_add_mark(scene, is_slot ? MARK_SLOT : MARK_HOLE, x,
                               shown->is_made ? y : line);
            }
        }
    }
}
