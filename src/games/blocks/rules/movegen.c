#include "games/blocks/rules/movegen.h"

#include "games/blocks/rules/movegen_kernel.h"

// Fills `corners`, and returns whether a T in any grounded position would have three of them
// blocked.
COMPACT static bool find_corners(const MoveGen *gen, MoveGenScope scope, const Plane *filled,
                                 Corners corners[FACINGS][BANDS]) {
    Plane free_cells = plane_inverse(filled);
    uint64_t spin_places = 0;
    for (Facing facing = 0; facing < FACINGS; facing++) {
        for (int band = 0; band < scope.bands; band++) {
            corners[facing][band] = blocked_corners(&free_cells, facing, band);
            spin_places |= corners[facing][band].three & movegen_grounded(gen, facing, band)[0];
        }
    }
    return spin_places != 0;
}

void blocks_add_placements(const Plane *filled, Kind kind, unsigned flags, MoveList *list) {
    ASSERT(kind < PIECE_KINDS && plane_fits(filled, entering_piece(kind)));
    MoveGenScope scope = {kind, 1, (flags & PLACE_BY_HALF_TURNS) != 0};
    for (int height = plane_height(filled);
         scope.bands < BANDS && height > movegen_max_height(scope);) {
        scope.bands++;
    }
    Planes board;
    for (int band = 0; band < BANDS; band++) {
        board.bands[band] = (Lanes){filled->bands[band]};
    }
    MoveGen gen;
    movegen_start(&gen, scope, &board);
    Corners corners[FACINGS][BANDS];
    bool may_spin = kind == KIND_T && find_corners(&gen, scope, filled, corners);
    movegen_fill(&gen, scope, may_spin);
    for (Facing facing = 0; (int)facing < distinct_facings(kind); facing++) {
        for (int band = 0; band < scope.bands; band++) {
            uint64_t left = movegen_resting_places(&gen, scope, facing, band)[0];
            for (; left != 0; left &= left - 1) {
                int bit = lowest_bit(left);
                uint64_t place = UINT64_C(1) << bit;
                int y = band * BAND_ROWS + bit / BLOCKS_COLUMNS;
                Piece piece = {kind, facing, bit % BLOCKS_COLUMNS, y, SPIN_NONE};
                if (may_spin && (gen.turned_into[facing].bands[band][0] & place) != 0) {
                    bool by_last_kick = (gen.last_kicked_into[facing].bands[band][0] & place) != 0;
                    piece.spin = corners_spin(corners[facing][band], place, by_last_kick);
                }
                ASSERT(list->count < MAX_MOVES);
                list->moves[list->count++] = blocks_move(piece, (flags & PLACE_HELD) != 0);
            }
        }
    }
}
