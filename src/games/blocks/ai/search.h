// The beam search through the pieces in sight, with hold, for the coach and for the rivals.
//
// A node is one placement evaluated. Each ply gets an even share of the budget, and spends it on
// the best stacks of the ply before.
#pragma once

#include "engine/ai.h"
#include "games/blocks/ai/battle.h"

typedef struct {
    Node start;
    const Queue *queue;
    const Move *moves; // to choose from
    int move_count;
    int plies;
    int64_t nodes;
    bool ranks_all;   // every move is valued at full depth, if the budget allows
    bool never_tucks; // nor spins, after the first move
    const int32_t *weights;
    const Battle *battle; // if it is not null, its network values stacks, and `weights` only clears
    void *workspace;
} BeamParams;

typedef struct {
    size_t (*workspace_bytes)(int64_t nodes);
    void (*search)(const BeamParams *params, Ranking *ranking);
} BlocksSearch;

DECLARE_TUNED(BlocksSearch, BLOCKS_SEARCH);

// The coach's own search of a position, with no battle.
BeamParams beam_params_of(const SearchParams *params);
// Likewise, with the network in versus.
void blocks_search(const SearchParams *params, Ranking *ranking);

// Of equals, the first.
const Plan *best_plan(const Ranking *ranking);
