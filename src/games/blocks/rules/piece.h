// Tetrominoes: their shapes, the Super Rotation System (SRS), and spins.
//
// A piece's position is the lower left corner of the smallest box around its grains. So it is
// never negative, and two facings that look alike cover the same cells at the same position.
#pragma once

#include "engine/facts.h"
#include "engine/position.h"
#include "games/blocks/rules/board.h"

enum {
    PIECE_GRAINS = 4,
    KICKS = 5,
    HALF_TURN = 2, // quarter turns
    HALF_TURN_KICKS = 6,
    ENTRY_LINE = STAGE_ROWS - 1,
};

// In clockwise order, from the one that a piece enters with.
typedef enum {
    FACING_UP,
    FACING_RIGHT,
    FACING_DOWN,
    FACING_LEFT,
    FACINGS,
} Facing;

typedef enum {
    SPIN_NONE,
    SPIN_MINI,
    SPIN_FULL,
} Spin;

typedef struct {
    Kind kind;
    Facing facing;
    int x;
    int y;
    Spin spin; // what the piece would count as if it locked here
} Piece;

static const Cell SHAPES[PIECE_KINDS][FACINGS][PIECE_GRAINS] = {
    [KIND_I] = {{{0, 0}, {1, 0}, {2, 0}, {3, 0}}, {{0, 0}, {0, 1}, {0, 2}, {0, 3}}},
    [KIND_O] = {{{0, 0}, {0, 1}, {1, 0}, {1, 1}}},
    [KIND_S] = {{{0, 0}, {1, 0}, {1, 1}, {2, 1}}, {{0, 1}, {0, 2}, {1, 0}, {1, 1}}},
    [KIND_Z] = {{{0, 1}, {1, 0}, {1, 1}, {2, 0}}, {{0, 0}, {0, 1}, {1, 1}, {1, 2}}},
    [KIND_T] = {{{0, 0}, {1, 0}, {1, 1}, {2, 0}},
                {{0, 0}, {0, 1}, {0, 2}, {1, 1}},
                {{0, 1}, {1, 0}, {1, 1}, {2, 1}},
                {{0, 1}, {1, 0}, {1, 1}, {1, 2}}},
    [KIND_J] = {{{0, 0}, {0, 1}, {1, 0}, {2, 0}},
                {{0, 0}, {0, 1}, {0, 2}, {1, 2}},
                {{0, 1}, {1, 1}, {2, 0}, {2, 1}},
                {{0, 0}, {1, 0}, {1, 1}, {1, 2}}},
    [KIND_L] = {{{0, 0}, {1, 0}, {2, 0}, {2, 1}},
                {{0, 0}, {0, 1}, {0, 2}, {1, 0}},
                {{0, 0}, {0, 1}, {1, 1}, {2, 1}},
                {{0, 2}, {1, 0}, {1, 1}, {1, 2}}},
};

// How many of a kind's facings look different.
ALWAYS_INLINE int distinct_facings(Kind kind) {
    static const int COUNTS[PIECE_KINDS] = {
        [KIND_I] = 2, [KIND_O] = 1, [KIND_T] = 4, [KIND_S] = 2,
        [KIND_Z] = 2, [KIND_J] = 4, [KIND_L] = 4,
    };
    return COUNTS[kind];
}

// The first facing that looks like this one.
ALWAYS_INLINE Facing canonical_facing(Kind kind, Facing facing) {
    return (Facing)((int)facing & (distinct_facings(kind) - 1));
}

ALWAYS_INLINE Facing turned_facing(Facing facing, int turn) {
    return (Facing)(((int)facing + turn + FACINGS) % FACINGS);
}

ALWAYS_INLINE Cell piece_grain(Piece piece, int index) {
    Cell cell = SHAPES[piece.kind][canonical_facing(piece.kind, piece.facing)][index];
    return (Cell){piece.x + cell.x, piece.y + cell.y};
}

// Where a facing's grains begin inside the square that the piece turns in.
ALWAYS_INLINE Cell facing_inset(Kind kind, Facing facing) {
    static const Cell INSETS[2][FACINGS] = {
        {{0, 1}, {1, 0}, {0, 0}, {0, 0}},
        {{0, 2}, {2, 0}, {0, 1}, {1, 0}},
    };
    return INSETS[kind == KIND_I][facing];
}

ALWAYS_INLINE int kick_count(int turn) {
    return turn == HALF_TURN ? HALF_TURN_KICKS : KICKS;
}

// Whether a kick makes any T-spin a full one.
ALWAYS_INLINE bool is_last_kick(int turn, int kick) {
    return turn != HALF_TURN && kick == KICKS - 1;
}

// How far a piece's position moves when it turns with kick number `kick`. `turn` is 1 for
// clockwise, -1 for anticlockwise, or HALF_TURN. The O never moves.
ALWAYS_INLINE Cell kick_offset(Kind kind, Facing from, int turn, int kick) {
    static const Cell CLOCKWISE_KICKS[2][FACINGS][KICKS] = {
        {
            {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
            {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
            {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
            {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
        },
        {
            {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
            {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
            {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
            {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
        },
    };
    static const Cell HALF_KICKS[FACINGS][HALF_TURN_KICKS] = {
        {{0, 0}, {0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}},
        {{0, 0}, {1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}},
        {{0, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}},
        {{0, 0}, {-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}},
    };
    if (kind == KIND_O) {
        return (Cell){0, 0};
    }
    Facing to = turned_facing(from, turn);
    Cell shift = HALF_KICKS[from][kick];
    if (turn != HALF_TURN) {
        // An anticlockwise kick undoes the clockwise one that leads here.
        shift = CLOCKWISE_KICKS[kind == KIND_I][turn > 0 ? from : to][kick];
        shift = (Cell){turn * shift.x, turn * shift.y};
    }
    Cell before = facing_inset(kind, from);
    Cell after = facing_inset(kind, to);
    return (Cell){shift.x + after.x - before.x, shift.y + after.y - before.y};
}

ALWAYS_INLINE Piece entering_piece(Kind kind) {
    return (Piece){kind, FACING_UP, kind == KIND_O ? 4 : 3, ENTRY_LINE, SPIN_NONE};
}

// A Move is, from the top bit down: hold 1, kind 3, facing 2, x 4, y 6, spin 2.
ALWAYS_INLINE Move blocks_move(Piece piece, bool hold) {
    Move shape = (Move)hold << 5 | piece.kind << 2 | canonical_facing(piece.kind, piece.facing);
    return shape << 12 | (Move)piece.x << 8 | (Move)piece.y << 2 | piece.spin;
}

ALWAYS_INLINE Piece move_piece(Move move) {
    return (Piece){
        .kind = (Kind)(move >> 14 & 7),
        .facing = (Facing)(move >> 12 & 3),
        .x = (int)(move >> 8 & 15),
        .y = (int)(move >> 2 & 63),
        .spin = (Spin)(move & 3),
    };
}

ALWAYS_INLINE bool move_holds(Move move) {
    return move >> 17 != 0;
}

// A piece's grains as the bits of a band, were it in the lower left corner.
ALWAYS_INLINE uint64_t shape_bits(Kind kind, Facing facing) {
    uint64_t bits = 0;
    UNROLLED
    for (int i = 0; i < PIECE_GRAINS; i++) {
        Cell grain = piece_grain((Piece){.kind = kind, .facing = facing}, i);
        bits |= UINT64_C(1) << (grain.y * BLOCKS_COLUMNS + grain.x);
    }
    return bits;
}

// Adds a shape whose position is bit `bit` of band `band`.
ALWAYS_INLINE void plane_add_shape(Plane *plane, uint64_t shape, int band, int bit) {
    plane->bands[band] |= shape << bit & BAND_CELLS;
    if (band + 1 < BANDS) {
        plane->bands[band + 1] |= shape >> (BAND_BITS - bit);
    }
}

ALWAYS_INLINE void plane_add_piece(Plane *plane, Piece piece) {
    int bit = piece.y % BAND_ROWS * BLOCKS_COLUMNS + piece.x;
    plane_add_shape(plane, shape_bits(piece.kind, piece.facing), piece.y / BAND_ROWS, bit);
}

// The positions in one band at which a T has these corners of its square blocked.
typedef struct {
    uint64_t three;
    uint64_t both_in_front;
} Corners;

ALWAYS_INLINE Corners blocked_corners(const Plane *free_cells, Facing facing, int band) {
    // Clockwise, so that a T with facing f points between corners f and f + 1.
    static const Cell CORNERS[FACINGS] = {{0, 2}, {2, 2}, {2, 0}, {0, 0}};
    Cell inset = facing_inset(KIND_T, facing);
    uint64_t blocked[FACINGS];
    UNROLLED
    for (int i = 0; i < FACINGS; i++) {
        Cell corner = CORNERS[turned_facing(facing, i)];
        blocked[i] = ~plane_offset(free_cells, band, corner.x - inset.x, corner.y - inset.y);
    }
    uint64_t front = blocked[0] & blocked[1];
    uint64_t back = blocked[2] & blocked[3];
    return (Corners){(front & (blocked[2] | blocked[3])) | (back & (blocked[0] | blocked[1])),
                     front};
}

// The three-corner rule, for a T that has just turned into the position `place` of a band.
ALWAYS_INLINE Spin corners_spin(Corners corners, uint64_t place, bool by_last_kick) {
    if ((corners.three & place) == 0) {
        return SPIN_NONE;
    }
    return (corners.both_in_front & place) != 0 || by_last_kick ? SPIN_FULL : SPIN_MINI;
}

bool plane_fits(const Plane *filled, Piece piece);

bool piece_fits(const BlocksBoard *board, Piece piece);
bool piece_rests(const BlocksBoard *board, Piece piece);

// These return false, and change nothing, if the piece cannot go there.
bool piece_step(const BlocksBoard *board, Piece *piece, int dx, int dy);
bool piece_turn(const BlocksBoard *board, Piece *piece, int turn);

// The piece after falling as far as it can.
Piece piece_dropped(const BlocksBoard *board, Piece piece);

void piece_add_cells(Piece piece, const char *name, Facts *facts);
