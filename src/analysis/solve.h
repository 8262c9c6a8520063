// Finds the fewest moves that meet a puzzle's goal, or every way to meet it, in any game, dealing
// nothing.
#pragma once

#include "formats/position_text.h"

enum {
    MAX_SOLUTION_MOVES = QUEUE_CAPACITY,
    MAX_SOLUTIONS = 10000,
    // A node is one move tried. Counting them, not time, gives the same answer on every machine.
    DEFAULT_NODE_BUDGET = 10 * 1000 * 1000,
};

typedef enum {
    SOLVE_SOLVED,
    SOLVE_NO_SOLUTION, // proved: every sequence of moves within the limit fails, or has been given
    SOLVE_LIMIT,       // not known: the budget or the memory ran out first
    SOLVE_SEARCHING,   // only from solver_next()
} SolveResult;

typedef struct {
    SolveResult result;
    int64_t nodes;
    int depth;      // that the search has reached
    int move_count; // 0 unless solved; 0 too if the goal is met already
    Move moves[MAX_SOLUTION_MOVES];
} Solution;

// The position's own count of moves goes toward the limit. `so_far` is what those moves did, and
// may be null if there were none.
Solution solve_puzzle(const Puzzle *puzzle, const GoalProgress *so_far, int64_t node_budget);

typedef struct Solver Solver;

// Null if memory runs out. Give it to free() afterwards.
Solver *solver_new(const Puzzle *puzzle, const GoalProgress *so_far, int64_t node_budget);
// Searches a little further: to the next solution, the end, or SOLVE_SEARCHING. Solutions come
// shortest first. Those that leave the same boards are one, and so in Blocks are those that put the
// same pieces in the same places. A puzzle with no limit and no queue has only its shortest.
Solution solver_next(Solver *solver);

// Writes solved, result, moves and nodes as fields of the JSON object that is open in `out`.
void solution_write_json(const Game *game, const Solution *solution, Text *out);
void solution_write_moves(const Game *game, const Solution *solution, const char *key, Text *out);
