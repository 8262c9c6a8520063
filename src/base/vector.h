// 128-bit vectors, which gcc and clang turn into SSE, NEON or WebAssembly SIMD.
#pragma once

#include "base/numbers.h"

// Board layouts read the lanes of a vector as the bytes of wider words.
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "Tsubu needs a little-endian target");

typedef uint8_t U8x16 __attribute__((vector_size(16)));
typedef uint16_t U16x8 __attribute__((vector_size(16)));
typedef uint64_t U64x2 __attribute__((vector_size(16)));

ALWAYS_INLINE bool vector_any(U64x2 vector) {
    return (vector[0] | vector[1]) != 0;
}

ALWAYS_INLINE int vector_count_bits(U64x2 vector) {
    return count_bits(vector[0]) + count_bits(vector[1]);
}

// Takes `chosen` in the lanes where `mask` is all ones, and `other` where it is zero.
ALWAYS_INLINE U8x16 vector_select(U8x16 mask, U8x16 chosen, U8x16 other) {
    return (chosen & mask) | (other & ~mask);
}
