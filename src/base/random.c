#include "base/random.h"

static const uint64_t GOLDEN_GAMMA = 0x9E3779B97F4A7C15U;

static uint64_t scramble(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31);
}

Random random_new(uint64_t seed, RandomStream stream) {
    return (Random){scramble(scramble(seed + GOLDEN_GAMMA) + (uint64_t)stream)};
}

uint64_t random_next(Random *random) {
    random->state += GOLDEN_GAMMA;
    return scramble(random->state);
}

int random_below(Random *random, int bound) {
    ASSERT(bound > 0);
    // The modulo bias is below 2^-33, which is negligible.
    return (int)(random_next(random) % (uint64_t)bound);
}

void random_shuffle(Random *random, uint8_t *items, int count) {
    ASSERT(count >= 0);
    for (int last = count - 1; last > 0; last--) {
        int chosen = random_below(random, last + 1);
        uint8_t item = items[chosen];
        items[chosen] = items[last];
        items[last] = item;
    }
}
