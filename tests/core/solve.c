// The solver against a search that prunes nothing, and its three answers.
#include "analysis/solve.h"
#include "support/positions.h"
#include "support/puzzles.h"

enum {
    UNSOLVED = INT32_MAX,
    BLOCKS_WIDTH = 10,
};

typedef void BoardWriter(Random *random, Text *out);

static int fewest_moves(const Attempt *attempt, int moves_left) {
    if (attempt_has_succeeded(attempt)) {
        return 0;
    }
    int fewest = UNSOLVED;
    if (moves_left > 0) {
        MoveList list = attempt_moves(attempt);
        for (int i = 0; i < list.count; i++) {
            Attempt next = *attempt;
            attempt_apply(&next, list.moves[i]);
            int rest = fewest_moves(&next, moves_left - 1);
            fewest = rest < fewest ? rest + 1 : fewest;
        }
    }
    return fewest;
}

static Solution solve(const Attempt *attempt) {
    return solve_puzzle(&attempt->puzzle, &attempt->progress, DEFAULT_NODE_BUDGET);
}

// Returns whether the puzzle has a solution.
static bool check_against_brute_force(const char *text) {
    Attempt attempt = attempt_read(text);
    int expected = fewest_moves(&attempt, attempt.puzzle.goal.move_limit);
    Solution solution = solve(&attempt);
    int found = solution.result == SOLVE_SOLVED ? solution.move_count : UNSOLVED;
    if (found != expected || solution.result == SOLVE_LIMIT) {
        fail_msg("%d moves in place of %d for\n%s", found, expected, text);
    }
    for (int i = 0; i < solution.move_count; i++) {
        assert_true(game_allows(attempt.puzzle.game, &attempt.puzzle.position, solution.moves[i]));
        attempt_apply(&attempt, solution.moves[i]);
    }
    assert_int_equal(attempt_has_succeeded(&attempt), expected != UNSOLVED);
    return expected != UNSOLVED;
}

// Both answers must turn up, or the boards would not test the pruning.
static void check_boards(const char *goal, int moves, int count, BoardWriter *write_board) {
    Random random = random_new(1, STREAM_PLAYER);
    int solved = 0;
    for (int i = 0; i < count; i++) {
        Text text = {0};
        text_printf(&text, "goal: %s\nmoves: %d\n", goal, moves);
        write_board(&random, &text);
        solved += check_against_brute_force(printed_from(&text).text);
    }
    if (solved == 0 || solved == count) {
        fail_msg("%d of %d boards for \"%s\" have a solution", solved, count, goal);
    }
}

static void add_letters(Random *random, const char *letters, int count, Text *out) {
    for (int i = 0; i < count; i++) {
        text_add_char(out, letters[random_below(random, (int)strlen(letters))]);
    }
    text_add_char(out, '\n');
}

static void write_stones(Random *random, Text *out) {
    text_printf(out, "game: stones\nmode: %s\nqueue: ",
                random_below(random, 2) == 0 ? "standard" : "classic");
    add_letters(random, "RRBBG", 6, out);
    text_add(out, "board:\n");
    add_letters(random, "......RBX", 6, out);
    add_letters(random, ".RRBBG", 6, out);
}

// Two or three lines that lack eight or twelve grains, mostly side by side.
static void write_blocks(Random *random, Text *out) {
    text_add(out, "game: blocks\nqueue: ");
    add_letters(random, "IOTSZJLJL", 3, out);
    text_add(out, "hold: ");
    add_letters(random, "   TIO", 1, out);
    int lines = 2 + random_below(random, 2);
    int depths[BLOCKS_WIDTH] = {0};
    int x = random_below(random, BLOCKS_WIDTH);
    for (int gaps = random_below(random, 4) == 0 ? 12 : 8; gaps > 0;) {
        if (depths[x] < lines) {
            depths[x]++;
            gaps--;
        }
        x = (x + random_below(random, 2)) % BLOCKS_WIDTH;
    }
    text_add(out, "board:\n");
    for (int depth = 1; depth <= lines; depth++) {
        for (x = 0; x < BLOCKS_WIDTH; x++) {
            text_add_char(out, depths[x] >= depth ? '.' : 'X');
        }
        text_add_char(out, '\n');
    }
}

// A well and a ledge, which several orders of moves clear with different combos.
static void write_combo(Random *random, Text *out) {
    text_add(out, "game: blocks\nqueue: ");
    add_letters(random, "IOTSZJL", 3, out);
    text_add(out, "board:\nXXXXXXX...\nXXXXXXXX..\nXXXXXXXXX.\nXXXXXXXXX.\nX.XXXXXXXX\n");
}

static void write_t_slot(Random *random, Text *out) {
    text_add(out, "game: blocks\nqueue: ");
    add_letters(random, "IOTTSZJL", 3, out);
    text_add(out, "board:\nXX........\nXXX...XXXX\nXXXX.XXXXX\n");
}

static void write_cube(Random *random, Text *out) {
    static const char *const CELLS[] = {".", ".", ".", ".", ".", ".", "2", "4", "8", "16", "G2"};
    text_add(out, "game: cube\nboard:\n");
    for (int cell = 1; cell <= 27; cell++) {
        text_add(out, CELLS[random_below(random, COUNT_OF(CELLS))]);
        text_add_char(out, cell % 3 == 0 ? '\n' : ' ');
    }
}

TEST(stones_answers_match_brute_force) {
    check_boards("chain 3", 3, 20, write_stones);
    check_boards("attack 2", 3, 30, write_stones);
    check_boards("clear all", 3, 20, write_stones);
    check_boards("chain 2, clear all", 2, 60, write_stones);
}

TEST(blocks_answers_match_brute_force) {
    check_boards("lines 2", 2, 40, write_blocks);
    check_boards("perfect clear", 2, 200, write_blocks);
    check_boards("perfect clear", 3, 20, write_blocks);
    check_boards("t-spin 2, lines 2", 2, 30, write_t_slot);
    check_boards("attack 4", 2, 30, write_t_slot);
    check_boards("attack 3", 3, 12, write_combo);
}

TEST(cube_answers_match_brute_force) {
    check_boards("tile 64", 4, 30, write_cube);
    check_boards("empty 22", 4, 30, write_cube);
    check_boards("merges 5, corner", 3, 40, write_cube);
}

// The lone green cannot pop, so it has to be dropped over the top of column 4.
TEST(a_stone_that_vanishes_above_a_classic_board_is_not_counted) {
    Text text = {0};
    text_printf(
        &text,
        "game: stones\nmode: classic\ngoal: clear all\nmoves: 1\nqueue: RG\nboard:\n...R..\n%s%s",
        repeat_row("..BR..", 2).text, repeat_row("..BB..", 9).text);
    assert_true(check_against_brute_force(printed_from(&text).text));
}

TEST(without_a_limit_the_cube_is_searched_to_exhaustion) {
    // No bound rules this out: the tiles add up, but the glitches keep them apart for ever.
    Attempt attempt =
        attempt_read("game: cube\ngoal: tile 4\nboard:\n2 G G G\nG G G G\nG G G G\n. G G 2\n");
    Solution solution = solve(&attempt);
    assert_int_equal(solution.result, SOLVE_NO_SOLUTION);
    assert_true(solution.nodes > 0);
}

static const char STAIRS[] = "game: stones\ngoal: chain 3\nmoves: 2\nqueue: GB YR RR\nboard:\n"
                             ".RBG..\n.RBG..\n";

TEST(the_budget_is_exact_and_running_out_is_its_own_answer) {
    Attempt attempt = attempt_read(STAIRS);
    int64_t needed = solve(&attempt).nodes;
    assert_int_equal(solve_puzzle(&attempt.puzzle, NULL, needed).result, SOLVE_SOLVED);
    Solution cut_short = solve_puzzle(&attempt.puzzle, NULL, needed - 1);
    assert_int_equal(cut_short.result, SOLVE_LIMIT);
    assert_int_equal(cut_short.nodes, needed - 1);
    assert_int_equal(cut_short.move_count, 0);
}

TEST(moves_already_played_count_toward_the_limit) {
    Attempt good = attempt_read(STAIRS);
    Attempt wasted = good;
    attempt_play(&good, "3l");
    assert_int_equal(solve(&good).move_count, 1);
    attempt_play(&wasted, "6u");
    assert_int_equal(solve(&wasted).result, SOLVE_NO_SOLUTION);
    attempt_play(&good, "1u");
    assert_int_equal(solve(&good).result, SOLVE_SOLVED);
    assert_int_equal(solve(&good).move_count, 0);
}

TEST(progress_so_far_counts_toward_the_goal) {
    Attempt attempt =
        attempt_read("game: blocks\ngoal: lines 2\nqueue: I I\nboard:\nXXX....XXX\nXXX....XXX\n");
    attempt_play(&attempt, "I4u1");
    assert_int_equal(solve(&attempt).result, SOLVE_SOLVED);
    attempt.progress = (GoalProgress){0};
    assert_int_equal(solve(&attempt).result, SOLVE_NO_SOLUTION);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stones_answers_match_brute_force),
        cmocka_unit_test(blocks_answers_match_brute_force),
        cmocka_unit_test(cube_answers_match_brute_force),
        cmocka_unit_test(a_stone_that_vanishes_above_a_classic_board_is_not_counted),
        cmocka_unit_test(without_a_limit_the_cube_is_searched_to_exhaustion),
        cmocka_unit_test(the_budget_is_exact_and_running_out_is_its_own_answer),
        cmocka_unit_test(moves_already_played_count_toward_the_limit),
        cmocka_unit_test(progress_so_far_counts_toward_the_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
