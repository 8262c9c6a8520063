// How well the cube's coach plays, and how fairly it grades.
#include "analysis/review.h"
#include "formats/replay.h"
#include "games/cube/ai/human.h"
#include "games/cube/ai/move_facts.h"
#include "games/cube/game.h"
#include "support/games.h"
#include "support/positions.h"
#include "support/samples.h"
#include "tools/simulate.h"

enum {
    SOLID_VARIANTS = 6,
    SMALL_CLASSIC = 0,
    FLAT = 6,
};

static int count_wins(Simulation simulation, int games) {
    simulation.game = &CUBE;
    simulation.until_won = true;
    simulation.max_moves = INT32_MAX;
    int wins = 0;
    for (int seed = 1; seed <= games; seed++) {
        Position end;
        assert_true(simulate_game(&simulation, (uint64_t)seed, &end));
        wins += end.won;
    }
    return wins;
}

TEST(random_play_and_cycling_the_keys_rarely_win_a_cube) {
    for (int variant = 0; variant < SOLID_VARIANTS; variant++) {
        assert_in_range(count_wins((Simulation){.variant = variant, .player = PLAYER_RANDOM}, 20),
                        0, 1);
        assert_in_range(count_wins((Simulation){.variant = variant, .player = PLAYER_CYCLE}, 20), 0,
                        3);
    }
}

TEST(the_coach_wins_every_mode_on_a_fraction_of_its_budget) {
    for (int variant = 0; variant < CUBE.variant_count; variant++) {
        Simulation simulation = {
            .variant = variant, .player = PLAYER_COACH, .nodes = variant == FLAT ? 150 : 12};
        assert_int_equal(count_wins(simulation, 2), 2);
    }
}

// Also with glitches that stay, tiles too large to merge, and a budget too small for one deal.
TEST(any_board_gets_a_plan_for_each_move_within_the_budget) {
    enum {
        BOARDS = 210,
        NODES_FOR_LINES = 3 * CUBE_MOVES,
        NODES_TO_UNWIND = 200
    };
    Coach *coach = coach_new(&CUBE);
    Random random = random_new(1, STREAM_EFFECTS);
    for (int i = 0; i < BOARDS; i++) {
        Position position = sample_generated(&CUBE, i % CUBE.variant_count, &random);
        int nodes = 1 << random_below(&random, 10);
        coach->cpu = CPU_PORTABLE;
        assert_true(coach_rank(coach, &position, nodes));
        int64_t value = coach->ranking.plans[0].value;
        coach->cpu = cpu_best();
        assert_true(coach_rank(coach, &position, nodes));
        assert_int_equal(coach->ranking.plans[0].value, value);
        assert_in_range(coach->ranking.nodes, 0, nodes + NODES_FOR_LINES + NODES_TO_UNWIND);
        for (int k = 0; k < coach->ranking.count; k++) {
            const Plan *plan = &coach->ranking.plans[k];
            Position after = position;
            for (int move = 0; move < plan->line_length; move++) {
                assert_true(game_allows(&CUBE, &after, plan->line[move]));
                CUBE_RULES.apply(&after, plan->line[move], NULL);
            }
        }
    }
    coach_free(coach);
}

// Keeps the largest tile in a corner, then frees what it can, then makes the largest tile.
static Move plain_move(const Position *position, Random *random) {
    (void)random;
    Move best = 0;
    int most = -1;
    for (Move move = 0; move < CUBE_MOVES; move++) {
        CubeMoveFacts facts = cube_move_facts(position, move);
        const int *features = facts.features;
        int value = 10000 * features[FEATURE_CORNER] + 100 * features[FEATURE_FREE] +
                    features[FEATURE_MADE];
        if (facts.is_legal && value >= most) {
            most = value;
            best = move;
        }
    }
    return best;
}

TEST(any_board_is_weighed_the_same_on_every_cpu) {
    Coach *coach = coach_new(&CUBE);
    Random random = random_new(2, STREAM_EFFECTS);
    for (int i = 0; i < 20 * CUBE.variant_count; i++) {
        Turn turn = {sample_generated(&CUBE, i % CUBE.variant_count, &random), 0};
        if (turn.position.over) {
            continue;
        }
        turn.move = plain_move(&turn.position, NULL);
        Weighing slow;
        Weighing fast;
        coach->cpu = CPU_PORTABLE;
        assert_true(coach_weigh(coach, (WeighParams){&turn, .percent = 20}, &slow));
        coach->cpu = cpu_best();
        assert_true(coach_weigh(coach, (WeighParams){&turn, .percent = 20}, &fast));
        assert_int_equal(slow.played.value, fast.played.value);
        assert_int_equal(slow.loss, fast.loss);
        assert_in_range(fast.loss, 0, FULL_WORTH);
        assert_in_range(fast.worth, 0, FULL_WORTH);
    }
    coach_free(coach);
}

// The play-outs alone would fault some of these, since their player is the weaker.
TEST(a_hint_costs_nothing_even_on_a_crowded_board) {
    Coach *coach = coach_new(&CUBE);
    for (int variant = 0; variant < CUBE.variant_count; variant++) {
        Simulation simulation = {
            .game = &CUBE, .variant = variant, .style = plain_move, .max_moves = INT32_MAX};
        Position position;
        assert_true(simulate_game(&simulation, 1, &position));
        const int length = position.moves;
        for (int left = 1; left <= 6; left++) {
            simulation.max_moves = length - left;
            assert_true(simulate_game(&simulation, 1, &position));
            Effort effort = left % 2 == 0 ? EFFORT_FAST : EFFORT_NORMAL;
            assert_true(coach_rank(coach, &position, CUBE_AI.budget(&position, effort)));
            Move hint = coach->ranking.plans[0].line[0];
            GradedMove graded;
            assert_true(grade_move(coach, &position, hint, EFFORT_FAST, &graded));
            assert_int_equal(graded.loss, 0);
        }
    }
    coach_free(coach);
}

typedef struct {
    int accuracy;
    int moves;
    int grades[GRADE_COUNT];
    int roomy_blunders;
    int corner_faults;
    int late_mistakes; // and blunders, in the last tenth of a game
    int techniques;
} Findings;

// Closes the session.
static void add_review(Session *session, Findings *found) {
    const int roomy_cells = 4;
    int length = session->run.play.position.moves;
    Coach *coach = coach_new(&CUBE);
    Review review;
    review_begin(&review, session, coach, EFFORT_NORMAL);
    for (ReviewedMove move; review_next(&review, &move); found->moves++) {
        const GradedMove *graded = &move.graded;
        const char *fault = graded->fault.code;
        found->grades[graded->grade]++;
        found->roomy_blunders +=
            graded->grade == GRADE_BLUNDER && cube_most_room(&move.position) > roomy_cells;
        found->late_mistakes += graded->grade >= GRADE_MISTAKE && move.number > length * 9 / 10;
        found->techniques += CUBE_AI.find_technique(&move.position, &graded->played).code != NULL;
        if (fault != NULL) {
            found->corner_faults += strcmp(fault, "fault_corner") == 0;
            // The sentence gives the loss as a percentage.
            int64_t cost = graded->fault.numbers[strcmp(fault, "fault_later") == 0 ? 0 : 2];
            assert_in_range(10 * cost, graded->loss - 5, graded->loss + 5);
        }
    }
    assert_false(review.failed);
    found->accuracy += review_accuracy(&review.totals);
    coach_free(coach);
    session_close(session);
}

// The accuracy is the mean of the games'.
static Findings review_games(Simulation simulation, int games) {
    simulation.game = &CUBE;
    simulation.max_moves = 400;
    simulation.nodes = simulation.variant == FLAT ? 300 : 24;
    Findings found = {0};
    for (int seed = 1; seed <= games; seed++) {
        Session session;
        assert_true(simulate_session(&simulation, (uint64_t)seed, &session));
        add_review(&session, &found);
    }
    found.accuracy /= games;
    return found;
}

static int accuracy_with(int variant, int random_percent, int games) {
    Simulation simulation = {
        .variant = variant, .player = PLAYER_COACH, .random_percent = random_percent};
    return review_games(simulation, games).accuracy;
}

TEST(accuracy_falls_as_random_moves_are_mixed_in) {
    for (int variant = SMALL_CLASSIC; variant <= FLAT; variant += FLAT) {
        int own = accuracy_with(variant, 0, 1);
        int mixed = accuracy_with(variant, 50, 4);
        int random = accuracy_with(variant, 100, 4);
        assert_in_range(own, 92, 100);
        assert_in_range(mixed, random + 5, own - 5);
        assert_in_range(random, 0, 35);
    }
}

TEST(a_plain_style_is_graded_as_sound_and_is_seldom_praised) {
    for (int variant = SMALL_CLASSIC; variant <= FLAT; variant += FLAT) {
        Findings found = review_games((Simulation){.variant = variant, .style = plain_move}, 2);
        int sound = found.grades[GRADE_BEST] + found.grades[GRADE_GOOD];
        assert_in_range(100 * sound / max_int(found.moves, 1), 80, 100);
        assert_in_range(found.grades[GRADE_MISTAKE], 0, found.moves * 8 / 100);
        assert_in_range(found.grades[GRADE_BLUNDER], 0, found.moves * 2 / 100);
        assert_int_equal(found.roomy_blunders, 0);
        assert_in_range(found.techniques, 1, found.moves * 5 / 100);
    }
}

static Findings review_case(const char *name) {
    Text text = golden_file(name);
    Session session;
    Refusal refusal;
    assert_true(replay_read(text_string(&text), text.length, &session, &refusal));
    text_free(&text);
    Findings found = {0};
    add_review(&session, &found);
    return found;
}

TEST(a_flat_game_lost_at_256_scores_low_and_its_last_mistakes_are_marked) {
    Findings found = review_case("../cases/flat-lost-at-256.tsubu");
    assert_in_range(found.accuracy, 0, 65);
    assert_true(found.late_mistakes > 0);
}

TEST(a_greedy_game_in_a_cube_is_not_blamed_on_the_corner) {
    Findings found = review_case("../cases/cube-greedy.tsubu");
    assert_in_range(found.accuracy, 0, 65);
    assert_true(found.late_mistakes > 0);
    assert_int_equal(found.corner_faults, 0);
}

static int percent_won_by_human(const Position *position, Move move, int games) {
    Human human = cube_human(position, cpu_best());
    Random random = random_new(1, STREAM_DEAL);
    int wins = 0;
    for (int game = 0; game < games; game++) {
        Slid slid = cube_slid(position, move);
        bool is_alive = true;
        while (is_alive && !board_has_power(&slid.board, human.target)) {
            is_alive = human_play(&human, &slid, CUBE_MOVES, &random) != CUBE_MOVES;
        }
        wins += is_alive;
    }
    return 100 * wins / games;
}

// This fails if the player or a mode is changed and the weights are not learned again.
TEST(the_worth_of_a_move_comes_true_in_every_mode) {
    Coach *coach = coach_new(&CUBE);
    for (int variant = 0; variant < CUBE.variant_count; variant++) {
        Simulation simulation = {.game = &CUBE, .variant = variant, .style = plain_move};
        for (simulation.max_moves = 1; simulation.max_moves < 100; simulation.max_moves += 80) {
            Position position;
            assert_true(simulate_game(&simulation, 1, &position));
            Move move = plain_move(&position, NULL);
            GradedMove graded;
            assert_true(grade_move(coach, &position, move, EFFORT_NORMAL, &graded));
            int gap = percent_won_by_human(&position, move, 300) - graded.worth * 100 / FULL_WORTH;
            assert_in_range(max_int(gap, -gap), 0, 10);
        }
    }
    coach_free(coach);
}

static GradedMove judge(const char *rows, const char *move) {
    Board board = board_read("game: cube\nboard:\n%s", rows);
    Coach *coach = coach_new(&CUBE);
    GradedMove result;
    assert_true(
        grade_move(coach, &board.position, board_find_move(&board, move), EFFORT_NORMAL, &result));
    coach_free(coach);
    return result;
}

TEST(a_move_that_throws_the_game_away_is_a_blunder) {
    const char *rows = "1024 512 256 128\n16 4 128 8\n8 16 32 64\n. 4 8 16";
    GradedMove fatal = judge(rows, "x-");
    assert_int_equal(fatal.grade, GRADE_BLUNDER);
    assert_string_equal(fatal.fault.code, "fault_risk");
    assert_int_equal(fatal.worth, 0);
}

TEST(pulling_a_large_tile_out_of_its_corner_is_a_blunder) {
    GradedMove pulled = judge("1024 512 256 64\n4 8 16 32\n. 2 4 8\n. . 2 2", "y-");
    assert_int_equal(pulled.grade, GRADE_BLUNDER);
    assert_string_equal(pulled.fault.code, "fault_corner");
}

TEST(no_opening_move_is_a_fault) {
    for (Move move = 0; move < 4; move++) {
        GradedMove opening =
            judge(". . . .\n. 2 2 .\n. . 4 .\n. . . .", CUBE.notation->name_move(move).text);
        assert_true(grade_is_sound(opening.grade));
        // A player of human strength wins about two flat games in five.
        assert_in_range(opening.worth, 300, 500);
    }
}

TEST(untidiness_on_a_roomy_board_is_no_mistake) {
    static const char *const MOVES[] = {"x+", "y-"};
    for (int i = 0; i < COUNT_OF(MOVES); i++) {
        GradedMove untidy = judge("2 16 . .\n4 64 . .\n8 2 . .\n2 . . .", MOVES[i]);
        assert_true(untidy.grade < GRADE_MISTAKE);
    }
}

static Reason idea_for(const char *rows) {
    Board board = board_read("game: cube\nboard:\n%s", rows);
    Coach *coach = coach_new(&CUBE);
    assert_true(coach_rank(coach, &board.position, CUBE_AI.budget(&board.position, EFFORT_FAST)));
    Reason idea = CUBE_AI.give_idea(&board.position, coach->ranking.plans);
    coach_free(coach);
    return idea;
}

TEST(the_idea_says_when_the_game_is_lost_or_nearly) {
    assert_string_equal(idea_for("2 4 2 4\n4 2 4 2\n8 16 32 64\n128 128 512 256").code,
                        "idea_lost");
    assert_string_equal(idea_for("8 16 8 16\n16 32 64 8\n4 16 32 4\n128 128 512 1024").code,
                        "idea_danger");
}

TEST(the_idea_points_to_a_merge_of_the_largest_tiles) {
    Reason idea = idea_for(". . . .\n. . . .\n2 . . .\n32768 32768 4 2");
    assert_string_equal(idea.code, "idea_made");
    assert_int_equal(idea.numbers[0], 65536);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_and_cycling_the_keys_rarely_win_a_cube),
        cmocka_unit_test(the_coach_wins_every_mode_on_a_fraction_of_its_budget),
        cmocka_unit_test(any_board_gets_a_plan_for_each_move_within_the_budget),
        cmocka_unit_test(any_board_is_weighed_the_same_on_every_cpu),
        cmocka_unit_test(a_hint_costs_nothing_even_on_a_crowded_board),
        cmocka_unit_test(accuracy_falls_as_random_moves_are_mixed_in),
        cmocka_unit_test(a_plain_style_is_graded_as_sound_and_is_seldom_praised),
        cmocka_unit_test(a_flat_game_lost_at_256_scores_low_and_its_last_mistakes_are_marked),
        cmocka_unit_test(a_greedy_game_in_a_cube_is_not_blamed_on_the_corner),
        cmocka_unit_test(the_worth_of_a_move_comes_true_in_every_mode),
        cmocka_unit_test(a_move_that_throws_the_game_away_is_a_blunder),
        cmocka_unit_test(pulling_a_large_tile_out_of_its_corner_is_a_blunder),
        cmocka_unit_test(no_opening_move_is_a_fault),
        cmocka_unit_test(untidiness_on_a_roomy_board_is_no_mistake),
        cmocka_unit_test(the_idea_says_when_the_game_is_lost_or_nearly),
        cmocka_unit_test(the_idea_points_to_a_merge_of_the_largest_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
