// The rivals of Stones are in order of strength, and each plays as its line says.
#include "games/stones/game.h"
#include "games/stones/rules/rules.h"
#include "support/positions.h"
#include "support/rivals.h"

enum {
    SNAIL = 1,
    FROG,
    RABBIT,
    MOLE,
    WASP,
    BEAVER,
    HEDGEHOG,
    FOX,
    HERON,
    DRAGON,

    ROUNDS = 20,
    TOP_ROUNDS = 5, // of the one who thinks the longest
};

// Returns the longest chain that it fired.
static int check_wins(int level) {
    int rounds = level == DRAGON ? TOP_ROUNDS : ROUNDS;
    int wins = 0;
    int links = 0;
    for (int seed = 1; seed <= rounds; seed++) {
        MatchLog log = round_against_level_below(&STONES, level, seed);
        wins += match_log_winner(&log) == SIDE_LEFT;
        links = max_int(links, stones_state(&log.match.runs[SIDE_LEFT].play.position)->best_chain);
        match_log_close(&log);
    }
    if (2 * wins <= rounds) {
        fail_msg("level %d won %d of %d", level, wins, rounds);
    }
    return links;
}

TEST(each_level_beats_the_one_below_in_its_own_style) {
    const Rival *rivals = STONES.versus->rivals;
    int chains[RIVAL_LEVELS + 1];
    for (int level = FROG; level <= RIVAL_LEVELS; level++) {
        chains[level] = check_wins(level);
        assert_true(rivals[level - 1].rating > rivals[level - 2].rating);
    }
    assert_in_range(chains[WASP], 2, 6);
    assert_true(chains[BEAVER] >= 9);
    assert_true(chains[DRAGON] >= 11);
}

// It pops what it can and keeps low, and never plans a chain.
static Move choose_as_newcomer(const RivalView *view) {
    Move best = view->offered.moves[0];
    int least = INT32_MAX;
    for (int i = 0; i < view->offered.count; i++) {
        Position after = view->position;
        STONES.rules->apply(&after, view->offered.moves[i], NULL);
        const StonesBoard *board = &stones_state(&after)->board;
        Skyline skyline = skyline_of(board);
        int cost = mask_count(stones_occupied(board)) + skyline_peak(&skyline) +
                   skyline.heights[ENTRY_COLUMN];
        if (cost < least) {
            least = cost;
            best = view->offered.moves[i];
        }
    }
    return best;
}

TEST(level_one_loses_to_a_slow_newcomer) {
    assert_in_range(wins_of_newcomer(&STONES, choose_as_newcomer, ROUNDS), 3 * ROUNDS / 4, ROUNDS);
}

static int links_fired(const RivalView *view) {
    Position after = view->position;
    Report report;
    STONES.rules->apply(&after, rival_choice(&STONES, view, cpu_best()), &report);
    return stones_report(&report)->link_count;
}

// Five links wait for a green in column 1.
static RivalView view_with_a_chain(int level) {
    Board board = board_read("game: stones\nmode: versus\nqueue: GY RB RY\nboard:\n"
                             ".RBGY.\n.GRBGY\n.GRBGY\n.GRBGY");
    return rival_view(&STONES, level, &board.position);
}

TEST(the_strong_build_on_until_an_attack_is_about_to_land) {
    for (int level = HEDGEHOG; level <= DRAGON; level++) {
        RivalView view = view_with_a_chain(level);
        assert_int_equal(links_fired(&view), 0);
        view.position.garbage = 60;
        assert_int_equal(links_fired(&view), 5);
    }
}

TEST(only_those_who_watch_finish_a_buried_rival_at_once) {
    Board buried = board_read("game: stones\nmode: versus\nqueue: GY RB RY\nboard:\n%s",
                              repeat_row("XXXXXX", 11).text);
    for (int level = HEDGEHOG; level <= DRAGON; level++) {
        RivalView view = view_with_a_chain(level);
        view.threat.rival = buried.position;
        assert_int_equal(links_fired(&view), level >= HERON ? 5 : 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_beats_the_one_below_in_its_own_style),
        cmocka_unit_test(level_one_loses_to_a_slow_newcomer),
        cmocka_unit_test(the_strong_build_on_until_an_attack_is_about_to_land),
        cmocka_unit_test(only_those_who_watch_finish_a_buried_rival_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
