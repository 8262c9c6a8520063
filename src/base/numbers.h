// Small integer helpers that every layer uses.
#pragma once

#include "base/assert.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
// For the search's inner loops. A build for size does not force the inlining.
#ifdef __OPTIMIZE_SIZE__
#define ALWAYS_INLINE static inline
#else
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#endif

typedef int64_t Millis;
#define NEVER INT64_MAX
#define LONG_AGO ((Millis)INT32_MIN)
#define SECOND_MS ((Millis)1000)
#define MINUTE_MS ((Millis)60000)

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return min_int(max_int(value, low), high);
}

// Whether `index` is from 0 to `count` - 1.
static inline bool is_index(int index, int count) {
    return index >= 0 && index < count;
}

static inline Millis min_millis(Millis a, Millis b) {
    return a < b ? a : b;
}

static inline Millis max_millis(Millis a, Millis b) {
    return a > b ? a : b;
}

// Scores stop at the largest 64-bit value rather than wrap.
static inline int64_t add_saturating(int64_t total, int64_t gain) {
    ASSERT(total >= 0 && gain >= 0);
    return gain > INT64_MAX - total ? INT64_MAX : total + gain;
}

static inline int count_bits(uint64_t bits) {
    return __builtin_popcountll(bits);
}

// The index of the lowest set bit. `bits` must not be zero.
static inline int lowest_bit(uint64_t bits) {
    ASSERT(bits != 0);
    return __builtin_ctzll(bits);
}

// One more than the index of the highest set bit, or 0 when none is set.
static inline int bit_length(uint64_t bits) {
    return bits == 0 ? 0 : 64 - __builtin_clzll(bits);
}
