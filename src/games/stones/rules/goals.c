// Facts about a move or a game of Stones, and what its goals can ask for.
#include "base/hash.h"
#include "games/stones/game.h"
#include "games/stones/rules/goal_bounds.h"
#include "games/stones/rules/rules.h"

static void add_steps(const StonesReport *report, Facts *facts) {
    uint8_t steps[MAX_LINKS];
    for (int i = 0; i < report->link_count; i++) {
        steps[i] = (uint8_t)report->links[i].stones;
    }
    facts_add_list(facts, "steps", steps, report->link_count);
}

static void describe_move(const Position *before, const Position *after, const Report *report,
                          Facts *facts) {
    const StonesState *state = stones_state(after);
    Skyline skyline = skyline_of(&state->board);
    facts_add_number(facts, "chain", stones_report(report)->link_count);
    facts_add_number(facts, "cleared",
                     state->stones_cleared - stones_state(before)->stones_cleared);
    facts_add_number(facts, "height", skyline_peak(&skyline));
    add_steps(stones_report(report), facts);
}

static void describe_game(const Position *position, const Report *report, Facts *facts) {
    facts_add_number(facts, "best_chain", stones_state(position)->best_chain);
    facts_add_number(facts, "cleared", stones_state(position)->stones_cleared);
    if (stones_mode(position)->has_waves) {
        facts_add_number(facts, "wave", stones_state(position)->wave);
    }
    if (report != NULL) {
        add_steps(stones_report(report), facts);
    }
}

static int64_t measure_chain(const Position *position, const Report *report) {
    (void)position;
    return stones_report(report)->link_count;
}

static int64_t measure_clear_all(const Position *position, const Report *report) {
    (void)report;
    return !mask_any(stones_occupied(&stones_state(position)->board));
}

static const ConditionKind CONDITIONS[] = {
    {"chain", true, TALLY_ANY_MOVE, measure_chain, stones_chain_is_in_reach},
    {"clear all", false, TALLY_LAST_MOVE, measure_clear_all, stones_clear_all_is_in_reach},
};

static uint64_t hash(const Position *position) {
    const StonesState *state = stones_state(position);
    uint64_t board = hash_words(&state->board, sizeof(StonesBoard));
    if (!stones_mode(position)->is_versus) {
        return board;
    }
    uint64_t purse = (uint64_t)state->purse.leftover << 1 | state->purse.has_all_clear;
    return hash_add(hash_add(board, purse), (uint64_t)position->garbage);
}

const Judge STONES_JUDGE = {
    .describe_move = describe_move,
    .describe_game = describe_game,
    .conditions = CONDITIONS,
    .condition_count = COUNT_OF(CONDITIONS),
    .hash = hash,
};
