// Every lesson is complete, can be solved, and is not solved by luck.
#include "app/practice/lessons.h"
#include "analysis/solve.h"
#include "games/list.h"
#include "support/positions.h"
#include "support/puzzles.h"

enum {
    FEWEST_LESSONS = 15, // a game
    // A twentieth of the default, so that the page can show a solution without a wait.
    LESSON_NODE_BUDGET = DEFAULT_NODE_BUDGET / 20,
    RANDOM_ATTEMPTS = 200,
};

#define assert_lesson(index, condition)                                                            \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("%s: %s", LESSONS[index].id, #condition);                                     \
        }                                                                                          \
    } while (0)

TEST(each_game_has_a_course_and_each_lesson_its_own_id) {
    for (int game = 0; game < GAME_COUNT; game++) {
        int count = 0;
        for (int i = 0; i < LESSON_COUNT; i++) {
            Span id = span_of(LESSONS[i].id);
            bool in_folder = span_equals(span_take_until(&id, '/'), GAMES[game]->name);
            assert_lesson(i, in_folder ==
                                 (attempt_read(LESSONS[i].source).puzzle.game == GAMES[game]));
            count += in_folder;
        }
        assert_true(count >= FEWEST_LESSONS);
    }
    for (int i = 0; i < LESSON_COUNT; i++) {
        for (int other = 0; other < i; other++) {
            assert_string_not_equal(LESSONS[i].id, LESSONS[other].id);
        }
    }
}

TEST(each_lesson_has_all_its_texts) {
    for (int i = 0; i < LESSON_COUNT; i++) {
        for (int field = 0; field < PROSE_FIELD_COUNT; field++) {
            assert_lesson(i, lesson_prose(i, PROSE_FIELDS[field].key).length > 0);
        }
    }
}

TEST(each_lesson_is_solved_in_exactly_its_limit) {
    for (int i = 0; i < LESSON_COUNT; i++) {
        Puzzle puzzle = lesson_puzzle(i);
        Solution solution = solve_puzzle(&puzzle, NULL, LESSON_NODE_BUDGET);
        assert_lesson(i, solution.result == SOLVE_SOLVED);
        assert_lesson(i, solution.move_count > 0);
        assert_lesson(i, solution.move_count == puzzle.goal.move_limit);
    }
}

static bool succeeds_at_random(Attempt attempt, Random *random) {
    for (int i = 0; i < attempt.puzzle.goal.move_limit; i++) {
        MoveList list = attempt_moves(&attempt);
        if (list.count == 0) {
            return false;
        }
        attempt_apply(&attempt, list.moves[random_below(random, list.count)]);
    }
    return attempt_has_succeeded(&attempt);
}

TEST(most_sequences_of_moves_fail_each_lesson) {
    for (int i = 0; i < LESSON_COUNT; i++) {
        Attempt start = attempt_read(LESSONS[i].source);
        Random random = random_new(1, STREAM_PLAYER);
        int successes = 0;
        for (int attempt = 0; attempt < RANDOM_ATTEMPTS; attempt++) {
            successes += succeeds_at_random(start, &random);
        }
        assert_lesson(i, successes < RANDOM_ATTEMPTS / 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_game_has_a_course_and_each_lesson_its_own_id),
        cmocka_unit_test(each_lesson_has_all_its_texts),
        cmocka_unit_test(each_lesson_is_solved_in_exactly_its_limit),
        cmocka_unit_test(most_sequences_of_moves_fail_each_lesson),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
