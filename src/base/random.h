// Seeded random numbers that are the same on every platform. The generator is SplitMix64 (Steele,
// Lea and Flood, "Fast splittable pseudorandom number generators", 2014).
#pragma once

#include "base/numbers.h"

typedef struct {
    uint64_t state;
} Random;

// Separate streams, so that bots and visual effects never change what is dealt.
typedef enum {
    STREAM_DEAL,
    STREAM_PLAYER,
    STREAM_EFFECTS,
    STREAM_GARBAGE,
} RandomStream;

Random random_new(uint64_t seed, RandomStream stream);
uint64_t random_next(Random *random);

// Uniform in 0 .. bound - 1. `bound` must be positive.
int random_below(Random *random, int bound);

// The Fisher-Yates shuffle.
void random_shuffle(Random *random, uint8_t *items, int count);
