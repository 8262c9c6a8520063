// Nuisance stones: how they land, and the waves in which Survival sends them.
#pragma once

#include "games/stones/rules/board.h"

#include "base/random.h"

enum {
    MOST_NUISANCE_A_FALL = 30,
    WAVE_PAIRS = 12,
    LAST_WAVE = 999,
};

// Drops whole rows, and the rest in different columns, on a settled board that keeps `rows`.
// Returns the cells that it filled.
StoneMask stones_drop_nuisance(StonesBoard *board, int rows, int count, Random *random);

// The waves count from 1. A link doubles a chain's points, so they must grow ever faster to end a
// builder's game.
static inline int stones_wave_size(int wave) {
    return 4 * wave + wave * wave * wave / 64;
}

// How much of a wave a move's points cancel. A pop of up to six stones with no chain cancels none.
static inline int64_t stones_wave_attack(int64_t points) {
    const int lone_pop = 60;
    const int points_a_nuisance = 6;
    return points > lone_pop ? (points - lone_pop) / points_a_nuisance : 0;
}
