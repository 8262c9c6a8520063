// The coach's beam search through the pieces in sight, with hold.
//
// A node is one placement evaluated. Each ply gets an even share of the budget, and spends it on
// the best stacks of the ply before.
#pragma once

#include "engine/ai.h"

enum {
    // The values of plans that end the game, before the adjustment for their length.
    WON_VALUE = 1 << 20,
    LOST_VALUE = -WON_VALUE,
    ENDING_MOVE_VALUE = 100,
};

typedef struct {
    size_t (*workspace_bytes)(int64_t nodes);
    void (*search)(const SearchParams *params, Ranking *ranking);
} BlocksSearch;

DECLARE_TUNED(BlocksSearch, BLOCKS_SEARCH);
