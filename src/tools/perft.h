// Perft: counts sequences of moves, to check a move generator against others and to time it.
#pragma once

#include "engine/game.h"

// Without hold, without dealing, and without a table of earlier positions.
int64_t perft_count(const Game *game, const Position *position, int depth);
