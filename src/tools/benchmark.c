#include "tools/benchmark.h"

#include "base/json.h"

#include <string.h>

enum {
    DATA_ALIGNMENT = 64,
    STRETCHES = 7,
};

static int compare_rates(const void *a, const void *b) {
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

double benchmark_measure(const Benchmark *benchmark, CpuLevel cpu, Stopwatch *stopwatch,
                         double seconds) {
    ASSERT(cpu <= cpu_best());
    size_t bytes = (benchmark->data_bytes / DATA_ALIGNMENT + 1) * DATA_ALIGNMENT;
    void *data = aligned_alloc(DATA_ALIGNMENT, bytes);
    if (data == NULL) {
        return 0;
    }
    memset(data, 0, bytes);
    benchmark->prepare(data);
    uint64_t checksum = 0;
    double rates[STRETCHES];
    for (int i = 0; i < STRETCHES; i++) {
        double start = stopwatch();
        double elapsed = 0;
        int64_t operations = 0;
        while (elapsed < seconds / (double)STRETCHES) {
            operations += benchmark->run(data, cpu, &checksum);
            elapsed = stopwatch() - start;
        }
        rates[i] = (double)operations / elapsed;
    }
    free(data);
    qsort(rates, STRETCHES, sizeof rates[0], compare_rates);
    return rates[STRETCHES / 2];
}

void benchmark_write_json(const char *name, double per_second, CpuLevel cpu, Text *out) {
    json_open_object(out, NULL);
    json_put_string(out, "name", name);
    json_put_number(out, "per_second", (int64_t)per_second);
    json_put_string(out, "cpu", CPU_LEVEL_NAMES[cpu]);
    json_close_object(out);
    text_add_char(out, '\n');
}
