#include "hosts/cli/machine.h"

#include "base/span.h"
#include "hosts/cli/output.h"

#include <time.h>

static double read_clock(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

double machine_seconds(void) {
    return read_clock(CLOCK_MONOTONIC);
}

double machine_thread_seconds(void) {
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

bool machine_cpu_level(CpuLevel *level) {
    const char *wanted = getenv("TSUBU_CPU");
    if (wanted == NULL || wanted[0] == '\0') {
        *level = cpu_best();
        return true;
    }
    Text names = {0};
    for (*level = 0; *level <= cpu_best(); (*level)++) {
        if (span_equals(span_of(wanted), CPU_LEVEL_NAMES[*level])) {
            text_free(&names);
            return true;
        }
        text_printf(&names, "%s%s", *level > 0 ? ", " : "", CPU_LEVEL_NAMES[*level]);
    }
    complain("TSUBU_CPU is %s, but this processor runs %s", span_quote(span_of(wanted)).text,
             text_string(&names));
    text_free(&names);
    return false;
}
