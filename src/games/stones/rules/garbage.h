// Nuisance stones: how they land, and the waves in which Survival sends them.
#pragma once

#include "games/stones/rules/board.h"

#include "base/random.h"

enum {
    MOST_NUISANCE_A_FALL = 30,
    WAVE_PAIRS = 12,
    WAVE_POINTS_A_NUISANCE = 40, // so that a lone group of three cancels none
    LAST_WAVE = 9999,
};

// Drops whole rows, and the rest in different columns, on a settled board that keeps `rows`.
// Returns the cells that it filled.
StoneMask stones_drop_nuisance(StonesBoard *board, int rows, int count, Random *random);

// The waves count from 1, and grow faster than any chain that fits between two.
int stones_wave_size(int wave);
