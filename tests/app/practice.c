// Lessons, "Show me", second tries and drills.
#include "app/profile/drills.h"
#include "app/profile/profile.h"
#include "app/support/student.h"
#include "sim/records.h"

static Error error;

TEST(a_solved_lesson_is_ticked_sets_no_best_and_leads_to_the_next) {
    for (int i = 0; i < GAME_COUNT; i++) {
        int lesson = student_open_lesson(LESSONS[lessons_course(GAMES[i]).first].id);
        assert_int_equal(practice_next_step(&practice), NEXT_STEP_NONE);
        assert_false(profile_has_lesson(&tab->app, lesson));
        student_solve();
        assert_true(profile_has_lesson(&tab->app, lesson));
        assert_int_equal(practice_next_step(&practice), NEXT_STEP_LESSON);
        int variant = controller_play(&practice.base)->position.variant;
        assert_int_equal(profile_best(&tab->app, GAMES[i], variant), NO_RECORD);
        student_leave();
    }
    assert_int_equal(count_saves() + count_past_games(), 0);
}

TEST(the_last_lesson_of_a_course_leads_to_no_other_game) {
    Course course = lessons_course(GAMES[0]);
    student_open_lesson(LESSONS[course.first + course.count - 1].id);
    student_solve();
    assert_int_equal(practice_next_step(&practice), NEXT_STEP_TRY_AGAIN);
    student_leave();
}

TEST(a_demonstration_earns_no_tick_even_when_it_is_redone) {
    int lesson = student_open_lesson("stones/first-chain");
    practice_demonstrate(&practice, now);
    tab_answer_all();
    player_wait(&practice.base, SETTLE_MS);
    assert_int_equal(arena_verdict(&practice.arena), VERDICT_SOLVED);
    assert_int_equal(practice_next_step(&practice), NEXT_STEP_TRY_YOURSELF);
    practice_undo(&practice, now);
    practice_redo(&practice, now);
    player_wait(&practice.base, SETTLE_MS);
    assert_int_equal(arena_verdict(&practice.arena), VERDICT_SOLVED);
    assert_false(profile_has_lesson(&tab->app, lesson));
    practice_take_next_step(&practice, now);
    student_solve();
    assert_true(profile_has_lesson(&tab->app, lesson));
    student_leave();
}

TEST(a_lesson_is_ticked_after_an_idea_but_not_after_the_move) {
    int lesson = student_open_lesson("stones/first-chain");
    for (int stages = HINT_MOVE; stages >= HINT_IDEA; stages--) {
        for (int stage = 0; stage < stages; stage++) {
            hint_more(&practice.hints, now);
        }
        tab_answer_all();
        student_solve();
        assert_int_equal(profile_has_lesson(&tab->app, lesson), stages == HINT_IDEA);
        assert_int_equal(practice_next_step(&practice),
                         stages == HINT_IDEA ? NEXT_STEP_LESSON : NEXT_STEP_TRY_YOURSELF);
        practice_take_next_step(&practice, now);
    }
    student_leave();
}

TEST(the_player_ends_a_demonstration_by_touching_the_position) {
    student_open_lesson("stones/build-stairs");
    practice_demonstrate(&practice, now);
    assert_searches(1);
    student_play("1u");
    assert_searches(0);
    assert_int_equal(practice.demonstration.state, DEMONSTRATION_OFF);
    student_leave();
}

// In column 3 the first pair loses the game.
static const char TALL[] = "game: stones\nmode: classic\nqueue: GB RR\nboard:\n"
                           ".X....\n.XR...\n.XRX..\n.XXX..\n.XXX..\n.XXX..\n"
                           ".XXX..\n.XXX..\n.XXX..\n.XXX..\n.XXX..\n.XXX..\n";

static GradedMove open_mistake(void) {
    Board board = board_read("%s", TALL);
    ReviewedMove move = {.number = 1, .position = board.position};
    Coach *coach = coach_new(board.game);
    assert_true(grade_move(coach, &board.position, board_find_move(&board, "3u"), EFFORT_FAST,
                           &move.graded));
    coach_free(coach);
    assert_false(grade_is_sound(move.graded.grade));
    assert_true(practice_open_mistake(&practice, &tab->app, board.game, &move, now, &error));
    return move.graded;
}

static RetryOutcome try_move(Move move) {
    student_play_move(move);
    tab_answer_all();
    return practice.retry.outcome;
}

TEST(a_mistake_that_is_put_right_at_once_leaves_no_drill_whatever_is_tried_next) {
    GradedMove graded = open_mistake();
    assert_int_equal(try_move(graded.best.line[0]), RETRY_RIGHT);
    practice_undo(&practice, now);
    assert_int_equal(try_move(graded.played.line[0]), RETRY_WRONG);
    assert_true(practice.retry.is_solved);
    assert_int_equal(count_drills(), 0);
    student_leave();
}

TEST(a_missed_mistake_comes_back_until_it_is_solved_at_the_first_try) {
    GradedMove graded = open_mistake();
    for (int visit = 0; visit < 2; visit++) {
        assert_int_equal(try_move(graded.played.line[0]), RETRY_WRONG);
        practice_reset(&practice, now);
        assert_int_equal(try_move(graded.best.line[0]), RETRY_RIGHT);
        assert_int_equal(count_drills(), 1);
        student_leave();
        assert_true(practice_open_drill(&practice, &tab->app, NULL, "", now, &error));
    }
    assert_int_equal(try_move(graded.best.line[0]), RETRY_RIGHT);
    assert_int_equal(count_drills(), 0);
    student_leave();

    assert_true(practice_open_drill(&practice, &tab->app, NULL, "", now, &error));
    assert_int_equal(practice.lesson, lessons_course(GAMES[0]).first);
    student_leave();
}

TEST(being_shown_the_answer_is_a_miss_but_an_idea_or_leaving_is_not) {
    GradedMove graded = open_mistake();
    hint_more(&practice.hints, now);
    tab_answer_all();
    student_leave();
    assert_int_equal(count_drills(), 0);

    open_mistake();
    hint_more(&practice.hints, now);
    hint_more(&practice.hints, now);
    tab_answer_all();
    assert_int_equal(hint_best(&practice.hints)->plan.line[0], graded.best.line[0]);
    assert_int_equal(count_drills(), 1);
    student_leave();
}

TEST(a_move_is_not_right_because_the_coach_named_it_for_the_next_position) {
    drill_keep(&tab->app, TALL);
    assert_true(practice_open_drill(&practice, &tab->app, NULL, "", now, &error));
    Move losing = move_named(&practice.base, "3u");
    practice_set_ranked(&practice, true);
    tab_answer_all();
    student_play("4u");
    static Answer next = {.is_last = true, .advice = {.effort = EFFORT_NORMAL, .count = 1}};
    next.advice.moves[0].plan = (Plan){.line_length = 1, .line = {losing}};
    app_take_answer(&tab->app, practice.hints.search.id, &next, now);
    tab_answer_all();
    assert_int_equal(hint_best(&practice.hints)->plan.line[0], losing);
    practice_undo(&practice, now);
    assert_int_equal(try_move(losing), RETRY_WRONG);
    student_leave();
}

TEST(a_try_that_cannot_be_judged_is_taken_back_and_is_no_miss) {
    GradedMove graded = open_mistake();
    student_play_move(graded.best.line[0]);
    tab_fail_search();
    assert_moves(&practice, 0);
    assert_int_equal(practice.retry.outcome, RETRY_OPEN);
    assert_int_equal(count_drills(), 0);
    student_leave();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(a_solved_lesson_is_ticked_sets_no_best_and_leads_to_the_next),
        device_test(the_last_lesson_of_a_course_leads_to_no_other_game),
        device_test(a_demonstration_earns_no_tick_even_when_it_is_redone),
        device_test(a_lesson_is_ticked_after_an_idea_but_not_after_the_move),
        device_test(the_player_ends_a_demonstration_by_touching_the_position),
        device_test(a_mistake_that_is_put_right_at_once_leaves_no_drill_whatever_is_tried_next),
        device_test(a_missed_mistake_comes_back_until_it_is_solved_at_the_first_try),
        device_test(being_shown_the_answer_is_a_miss_but_an_idea_or_leaving_is_not),
        device_test(a_move_is_not_right_because_the_coach_named_it_for_the_next_position),
        device_test(a_try_that_cannot_be_judged_is_taken_back_and_is_no_miss),
    };
    return run_in_browser(tests);
}
