// The benchmark's workload: the three classic boards whose chains are the longest in the tests.
#pragma once

#include "base/cpu.h"
#include "games/stones/rules/chain.h"

enum {
    LONGEST_BOARDS = 3,
};

typedef struct {
    StonesBoard board;
    const StonesMode *mode;
    Move move;
    uint8_t pair;
} BenchCase;

typedef struct {
    // Copies each board in turn and plays its move, `rounds` times over. Returns all the points.
    int64_t (*fire)(const BenchCase *cases, int count, int rounds);
} StonesBench;

DECLARE_TUNED(StonesBench, STONES_BENCH);

BenchCase stones_bench_case(int index);
