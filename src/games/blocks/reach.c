#include "games/blocks/reach.h"

enum {
    // Turning takes an entering piece at most two lines down, so above a stack this low it can
    // take any facing in any column.
    OPEN_SKY_HEIGHT = ENTRY_LINE - 3,
};

// Each plane holds positions of the piece in one facing.
typedef struct {
    Kind kind;
    int bands; // how many are searched
    Plane fits[FACINGS];
    Plane reached[FACINGS];
    Plane turned_into[FACINGS];
    Plane last_kicked_into[FACINGS];
} Flood;

static void find_fits(Flood *flood, const BlocksBoard *board) {
    Plane free_cells;
    for (int band = 0; band < BANDS; band++) {
        free_cells.bands[band] = ~board->filled.bands[band] & band_below(band, BLOCKS_ROWS);
    }
    // One band more than is searched, because a kick upward must know that it succeeds.
    int bands = min_int(flood->bands + 1, BANDS);
    for (Facing facing = 0; facing < FACINGS; facing++) {
        for (int band = 0; band < bands; band++) {
            uint64_t fits = BAND_CELLS;
            for (int i = 0; i < PIECE_GRAINS; i++) {
                Cell grain = piece_grain((Piece){.kind = flood->kind, .facing = facing}, i);
                fits &= plane_look(&free_cells, band, grain.x, grain.y);
            }
            flood->fits[facing].bands[band] = fits;
        }
    }
}

// Slides and drops never lead upward, so one pass from the top band down finds them all.
static void slide_and_drop(Flood *flood, Facing facing) {
    Plane *reached = &flood->reached[facing];
    for (int band = flood->bands - 1; band >= 0; band--) {
        uint64_t added;
        do {
            uint64_t beside = plane_look(reached, band, 1, 0) | plane_look(reached, band, -1, 0);
            uint64_t next = beside | plane_look(reached, band, 0, 1);
            added = next & flood->fits[facing].bands[band] & ~reached->bands[band];
            reached->bands[band] |= added;
        } while (added != 0);
    }
}

// Turns every reached position at once. Returns whether that reached anything new.
static bool turn_all(Flood *flood, Facing from, int turn) {
    Facing to = turned_facing(from, turn);
    Plane waiting = flood->reached[from];
    uint64_t added = 0;
    for (int kick = 0; kick < KICKS; kick++) {
        Cell offset = kick_offset(flood->kind, from, turn, kick);
        for (int band = 0; band < flood->bands; band++) {
            uint64_t tried = plane_look(&waiting, band, -offset.x, -offset.y);
            uint64_t arrived = tried & flood->fits[to].bands[band];
            added |= arrived & ~flood->reached[to].bands[band];
            flood->reached[to].bands[band] |= arrived;
            flood->turned_into[to].bands[band] |= arrived;
            flood->last_kicked_into[to].bands[band] |= kick == KICKS - 1 ? arrived : 0;
        }
        for (int band = 0; band < flood->bands; band++) {
            waiting.bands[band] &= ~plane_look(&flood->fits[to], band, offset.x, offset.y);
        }
    }
    return added != 0;
}

// Returns the facings that hold a start, as a bit each.
static unsigned seed(Flood *flood, int height) {
    if (height > OPEN_SKY_HEIGHT) {
        Piece piece = entering_piece(flood->kind);
        flood->reached[piece.facing].bands[piece.y / BAND_ROWS] = band_bit(piece.x, piece.y);
        return 1U << piece.facing;
    }
    for (Facing facing = 0; facing < FACINGS; facing++) {
        for (int band = 0; band < flood->bands; band++) {
            uint64_t sky = ~band_below(band, height);
            flood->reached[facing].bands[band] = flood->fits[facing].bands[band] & sky;
        }
    }
    return (1U << FACINGS) - 1;
}

static void spread(Flood *flood, unsigned pending) {
    while (pending != 0) {
        Facing facing = (Facing)lowest_bit(pending);
        pending &= pending - 1;
        slide_and_drop(flood, facing);
        for (int turn = -1; turn <= 1 && flood->kind != KIND_O; turn += 2) {
            if (turn_all(flood, facing, turn)) {
                pending |= 1U << turned_facing(facing, turn);
            }
        }
    }
}

static uint64_t resting_places(const Flood *flood, Facing facing, int band) {
    uint64_t reached = 0;
    for (int alike = (int)facing; alike < FACINGS; alike += distinct_facings(flood->kind)) {
        reached |= flood->reached[alike].bands[band];
    }
    return reached & ~plane_look(&flood->fits[facing], band, 0, -1);
}

void blocks_add_placements(const BlocksBoard *board, Kind kind, bool hold, MoveList *list) {
    int height = blocks_height(board);
    // From two lines above the stack, a piece turns freely and does not need a kick.
    int bands = height > OPEN_SKY_HEIGHT ? BANDS : (height + 1) / BAND_ROWS + 1;
    Flood flood = {.kind = kind, .bands = bands};
    find_fits(&flood, board);
    spread(&flood, seed(&flood, height));
    for (Facing facing = 0; (int)facing < distinct_facings(kind); facing++) {
        for (int band = 0; band < bands; band++) {
            for (uint64_t left = resting_places(&flood, facing, band); left != 0;
                 left &= left - 1) {
                int bit = lowest_bit(left);
                int y = band * BAND_ROWS + bit / BLOCKS_COLUMNS;
                Piece piece = {kind, facing, bit % BLOCKS_COLUMNS, y, SPIN_NONE};
                if (kind == KIND_T && plane_has(&flood.turned_into[facing], piece.x, y)) {
                    bool by_last_kick = plane_has(&flood.last_kicked_into[facing], piece.x, y);
                    piece.spin = piece_spin(board, piece, by_last_kick);
                }
                list->moves[list->count++] = blocks_move(piece, hold);
            }
        }
    }
}
