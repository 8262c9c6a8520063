// The rules of the cube: slides, glitches, new tiles, the goal and the end.
#pragma once

#include "engine/game.h"
#include "games/cube/rules/board.h"

// A Move is twice its axis, plus one if it goes toward the low end: x+ x- y+ y- z+ z-.
enum {
    CUBE_MOVES = 2 * AXIS_COUNT,
    TWOS_FOR_EACH_FOUR = 9,
};

typedef struct {
    const struct CubeAiParams *ai; // data only, so that the rules link without the search
    int size[AXIS_COUNT];
    int new_tiles;    // a move
    bool even_tiles;  // 2, 4, 8 and 16 evenly, in place of 90% 2 and 10% 4
    int glitch_every; // moves; 0 for never
    int glitch_life;
    int goal_power;
} CubeMode;

typedef struct {
    CubeBoard board;
    int earlier_moves; // since the last glitch, when a loaded position was written
} CubeState;

typedef struct {
    CubeTrail trail;
    CubeBoard slid; // before glitches aged and anything was dealt
    CubeCells dealt;
    int64_t points;
} CubeReport;

CHECK_FITS(CubeState, GameState);
CHECK_FITS(CubeReport, Report);

extern const Rules CUBE_RULES;

static inline const CubeBoard *cube_board(const Position *position) {
    return &((const CubeState *)&position->state)->board;
}

static inline const CubeReport *cube_report(const Report *report) {
    return (const CubeReport *)report;
}

static inline Move cube_move(Axis axis, bool forward) {
    return 2 * axis + !forward;
}

static inline Axis move_axis(Move move) {
    return (Axis)(move / 2);
}

static inline bool move_is_forward(Move move) {
    return move % 2 == 0;
}

static inline int cube_cell_count(const CubeMode *mode) {
    return mode->size[AXIS_X] * mode->size[AXIS_Y] * mode->size[AXIS_Z];
}

static inline bool cube_is_flat(const CubeMode *mode) {
    return mode->size[AXIS_Z] == 1;
}

const CubeMode *cube_mode(const Position *position);

// The cells that a board of this size has.
CubeCells cube_all_cells(const CubeMode *mode);
CubeCells cube_empty_cells(const Position *position);
// The power of the largest tile, or 0 if there is none.
int cube_top_power(const CubeBoard *board);

// The corners that hold a tile of at least 2^power.
CubeCells cube_corners_holding(const Position *position, int power);
// Whether a corner holds a tile of the largest value.
bool cube_holds_corner(const Position *position);

// The slide alone, legal or not. Returns its points. `trail` may be null.
int64_t cube_slide_in(const CubeMode *mode, CubeBoard *board, Move move, CubeTrail *trail);
int cube_merge_count(const CubeReport *report);
// The power of the largest tile that was made, or 0 if there is none.
int cube_largest_merge(const CubeReport *report);

// The number of the last move, by which glitches are timed.
static inline int cube_move_number(const Position *position) {
    return position->moves + ((const CubeState *)&position->state)->earlier_moves;
}

// How many moves until a glitch follows one, in a mode that has them.
int cube_glitch_in(const Position *position);
// For a position that is being loaded.
void cube_set_glitch_in(Position *position, int moves);
// Whether a glitch follows move number `moves`.
bool cube_glitch_is_due(const CubeMode *mode, int moves);
// How often a new tile is 2^power, for a power of 1 or more.
int cube_tile_percent(const CubeMode *mode, int power);
// Deals what follows move number `moves` into the `empty` cells. Returns the cells that it filled.
CubeCells cube_deal(CubeBoard *board, CubeCells empty, const CubeMode *mode, int moves,
                    Random *random);

// Replaces the board, as when a position is loaded.
void cube_set_board(Position *position, const CubeBoard *board);
