// The benchmarks of `tsubu bench`, as a WebAssembly module that `make bench` runs.
#include "games/list.h"
#include "hosts/wasm/export.h"
#include "tools/benchmark.h"

#ifdef __wasm__
__attribute__((import_module("bench"), import_name("seconds")))
#endif
double
host_seconds(void);

// The lines last as long as the instance.
const char *EXPORT(bench)(double seconds_each) {
    Text lines = {0};
    for (int game = 0; game < GAME_COUNT; game++) {
        const Tuning *tuning = games_tuning(GAMES[game]);
        for (int i = 0; i < tuning->benchmark_count; i++) {
            const Benchmark *benchmark = &tuning->benchmarks[i];
            double rate = benchmark_measure(benchmark, CPU_PORTABLE, host_seconds, seconds_each);
            benchmark_write_json(benchmark->name, rate, CPU_PORTABLE, &lines);
        }
    }
    return text_string(&lines);
}
