// What a game knows that the general solver cannot: a stronger bound, when two solutions are the
// same, and the chance of a goal over every deal.
#pragma once

#include "engine/goal.h"

// What the moves of a solution have placed so far. Start from {0}.
typedef struct {
    uint64_t key;   // equal for two orders of the same placements
    uint64_t trail; // the game's own
} Placing;

// A perfect clear to be tried on every deal that could come.
typedef struct {
    int lines;  // to be cleared; 0 asks for the usual
    int pieces; // at hand, with any that is held; 0 asks for one more than are placed
    int64_t deals;
} OddsQuestion;

typedef struct {
    size_t memory_bytes; // that each search is lent. It starts as zeros
    // False only if no sequence of 1 to `moves` moves meets the goal.
    bool (*is_in_reach)(void *memory, const Position *position, const Goal *goal, int moves);
    void (*add_to_placing)(Placing *layout, const Report *report);

    // Fills in the question, or refuses it.
    bool (*pose)(const Position *position, OddsQuestion *question, Error *error);
    // Deals count from 0. `pieces` is given those that the deal adds to the queue.
    bool (*clears)(void *memory, const Position *position, const OddsQuestion *question,
                   int64_t deal, Name *pieces);
} Specialist;
