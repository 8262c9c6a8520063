// How well the coach of Stones plays, in whole games and in awkward positions.
#include "analysis/coach.h"
#include "games/stones/ai/move_facts.h"
#include "games/stones/game.h"
#include "support/positions.h"
#include "support/samples.h"
#include "tools/simulate.h"

enum {
    GAMES_PLAYED = 15,
    SAMPLES = 150,
    SMALL_BUDGET = 1500,
};

static Position play(int variant, uint64_t seed, int moves) {
    Simulation simulation = {
        .game = &STONES, .variant = variant, .player = PLAYER_COACH, .max_moves = moves};
    Position end;
    assert_true(simulate_game(&simulation, seed, &end));
    assert_false(end.over);
    return end;
}

static void assert_fires_long_chains(int variant) {
    int long_chains = 0;
    for (uint64_t seed = 1; seed <= GAMES_PLAYED; seed++) {
        Position end = play(variant, seed, 50);
        long_chains += stones_state(&end)->best_chain >= 13;
    }
    assert_true(2 * long_chains > GAMES_PLAYED);
}

TEST(even_the_fast_coach_mostly_fires_thirteen_links_in_classic) {
    assert_fires_long_chains(STONES_CLASSIC);
}

TEST(even_the_fast_coach_mostly_fires_thirteen_links_in_standard) {
    assert_fires_long_chains(STONES_STANDARD);
}

// In these deals the colour that the longest chain needs stays away as the board fills.
TEST(it_fires_in_time_when_a_colour_runs_dry) {
    static const uint64_t SEEDS[] = {1000121, 1000158, 1000269};
    for (int i = 0; i < COUNT_OF(SEEDS); i++) {
        Position end = play(STONES_CLASSIC, SEEDS[i], 50);
        assert_true(end.score > 0);
    }
}

TEST(it_builds_again_after_firing) {
    Position end = play(STONES_RUSH, 1, 120);
    assert_true(stones_state(&end)->stones_cleared >= 170);
    assert_true(stones_state(&end)->best_chain >= 12);
}

static Plan best_plan(const Board *board) {
    Coach *coach = coach_new(&STONES);
    assert_true(
        coach_rank(coach, &board->position, STONES_AI.budget(&board->position, EFFORT_FAST)));
    Plan best = coach->ranking.plans[0];
    coach_free(coach);
    return best;
}

// The links that the coach's first choice sets off.
static int links_fired(const char *queue, const char *rows) {
    Board board = board_read("game: stones\nqueue: %s\nboard:\n%s", queue, rows);
    Plan best = best_plan(&board);
    return stones_move_facts(&board.position, &best).chain.links;
}

static const char STAIRS[] = ".BGY..\n.RBGY.\n.RBGY.";

TEST(it_builds_on_while_more_pairs_will_come) {
    assert_int_equal(links_fired("RR GY", STAIRS), 0);
}

TEST(with_its_last_pair_it_fires_the_longest_chain) {
    assert_int_equal(links_fired("RR", STAIRS), 4);
}

TEST(with_its_last_pair_it_pops_a_group_unless_that_wrecks_a_chain) {
    assert_int_equal(links_fired("YP", "YY...."), 1);
    assert_int_equal(links_fired("BP", ".BXXX.\n.BGYRX\n.RBGYR\n.RBGYR"), 0);
}

static void check_awkward_position(Coach *coach, const Position *position, int64_t nodes) {
    static Ranking first;
    for (coach->cpu = 0; coach->cpu <= cpu_best(); coach->cpu++) {
        assert_true(coach_rank(coach, position, nodes));
        if (coach->cpu == CPU_PORTABLE) {
            first = coach->ranking;
        }
        for (int i = 0; i < first.count; i++) {
            assert_int_equal(coach->ranking.plans[i].value, first.plans[i].value);
        }
    }
    bool has_way_out = false;
    for (int i = first.count - 1; i >= 0; i--) {
        Position after = coach->seen;
        for (int k = 0; k < first.plans[i].line_length; k++) {
            assert_true(game_allows(&STONES, &after, first.plans[i].line[k]));
            STONES_RULES.apply(&after, first.plans[i].line[k], NULL);
        }
        StonesMoveFacts facts = stones_move_facts(&coach->seen, &first.plans[i]);
        bool is_safe = !facts.chain.is_fatal && !facts.is_doomed;
        assert_true(is_safe || !has_way_out);
        has_way_out |= is_safe;
    }
}

TEST(on_any_board_every_level_ranks_safe_moves_above_fatal_ones) {
    Coach *coach = coach_new(&STONES);
    Random random = random_new(1, STREAM_PLAYER);
    for (int i = 0; i < SAMPLES; i++) {
        Position position = sample_generated(&STONES, i % STONES.variant_count, &random);
        check_awkward_position(coach, &position, 1 + random_below(&random, SMALL_BUDGET));
    }
    coach_free(coach);
}

TEST(on_a_crowded_board_the_deep_coach_is_safe_and_searches_more) {
    Position crowded = play(STONES_CLASSIC, 1, 32);
    assert_true(mask_count(stones_occupied(&stones_state(&crowded)->board)) >= 56);
    Coach *coach = coach_new(&STONES);
    assert_true(coach_rank(coach, &crowded, STONES_AI.budget(&crowded, EFFORT_NORMAL)));
    int64_t normal_nodes = coach->ranking.nodes;
    check_awkward_position(coach, &crowded, STONES_AI.budget(&crowded, EFFORT_DEEP));
    assert_true(coach->ranking.nodes > 4 * normal_nodes);
    coach_free(coach);
}

TEST(of_equal_chains_it_fires_the_one_that_scores_more) {
    Board board = board_read("game: stones\nmode: classic\nqueue: GY\nboard:\n.BYRG.\n%s",
                             repeat_row(".GBYRG", 3).text);
    assert_int_equal(best_plan(&board).line[0], board_find_move(&board, "1r"));
}

static const char *idea_over_nuisance(const char *top_rows) {
    Board board = board_read("game: stones\nqueue: RG BB\nboard:\n%s\n%s", top_rows,
                             repeat_row("XXXXXX", 9).text);
    Plan best = best_plan(&board);
    return STONES_AI.give_idea(&board.position, &best).code;
}

TEST(its_idea_says_when_the_game_is_lost_or_nearly) {
    assert_string_equal(idea_over_nuisance("XX.XXX\nXX.XXX"), "idea_lost");
    assert_string_equal(idea_over_nuisance("X...XX\nX...XX"), "idea_danger");
}

// Pops all that it can at once, and otherwise joins colours and stays low.
static Move popper(const Position *seen, Random *random) {
    (void)random;
    MoveList legal;
    STONES_RULES.list_moves(seen, MOVES_ALL, &legal);
    Move best = legal.moves[0];
    int most = INT32_MIN;
    for (int i = 0; i < legal.count; i++) {
        StonesMoveFacts facts = stones_move_facts(seen, &(Plan){0, 1, {legal.moves[i]}});
        int liking = 10 * facts.chain.stones + 3 * facts.joins - facts.peak;
        if (!facts.chain.is_fatal && liking > most) {
            most = liking;
            best = legal.moves[i];
        }
    }
    return best;
}

TEST(in_survival_it_far_outlasts_a_popper_but_not_for_ever) {
    Simulation popping = {&STONES, STONES_SURVIVAL, .max_moves = 1000, .style = popper};
    Simulation building = {&STONES, STONES_SURVIVAL, PLAYER_COACH, .max_moves = 1000};
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Position end;
        assert_true(simulate_game(&popping, seed, &end));
        assert_in_range(end.moves, 60, 132);
        assert_true(simulate_game(&building, seed, &end));
        assert_in_range(end.moves, 240, 600);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(even_the_fast_coach_mostly_fires_thirteen_links_in_classic),
        cmocka_unit_test(even_the_fast_coach_mostly_fires_thirteen_links_in_standard),
        cmocka_unit_test(it_fires_in_time_when_a_colour_runs_dry),
        cmocka_unit_test(it_builds_again_after_firing),
        cmocka_unit_test(it_builds_on_while_more_pairs_will_come),
        cmocka_unit_test(with_its_last_pair_it_fires_the_longest_chain),
        cmocka_unit_test(with_its_last_pair_it_pops_a_group_unless_that_wrecks_a_chain),
        cmocka_unit_test(on_any_board_every_level_ranks_safe_moves_above_fatal_ones),
        cmocka_unit_test(on_a_crowded_board_the_deep_coach_is_safe_and_searches_more),
        cmocka_unit_test(of_equal_chains_it_fires_the_one_that_scores_more),
        cmocka_unit_test(its_idea_says_when_the_game_is_lost_or_nearly),
        cmocka_unit_test(in_survival_it_far_outlasts_a_popper_but_not_for_ever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
