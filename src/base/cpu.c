#include "base/cpu.h"

#include <stdbool.h>

const char *const CPU_LEVEL_NAMES[CPU_LEVEL_COUNT] = {
    [CPU_PORTABLE] = "portable",
    [CPU_AVX2] = "avx2",
    [CPU_AVX512] = "avx512",
};

#if defined(__x86_64__)

#define HAS(feature) (__builtin_cpu_supports(feature) != 0)

// These lists match the flags in cmake/tuned.cmake.
static bool runs_avx2(void) {
    // Before Zen 3, AMD's PEXT is microcode, and slower than the portable code that it replaces.
    bool slow_pext = __builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h");
    return HAS("avx2") && HAS("bmi") && HAS("bmi2") && HAS("popcnt") && !slow_pext;
}

static bool runs_avx512(void) {
    return HAS("avx512vl") && HAS("avx512bw") && HAS("avx512dq") && HAS("avx512cd") &&
           HAS("avx512vbmi") && HAS("avx512vbmi2") && HAS("avx512bitalg") && HAS("avx512vpopcntdq");
}

CpuLevel cpu_best(void) {
    if (!runs_avx2()) {
        return CPU_PORTABLE;
    }
    return runs_avx512() ? CPU_AVX512 : CPU_AVX2;
}

#else

CpuLevel cpu_best(void) {
    return CPU_PORTABLE;
}

#endif
