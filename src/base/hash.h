// Non-cryptographic hashes for tables of positions, built on SplitMix64's mixing function. They are
// the same on every platform.
#pragma once

#include "base/random.h"

#include <string.h>

// Start from 0.
static inline uint64_t hash_add(uint64_t hash, uint64_t word) {
    return random_next(&(Random){hash ^ word});
}

// `size` is a multiple of eight.
static inline uint64_t hash_words(const void *words, size_t size) {
    ASSERT(size % sizeof(uint64_t) == 0);
    uint64_t hash = 0;
    for (size_t offset = 0; offset < size; offset += sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, (const char *)words + offset, sizeof word);
        hash = hash_add(hash, word);
    }
    return hash;
}
