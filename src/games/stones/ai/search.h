// The coach's beam search, through the visible pairs and then through several hypothetical queues.
#pragma once

#include "engine/ai.h"

enum {
    // A line that ends the game is worth this, and a little more for each move that it lasts.
    DEATH_VALUE = -1000000,
};

size_t stones_workspace_bytes(int64_t nodes);
void stones_search(const SearchParams *params, Ranking *ranking);
