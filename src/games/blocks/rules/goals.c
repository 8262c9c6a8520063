// Facts about a move or a game of Blocks, and what its goals can ask for.
#include "base/hash.h"
#include "games/blocks/game.h"
#include "games/blocks/rules/goal_bounds.h"
#include "games/blocks/rules/rules.h"

static void describe_move(const Position *before, const Position *after, const Report *report,
                          Facts *facts) {
    static const char *const SPIN_NAMES[] = {[SPIN_MINI] = "mini", [SPIN_FULL] = "full"};
    const BlocksReport *details = blocks_report(report);
    const BlocksState *state = blocks_state(after);
    facts_add_number(facts, "lines", details->clear.lines);
    facts_add_word(facts, "spin", SPIN_NAMES[details->clear.spin]);
    facts_add_number(facts, "attack", state->attack - blocks_state(before)->attack);
    facts_add_number(facts, "holes", blocks_count_holes(&state->board));
    facts_add_number(facts, "height", blocks_height(&state->board));
    facts_add_flag(facts, "hold", details->used_hold);
    piece_add_cells(details->piece, "cells", facts);
}

static void describe_game(const Position *position, const Report *report, Facts *facts) {
    (void)report;
    const BlocksState *state = blocks_state(position);
    facts_add_number(facts, "lines", state->lines);
    facts_add_number(facts, "attack", state->attack);
    if (blocks_mode(position)->marathon) {
        facts_add_number(facts, "level", state->level);
    }
    facts_add_number(facts, "fours", state->fours);
    facts_add_number(facts, "spins", state->spins);
    facts_add_number(facts, "best_combo", max_int(state->longest_combo - 1, 0));
    facts_add_number(facts, "perfect_clears", state->perfect_clears);
}

static int64_t measure_lines(const Position *position, const Report *report, Condition wanted) {
    (void)wanted;
    (void)position;
    return blocks_report(report)->clear.lines;
}

// A mini counts as plain lines here, as it does for attack.
static int64_t measure_t_spin(const Position *position, const Report *report, Condition wanted) {
    bool is_full = blocks_report(report)->clear.spin == SPIN_FULL;
    return is_full ? measure_lines(position, report, wanted) : 0;
}

static int64_t measure_perfect_clear(const Position *position, const Report *report,
                                     Condition wanted) {
    (void)wanted;
    (void)position;
    return blocks_report(report)->clear.perfect;
}

static int64_t measure_attack(const Position *position, const Report *report, Condition wanted) {
    (void)wanted;
    (void)position;
    return clear_attack(blocks_report(report)->clear);
}

static const ConditionKind CONDITIONS[] = {
    {"lines", true, TALLY_ALL_MOVES, measure_lines, blocks_lines_are_in_reach, 0},
    {"t-spin", true, TALLY_ANY_MOVE, measure_t_spin, blocks_t_spin_is_in_reach, 0},
    {"perfect clear", false, TALLY_LAST_MOVE, measure_perfect_clear,
     blocks_perfect_clear_is_in_reach, 0},
    {"attack", true, TALLY_ALL_MOVES, measure_attack, blocks_attack_is_in_reach, 0},
};

static uint64_t hash(const Position *position) {
    const BlocksState *state = blocks_state(position);
    int lines = blocks_mode(position)->is_versus ? position->garbage : blocks_lines_left(position);
    uint64_t board = hash_words(&state->board.filled, sizeof(Plane));
    uint64_t streaks = (uint64_t)state->combo_length << 1 | state->difficult;
    return hash_add(hash_add(hash_add(board, state->held), (uint64_t)lines), streaks);
}

const Judge BLOCKS_JUDGE = {
    .describe_move = describe_move,
    .describe_game = describe_game,
    .conditions = CONDITIONS,
    .condition_count = COUNT_OF(CONDITIONS),
    .hash = hash,
    .left_to_win = blocks_lines_left,
};
