#include "games/blocks/ai/scales.h"

enum {
    HORIZON = 10, // moves
    FINISH_HORIZON = 2 * LAST_STRETCH,
    FEWEST_IMAGINED = 4, // moves of a play-out, after the last that a sequel gives
    STUDIED_WIDTH = 16,
    HUNT_STACKS = 400,
    FEWEST_DEALS = 8,
    LEAST_STAKE_DIVISOR = 4,
};

// A line, with the part of its play-outs that is the same with every deal.
typedef struct {
    Line line;
    Future start; // after the line's own moves
    Futures shared;
} Contender;

Scales scales_new(const WeighParams *params, int later) {
    const Position *position = &params->turn->position;
    uint64_t seed = hash_add(params->luck, (uint64_t)position->moves);
    int horizon = future_of(position).runs_to_finish ? FINISH_HORIZON : HORIZON;
    return (Scales){
        .params = params,
        .mode = blocks_mode(position),
        .random = random_new(seed, STREAM_PLAYER),
        .bag = bag_count(params->turn, params->before, later),
        .horizon = max_int(horizon, later + 1 + FEWEST_IMAGINED),
    };
}

static const BlocksPlayout *engine_of(const Scales *scales) {
    return TUNED_AT(BLOCKS_PLAYOUT, scales->params->cpu);
}

static void follow(const Scales *scales, const Playout *playout, const Move *moves, int count,
                   Future *future) {
    for (int i = 0; i < count && !node_has_ended(&future->node); i++) {
        engine_of(scales)->play(playout, future, moves[i]);
    }
}

static void prepare(const Scales *scales, Line line, Contender *contender) {
    Playout playout = {.mode = scales->mode, .queue = &scales->bag.seen};
    contender->line = line;
    contender->start = future_of(&scales->params->turn->position);
    follow(scales, &playout, line.moves, line.length, &contender->start);
    Futures *shared = &contender->shared;
    shared->count = 1;
    shared->list[0] = contender->start;
    if (line.is_studied) {
        int in_sight = min_int(playout.queue->length - 1, scales->horizon);
        engine_of(scales)->advance(&playout, shared, in_sight, MOST_FUTURES);
        shared->count = min_int(shared->count, STUDIED_WIDTH);
    }
}

static int total_of(const Scales *scales, const Future *future) {
    if (scales->counts_only_survival) {
        return future->node.lost ? 0 : leaf_value_of(scales->mode)->par;
    }
    return leaf_value_total(scales->mode, future);
}

static int play_on(const Scales *scales, const Playout *playout, Futures *futures, int width) {
    Playout player = *playout;
    player.overlooks_tucks = width == PERSON_WIDTH;
    engine_of(scales)->advance(&player, futures, scales->horizon, width);
    int best = 0;
    for (int i = 0; i < futures->count; i++) {
        best = max_int(best, total_of(scales, &futures->list[i]));
    }
    return best;
}

static int outcome(const Scales *scales, const Contender *contender, const Playout *playout) {
    Futures futures = contender->shared;
    int width = contender->line.is_studied ? STUDIED_WIDTH : PERSON_WIDTH;
    int total = play_on(scales, playout, &futures, width);
    const Node *start = &contender->start.node;
    if (!contender->line.hunts) {
        return total;
    }
    Move perfect[PERFECT_MOVES];
    int most_moves = scales->horizon - start->moves;
    int length = perfect_find(start, playout->queue, most_moves, HUNT_STACKS, perfect);
    if (length == 0) {
        return total;
    }
    futures.count = 1;
    futures.list[0] = contender->start;
    follow(scales, playout, perfect, length, &futures.list[0]);
    return max_int(total, play_on(scales, playout, &futures, PERSON_WIDTH));
}

static int fewest_deals(const Scales *scales) {
    return max_int(FEWEST_DEALS * scales->params->percent / 100, FEWEST_DEALS / 2);
}

static Playout imagine(Scales *scales, Queue *queue) {
    bag_imagine(&scales->bag, &scales->random, scales->horizon + 2, queue);
    return (Playout){scales->mode, queue, .whim = random_next(&scales->random)};
}

int scales_worth(const Scales *scales, int expected) {
    return min_int(expected * PAR_WORTH / leaf_value_of(scales->mode)->par, FULL_WORTH);
}

int scales_pieces(const Scales *scales, int gap) {
    int rate = leaf_value_of(scales->mode)->piece_gain;
    return max_int((gap + rate / 2) / rate, 1);
}

int scales_expect(Scales *scales, Line line) {
    Contender contender;
    prepare(scales, line, &contender);
    int64_t total = 0;
    int deals = fewest_deals(scales);
    for (int i = 0; i < deals; i++) {
        Queue queue;
        Playout playout = imagine(scales, &queue);
        total += outcome(scales, &contender, &playout);
    }
    return (int)(total / deals);
}

// A loss is a share of the mode's stake, or of all that the rival can expect if that is less.
static Measure measure_of(const Scales *scales, const PairedGaps *gaps, int expected) {
    int gap = paired_gaps_mean(gaps);
    int noise = paired_gaps_noise(gaps);
    int most = leaf_value_of(scales->mode)->stake;
    int stake = clamp_int(expected + gap, most / LEAST_STAKE_DIVISOR, most);
    return (Measure){
        .gap = gap,
        .loss = (gap - noise) * FULL_WORTH / stake,
        .noise = noise * FULL_WORTH / stake,
        .worth = scales_worth(scales, expected),
        .rival_worth = scales_worth(scales, expected + gap),
    };
}

// Whether more deals could hardly change if the move is faulted, or that it is a blunder.
static bool is_settled(Measure measure) {
    return measure.loss + 2 * measure.noise < FAULT_LOSS ||
           measure.loss - measure.noise > FULL_WORTH / 4;
}

Measure scales_compare(Scales *scales, Line played, Line rival, int deals) {
    Contender contenders[2];
    prepare(scales, played, &contenders[0]);
    prepare(scales, rival, &contenders[1]);
    int fewest = fewest_deals(scales);
    int most = deals * scales->params->percent / 100;
    PairedGaps gaps = {0};
    int64_t total = 0;
    Measure measure = {0};
    while (gaps.count < fewest || (gaps.count < most && !is_settled(measure))) {
        Queue queue;
        Playout playout = imagine(scales, &queue);
        int own = outcome(scales, &contenders[0], &playout);
        paired_gaps_add(&gaps, outcome(scales, &contenders[1], &playout) - own);
        total += own;
        measure = measure_of(scales, &gaps, (int)(total / gaps.count));
    }
    return measure;
}
