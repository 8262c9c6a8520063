// Searches for a perfect clear on purpose. A beam would drop the ugly stacks that lead to one.
#pragma once

#include "games/blocks/ai/node.h"

enum {
    PERFECT_LINES = 4, // the tallest that is looked for
    PERFECT_MOVES = PERFECT_LINES * BLOCKS_COLUMNS / PIECE_GRAINS,
};

// Returns how many moves empty the board, and puts them in `line`. 0 if none are found in
// `most_moves`, or before `budget` stacks have been tried.
int perfect_find(const Node *node, const Queue *queue, int most_moves, int budget,
                 Move line[PERFECT_MOVES]);
