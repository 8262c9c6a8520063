// "Show me", "All solutions" and "Perfect clear chance" in the arena.
#include "app/profile/profile.h"
#include "app/support/student.h"
#include "base/json.h"

// An O fills either gap, and the other O the other.
#define TWO_GAPS "board:\n..XXXXXX..\n..XXXXXX.."
// An I clears the line in one place only.
#define ONE_WAY "game: blocks\nqueue: I\ngoal: lines 1\nboard:\nXXX....XXX"

static Error error;

static Printed inquiry(void) {
    Text text = {0};
    json_open_object(&text, NULL);
    inquiry_write_json(&practice.inquiry, &text);
    json_close_object(&text);
    return printed_from(&text);
}

static Printed solutions(int most) {
    Text text = {0};
    inquiry_write_solutions(&practice.inquiry, most, &text);
    return printed_from(&text);
}

static void list_solutions(void) {
    practice_list_solutions(&practice, now);
    tab_answer_all();
}

#define assert_no_inquiry() assert_string_equal(inquiry().text, "{\"inquiry\":null}")

TEST(all_solutions_are_listed_and_a_click_plays_one_from_its_start) {
    student_open(ONE_WAY);
    assert_no_inquiry();
    practice_list_solutions(&practice, now);
    assert_contains(inquiry().text, "\"is_running\":true,\"is_whole\":false");
    tab_answer_all();
    assert_contains(inquiry().text,
                    "\"is_running\":false,\"is_whole\":true,\"kind\":\"solutions\",\"count\":1,");
    assert_string_equal(solutions(10).text, "[[\"I4u1\"]]");
    assert_string_equal(solutions(0).text, "[]");

    student_play("I1r2");
    practice_show_solution(&practice, 1, now);
    assert_step(1);
    practice_show_solution(&practice, 0, now);
    player_wait(&practice.base, SETTLE_MS);
    assert_verdict(VERDICT_SOLVED);
    student_leave();
}

TEST(a_puzzle_that_is_over_is_solved_from_its_start) {
    student_open(ONE_WAY);
    student_play("I1r2");
    list_solutions();
    assert_step(0);
    assert_string_equal(solutions(10).text, "[[\"I4u1\"]]");
    student_leave();
}

TEST(a_list_that_is_stopped_or_fails_keeps_what_it_has_and_is_not_whole) {
    for (int fails = 0; fails <= 1; fails++) {
        student_open(ONE_WAY);
        practice_list_solutions(&practice, now);
        tab_answer(1);
        if (fails) {
            tab_fail_search();
        } else {
            practice_stop_searching(&practice, now);
        }
        assert_searches(0);
        assert_contains(inquiry().text, "\"is_running\":false,\"is_whole\":false");
        assert_string_equal(solutions(10).text, "[[\"I4u1\"]]");
        student_leave();
    }
}

TEST(the_list_goes_when_the_puzzle_is_edited) {
    student_open(ONE_WAY);
    list_solutions();
    student_paint(0, 1, "X", "");
    assert_no_inquiry();
    student_leave();
}

TEST(the_chance_goes_when_the_stroke_that_made_its_board_goes_on) {
    student_open("game: blocks\nqueue: O O O\n" TWO_GAPS);
    student_paint(2, 0, "I", "drag");
    assert_true(practice_count_odds(&practice, now, &error));
    assert_contains(inquiry().text, "\"is_running\":true");
    student_paint(3, 0, "I", "drag");
    assert_step(1);
    assert_no_inquiry();
    assert_searches(0);
    student_leave();
}

TEST(a_lesson_copied_from_the_list_is_ticked_only_after_a_try_without_it) {
    int lesson = student_open_lesson("stones/first-chain");
    list_solutions();
    student_solve();
    assert_next_step(NEXT_STEP_TRY_YOURSELF);
    practice_take_next_step(&practice, now);
    assert_no_inquiry();
    practice_redo(&practice, now);
    assert_false(profile_has_lesson(&tab->app, lesson));
    practice_reset(&practice, now);
    student_solve();
    assert_true(profile_has_lesson(&tab->app, lesson));
    student_leave();
}

TEST(a_lesson_copied_from_the_list_is_not_ticked_when_the_list_goes) {
    int lesson = student_open_lesson("stones/first-chain");
    list_solutions();
    student_solve();
    student_paint(3, 0, "G", "");
    assert_no_inquiry();
    practice_undo(&practice, now);
    assert_verdict(VERDICT_SOLVED);
    assert_false(profile_has_lesson(&tab->app, lesson));
    student_leave();
}

TEST(the_chance_of_a_perfect_clear_lasts_while_the_board_is_the_same) {
    student_open("game: blocks\nqueue: O O O\n" TWO_GAPS);
    assert_true(practice_count_odds(&practice, now, &error));
    tab_answer_all();
    assert_contains(inquiry().text, "\"is_whole\":true,\"kind\":\"odds\",\"share\":10000,");
    student_play("O1u1");
    assert_no_inquiry();
    student_leave();
}

TEST(the_chance_is_counted_from_no_more_than_the_player_sees) {
    student_open("game: blocks\nqueue: O O T I S Z J L O O\n" TWO_GAPS);
    for (int dealing = 0; dealing <= 1; dealing++) {
        practice_set_options(&practice, (ArenaOptions){.dealing = dealing}, now);
        assert_true(practice_count_odds(&practice, now, &error));
        assert_searches(1);
        const Play *play = controller_play(&practice.base);
        int seen = position_as_seen(play->game, &play->position).queue.length;
        assert_in_range(seen, 1, 9);
        assert_int_equal(tab->searches[0].job->position.queue.length, dealing ? seen : 10);
    }
    student_leave();
}

TEST(stones_has_no_chance_to_count) {
    student_open("game: stones\nqueue: RB\nboard:\n");
    assert_false(practice_count_odds(&practice, now, &error));
    assert_contains(error.message, "stones has no perfect clears");
    assert_no_inquiry();
    assert_searches(0);
    student_leave();
}

TEST(show_me_plays_nothing_while_it_searches_or_once_it_has_failed) {
    student_open(ONE_WAY);
    practice_demonstrate(&practice, now);
    static const Answer PROGRESS = {.solution = {.result = SOLVE_LIMIT, .nodes = 5000}};
    app_take_answer(&tab->app, practice.demonstration.search.id, &PROGRESS, now);
    assert_int_equal(practice.demonstration.state, DEMONSTRATION_SEARCHING);
    assert_int_equal(practice.demonstration.solution.nodes, 5000);
    tab_fail_search();
    player_wait(&practice.base, SETTLE_MS);
    assert_notice(NOTICE_COACH_FAILED);
    assert_int_equal(practice.demonstration.state, DEMONSTRATION_OFF);
    assert_moves(&practice, 0);
    student_leave();
}

TEST(show_me_waits_for_a_stepped_chain_and_counts_a_finish_from_its_moves_as_help) {
    student_open("game: stones\nqueue: RR BB\ngoal: clear all\nboard:\nR....B");
    practice_set_options(&practice, (ArenaOptions){.stepwise = true}, now);
    practice_demonstrate(&practice, now);
    tab_answer_all();
    player_wait(&practice.base, SETTLE_MS);
    assert_next_step(NEXT_STEP_LINK);
    assert_moves(&practice, 1);

    // Back at the start the solver is forgotten, but not that it gave the first move.
    practice_reset(&practice, now);
    practice_set_options(&practice, (ArenaOptions){0}, now);
    practice_redo(&practice, now);
    student_solve();
    assert_next_step(NEXT_STEP_TRY_YOURSELF);
    student_leave();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(all_solutions_are_listed_and_a_click_plays_one_from_its_start),
        device_test(a_puzzle_that_is_over_is_solved_from_its_start),
        device_test(a_list_that_is_stopped_or_fails_keeps_what_it_has_and_is_not_whole),
        device_test(the_list_goes_when_the_puzzle_is_edited),
        device_test(a_lesson_copied_from_the_list_is_ticked_only_after_a_try_without_it),
        device_test(a_lesson_copied_from_the_list_is_not_ticked_when_the_list_goes),
        device_test(the_chance_of_a_perfect_clear_lasts_while_the_board_is_the_same),
        device_test(the_chance_is_counted_from_no_more_than_the_player_sees),
        device_test(stones_has_no_chance_to_count),
        device_test(show_me_plays_nothing_while_it_searches_or_once_it_has_failed),
        device_test(show_me_waits_for_a_stepped_chain_and_counts_a_finish_from_its_moves_as_help),
        device_test(the_chance_goes_when_the_stroke_that_made_its_board_goes_on),
    };
    return run_in_browser(tests);
}
