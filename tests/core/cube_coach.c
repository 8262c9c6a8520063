// How well the cube's coach plays, and how fairly it grades.
#include "analysis/grade.h"
#include "games/cube/ai/move_facts.h"
#include "games/cube/game.h"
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
            assert_in_range(CUBE_AI.worth(&position, plan->value), 0, FULL_WORTH);
        }
    }
    coach_free(coach);
}

// Keeps the largest tile in a corner, then frees what it can, then makes the largest tile.
static Move plain_move(const Position *position) {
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

typedef struct {
    bool is_plain; // or else the coach
    int random_percent;
} Style;

typedef struct {
    int accuracy;
    int percent[GRADE_COUNT];
    int roomy_blunders;
} GradeTotals;

static Move choose(Coach *coach, const Position *position, Style style, Random *random) {
    if (random_below(random, 100) < style.random_percent) {
        MoveList legal;
        CUBE_RULES.list_moves(position, MOVES_ALL, &legal);
        return legal.moves[random_below(random, legal.count)];
    }
    if (style.is_plain) {
        return plain_move(position);
    }
    assert_true(coach_rank(coach, position, position->variant == FLAT ? 300 : 24));
    return coach->ranking.plans[0].line[0];
}

// Grades a sample of the moves of one game or more.
static GradeTotals grade_sample(int variant, Style style) {
    enum {
        GRADED = 100,
        MOVES_APART = 5,
        ROOMY_CELLS = 4,
    };
    Coach *coach = coach_new(&CUBE);
    Dealer dealer = {.random = random_new(1, STREAM_DEAL)};
    Position position = {.over = true};
    int loss = 0;
    GradeTotals totals = {0};
    for (int count = 0; count < GRADED; CUBE_RULES.deal(&position, &dealer, NULL)) {
        if (position.over) {
            position = game_start(&CUBE, variant, 1);
            continue;
        }
        Move move = choose(coach, &position, style, &dealer.random);
        if (position.moves % MOVES_APART == MOVES_APART - 1) {
            GradedMove result;
            assert_true(grade_move(coach, &position, move, EFFORT_FAST, &result));
            loss += result.loss;
            totals.percent[result.grade] += 100 / GRADED;
            totals.roomy_blunders +=
                result.grade == GRADE_BLUNDER && cube_most_room(&position) > ROOMY_CELLS;
            count++;
        }
        CUBE_RULES.apply(&position, move, NULL);
    }
    coach_free(coach);
    totals.accuracy = loss_accuracy(loss / GRADED, 250);
    return totals;
}

TEST(accuracy_falls_as_random_moves_are_mixed_in) {
    for (int variant = SMALL_CLASSIC; variant <= FLAT; variant += FLAT) {
        int own = grade_sample(variant, (Style){.random_percent = 0}).accuracy;
        int mixed = grade_sample(variant, (Style){.random_percent = 25}).accuracy;
        int random = grade_sample(variant, (Style){.random_percent = 100}).accuracy;
        assert_in_range(own, 92, 100);
        assert_in_range(mixed, random + 1, own - 1);
        assert_in_range(random, 0, own - 25);
    }
}

TEST(a_plain_style_is_graded_as_sound) {
    for (int variant = SMALL_CLASSIC; variant <= FLAT; variant += FLAT) {
        GradeTotals totals = grade_sample(variant, (Style){.is_plain = true});
        assert_in_range(totals.percent[GRADE_BEST] + totals.percent[GRADE_GOOD], 80, 100);
        assert_in_range(totals.percent[GRADE_MISTAKE], 0, 8);
        assert_in_range(totals.percent[GRADE_BLUNDER], 0, 2);
        assert_int_equal(totals.roomy_blunders, 0);
    }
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
        assert_in_range(opening.worth, 900, FULL_WORTH);
    }
}

TEST(untidiness_on_a_roomy_board_is_no_blunder) {
    assert_int_equal(judge("2 16 . .\n4 64 . .\n8 2 . .\n2 . . .", "y-").grade, GRADE_MISTAKE);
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
        cmocka_unit_test(accuracy_falls_as_random_moves_are_mixed_in),
        cmocka_unit_test(a_plain_style_is_graded_as_sound),
        cmocka_unit_test(a_move_that_throws_the_game_away_is_a_blunder),
        cmocka_unit_test(pulling_a_large_tile_out_of_its_corner_is_a_blunder),
        cmocka_unit_test(no_opening_move_is_a_fault),
        cmocka_unit_test(untidiness_on_a_roomy_board_is_no_blunder),
        cmocka_unit_test(the_idea_says_when_the_game_is_lost_or_nearly),
        cmocka_unit_test(the_idea_points_to_a_merge_of_the_largest_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
