// The coach's search: a beam through the pairs that the player sees, and on through imagined ones.
#pragma once

#include "engine/ai.h"

enum {
    // A line that ends the game is worth this, and a little more for each move that it lasts.
    DEATH_VALUE = -1000000,
};

size_t stones_workspace_bytes(int64_t nodes);
void stones_search(const SearchParams *params, Ranking *ranking);
