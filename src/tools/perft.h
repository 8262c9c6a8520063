// Perft: counts sequences of moves, to check a move generator against others and to time it.
#pragma once

#include "base/cpu.h"
#include "engine/game.h"

// Without hold, without dealing, and without a table of earlier positions.
int64_t perft_count(const Game *game, const Position *position, int depth);

typedef struct {
    const Game *game;
    CpuLevel cpu;
    // Told after each part of the count about how much is done, from 0 to 1. May be null.
    void (*watch)(void *context, double share, int64_t counted);
    void *context;
    int part_depth; // of those parts
} Perft;

// The same count, by the fastest way that the game has.
int64_t perft_run(const Perft *perft, const Position *position, int depth);
