// Code that is compiled once for each level of processor, and chosen at run time.
//
// Each file in a folder named tuned/ is compiled for every level. It exports one constant table,
// named with TUNED(), and everything else in it is static. Only x86-64 has more than one level.
#pragma once

typedef enum {
    CPU_PORTABLE, // SSE2, NEON or WebAssembly SIMD
    CPU_AVX2,     // with BMI2 and POPCNT
    CPU_AVX512,   // with VL, BW, DQ, VBMI, VBMI2, BITALG and VPOPCNTDQ
    CPU_LEVEL_COUNT,
} CpuLevel;

extern const char *const CPU_LEVEL_NAMES[CPU_LEVEL_COUNT];

// The highest level that this processor runs. It runs all those below too.
CpuLevel cpu_best(void);

#if defined(TUNED_FOR_AVX512)
#define TUNED(name) name##_AVX512
#elif defined(TUNED_FOR_AVX2)
#define TUNED(name) name##_AVX2
#else
#define TUNED(name) name##_PORTABLE
#endif

// DECLARE_TUNED(Type, NAME) declares a table's versions, and TUNED_AT(NAME, level) points to one.
#if defined(__x86_64__)
#define DECLARE_TUNED(Type, name) extern const Type name##_PORTABLE, name##_AVX2, name##_AVX512
#define TUNED_AT(name, level)                                                                      \
    ((const __typeof__(name##_PORTABLE) *const[]){&name##_PORTABLE, &name##_AVX2,                  \
                                                  &name##_AVX512}[level])
#else
#define DECLARE_TUNED(Type, name) extern const Type name##_PORTABLE
#define TUNED_AT(name, level) ((void)(level), &name##_PORTABLE)
#endif
