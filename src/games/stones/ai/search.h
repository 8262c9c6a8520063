// The coach's beam search, through the visible pairs and then through several hypothetical queues.
#pragma once

#include "engine/ai.h"
#include "games/stones/ai/aim.h"
#include "games/stones/ai/incoming.h"

enum {
    // A line that ends the game is worth this, and a little more for each move that it lasts.
    DEATH_VALUE = -1000000,
};

// How a budget is spent.
typedef struct {
    int seen;    // the most pairs of the queue to look at
    int futures; // hypothetical queues
    int plies;
    int droughts;      // the first so many futures each open without one of the colours
    int drought_pairs; // for this long
} SearchLimits;

// What a search is told beyond the position.
typedef struct {
    Incoming incoming;
    SearchLimits limits;
    const Aim *aim; // null to build the longest chain
} Situation;

// By ply: the points of the best chain that could be fired by then, as a mean over the futures.
typedef struct {
    int plies;
    int64_t points[MAX_PLIES];
} Forecast;

size_t stones_workspace_bytes(int64_t nodes);
void stones_search(const SearchParams *params, Ranking *ranking);

// With no aim, and the limits that suit the budget, the board and the nuisance.
Situation stones_situation(const Position *position, Incoming incoming, int64_t nodes);
void stones_search_in(const SearchParams *params, const Situation *situation, Ranking *ranking,
                      Forecast *forecast);
