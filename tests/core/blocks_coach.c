// The coach of Blocks plays each mode well, and grades fairly. The budgets here are small.
#include "analysis/grade.h"
#include "games/blocks/game.h"
#include "games/blocks/rules/rules.h"
#include "support/positions.h"
#include "tools/simulate.h"

enum {
    MARATHON,
    SPRINT,
    ULTRA,
    DIG,
};

enum {
    NODES = 4000,
    PLAIN_MOVES = 40,
};

#define WELL "XXXXXXXXX."

static Position coach_plays(int variant, int moves, uint64_t seed) {
    Simulation simulation = {
        .game = &BLOCKS,
        .variant = variant,
        .player = PLAYER_COACH,
        .max_moves = moves,
        .nodes = NODES,
    };
    Position end;
    assert_true(simulate_game(&simulation, seed, &end));
    return end;
}

TEST(ultra_attacks_with_spins) {
    Position end = coach_plays(ULTRA, 200, 1);
    assert_true(blocks_state(&end)->attack >= 135);
    assert_true(blocks_state(&end)->spins >= 15);
}

TEST(marathon_clears_in_fours) {
    Position end = coach_plays(MARATHON, 200, 1);
    assert_false(end.over);
    assert_true(blocks_state(&end)->fours >= 17);
}

TEST(sprint_wastes_few_pieces) {
    Position end = coach_plays(SPRINT, 103, 1);
    assert_true(end.won);
}

TEST(dig_takes_little_more_than_two_pieces_a_line) {
    const int games = 10;
    int pieces = 0;
    for (int seed = 1; seed <= games; seed++) {
        Position end = coach_plays(DIG, 100, (uint64_t)seed);
        assert_true(end.won);
        pieces += end.moves;
    }
    assert_true(pieces <= 42 * games);
}

static GradedMove judge(const Position *position, Move move) {
    Coach *coach = coach_new(&BLOCKS);
    GradedMove result;
    assert_true(grade_move(coach, position, move, EFFORT_FAST, &result));
    coach_free(coach);
    return result;
}

static GradedMove judge_on(const char *mode, const char *queue, const char *row, int height,
                           const char *move) {
    Board board = board_read("game: blocks\nmode: %s\nqueue: %s\nboard:\n%s", mode, queue,
                             repeat_row(row, height).text);
    return judge(&board.position, board_find_move(&board, move));
}

// No T is in sight, or ultra could turn the roof into a T-spin. Even so it loses little attack.
TEST(roofing_the_well_is_faulted_in_every_mode) {
    for (int i = 0; i < BLOCKS.variant_count; i++) {
        GradedMove result = judge_on(BLOCKS.variants[i].mode, "O L I J Z S", WELL, 4, "O9u5");
        bool scores_attack = i == ULTRA || BLOCKS.variants[i].is_versus;
        assert_true(result.grade >= (scores_attack ? GRADE_INACCURACY : GRADE_BLUNDER));
        assert_string_equal(result.fault.code, "fault_hole");
        assert_int_equal(result.fault.numbers[0], 10);
    }
}

TEST(topping_out_loses_everything) {
    GradedMove result = judge_on("marathon", "O T I L", WELL, 18, "O5u19");
    assert_int_equal(result.loss, FULL_WORTH);
    assert_int_equal(result.worth, 0);
    assert_string_equal(result.fault.code, "tops_out");
}

TEST(sprint_does_not_fault_a_single) {
    GradedMove result = judge_on("sprint", "I O L J T S", "XXXXXX....", 1, "I7u1");
    assert_true(grade_is_sound(result.grade));
}

TEST(the_worth_falls_as_the_stack_goes_wrong) {
    int clean = judge_on("ultra", "O L I J T S", WELL, 4, "O1u5").worth;
    int holed = judge_on("ultra", "O L I J T S", "XXXX.XXXX.", 6, "O5u7").worth;
    int tall = judge_on("ultra", "O L I J T S", "X.XX.XXXX.", 16, "O1u17").worth;
    int dying = judge_on("ultra", "O L I J T S", "X.XX.XXXX.", 18, "O1u19").worth;
    assert_true(clean > 600);
    assert_in_range(holed, tall + 100, clean - 100);
    assert_true(tall > dying);
    assert_true(dying < 150);
}

// The plain player keeps nine columns flat and free of holes, and the last one for an I.
static int plain_cost(const Position *position) {
    const BlocksState *state = blocks_state(position);
    int heights[BLOCKS_COLUMNS] = {0};
    for (int y = 0; y < BLOCKS_ROWS; y++) {
        for (int x = 0; x < BLOCKS_COLUMNS; x++) {
            heights[x] = plane_has(&state->board.filled, x, y) ? y + 1 : heights[x];
        }
    }
    int cost = 60 * blocks_count_holes(&state->board) + 20 * heights[BLOCKS_COLUMNS - 1];
    for (int x = 1; x < BLOCKS_COLUMNS - 1; x++) {
        int step = abs(heights[x] - heights[x - 1]);
        cost += step * (step + 1);
    }
    return cost + blocks_height(&state->board) - 40 * state->fours;
}

// It thinks of the piece in hand, hold, and the piece after.
static int plain_choice(const Position *position, int depth, Move *choice) {
    MoveList list;
    BLOCKS.rules->list_moves(position, depth > 1 ? MOVES_ALL : MOVES_WITHOUT_HOLD, &list);
    int least = INT16_MAX;
    for (int i = 0; i < list.count; i++) {
        Position after = *position;
        BLOCKS.rules->apply(&after, list.moves[i], NULL);
        int cost = plain_cost(&after);
        Move next = 0;
        cost += depth > 1 ? plain_choice(&after, depth - 1, &next) : 0;
        if (cost < least) {
            least = cost;
            *choice = list.moves[i];
        }
    }
    return least;
}

// In Ultra it gives up attack each time that it spends a T, so fewer of its moves are sound there.
TEST(a_plain_four_line_stacker_is_sound_in_every_mode_with_no_garbage) {
    for (int variant = 0; variant < BLOCKS.variant_count; variant++) {
        if (BLOCKS.variants[variant].has_garbage) {
            continue;
        }
        Dealer dealer = {.random = random_new(1, STREAM_DEAL)};
        Position position = game_start(&BLOCKS, variant, 1);
        int grades[GRADE_COUNT] = {0};
        for (int i = 0; i < PLAIN_MOVES; i++) {
            BLOCKS.rules->deal(&position, &dealer, NULL);
            Move move = 0;
            plain_choice(&position, 2, &move);
            grades[judge(&position, move).grade]++;
            BLOCKS.rules->apply(&position, move, NULL);
        }
        assert_true(blocks_state(&position)->fours >= 2);
        int tenths = variant == ULTRA ? 8 : 9;
        assert_true(grades[GRADE_BEST] + grades[GRADE_GOOD] >= PLAIN_MOVES * tenths / 10);
        assert_int_equal(grades[GRADE_BLUNDER], 0);
    }
}

static void assert_advises(int variant, const char *queue, const char *rows, const char *move) {
    Board board = board_read("game: blocks\nmode: %s\nqueue: %s\nboard:\n%s",
                             BLOCKS.variants[variant].mode, queue, rows);
    Coach *coach = coach_new(&BLOCKS);
    for (Effort effort = EFFORT_FAST; effort <= EFFORT_NORMAL; effort++) {
        assert_true(coach_rank(coach, &board.position, BLOCKS_AI.budget(&board.position, effort)));
        assert_string_equal(BLOCKS.notation->name_move(coach->ranking.plans[0].line[0]).text, move);
    }
    coach_free(coach);
}

TEST(a_perfect_clear_comes_first_in_every_mode) {
    for (int variant = 0; variant < BLOCKS.variant_count; variant++) {
        assert_advises(variant, "O I S T Z L", repeat_row("XXXXXXXX..", 2).text, "O9u1");
        assert_advises(variant, "I O S T Z L", "XXXXXX....", "I7u1");
    }
}

TEST(four_lines_are_taken_at_once_in_every_mode) {
    const char *rows = "XX........\n" WELL "\n" WELL "\n" WELL "\n" WELL;
    for (int variant = 0; variant < BLOCKS.variant_count; variant++) {
        assert_advises(variant, "I T S O Z L", rows, "I10r1");
    }
}

TEST(marathon_spins_in_for_the_double) {
    assert_advises(MARATHON, "T I S O Z L", "XXXX......\nXXX...XXXX\nXXXX.XXXXX", "T4d1-spin");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ultra_attacks_with_spins),
        cmocka_unit_test(marathon_clears_in_fours),
        cmocka_unit_test(sprint_wastes_few_pieces),
        cmocka_unit_test(dig_takes_little_more_than_two_pieces_a_line),
        cmocka_unit_test(roofing_the_well_is_faulted_in_every_mode),
        cmocka_unit_test(topping_out_loses_everything),
        cmocka_unit_test(sprint_does_not_fault_a_single),
        cmocka_unit_test(a_plain_four_line_stacker_is_sound_in_every_mode_with_no_garbage),
        cmocka_unit_test(the_worth_falls_as_the_stack_goes_wrong),
        cmocka_unit_test(a_perfect_clear_comes_first_in_every_mode),
        cmocka_unit_test(four_lines_are_taken_at_once_in_every_mode),
        cmocka_unit_test(marathon_spins_in_for_the_double),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
