// The work that the flat board's benchmark times: every slide, with its score, of many boards.
#pragma once

#include "base/cpu.h"
#include "base/vector.h"

typedef struct {
    // Returns the sum of the points, and of the boards that result, read as 64-bit words. `count`
    // is even.
    uint64_t (*slide)(const U8x16 *boards, int count);
} FlatBench;

DECLARE_TUNED(FlatBench, FLAT_BENCH);
