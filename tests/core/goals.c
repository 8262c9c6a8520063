// What each goal means, and how goals are read and written.
#include "games/list.h"
#include "support/positions.h"
#include "support/puzzles.h"

#define TWO_CHAIN "game: stones\nqueue: RB GY\nboard:\nB.....\nR.....\nRBB...\n"
#define TWO_LINES "game: blocks\nqueue: I I O\nboard:\nXXX....XXX\nXXX....XXX\n"
#define T_SLOT "game: blocks\nqueue: T O\nboard:\nXXXX......\nXXX...XXXX\nXXXX.XXXXX\n"
#define MINI_SLOT "game: blocks\nqueue: T\nboard:\n.XXXXXXXXX\n"
#define FLAT "game: cube\nsize: 4x4x1\nboard:\n. . . .\n. . . .\n. . . .\n"

typedef struct {
    const char *goal;
    const char *position;
    const char *moves;
    bool met;
} Example;

static const Example EXAMPLES[] = {
    {"chain 2", TWO_CHAIN, "2u", true},
    {"chain 1", TWO_CHAIN, "2u", true},
    {"chain 3", TWO_CHAIN, "2u", false},
    {"chain 2", TWO_CHAIN, "2u 6u", true},
    {"chain 2\nmoves: 1", TWO_CHAIN, "2u 6u", false},
    {"chain 2, clear all", TWO_CHAIN, "2u", true},
    {"chain 2, clear all", TWO_CHAIN, "2u 6u", false},
    {"chain 2", "game: stones\nqueue: RG BG\nboard:\nRR..BB\n", "1u 6u", false},
    {"clear all", "game: stones\nqueue: RB\nboard:\n", "", false},
    {"lines 2", TWO_LINES, "I4u1", false},
    {"lines 2", TWO_LINES, "I4u1 I4u1", true},
    {"perfect clear", TWO_LINES, "I4u1 I4u1", true},
    {"perfect clear", TWO_LINES, "I4u1 I4u1 O1u1", false},
    {"t-spin 2", T_SLOT, "T4d1-spin", true},
    {"t-spin 2", T_SLOT, "T4d1-spin O9u1", true},
    {"t-spin 3", T_SLOT, "T4d1-spin", false},
    {"t-spin 1", MINI_SLOT, "T1r1-mini", false},
    {"lines 1", MINI_SLOT, "T1r1-mini", true},
    {"tile 8", FLAT "2 2 4 .\n", "x-", false},
    {"tile 7", FLAT "2 2 4 .\n", "x- x-", true},
    {"merges 2", FLAT "2 2 4 .\n", "x- x-", true},
    {"merges 3", FLAT "2 2 4 .\n", "x- x-", false},
    {"empty 14", FLAT "2 2 4 .\n", "", false},
    {"empty 14", FLAT "2 2 4 .\n", "x+", true},
    {"corner", FLAT "8 2 . .\n", "", true},
    {"corner", FLAT "8 2 . .\n", "x+", false},
    {"corner", FLAT "G . . .\n", "", false},
    {"", FLAT "8 2 . .\n", "x+", false},
};

static Attempt attempt_with_goal(const char *goal, const char *position) {
    Text text = {0};
    text_printf(&text, "goal: %s\n%s", goal, position);
    return attempt_read(printed_from(&text).text);
}

TEST(each_condition_means_what_the_manual_says) {
    for (int i = 0; i < COUNT_OF(EXAMPLES); i++) {
        Attempt attempt = attempt_with_goal(EXAMPLES[i].goal, EXAMPLES[i].position);
        attempt_play(&attempt, EXAMPLES[i].moves);
        if (attempt_has_succeeded(&attempt) != EXAMPLES[i].met) {
            fail_msg("goal \"%s\" after \"%s\"", EXAMPLES[i].goal, EXAMPLES[i].moves);
        }
    }
}

TEST(a_move_that_loses_meets_no_goal) {
    Text text = {0};
    text_printf(&text, "game: stones\nqueue: RB GY\nboard:\n%sX..RR.\n",
                repeat_row("X.....", 9).text);
    Attempt attempt = attempt_with_goal("chain 1", printed_from(&text).text);
    attempt_play(&attempt, "4u");
    assert_true(attempt_has_succeeded(&attempt));
    attempt_play(&attempt, "1u");
    assert_true(attempt.puzzle.position.over);
    assert_false(attempt_has_succeeded(&attempt));
}

TEST(a_goal_is_written_back_in_its_plain_form) {
    Attempt attempt =
        attempt_with_goal("ＣＨＡＩＮ２，Clear   All, # why not\nMoves:3\ntitle: A: B",
                          "game: stones\nboard:\nR.....\n");
    Text text = {0};
    puzzle_write(&attempt.puzzle, &text);
    assert_string_equal(
        printed_from(&text).text,
        "game: stones\nmode: standard\ngoal: chain 2, clear all\nmoves: 3\nboard:\nR.....\n");
}

TEST(a_bad_goal_is_refused_with_its_line_and_cause) {
    static const char *const CASES[][2] = {
        {"goal: lines 2", "unknown goal \"lines 2\"; a stones goal is made of chain N, clear all"},
        {"goal: chain", "needs a whole number from 1"},
        {"goal: chain 0", "not \"0\""},
        {"goal: chain 9223372036854775808", "needs a whole number"},
        {"goal: chain 2 clear all", "not \"2 clear all\""},
        {"goal: clear all 2", "takes nothing after it"},
        {"goal: chain 2,, chain 3", "\"chain\" twice"},
        {"moves: 0", "from 1 to 9999"},
        {"goal: chains 2", "unknown goal \"chains 2\""},
        {"moves: 10000", "from 1 to 9999"},
        {"moves: many", "not \"many\""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Text text = {0};
        text_printf(&text, "game: stones\n%s\nboard:\n", CASES[i][0]);
        Puzzle puzzle;
        Error error;
        assert_false(puzzle_read(text.data, text.length, &puzzle, &error));
        text_free(&text);
        assert_int_equal(error.line, 2);
        assert_contains(error.message, CASES[i][1]);
    }
}

TEST(a_goal_has_room_for_every_condition_of_its_game) {
    for (int i = 0; i < GAME_COUNT; i++) {
        assert_in_range(GAMES[i]->judge->condition_count, 1, MAX_CONDITIONS);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_condition_means_what_the_manual_says),
        cmocka_unit_test(a_move_that_loses_meets_no_goal),
        cmocka_unit_test(a_goal_is_written_back_in_its_plain_form),
        cmocka_unit_test(a_bad_goal_is_refused_with_its_line_and_cause),
        cmocka_unit_test(a_goal_has_room_for_every_condition_of_its_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
