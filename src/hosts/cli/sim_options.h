// Reads what to simulate from the command line.
#pragma once

#include "hosts/cli/command.h"
#include "tools/simulate.h"

enum {
    MAX_THREADS = 256,
    MAX_COACH_NODES = 1 << 30,
};

// The first operand is the game, and --mode and --size choose its variant. Each of these complains
// and returns false if it cannot.
bool options_read_variant(const Call *call, const Game **game, int *variant);
// Also --player, --effort, --nodes, --max-moves and --until-won.
bool options_read_simulation(const Call *call, Simulation *simulation);
bool options_read_threads(const Call *call, int *threads);
bool options_read_turns(const Call *call, const Game *game, bool *half_turns);
