// The clocks and the processor of the machine that the program runs on.
#pragma once

#include "base/cpu.h"
#include "base/numbers.h"

// Both are from any origin.
double machine_seconds(void);
// Only the time in which this thread ran, so that a busy machine hardly changes a measurement.
double machine_thread_seconds(void);

// The processor's best level, or the one that TSUBU_CPU names. Complains and returns false if that
// is no level that this processor runs.
bool machine_cpu_level(CpuLevel *level);
