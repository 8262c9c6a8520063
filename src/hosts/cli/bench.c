// `tsubu bench`: how fast the rules run.
#include "games/list.h"
#include "hosts/cli/machine.h"
#include "hosts/cli/output.h"
#include "tools/benchmark.h"

static const double SECONDS_EACH = 1;

static bool measure(Call *call, const Benchmark *benchmark, CpuLevel cpu) {
    double per_second = benchmark_measure(benchmark, cpu, machine_thread_seconds, SECONDS_EACH);
    call->out.failed |= per_second == 0;
    if (call->json) {
        benchmark_write_json(benchmark->name, per_second, cpu, &call->out);
    } else {
        text_printf(&call->out, "%-26s %9.2f million a second\n", benchmark->name,
                    per_second / 1e6);
    }
    return output_flush(call);
}

static Status run(Call *call) {
    CpuLevel cpu;
    if (!machine_cpu_level(&cpu)) {
        return STATUS_BAD_INPUT;
    }
    if (!call->json) {
        text_printf(&call->out, "One thread, %s code.\n", CPU_LEVEL_NAMES[cpu]);
    }
    for (int game = 0; game < GAME_COUNT; game++) {
        const Tuning *tuning = games_tuning(GAMES[game]);
        for (int i = 0; i < tuning->benchmark_count; i++) {
            if (!measure(call, &tuning->benchmarks[i], cpu)) {
                return STATUS_BAD_INPUT;
            }
        }
    }
    return STATUS_DONE;
}

const Command BENCH_COMMAND = {
    .name = "bench",
    .operands = "",
    .summary = "measure how fast the rules run on one thread",
    .options = OPTION_BIT(OPTION_JSON),
    .run = run,
};
