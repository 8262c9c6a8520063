// Blocks' benchmark, its fast count of sequences, and what tuning its coach aims for.
#include "games/blocks/ai/weights.h"
#include "games/blocks/game.h"
#include "games/blocks/rules/perft.h"
#include "games/blocks/rules/rules.h"

static int64_t count_sequences(const Position *position, int depth, CpuLevel cpu) {
    if (depth == 0) {
        return 1;
    }
    if (position->over || depth > position->queue.length) {
        return 0;
    }
    uint8_t pieces[QUEUE_CAPACITY];
    for (int i = 0; i < depth; i++) {
        pieces[i] = queue_at(&position->queue, i);
    }
    const Plane *filled = &blocks_state(position)->board.filled;
    return TUNED_AT(BLOCKS_SEQUENCE_COUNTER, cpu)
        ->count(filled, pieces, depth, blocks_lines_left(position));
}

// The usual perft is I O L J S Z T. This is its last five pieces, on the board that its first two
// leave in the lower left corner, so that the stacks and the last piece are like its own.
static void prepare_perft(void *data) {
    static const uint8_t PIECES[] = {KIND_I, KIND_O, KIND_L, KIND_J, KIND_S, KIND_Z, KIND_T};
    Position *position = data;
    *position = game_start(&BLOCKS, 0, 1);
    for (int i = 0; i < COUNT_OF(PIECES); i++) {
        queue_push(&position->queue, PIECES[i]);
    }
    BLOCKS_RULES.apply(position, blocks_move((Piece){.kind = KIND_I}, false), NULL);
    BLOCKS_RULES.apply(position, blocks_move((Piece){.kind = KIND_O, .y = 1}, false), NULL);
}

static int64_t run_perft(void *data, CpuLevel cpu, uint64_t *checksum) {
    const Position *position = data;
    int64_t leaves = count_sequences(position, position->queue.length, cpu);
    *checksum += (uint64_t)leaves;
    return leaves;
}

static const Benchmark BENCHMARKS[] = {
    {"blocks.perft", sizeof(Position), prepare_perft, run_perft},
};

static const Weight WEIGHTS[WEIGHT_COUNT] = {
    [WEIGHT_ATTACK] = {"attack", 0},
    [WEIGHT_SINGLE] = {"single", 50},
    [WEIGHT_DOUBLE] = {"double", 50},
    [WEIGHT_TRIPLE] = {"triple", 50},
    [WEIGHT_FOUR] = {"four", 50},
    [WEIGHT_MINI_SPIN] = {"mini_spin", 50},
    [WEIGHT_SPIN_SINGLE] = {"spin_single", 50},
    [WEIGHT_SPIN_DOUBLE] = {"spin_double", 50},
    [WEIGHT_COMBO] = {"combo", 0},
    [WEIGHT_WASTED_T] = {"wasted_t", 40},
    [WEIGHT_WASTED_I] = {"wasted_i", 20},
    [WEIGHT_PASSING_HOLE] = {"passing_hole", 0},
    [WEIGHT_BACK_TO_BACK] = {"back_to_back", 40},
    [WEIGHT_HELD_T] = {"held_t", 25},
    [WEIGHT_HELD_I] = {"held_i", 25},
    [WEIGHT_GRAIN] = {"grain", 2},
    [WEIGHT_HEIGHT] = {"height", 8},
    [WEIGHT_HIGH] = {"high", 3},
    [WEIGHT_SURPLUS] = {"surplus", 0},
    [WEIGHT_HOLE] = {"hole", 20},
    [WEIGHT_SEALED_HOLE] = {"sealed_hole", 25},
    [WEIGHT_HOLED_LINE] = {"holed_line", 35},
    [WEIGHT_COVER] = {"cover", 6},
    [WEIGHT_STEP_1] = {"step_1", 8},
    [WEIGHT_STEP_2] = {"step_2", 10},
    [WEIGHT_STEP_3] = {"step_3", 10},
    [WEIGHT_PIT_2] = {"pit_2", 18},
    [WEIGHT_PIT_3] = {"pit_3", 25},
    [WEIGHT_PARITY] = {"parity", 6},
    [WEIGHT_WELL_1] = {"well_1", 20},
    [WEIGHT_WELL_2] = {"well_2", 20},
    [WEIGHT_WELL_3] = {"well_3", 20},
    [WEIGHT_WELL_4] = {"well_4", 20},
    [WEIGHT_WELL_5] = {"well_5", 20},
    [WEIGHT_READY_LINE] = {"ready_line", 10},
    [WEIGHT_LEAN_1] = {"lean_1", 15},
    [WEIGHT_LEAN_2] = {"lean_2", 15},
    [WEIGHT_LEAN_3] = {"lean_3", 20},
    [WEIGHT_NOTCH] = {"notch", 20},
    [WEIGHT_SIDE_GRAIN] = {"side_grain", 0},
    [WEIGHT_SLOT] = {"slot", 45},
    [WEIGHT_SLOT_GAP] = {"slot_gap", 10},
    [WEIGHT_SLOT_READY] = {"slot_ready", 60},
    [WEIGHT_DUG] = {"dug", 50},
    [WEIGHT_DIG_COVER_1] = {"dig_cover_1", 30},
    [WEIGHT_DIG_COVER_2] = {"dig_cover_2", 20},
    [WEIGHT_DIG_COVER_3] = {"dig_cover_3", 12},
};

static const int32_t *own_weights(int variant) {
    const BlocksMode *mode = BLOCKS.variants[variant].rules;
    return mode->ai->weights;
}

// A race counts pieces. The others count, for each piece, attack or lines cleared in fours.
static double fitness(const Position *end) {
    const BlocksMode *mode = blocks_mode(end);
    const BlocksState *state = blocks_state(end);
    if (mode->goal_lines > 0) {
        return -end->moves - BLOCKS_COLUMNS * max_int(blocks_lines_left(end), 0);
    }
    double gain = mode->marathon ? PIECE_GRAINS * state->fours : state->attack;
    return gain / max_int(end->moves, 1) - end->over;
}

const Tuning BLOCKS_TUNING = {
    .game = &BLOCKS,
    .benchmarks = BENCHMARKS,
    .benchmark_count = COUNT_OF(BENCHMARKS),
    .count_sequences = count_sequences,
    .weights = WEIGHTS,
    .weight_count = WEIGHT_COUNT,
    .own_weights = own_weights,
    .fitness = fitness,
    .headline = "attack",
};
