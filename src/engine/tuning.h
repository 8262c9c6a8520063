// A game's benchmarks and tunable weights. They are kept out of Game so that the page does not link
// them.
#pragma once

#include "engine/ai.h"
#include "engine/game.h"

typedef struct {
    const char *name;
    size_t data_bytes;
    // Fills `data`, which is zeroed and aligned to 64 bytes. Not timed.
    void (*prepare)(void *data);
    // One round, of about a millisecond or more. Returns how many operations it did, and adds
    // their results to `checksum`, which is the same at every level.
    int64_t (*run)(void *data, CpuLevel cpu, uint64_t *checksum);
} Benchmark;

typedef struct {
    const char *name;
    int32_t step; // the size of tuning's first changes to it; 0 to leave it alone
} Weight;

typedef struct {
    const Game *game;
    const Benchmark *benchmarks;
    int benchmark_count;
    // Counts sequences of moves without hold, faster than the tables of functions can. May be null.
    int64_t (*count_sequences)(const Position *position, int depth, CpuLevel cpu);

    const Weight *weights;
    int weight_count;
    const int32_t *(*own_weights)(int variant);
    // How well a game went, for tuning. More is better.
    double (*fitness)(const Position *end);
    // The fact of Judge.describe_game() that sums up a game, or "score".
    const char *headline;
} Tuning;
