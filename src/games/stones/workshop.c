// The benchmark of Stones, and what tuning its coach needs.
#include "games/stones/game.h"
#include "games/stones/longest.h"

enum {
    SHOT_ROUNDS = 2000,
};

static void prepare_longest(void *data) {
    Shot *shots = data;
    for (int i = 0; i < LONGEST_BOARDS; i++) {
        shots[i] = stones_longest_shot(i);
    }
}

static int64_t run_longest(void *data, CpuLevel cpu, uint64_t *checksum) {
    *checksum += (uint64_t)TUNED_AT(STONES_SHOTS, cpu)->fire(data, LONGEST_BOARDS, SHOT_ROUNDS);
    return LONGEST_BOARDS * SHOT_ROUNDS;
}

static const Benchmark BENCHMARKS[] = {
    {"stones.resolve.longest", LONGEST_BOARDS * sizeof(Shot), prepare_longest, run_longest},
};

const Workshop STONES_WORKSHOP = {
    .game = &STONES,
    .benchmarks = BENCHMARKS,
    .benchmark_count = COUNT_OF(BENCHMARKS),
    .headline = "best_chain",
};
