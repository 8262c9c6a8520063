// Facts about a move or a game of Blocks.
#include "games/blocks/game.h"
#include "games/blocks/rules.h"

static void describe_move(const Position *before, const Position *after, const Report *report,
                          Facts *facts) {
    static const char *const SPIN_NAMES[] = {[SPIN_MINI] = "mini", [SPIN_FULL] = "full"};
    const BlocksReport *told = blocks_report(report);
    const BlocksState *state = blocks_state(after);
    facts_add_number(facts, "lines", told->clear.lines);
    facts_add_word(facts, "spin", SPIN_NAMES[told->clear.spin]);
    facts_add_number(facts, "attack", state->attack - blocks_state(before)->attack);
    facts_add_number(facts, "holes", blocks_count_holes(&state->board));
    facts_add_number(facts, "height", blocks_height(&state->board));
    facts_add_flag(facts, "hold", told->used_hold);
    piece_add_cells(told->piece, "cells", facts);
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
    facts_add_number(facts, "best_combo", max_int(state->best_streak - 1, 0));
    facts_add_number(facts, "perfect_clears", state->perfect_clears);
}

const Judge BLOCKS_JUDGE = {.describe_move = describe_move, .describe_game = describe_game};
