// Operations on 16 bytes that have SIMD instructions but no C vector operator. Every version of one
// gives the same result.
#pragma once

#include "base/cpu.h"
#include "base/vector.h"

#if defined(__SSE2__)
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

// Goes before a loop that clang would unroll or vectorise to no gain but code size.
#if defined(__clang__)
#define KEEP_ROLLED _Pragma("clang loop unroll(disable) vectorize(disable)")
#else
#define KEEP_ROLLED
#endif

enum {
    LANES = 16,
};

typedef int8_t I8x16 __attribute__((vector_size(16)));
typedef int16_t I16x8 __attribute__((vector_size(16)));
typedef int32_t I32x4 __attribute__((vector_size(16)));

// The level whose code the cube runs. Its vectors stay at 128 bits, where AVX-512 only adds moves
// to and from mask registers, and is slower than AVX2.
static inline CpuLevel lanes_level(CpuLevel cpu) {
    return cpu == CPU_AVX512 ? CPU_AVX2 : cpu;
}

// Takes `chosen` in the lanes where `mask` is all ones, and `other` where it is zero.
ALWAYS_INLINE U8x16 lanes_select(U8x16 mask, U8x16 chosen, U8x16 other) {
#if defined(__SSE4_1__)
    return (U8x16)_mm_blendv_epi8((__m128i)other, (__m128i)chosen, (__m128i)mask);
#else
    return vector_select(mask, chosen, other);
#endif
}

// By how much `a` is more than `b`, or 0.
ALWAYS_INLINE U8x16 lanes_excess(U8x16 a, U8x16 b) {
#if defined(__SSE2__)
    return (U8x16)_mm_subs_epu8((__m128i)a, (__m128i)b);
#elif defined(__wasm_simd128__)
    return (U8x16)wasm_u8x16_sub_sat((v128_t)a, (v128_t)b);
#else
    return (a - b) & (U8x16)(a > b);
#endif
}

// Zeroes the lanes where `mask` is all ones.
ALWAYS_INLINE U8x16 lanes_clear(U8x16 bytes, U8x16 mask) {
#if defined(__wasm_simd128__)
    // clang would turn the plain form into a select, which costs three instructions.
    return lanes_excess(bytes, mask);
#else
    return bytes & ~mask;
#endif
}

// Stops at 255.
ALWAYS_INLINE U8x16 lanes_add_capped(U8x16 a, U8x16 b) {
#if defined(__SSE2__)
    return (U8x16)_mm_adds_epu8((__m128i)a, (__m128i)b);
#elif defined(__wasm_simd128__)
    return (U8x16)wasm_u8x16_add_sat((v128_t)a, (v128_t)b);
#else
    return ~lanes_excess(~a, b);
#endif
}

ALWAYS_INLINE U8x16 lanes_min(U8x16 a, U8x16 b) {
#if defined(__SSE2__)
    return (U8x16)_mm_min_epu8((__m128i)a, (__m128i)b);
#elif defined(__wasm_simd128__)
    return (U8x16)wasm_u8x16_min((v128_t)a, (v128_t)b);
#else
    return a - lanes_excess(a, b);
#endif
}

// Every index is below 16.
ALWAYS_INLINE U8x16 lanes_look_up(U8x16 table, U8x16 indexes) {
#if defined(__SSSE3__)
    return (U8x16)_mm_shuffle_epi8((__m128i)table, (__m128i)indexes);
#elif defined(__wasm_simd128__)
    return (U8x16)wasm_i8x16_swizzle((v128_t)table, (v128_t)indexes);
#elif defined(__aarch64__)
    return (U8x16)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)indexes);
#else
    U64x2 found = {0};
    for (int i = 0; i < LANES / 2; i++) {
        found |= (U64x2){table[indexes[i]], table[indexes[i + LANES / 2]]} << 8 * i;
    }
    return (U8x16)found;
#endif
}

// Bit n is set if lane n of `mask` is all ones.
ALWAYS_INLINE unsigned lanes_to_bits(U8x16 mask) {
#if defined(__SSE2__)
    return (unsigned)_mm_movemask_epi8((__m128i)mask);
#elif defined(__wasm_simd128__)
    return wasm_i8x16_bitmask((v128_t)mask);
#else
    unsigned bits = 0;
    for (int i = 0; i < LANES; i++) {
        bits |= (mask[i] & 1U) << i;
    }
    return bits;
#endif
}

ALWAYS_INLINE I16x8 lanes_add_pairs(U8x16 bytes) {
#if defined(__SSSE3__)
    return (I16x8)_mm_maddubs_epi16((__m128i)bytes, _mm_set1_epi8(1));
#elif defined(__wasm_simd128__)
    return (I16x8)wasm_u16x8_extadd_pairwise_u8x16((v128_t)bytes);
#else
    return (I16x8)(((U16x8)bytes & 0xFF) + ((U16x8)bytes >> 8));
#endif
}

// Multiplies lane by lane, and adds the products in pairs.
ALWAYS_INLINE I32x4 lanes_dot(I16x8 a, I16x8 b) {
#if defined(__SSE2__)
    return (I32x4)_mm_madd_epi16((__m128i)a, (__m128i)b);
#elif defined(__wasm_simd128__)
    return (I32x4)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
#else
    I32x4 sums = {0};
    for (int i = 0; i < LANES / 2; i++) {
        sums[i / 2] += a[i] * b[i];
    }
    return sums;
#endif
}

// The sum, over each half of the lanes, of numbers that are given as their two bytes.
ALWAYS_INLINE U64x2 lanes_add_halves(U8x16 low, U8x16 high) {
#if defined(__SSE2__)
    return (U64x2)_mm_sad_epu8((__m128i)low, _mm_setzero_si128()) +
           ((U64x2)_mm_sad_epu8((__m128i)high, _mm_setzero_si128()) << 8);
#else
    U64x2 quarters = (U64x2)(lanes_dot(lanes_add_pairs(low), (I16x8){0} + 1) +
                             lanes_dot(lanes_add_pairs(high), (I16x8){0} + 256));
    return (quarters & UINT32_MAX) + (quarters >> 32);
#endif
}

// Reads the bytes as four rows of four, and turns rows into columns.
ALWAYS_INLINE U8x16 lanes_transpose(U8x16 square) {
#if defined(__SSE2__) && !defined(__SSSE3__)
    __m128i interleaved = _mm_unpacklo_epi8((__m128i)square, _mm_srli_si128((__m128i)square, 8));
    return (U8x16)_mm_unpacklo_epi8(interleaved, _mm_srli_si128(interleaved, 8));
#else
    return __builtin_shufflevector(square, square, 0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11,
                                   15);
#endif
}
