// Which lesson or drill the arena opens, and what counts as a try at it.
#include "app/practice/study_board.h"
#include "app/profile/drills.h"
#include "app/profile/entries.h"
#include "app/profile/profile.h"
#include "app/support/student.h"
#include "base/json.h"

static const char STONES[] = "game: stones\nqueue: RB GY\nboard:\nR.....\n";
static const char BLOCKS[] = "game: blocks\nqueue: O T\nboard:\nXX........\n";

static Error error;

static const char *open_drill(const char *game, const char *id) {
    const Game *wanted = game != NULL ? request_of(game).setup.game : NULL;
    assert_true(practice_open_drill(&practice, &tab->app, wanted, id, now, &error));
    return controller_game(&practice.base)->name;
}

// A review has faulted an I laid flat, where it could have gone down the well.
static void open_missed_well(void) {
    Board board =
        board_read("game: blocks\nqueue: I T S O Z\nboard:\n%s", repeat_row("XXXXXXXXX.", 4).text);
    ReviewedMove move = {.number = 1, .position = board.position};
    move.graded.best = (Plan){.line_length = 1, .line = {board_find_move(&board, "I10r1")}};
    move.graded.played = (Plan){.line_length = 1, .line = {board_find_move(&board, "I7u5")}};
    assert_true(practice_open_mistake(&practice, &tab->app, board.game, &move, now, &error));
}

TEST(a_drill_is_opened_by_its_id_or_its_game_and_a_game_with_none_opens_its_lesson) {
    drill_keep(&tab->app, STONES);
    drill_keep(&tab->app, BLOCKS);
    assert_string_equal(open_drill(NULL, drill_id(span_of(BLOCKS)).text), "blocks");
    assert_true(practice_has_secret(&practice));
    student_leave();
    assert_string_equal(open_drill(NULL, "solved since"), "stones");
    student_leave();
    assert_string_equal(open_drill("blocks", ""), "blocks");
    assert_true(practice.is_retry);
    student_leave();
    open_drill("cube", "");
    assert_int_equal(practice.lesson, lessons_find("cube/first-merge"));
    student_leave();
}

TEST(a_study_is_a_try_at_a_lesson_only_if_it_begins_with_its_puzzle) {
    int lesson = lessons_find("stones/first-chain");
    for (int other = 0; other <= 1; other++) {
        Puzzle puzzle = lesson_puzzle(lesson + other);
        Study study;
        assert_true(study_begin(&study, &puzzle, 1));
        practice_open_study(&practice, &tab->app, &study, lesson, now);
        assert_int_equal(practice.lesson, other ? NO_LESSON : lesson);
        student_leave();
    }
}

TEST(a_lesson_is_described_with_its_words_in_both_languages_and_its_puzzle) {
    int lesson = lessons_find("stones/first-chain");
    Text text = {0};
    json_open_object(&text, NULL);
    lesson_write_json(lesson, &text);
    Printed json = printed_from(&text);
    assert_contains(json.text, "\"id\":\"stones/first-chain\",\"game\":\"stones\"");
    assert_contains(json.text, "\"title\":\"Your first chain\"");
    assert_contains(json.text, "\"title_ja\":\"はじめての連鎖\"");
    assert_contains(json.text, "goal: chain 2");
    assert_int_equal(lesson_prose(lesson, "author").length, 0);
}

TEST(a_lesson_solved_with_the_ranking_on_show_earns_no_tick) {
    int lesson = student_open_lesson("stones/first-chain");
    practice_set_ranked(&practice, true);
    tab_answer_all();
    practice_set_ranked(&practice, false);
    student_solve();
    assert_false(profile_has_lesson(&tab->app, lesson));
    assert_next_step(NEXT_STEP_TRY_YOURSELF);
    student_leave();
}

TEST(nothing_that_is_done_on_an_edited_board_is_a_try_or_a_miss) {
    open_missed_well();
    student_paint(0, 4, "X", "");
    practice_set_ranked(&practice, true);
    practice_set_ranked(&practice, false);
    student_play("I7u5");
    assert_int_equal(practice.retry.outcome, RETRY_OPEN);
    assert_int_equal(count_drills(), 0);
    student_leave();
}

TEST(going_from_one_try_to_another_in_the_study_judges_the_other) {
    open_missed_well();
    student_play("I7u5");
    practice_undo(&practice, now);
    student_play("I10r1");
    assert_int_equal(practice.retry.outcome, RETRY_JUDGING);
    study_board_walk(&practice, WALK_TO_NEXT_BRANCH, now);
    assert_int_equal(practice.retry.outcome, RETRY_WRONG);
    assert_searches(0);
    student_leave();
}

TEST(the_reviews_move_is_not_advised_once_a_hold_has_put_it_out_of_reach) {
    open_missed_well();
    player_tap(&practice.base, BUTTON_HOLD);
    hint_more(&practice.hints, now);
    tab_answer(1);
    Move advised = hint_best(&practice.hints)->plan.line[0];
    assert_contains(controller_game(&practice.base)->notation->name_move(advised).text, "hold-T");
    student_leave();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(a_drill_is_opened_by_its_id_or_its_game_and_a_game_with_none_opens_its_lesson),
        device_test(a_study_is_a_try_at_a_lesson_only_if_it_begins_with_its_puzzle),
        device_test(a_lesson_is_described_with_its_words_in_both_languages_and_its_puzzle),
        device_test(a_lesson_solved_with_the_ranking_on_show_earns_no_tick),
        device_test(nothing_that_is_done_on_an_edited_board_is_a_try_or_a_miss),
        device_test(going_from_one_try_to_another_in_the_study_judges_the_other),
        device_test(the_reviews_move_is_not_advised_once_a_hold_has_put_it_out_of_reach),
    };
    return run_in_browser(tests);
}
