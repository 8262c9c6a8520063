// Whole games played by simple players, with no clock running.
#pragma once

#include "games/play.h"

typedef enum {
    PLAYER_RANDOM, // any legal move, evenly
    PLAYER_CYCLE,  // each move in turn, passing over those that are not legal
    PLAYER_KIND_COUNT,
} PlayerKind;

extern const char *const PLAYER_NAMES[PLAYER_KIND_COUNT];

typedef struct {
    const Game *game;
    int variant;
    PlayerKind player;
    int max_moves;
} Simulation;

// The position in which the game ended or was stopped.
Position simulate_game(const Simulation *simulation, uint64_t seed);
// The same game, with its replay.
Position simulate_and_record(const Simulation *simulation, uint64_t seed, Text *replay);
