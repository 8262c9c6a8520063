// The work that the cube's benchmarks time: every slide, with its score, of many boards.
#pragma once

#include "base/cpu.h"
#include "games/cube/rules/flat_bench.h"
#include "games/cube/rules/rules.h"

enum {
    BENCH_BOARDS = 4096,
};

// What the benchmarks' prepare() fills.
typedef struct {
    CubeBoard boards[BENCH_BOARDS];
    U8x16 flat_boards[BENCH_BOARDS];
} BenchBoards;

// Each returns the sum of the points, and of the boards that result, read as 64-bit words.
typedef struct {
    uint64_t (*small)(const CubeBoard *boards, int count);
    uint64_t (*large)(const CubeBoard *boards, int count);
} CubeBench;

DECLARE_TUNED(CubeBench, CUBE_BENCH);
