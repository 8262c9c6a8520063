// Seeded random numbers (SplitMix64) that are the same on every platform.
#pragma once

#include "base/numbers.h"

typedef struct {
    uint64_t state;
} Random;

// Separate streams, so that a bot's choices or a spark never change what is dealt.
typedef enum {
    STREAM_DEAL,
    STREAM_PLAYER,
    STREAM_EFFECTS,
} RandomStream;

Random random_new(uint64_t seed, RandomStream stream);
uint64_t random_next(Random *random);

// Uniform in 0 .. bound - 1. `bound` must be positive.
int random_below(Random *random, int bound);

void random_shuffle(Random *random, uint8_t *items, int count);
