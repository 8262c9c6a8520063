// Solvers that look only a little way ahead, to check the ratings of puzzles against. They know
// nothing of how a rating is worked out: they try moves in the coach's order.
#pragma once

#include "analysis/coach.h"
#include "analysis/puzzles/rated_puzzle.h"

typedef struct {
    int depth; // in moves
    int width; // the moves that it tries at each
} Sight;

enum {
    SIGHT_COUNT = 6,
};

extern const Sight SIGHTS[SIGHT_COUNT];

// It plays a line to the goal as soon as it sees one, and until then the move that it likes best.
bool short_sighted_solves(Coach *coach, const Puzzle *puzzle, Sight sight);
