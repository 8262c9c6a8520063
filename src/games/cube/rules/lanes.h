// Operations on bytes that have SIMD instructions but no C vector operator. Every version of one
// gives the same result.
//
// A vector is a group of 16 lanes. In a file that first defines WIDE_LANES it is two groups under
// AVX2, which never mix: the same code then works on two boards at once.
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

#if defined(WIDE_LANES) && defined(__AVX2__)
#define LANE_GROUPS 2
#define X86(operation) _mm256_##operation
#else
#define LANE_GROUPS 1
#define X86(operation) _mm_##operation
#endif

#define LANE_VECTOR __attribute__((vector_size(LANES * LANE_GROUPS)))
typedef uint8_t Bytes LANE_VECTOR;
typedef int8_t SignedBytes LANE_VECTOR;
typedef int16_t Shorts LANE_VECTOR;
typedef uint16_t UnsignedShorts LANE_VECTOR;
typedef int32_t Ints LANE_VECTOR;
typedef uint64_t Longs LANE_VECTOR;
typedef long long X86Vector LANE_VECTOR;

// The level whose code the cube runs. For its vectors AVX-512 only adds moves to and from mask
// registers, and is slower than AVX2.
static inline CpuLevel lanes_level(CpuLevel cpu) {
    return cpu == CPU_AVX512 ? CPU_AVX2 : cpu;
}

ALWAYS_INLINE Bytes lanes_repeat(U8x16 group) {
#if LANE_GROUPS == 2
    return (Bytes)_mm256_broadcastsi128_si256((__m128i)group);
#else
    return group;
#endif
}

// Takes `chosen` in the lanes where `mask` is all ones, and `other` where it is zero.
ALWAYS_INLINE Bytes lanes_select(Bytes mask, Bytes chosen, Bytes other) {
#if defined(__SSE4_1__)
    return (Bytes)X86(blendv_epi8)((X86Vector)other, (X86Vector)chosen, (X86Vector)mask);
#else
    return vector_select(mask, chosen, other);
#endif
}

// By how much `a` is more than `b`, or 0.
ALWAYS_INLINE Bytes lanes_excess(Bytes a, Bytes b) {
#if defined(__SSE2__)
    return (Bytes)X86(subs_epu8)((X86Vector)a, (X86Vector)b);
#elif defined(__wasm_simd128__)
    return (Bytes)wasm_u8x16_sub_sat((v128_t)a, (v128_t)b);
#else
    return (a - b) & (Bytes)(a > b);
#endif
}

// Zeroes the lanes where `mask` is all ones.
ALWAYS_INLINE Bytes lanes_clear(Bytes bytes, Bytes mask) {
#if defined(__wasm_simd128__)
    // clang would turn the plain form into a select, which costs three instructions.
    return lanes_excess(bytes, mask);
#else
    return bytes & ~mask;
#endif
}

// Stops at 255.
ALWAYS_INLINE Bytes lanes_add_capped(Bytes a, Bytes b) {
#if defined(__SSE2__)
    return (Bytes)X86(adds_epu8)((X86Vector)a, (X86Vector)b);
#elif defined(__wasm_simd128__)
    return (Bytes)wasm_u8x16_add_sat((v128_t)a, (v128_t)b);
#else
    return ~lanes_excess(~a, b);
#endif
}

ALWAYS_INLINE Bytes lanes_min(Bytes a, Bytes b) {
#if defined(__SSE2__)
    return (Bytes)X86(min_epu8)((X86Vector)a, (X86Vector)b);
#elif defined(__wasm_simd128__)
    return (Bytes)wasm_u8x16_min((v128_t)a, (v128_t)b);
#else
    return a - lanes_excess(a, b);
#endif
}

// Every index is below 16.
ALWAYS_INLINE Bytes lanes_look_up(U8x16 table, Bytes indexes) {
#if defined(__SSSE3__)
    return (Bytes)X86(shuffle_epi8)((X86Vector)lanes_repeat(table), (X86Vector)indexes);
#elif defined(__wasm_simd128__)
    return (Bytes)wasm_i8x16_swizzle((v128_t)table, (v128_t)indexes);
#elif defined(__aarch64__)
    return (Bytes)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)indexes);
#else
    Longs found = {0};
    for (int i = 0; i < LANES / 2; i++) {
        found |= (Longs){table[indexes[i]], table[indexes[i + LANES / 2]]} << 8 * i;
    }
    return (Bytes)found;
#endif
}

// Bit n is set if lane n of `mask` is all ones.
ALWAYS_INLINE unsigned lanes_to_bits(Bytes mask) {
#if defined(__SSE2__)
    return (unsigned)X86(movemask_epi8)((X86Vector)mask);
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

ALWAYS_INLINE Shorts lanes_add_pairs(Bytes bytes) {
#if defined(__SSSE3__)
    return (Shorts)X86(maddubs_epi16)((X86Vector)bytes, X86(set1_epi8)(1));
#elif defined(__wasm_simd128__)
    return (Shorts)wasm_u16x8_extadd_pairwise_u8x16((v128_t)bytes);
#else
    return (Shorts)(((UnsignedShorts)bytes & 0xFF) + ((UnsignedShorts)bytes >> 8));
#endif
}

// Multiplies lane by lane, and adds the products in pairs.
ALWAYS_INLINE Ints lanes_dot(Shorts a, Shorts b) {
#if defined(__SSE2__)
    return (Ints)X86(madd_epi16)((X86Vector)a, (X86Vector)b);
#elif defined(__wasm_simd128__)
    return (Ints)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
#else
    Ints sums = {0};
    for (int i = 0; i < LANES / 2; i++) {
        sums[i / 2] += a[i] * b[i];
    }
    return sums;
#endif
}

// The sum, over each half of a group, of numbers that are given as their two bytes.
ALWAYS_INLINE Longs lanes_add_halves(Bytes low, Bytes high) {
#if defined(__SSE2__)
    return (Longs)X86(sad_epu8)((X86Vector)low, (X86Vector){0}) +
           ((Longs)X86(sad_epu8)((X86Vector)high, (X86Vector){0}) << 8);
#else
    Longs quarters = (Longs)(lanes_dot(lanes_add_pairs(low), (Shorts){0} + 1) +
                             lanes_dot(lanes_add_pairs(high), (Shorts){0} + 256));
    return (quarters & UINT32_MAX) + (quarters >> 32);
#endif
}

// Takes a lane from each in turn, from the first halves of their groups or from the second.
ALWAYS_INLINE Bytes lanes_interleave(Bytes a, Bytes b, bool second_halves) {
#if LANE_GROUPS == 2
    return (Bytes)(second_halves ? _mm256_unpackhi_epi8((__m256i)a, (__m256i)b)
                                 : _mm256_unpacklo_epi8((__m256i)a, (__m256i)b));
#else
    if (second_halves) {
        return __builtin_shufflevector(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30,
                                       15, 31);
    }
    return __builtin_shufflevector(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
#endif
}

// Reads a group as four rows of four, and picks four of the eight rows of `a` and `b`.
#if LANE_GROUPS == 2
#define ROW_IN(group, row) ((row) + (row) / 4 * 4 + (group)*4)
#define ROWS_IN(group, i, j, k, l)                                                                 \
    ROW_IN(group, i), ROW_IN(group, j), ROW_IN(group, k), ROW_IN(group, l)
#define PICKED(...) ROWS_IN(0, __VA_ARGS__), ROWS_IN(1, __VA_ARGS__)
#else
#define PICKED(...) __VA_ARGS__
#endif
#define PICK_ROWS(a, b, ...)                                                                       \
    ((Bytes)__builtin_shufflevector((Ints)(a), (Ints)(b), PICKED(__VA_ARGS__)))

// Turns the rows of each group into columns.
ALWAYS_INLINE Bytes lanes_transpose(Bytes square) {
#if LANE_GROUPS == 2
    const U8x16 order = {0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15};
    return (Bytes)_mm256_shuffle_epi8((__m256i)square, (__m256i)lanes_repeat(order));
#elif defined(__SSE2__) && !defined(__SSSE3__)
    __m128i interleaved = _mm_unpacklo_epi8((__m128i)square, _mm_srli_si128((__m128i)square, 8));
    return (Bytes)_mm_unpacklo_epi8(interleaved, _mm_srli_si128(interleaved, 8));
#else
    return __builtin_shufflevector(square, square, 0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11,
                                   15);
#endif
}
