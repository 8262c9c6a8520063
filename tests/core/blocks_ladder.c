// The rivals of Blocks are in order of strength, and each plays as its line says.
#include "games/blocks/game.h"
#include "games/blocks/rules/rules.h"
#include "support/rivals.h"
#include "support/testing.h"

enum {
    ACORN = 1,
    BROOM,
    HOURGLASS,
    SHOVEL,
    LIGHTHOUSE,
    WATERWHEEL,
    SLINGSHOT,
    SPINNING_TOP,
    ANVIL,
    COMET,

    ROUNDS = 20,
    TOP_ROUNDS = 5, // of the two who think the longest
};

// Of the rounds against the level below.
typedef struct {
    int rounds;
    int wins;
    int moves;
    int lines;
    int attack;
    int fours;
    int spins;
    int longest_combos;
} Totals;

static Totals play_level_below(int level) {
    Totals totals = {.rounds = level >= ANVIL ? TOP_ROUNDS : ROUNDS};
    for (int seed = 1; seed <= totals.rounds; seed++) {
        MatchLog log = round_against_level_below(&BLOCKS, level, seed);
        const Position *end = &log.match.runs[SIDE_LEFT].play.position;
        const BlocksState *state = blocks_state(end);
        totals.wins += match_log_winner(&log) == SIDE_LEFT;
        totals.moves += end->moves;
        totals.lines += state->lines;
        totals.attack += state->attack;
        totals.fours += state->fours;
        totals.spins += state->spins;
        totals.longest_combos += state->longest_combo;
        match_log_close(&log);
    }
    return totals;
}

static int percent(int part, int whole) {
    return 100 * part / whole;
}

static void check_styles(const Totals *by) {
    assert_true(percent(by[BROOM].attack, by[BROOM].moves) < 10);
    assert_true(percent(4 * by[LIGHTHOUSE].fours, by[LIGHTHOUSE].lines) > 40);
    assert_true(percent(4 * by[SHOVEL].fours, by[SHOVEL].lines) < 20);
    assert_true(by[WATERWHEEL].longest_combos > 3 * by[LIGHTHOUSE].longest_combos / 2);
    assert_true(percent(4 * by[SLINGSHOT].fours, by[SLINGSHOT].lines) < 15);
    assert_true(percent(by[SPINNING_TOP].spins, by[SPINNING_TOP].moves) >= 9);
    assert_true(by[ANVIL].attack > by[ANVIL].lines);
    assert_true(percent(by[COMET].attack, by[COMET].moves) > 85);
}

TEST(each_level_beats_the_one_below_in_its_own_style) {
    const Rival *rivals = BLOCKS.versus->rivals;
    Totals totals[RIVAL_LEVELS + 1];
    for (int level = BROOM; level <= RIVAL_LEVELS; level++) {
        totals[level] = play_level_below(level);
        if (2 * totals[level].wins <= totals[level].rounds) {
            fail_msg("level %d won %d of %d", level, totals[level].wins, totals[level].rounds);
        }
        assert_true(rivals[level - 1].rating > rivals[level - 2].rating);
    }
    check_styles(totals);
}

// It puts each piece as low as it will go, and knows nothing of holes, hold or what comes next.
static Move choose_as_newcomer(const RivalView *view) {
    Move lowest = view->offered.moves[0];
    int least = INT32_MAX;
    for (int i = 0; i < view->offered.count; i++) {
        Move move = view->offered.moves[i];
        int heights = 0;
        for (int grain = 0; grain < PIECE_GRAINS; grain++) {
            heights += piece_grain(move_piece(move), grain).y;
        }
        if (!move_holds(move) && heights < least) {
            least = heights;
            lowest = move;
        }
    }
    return lowest;
}

TEST(level_one_loses_to_a_slow_newcomer) {
    int wins = wins_of_newcomer(&BLOCKS, choose_as_newcomer, ROUNDS);
    assert_in_range(percent(wins, ROUNDS), 85, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_beats_the_one_below_in_its_own_style),
        cmocka_unit_test(level_one_loses_to_a_slow_newcomer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
