// What each goal means, and how goals are read and written.
#include "games/stones/game.h"
#include "games/stones/notation/puzzle_goal.h"
#include "support/positions.h"
#include "support/puzzles.h"

#define TWO_CHAIN "game: stones\nqueue: RB GY\nboard:\nB.....\nR.....\nRBB...\n"
// "3u" pops four red, four blue and a nuisance at once, and then four green.
#define TWO_AT_ONCE                                                                                \
    "game: stones\nmode: classic\nqueue: RB YY\nboard:\nG.....\nG.....\nG.....\nRG.BBB\nRR.XYP\n"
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
    {"stones at once exactly 9", TWO_AT_ONCE, "3u", true},
    {"stones at once exactly 4", TWO_AT_ONCE, "3u", true},
    {"stones at once exactly 8", TWO_AT_ONCE, "3u", false},
    {"stones at once exactly 8 coloured", TWO_AT_ONCE, "3u", true},
    {"stones at once 10", TWO_AT_ONCE, "3u", false},
    {"stones at once 5 red", TWO_AT_ONCE, "3u", false},
    {"stones at once 1 nuisance", TWO_AT_ONCE, "3u", true},
    {"colours at once exactly 2", TWO_AT_ONCE, "3u", true},
    {"colours at once 3", TWO_AT_ONCE, "3u", false},
    {"places at once 2", TWO_AT_ONCE, "3u", true},
    {"places at once 2 blue", TWO_AT_ONCE, "3u", false},
    {"group exactly 4 green", TWO_AT_ONCE, "3u", true},
    {"group 5", TWO_AT_ONCE, "3u", false},
    {"group 4 yellow", TWO_AT_ONCE, "3u", false},
    {"stones in all exactly 13", TWO_AT_ONCE, "3u", true},
    {"stones in all exactly 12", TWO_AT_ONCE, "3u", false},
    {"stones in all 12 coloured", TWO_AT_ONCE, "3u", true},
    {"colours in all exactly 3", TWO_AT_ONCE, "3u", true},
    {"colours in all exactly 2", TWO_AT_ONCE, "3u", false},
    {"clear all green", TWO_AT_ONCE, "3u", true},
    {"clear all nuisance", TWO_AT_ONCE, "3u", true},
    {"clear all coloured", TWO_AT_ONCE, "3u", false},
    {"chain exactly 1", TWO_AT_ONCE, "3u", false},
    {"chain exactly 2, clear all red, together", TWO_AT_ONCE, "3u", true},
    {"chain 2, clear all red", TWO_AT_ONCE, "3u 1u", true},
    {"chain 2, clear all red, together", TWO_AT_ONCE, "3u 1u", false},
    {"lines exactly 1", TWO_LINES, "I4u1 I4u1", false},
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
        {"goal: clear all 2", "may name a colour, but not \"2\""},
        {"goal: chain 2 red", "not \"2 red\""},
        {"goal: group 4 nuisance", "not \"4 nuisance\""},
        {"goal: chain 1, clear all, group 4, stones in all 4, colours in all 1", "at most 4"},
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

static Goal goal_of(const char *goal) {
    return attempt_with_goal(goal, TWO_AT_ONCE).puzzle.goal;
}

static void assert_goal_is(const Game *game, const Goal *goal, const char *expected) {
    Text text = {0};
    Text wanted = {0};
    goal_write(game, goal, &text);
    text_printf(&wanted, "goal: %s\n", expected);
    assert_string_equal(printed_from(&text).text, printed_from(&wanted).text);
}

TEST(what_is_left_of_a_goal_leaves_out_what_is_met_for_good) {
    static const char *const CASES[][2] = {
        {"chain 2, clear all", "clear all"},
        {"chain 2, clear all, together", "chain 2, clear all, together"},
        {"chain 3, stones in all 20, colours in all 2", "chain 3, stones in all 7"},
        {"chain 2", "chain 2"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Attempt attempt = attempt_with_goal(CASES[i][0], TWO_AT_ONCE);
        attempt_play(&attempt, "3u");
        Goal rest = goal_remainder(&STONES, &attempt.puzzle.goal, &attempt.progress);
        assert_goal_is(&STONES, &rest, CASES[i][1]);
    }
}

TEST(the_goals_of_chain_puzzles_are_read_and_written_in_both_codes) {
    static const char *const CASES[][3] = {
        {"u05", "0_0_5_0_", "chain exactly 5"},
        {"v0c", "0_0_12_1_", "chain 12"},
        {"200", "_0", "clear all"},
        {"260", "_1", "clear all nuisance"},
        {"w34", "0_0_4_0_5", "chain exactly 4, clear all blue, together"},
        {"x72", "0_0_2_1_2", "chain 2, clear all coloured, together"},
        {"E03", "1_0_3_0_", "colours at once exactly 3"},
        {"H2A", "2_4_36_1_", "stones at once 36 green"},
        {"J42", "3_6_2_1_", "places at once 2 yellow"},
        {"Q57", "4_7_7_0_", "group exactly 7 purple"},
        {"b04", "5_0_4_1_", "colours in all 4"},
        {"c1Z", "6_3_61_0_", "stones in all exactly 61 red"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Goal goal;
        Notes notes = {0};
        puzzle_goal_read_ishikawa(span_of(CASES[i][0]), &goal, &notes);
        assert_goal_is(&STONES, &goal, CASES[i][2]);
        puzzle_goal_read_pon2(span_of(CASES[i][1]), &goal, &notes);
        assert_goal_is(&STONES, &goal, CASES[i][2]);
        goal = goal_of(CASES[i][2]);
        Name code;
        assert_true(puzzle_goal_write_ishikawa(&goal, &code));
        assert_string_equal(code.text, CASES[i][0]);
        assert_true(puzzle_goal_write_pon2(&goal, &code));
        assert_string_equal(code.text, CASES[i][1]);
    }
}

TEST(a_code_may_carry_a_colour_or_a_number_that_its_kind_has_no_use_for) {
    Goal goal;
    Notes notes = {0};
    puzzle_goal_read_ishikawa(span_of("u76"), &goal, &notes);
    assert_goal_is(&STONES, &goal, "chain exactly 6");
    puzzle_goal_read_ishikawa(span_of("219"), &goal, &notes);
    assert_goal_is(&STONES, &goal, "clear all red");
}

TEST(a_bad_code_is_named_and_some_goals_have_no_code) {
    Goal goal;
    static const char *const CODES[] = {"u0",  "z05",      "u85", "u0!",
                                        "u00", "7_0_1_0_", "_8",  "0_0_2"};
    for (int i = 0; i < COUNT_OF(CODES); i++) {
        Notes notes = {0};
        (strchr(CODES[i], '_') != NULL ? puzzle_goal_read_pon2 : puzzle_goal_read_ishikawa)(
            span_of(CODES[i]), &goal, &notes);
        assert_int_equal(goal.count, 0);
        assert_int_equal(notes.count, 1);
        assert_contains(notes.list[0].message, CODES[i]);
    }
    static const char *const GOALS[] = {"chain 2, clear all", "chain 2, group 5", "chain 64",
                                        "group 5, clear all, together"};
    for (int i = 0; i < COUNT_OF(GOALS); i++) {
        Name code;
        goal = goal_of(GOALS[i]);
        assert_false(puzzle_goal_write_ishikawa(&goal, &code));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_condition_means_what_the_manual_says),
        cmocka_unit_test(a_move_that_loses_meets_no_goal),
        cmocka_unit_test(a_goal_is_written_back_in_its_plain_form),
        cmocka_unit_test(a_bad_goal_is_refused_with_its_line_and_cause),
        cmocka_unit_test(what_is_left_of_a_goal_leaves_out_what_is_met_for_good),
        cmocka_unit_test(the_goals_of_chain_puzzles_are_read_and_written_in_both_codes),
        cmocka_unit_test(a_code_may_carry_a_colour_or_a_number_that_its_kind_has_no_use_for),
        cmocka_unit_test(a_bad_code_is_named_and_some_goals_have_no_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
