// The compare table: every move tried on a copy of the position, by the game's own rules.
#pragma once

#include "engine/game.h"

typedef struct {
    Move move;
    bool legal;
    int64_t points;
    Position after;
    Facts facts;
} Outcome;

typedef struct {
    const Game *game;
    const Position *position;
    MoveList legal_moves;
    int row_count;
} Comparison;

// The position must outlive the comparison.
void compare_begin(Comparison *comparison, const Game *game, const Position *position);
// Keeps the moves that begin with a hold, if there are any: a hold for a piece of the same kind is
// not listed as one.
void compare_keep_swaps(Comparison *comparison);
void compare_row(const Comparison *comparison, int row, Outcome *outcome);

// Writes the field "moves" of the JSON object that is open in `out`.
void compare_write_json(const Comparison *comparison, Text *out);
