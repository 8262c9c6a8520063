// The rules of the cube: slides, glitches, new tiles, the goal and the end.
#pragma once

#include "games/cube/board.h"
#include "games/game.h"

// A Move is twice its axis, plus one if it goes toward the low end: x+ x- y+ y- z+ z-.
enum {
    CUBE_MOVES = 2 * AXIS_COUNT,
    TWOS_FOR_EACH_FOUR = 9,
};

typedef struct {
    int size[AXIS_COUNT];
    int new_tiles;    // a move
    bool even_tiles;  // 2, 4, 8 and 16 evenly, in place of 90% 2 and 10% 4
    int glitch_every; // moves; 0 for never
    int glitch_life;
    int goal_power;
} CubeMode;

typedef struct {
    CubeBoard board;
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

static inline bool cube_is_flat(const CubeMode *mode) {
    return mode->size[AXIS_Z] == 1;
}

const CubeMode *cube_mode(const Position *position);

// The cells that a board of this size has.
CubeCells cube_all_cells(const CubeMode *mode);
CubeCells cube_empty_cells(const Position *position);
// The power of the largest tile, or 0 if there is none.
int cube_top_power(const CubeBoard *board);

// Deals what follows move number `moves` into the `empty` cells. Returns the cells that it filled.
CubeCells cube_deal(CubeBoard *board, CubeCells empty, const CubeMode *mode, int moves,
                    Random *random);

// Replaces the board, as when a position is loaded.
void cube_set_board(Position *position, const CubeBoard *board);
