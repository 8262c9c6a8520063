// Finds the fewest moves that meet a puzzle's goal, in any game, dealing nothing.
#pragma once

#include "formats/position_text.h"

enum {
    MAX_SOLUTION_MOVES = QUEUE_CAPACITY,
    // A node is one move tried. Counting them, not time, gives the same answer on every machine.
    DEFAULT_NODE_BUDGET = 10 * 1000 * 1000,
};

typedef enum {
    SOLVE_SOLVED,
    SOLVE_NO_SOLUTION, // proved: every sequence of moves within the limit fails
    SOLVE_LIMIT,       // not known: the budget or the memory ran out first
} SolveResult;

typedef struct {
    SolveResult result;
    int64_t nodes;
    int move_count; // 0 unless solved; 0 too if the goal is met already
    Move moves[MAX_SOLUTION_MOVES];
} Solution;

// The position's own count of moves goes toward the limit. `so_far` is what those moves did, and
// may be null if there were none. Takes 18 MiB from the heap while it runs.
Solution solve_puzzle(const Puzzle *puzzle, const GoalProgress *so_far, int64_t node_budget);

typedef struct {
    // Told now and then how many moves deep the search is, and how many nodes it has tried.
    void (*watch)(void *context, int depth, int64_t nodes);
    void *context;
} SolveWatcher;

Solution solve_watched(const Puzzle *puzzle, const GoalProgress *so_far, int64_t node_budget,
                       SolveWatcher watcher);

// Writes solved, result, moves and nodes as fields of the JSON object that is open in `out`.
void solution_write_json(const Game *game, const Solution *solution, Text *out);
