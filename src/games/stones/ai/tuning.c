// The benchmark of Stones, and what tuning its coach needs.
#include "games/stones/ai/weights.h"
#include "games/stones/game.h"
#include "games/stones/rules/bench.h"
#include "games/stones/rules/rules.h"

enum {
    BENCH_ROUNDS = 2000,
    TOP_OUT_PENALTY = 5,
};

static void prepare_longest(void *data) {
    BenchCase *cases = data;
    for (int i = 0; i < LONGEST_BOARDS; i++) {
        cases[i] = stones_bench_case(i);
    }
}

static int64_t run_longest(void *data, CpuLevel cpu, uint64_t *checksum) {
    *checksum += (uint64_t)TUNED_AT(STONES_BENCH, cpu)->fire(data, LONGEST_BOARDS, BENCH_ROUNDS);
    return LONGEST_BOARDS * BENCH_ROUNDS;
}

static const Benchmark BENCHMARKS[] = {
    {"stones.resolve.longest", LONGEST_BOARDS * sizeof(BenchCase), prepare_longest, run_longest},
};

static const Weight WEIGHTS[WEIGHT_COUNT] = {
    [WEIGHT_SECOND_KEY] = {"second_key", 120},
    [WEIGHT_TRIGGER_HEIGHT] = {"trigger_height", 50},
    [WEIGHT_TRIGGER_ROOM] = {"trigger_room", 40},
    [WEIGHT_SPARE_BOND] = {"spare_bond", 40},
    [WEIGHT_SPARE_TRIPLE] = {"spare_triple", 50},
    [WEIGHT_SPARE_STONE] = {"spare_stone", 20},
    [WEIGHT_UPRIGHT_BOND] = {"upright_bond", 40},
    [WEIGHT_LEVEL_BOND] = {"level_bond", 40},
    [WEIGHT_TRIPLE] = {"triple", 50},
    [WEIGHT_DIAGONAL] = {"diagonal", 20},
    [WEIGHT_SANDWICH] = {"sandwich", 25},
    [WEIGHT_WELL] = {"well", 40},
    [WEIGHT_SPIKE] = {"spike", 40},
    [WEIGHT_STEP] = {"step", 5},
    [WEIGHT_EDGE] = {"edge", 20},
    [WEIGHT_MIDDLE] = {"middle", 20},
    [WEIGHT_ENTRY] = {"entry", 15},
    [WEIGHT_NUISANCE] = {"nuisance", 0},
    [WEIGHT_WASTE] = {"waste", 40},
    [WEIGHT_DELAY] = {"delay", 30},
    [WEIGHT_CROWDING] = {"crowding", 10},
    [WEIGHT_COMFORT] = {"comfort", 3},
    [WEIGHT_FIRE] = {"fire", 1000},
    [WEIGHT_DROPOUT] = {"dropout", 40},
    [WEIGHT_FIRED_LINK] = {"fired_link", 0},
    [WEIGHT_TIDINESS] = {"tidiness", 0},
    [WEIGHT_CANCEL] = {"cancel", 0},
    [WEIGHT_SPLIT] = {"split", 0},
};

static const int32_t *own_weights(int variant) {
    const StonesMode *mode = STONES.variants[variant].rules;
    return mode->ai->weights;
}

static double fitness(const Position *end) {
    return stones_state(end)->best_chain - (end->over ? TOP_OUT_PENALTY : 0);
}

const Tuning STONES_TUNING = {
    .game = &STONES,
    .benchmarks = BENCHMARKS,
    .benchmark_count = COUNT_OF(BENCHMARKS),
    .weights = WEIGHTS,
    .weight_count = WEIGHT_COUNT,
    .own_weights = own_weights,
    .fitness = fitness,
    .headline = "best_chain",
};
