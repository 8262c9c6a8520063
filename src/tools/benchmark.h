// Times a game's benchmarks. The host supplies the clock.
#pragma once

#include "engine/tuning.h"

typedef double Stopwatch(void); // in seconds, from any origin

// Operations a second: the median of several stretches that take about `seconds` together. 0 if
// memory runs out.
double benchmark_measure(const Benchmark *benchmark, CpuLevel cpu, Stopwatch *stopwatch,
                         double seconds);

// Writes a line of JSON.
void benchmark_write_json(const char *name, double per_second, CpuLevel cpu, Text *out);
