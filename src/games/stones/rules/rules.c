#include "games/stones/rules/rules.h"

#include "games/stones/game.h"
#include "games/stones/rules/garbage.h"
#include "games/stones/rules/validity.h"

enum {
    CLASSIC_RUN_STONES = 256,
};

const StonesMode *stones_mode(const Position *position) {
    ASSERT(is_index(position->variant, STONES.variant_count));
    return STONES.variants[position->variant].rules;
}

static StonesState *mutable_state(Position *position) {
    return (StonesState *)&position->state;
}

void stones_set_board(Position *position, const StonesBoard *board) {
    mutable_state(position)->board = *board;
    position->over = stones_entry_is_blocked(board);
}

void stones_set_wave(Position *position, int wave, int wave_in) {
    mutable_state(position)->wave = wave;
    mutable_state(position)->wave_in = wave_in;
}

void stones_set_purse(Position *position, StonesPurse purse) {
    mutable_state(position)->purse = purse;
}

int stones_attack_of_links(const StonesReport *report, int links) {
    ASSERT(links <= report->link_count);
    int64_t points = 0;
    for (int i = 0; i < links; i++) {
        points += report->links[i].points;
    }
    return stones_attack(report->purse, points);
}

static void start(Position *position, int level) {
    (void)level;
    stones_set_purse(position, (StonesPurse){.target_points = FIRST_TARGET_POINTS});
    stones_set_board(position, &(StonesBoard){0});
}

static void list_moves(const Position *position, MoveFilter filter, MoveList *list) {
    (void)filter;
    list->count = 0;
    if (!position->over && position->queue.length > 0) {
        Skyline skyline = skyline_of(&stones_state(position)->board);
        pair_list_placements(&skyline, list);
    }
}

// What the animation needs to know of a pair before its halves part.
static void report_touch(const StonesBoard *board, uint8_t colours, Move move,
                         StonesReport *report) {
    Skyline skyline = skyline_of(board);
    Pair pair = pair_touching_down(&skyline, move);
    Cell child = pair_child(pair);
    report->nuisance = (StoneMask){0};
    report->touched = *board;
    stones_put(&report->touched, pair.x, pair.y, pivot_colour(colours));
    stones_put(&report->touched, child.x, child.y, child_colour(colours));
    report->pair = stones_occupied(&report->touched) & ~stones_occupied(board);
    report->landed = report->touched;
    stones_settle(&report->landed);
}

static void apply(Position *position, Move move, Report *report) {
    ASSERT(game_allows(&STONES, position, move));
    StonesState *state = mutable_state(position);
    StonesReport *details = (StonesReport *)report;
    uint8_t colours = queue_pop(&position->queue);
    if (details != NULL) {
        report_touch(&state->board, colours, move, details);
    }
    stones_settle(&state->board);
    Chain chain = stones_play(&state->board, stones_mode(position), colours, move,
                              details != NULL ? details->links : NULL);
    if (details != NULL) {
        details->link_count = chain.links;
        details->purse = state->purse;
    }
    if (chain.links > 0) {
        state->last_chain = chain.links;
        state->best_chain = max_int(state->best_chain, chain.links);
    }
    state->stones_cleared += chain.stones;
    position->score = add_saturating(position->score, chain.points);
    if (stones_mode(position)->has_waves) {
        int64_t attack = stones_wave_attack(chain.points);
        position->garbage = attack < position->garbage ? position->garbage - (int)attack : 0;
        state->wave_in = max_int(state->wave_in - 1, 0);
    }
    if (stones_mode(position)->is_versus) {
        position_cancel_garbage(position, stones_attack(state->purse, chain.points));
        bool clears_all = !mask_any(stones_occupied(&state->board));
        state->purse = stones_purse_after(state->purse, chain.points, clears_all);
    }
    position->over = chain.is_fatal;
    position->moves++;
    ASSERT(stones_is_valid(position));
    ASSERT(stones_is_resolved(position));
}

static Stone any_colour(Random *random) {
    return (Stone)(STONE_RED + random_below(random, DEALT_COLOURS));
}

static bool opens_with_every_colour(const uint8_t *stones) {
    unsigned colours = 1U << stones[0] | 1U << stones[1] | 1U << stones[2] | 1U << stones[3];
    return count_bits(colours) == DEALT_COLOURS;
}

static void shuffle_classic_run(Dealer *dealer) {
    uint8_t stones[CLASSIC_RUN_STONES];
    for (int i = 0; i < CLASSIC_RUN_STONES; i++) {
        stones[i] = (uint8_t)(STONE_RED + i % DEALT_COLOURS);
    }
    do {
        random_shuffle(&dealer->random, stones, CLASSIC_RUN_STONES);
    } while (opens_with_every_colour(stones));
    for (int i = 0; i < CLASSIC_RUN_STONES; i += 2) {
        queue_push(&dealer->shuffled, pair_of(stones[i], stones[i + 1]));
    }
}

static uint8_t next_pair(Dealer *dealer, bool classic) {
    if (!classic) {
        Stone pivot = any_colour(&dealer->random);
        return pair_of(pivot, any_colour(&dealer->random));
    }
    if (dealer->shuffled.length == 0) {
        shuffle_classic_run(dealer);
    }
    return queue_pop(&dealer->shuffled);
}

int stones_land_garbage(Position *position, Dealer *dealer, Report *report) {
    StonesBoard *board = &mutable_state(position)->board;
    int count = min_int(position_garbage_ready(position), MOST_NUISANCE_A_FALL);
    if (count == 0) {
        return 0;
    }
    stones_settle(board);
    StoneMask cells =
        stones_drop_nuisance(board, stones_mode(position)->rows, count, &dealer->garbage);
    position->garbage -= count;
    position->over = stones_mode(position)->classic ? stones_entry_is_blocked(board)
                                                    : stones_reach_top_row(board);
    if (report != NULL) {
        ((StonesReport *)report)->nuisance = cells;
    }
    return count;
}

// What is left of one wave lands, and the next is announced.
static void turn_wave(Position *position, Dealer *dealer, Report *report) {
    stones_land_garbage(position, dealer, report);
    int wave = min_int(stones_state(position)->wave + 1, LAST_WAVE);
    stones_set_wave(position, wave, WAVE_PAIRS);
    position->garbage = min_int(position->garbage + stones_wave_size(wave), MOST_GARBAGE);
}

static void deal(Position *position, Dealer *dealer, Report *report) {
    const StonesMode *mode = stones_mode(position);
    if (mode->has_waves && stones_state(position)->wave_in == 0 && !position->over) {
        turn_wave(position, dealer, report);
    }
    while (position->queue.length <= mode->previews) {
        queue_push(&position->queue, next_pair(dealer, mode->classic));
    }
    ASSERT(stones_is_valid(position));
}

int stones_pieces_seen(const Position *position) {
    return 1 + stones_mode(position)->previews;
}

const Rules STONES_RULES = {start, list_moves, apply, deal, stones_pieces_seen};
