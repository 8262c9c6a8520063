// Benchmarks of the cube's slides, and what tuning needs of its coach.
#include "games/cube/ai/weights.h"
#include "games/cube/game.h"
#include "games/cube/rules/bench.h"
#include "games/cube/rules/flat_movegen.h"

#include <math.h>

enum {
    OPENING_MOVES = 50,
    MOVES_BETWEEN_BOARDS = 5,
    PASSES_A_ROUND = 32,
};

// Keeps to one corner, with the first legal move of a fixed order.
static Move corner_move(const Position *position) {
    Move move = 1;
    while (!game_allows(&CUBE, position, move)) {
        move = move == CUBE_MOVES - 1 ? 0 : move + 2;
    }
    return move;
}

// Boards from the middle of seeded games of the classic mode. They do not depend on the coach.
static void collect_boards(BenchBoards *work, const char *size) {
    int variant = 0;
    game_find_variant(&CUBE, span_of("classic"), span_of(size), &variant, &(Error){0});
    Dealer dealer = {.random = random_new(1, STREAM_DEAL)};
    Position position = {.over = true};
    for (int count = 0; count < BENCH_BOARDS;) {
        if (position.over) {
            position = game_start(&CUBE, variant, 1);
        } else {
            if (position.moves >= OPENING_MOVES && position.moves % MOVES_BETWEEN_BOARDS == 0) {
                work->flat_boards[count] = cube_board(&position)->layers[0];
                work->boards[count++] = *cube_board(&position);
            }
            CUBE_RULES.apply(&position, corner_move(&position), NULL);
        }
        CUBE_RULES.deal(&position, &dealer, NULL);
    }
}

static void prepare_flat(void *data) {
    collect_boards(data, "4x4x1");
}

static void prepare_small(void *data) {
    collect_boards(data, "3x3x3");
}

static void prepare_large(void *data) {
    collect_boards(data, "4x4x4");
}

// Returns how many boards it slid.
static int64_t run_round(uint64_t (*slide)(const CubeBoard *, int), const BenchBoards *work,
                         uint64_t *checksum) {
    for (int pass = 0; pass < PASSES_A_ROUND; pass++) {
        *checksum += slide(work->boards, BENCH_BOARDS);
    }
    return PASSES_A_ROUND * BENCH_BOARDS;
}

static int64_t run_flat(void *data, CpuLevel cpu, uint64_t *checksum) {
    const BenchBoards *work = data;
    for (int pass = 0; pass < PASSES_A_ROUND; pass++) {
        *checksum += TUNED_AT(FLAT_BENCH, lanes_level(cpu))->slide(work->flat_boards, BENCH_BOARDS);
    }
    return FLAT_MOVES * PASSES_A_ROUND * BENCH_BOARDS;
}

static int64_t run_small(void *data, CpuLevel cpu, uint64_t *checksum) {
    return CUBE_MOVES * run_round(TUNED_AT(CUBE_BENCH, lanes_level(cpu))->small, data, checksum);
}

static int64_t run_large(void *data, CpuLevel cpu, uint64_t *checksum) {
    return CUBE_MOVES * run_round(TUNED_AT(CUBE_BENCH, lanes_level(cpu))->large, data, checksum);
}

static const Benchmark BENCHMARKS[] = {
    {"cube.slide.flat", sizeof(BenchBoards), prepare_flat, run_flat},
    {"cube.slide.3", sizeof(BenchBoards), prepare_small, run_small},
    {"cube.slide.4", sizeof(BenchBoards), prepare_large, run_large},
};

static const Weight WEIGHTS[WEIGHT_COUNT] = {
    [WEIGHT_RANK] = {"rank", 25},
    [WEIGHT_INNER_RANK] = {"inner_rank", 15},
    [WEIGHT_RANK_MONOTONICITY] = {"rank_monotonicity", 20},
    [WEIGHT_RANK_SPAN] = {"rank_span", 10},
    [WEIGHT_MAGNITUDE] = {"magnitude", 35},
    [WEIGHT_MAGNITUDE_MONOTONICITY] = {"magnitude_monotonicity", 70},
    [WEIGHT_MAGNITUDE_SPAN] = {"magnitude_span", 30},
    [WEIGHT_PAIR] = {"pair", 100},
    [WEIGHT_PAIR_RANK] = {"pair_rank", 20},
    [WEIGHT_STEP] = {"step", 40},
    [WEIGHT_FREE] = {"free", 140},
    [WEIGHT_CROWDING] = {"crowding", 80},
    [WEIGHT_MAGNITUDE_CURVE] = {"magnitude_curve", 35},
};

static const int32_t *own_weights(int variant) {
    const CubeMode *mode = CUBE.variants[variant].rules;
    return mode->ai->weights;
}

// The logarithm keeps one lucky game from outweighing the rest.
static double fitness(const Position *end) {
    return log2(1 + (double)end->score);
}

const Tuning CUBE_TUNING = {
    .game = &CUBE,
    .benchmarks = BENCHMARKS,
    .benchmark_count = COUNT_OF(BENCHMARKS),
    .weights = WEIGHTS,
    .weight_count = WEIGHT_COUNT,
    .own_weights = own_weights,
    .fitness = fitness,
    .headline = "top_tile",
};
