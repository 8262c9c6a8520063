#include "games/blocks/rules/movegen.h"

#include "games/blocks/rules/movegen_kernel.h"

// Fills `corners`, and returns whether a T on any ledge would have three of them blocked.
COMPACT static bool find_corners(const Flood *flood, Scope scope, const Plane *filled,
                                 Corners corners[FACINGS][BANDS]) {
    Plane free_cells = plane_inverse(filled);
    uint64_t nooks = 0;
    for (Facing facing = 0; facing < FACINGS; facing++) {
        for (int band = 0; band < scope.bands; band++) {
            corners[facing][band] = blocked_corners(&free_cells, facing, band);
            nooks |= corners[facing][band].three & flood_ledges(flood, facing, band)[0];
        }
    }
    return nooks != 0;
}

void blocks_add_placements(const Plane *filled, Kind kind, bool hold, MoveList *list) {
    Scope scope = {kind, 1};
    for (int height = plane_height(filled); scope.bands < BANDS && height > flood_ceiling(scope);) {
        scope.bands++;
    }
    Planes board;
    for (int band = 0; band < BANDS; band++) {
        board.bands[band] = (Lanes){filled->bands[band]};
    }
    Flood flood;
    flood_start(&flood, scope, &board);
    Corners corners[FACINGS][BANDS];
    bool may_spin = kind == KIND_T && find_corners(&flood, scope, filled, corners);
    flood_spread(&flood, scope, may_spin);
    for (Facing facing = 0; (int)facing < distinct_facings(kind); facing++) {
        for (int band = 0; band < scope.bands; band++) {
            uint64_t left = flood_resting_places(&flood, scope, facing, band)[0];
            for (; left != 0; left &= left - 1) {
                int bit = lowest_bit(left);
                uint64_t place = UINT64_C(1) << bit;
                int y = band * BAND_ROWS + bit / BLOCKS_COLUMNS;
                Piece piece = {kind, facing, bit % BLOCKS_COLUMNS, y, SPIN_NONE};
                if (may_spin && (flood.turned_into[facing].bands[band][0] & place) != 0) {
                    bool by_last_kick =
                        (flood.last_kicked_into[facing].bands[band][0] & place) != 0;
                    piece.spin = corners_spin(corners[facing][band], place, by_last_kick);
                }
                list->moves[list->count++] = blocks_move(piece, hold);
            }
        }
    }
}
