// Lessons, "Show me", reviews, second tries and drills.
#include "app/coach/review_controller.h"
#include "app/practice/practice_controller.h"
#include "app/profile/drills.h"
#include "app/profile/profile.h"
#include "app/support/player.h"
#include "sim/records.h"

enum {
    SETTLE_MS = 10000, // longer than any chain here
};

static PracticeController practice;
static Error error;

static void play(Move move) {
    practice_play(&practice, move, now);
    player_wait(&practice.base, SETTLE_MS);
}

static Move move_named(const char *name) {
    Board board = {.game = controller_game(&practice.base),
                   .position = controller_play(&practice.base)->position};
    return board_find_move(&board, name);
}

static void close_practice(void) {
    controller_close(&practice.base, now);
    tab_settle(tab);
}

static int open_lesson(const char *id) {
    int lesson = lessons_find(id);
    assert_true(practice_open_lesson(&practice, &tab->app, lesson, 1, now, &error));
    return lesson;
}

static void solve_lesson(void) {
    Puzzle puzzle = arena_puzzle(&practice.arena);
    Solution solution = solve_puzzle(&puzzle, NULL, DEFAULT_NODE_BUDGET);
    for (int i = 0; i < solution.move_count; i++) {
        play(solution.moves[i]);
    }
    assert_int_equal(arena_verdict(&practice.arena), VERDICT_SOLVED);
}

TEST(a_solved_lesson_is_ticked_sets_no_best_and_leads_to_the_next) {
    for (int i = 0; i < GAME_COUNT; i++) {
        int lesson = open_lesson(LESSONS[lessons_course(GAMES[i]).first].id);
        assert_int_equal(practice_next_step(&practice), NEXT_STEP_NONE);
        assert_false(profile_has_lesson(&tab->app, lesson));
        solve_lesson();
        assert_true(profile_has_lesson(&tab->app, lesson));
        assert_int_equal(practice_next_step(&practice), NEXT_STEP_LESSON);
        int variant = controller_play(&practice.base)->position.variant;
        assert_int_equal(profile_best(&tab->app, GAMES[i], variant), NO_RECORD);
        close_practice();
    }
    assert_int_equal(count_saves() + count_past_games(), 0);
}

TEST(the_last_lesson_of_a_course_leads_to_no_other_game) {
    Course course = lessons_course(GAMES[0]);
    open_lesson(LESSONS[course.first + course.count - 1].id);
    solve_lesson();
    assert_int_equal(practice_next_step(&practice), NEXT_STEP_TRY_AGAIN);
    close_practice();
}

TEST(a_demonstration_earns_no_tick_even_when_it_is_redone) {
    int lesson = open_lesson("stones/first-chain");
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
    solve_lesson();
    assert_true(profile_has_lesson(&tab->app, lesson));
    close_practice();
}

TEST(a_lesson_is_ticked_after_an_idea_but_not_after_the_move) {
    int lesson = open_lesson("stones/first-chain");
    for (int stages = HINT_MOVE; stages >= HINT_IDEA; stages--) {
        for (int stage = 0; stage < stages; stage++) {
            hint_more(&practice.hints, now);
        }
        tab_answer_all();
        solve_lesson();
        assert_int_equal(profile_has_lesson(&tab->app, lesson), stages == HINT_IDEA);
        assert_int_equal(practice_next_step(&practice),
                         stages == HINT_IDEA ? NEXT_STEP_LESSON : NEXT_STEP_TRY_YOURSELF);
        practice_take_next_step(&practice, now);
    }
    close_practice();
}

TEST(the_player_ends_a_demonstration_by_touching_the_position) {
    open_lesson("stones/build-stairs");
    practice_demonstrate(&practice, now);
    assert_searches(1);
    play(move_named("1u"));
    assert_searches(0);
    assert_int_equal(practice.demonstration.state, DEMONSTRATION_OFF);
    close_practice();
}

// Every piece is dropped where it enters.
static void open_review(ReviewController *review) {
    GameController *game = player_open(tab, request_of("blocks", .seed = "5"));
    player_lose(game);
    Text replay = {0};
    Refusal refusal;
    saved_game_write_replay(&game->current.saved, &replay);
    player_leave(game);
    assert_true(review_controller_open(review, &tab->app, span_of(text_string(&replay)), &refusal));
    text_free(&replay);
}

TEST(a_review_keeps_what_it_has_when_it_is_stopped) {
    ReviewController review;
    open_review(&review);
    tab_answer(2);
    assert_int_equal(review.state, REVIEW_RUNNING);
    review_controller_stop(&review);
    assert_searches(0);
    assert_int_equal(review.state, REVIEW_STOPPED);
    assert_int_equal(review.count, 2);
    review_controller_close(&review);
}

typedef struct {
    Grade grade;
    int loss;
    const char *fault;
} Marking;

static void check_worst(const Marking *markings, int count, const WorstMoves *expected) {
    ReviewController review = {.steps = calloc((size_t)count, sizeof(ReviewStep)), .count = count};
    assert_non_null(review.steps);
    for (int i = 0; i < count; i++) {
        review.steps[i].move.graded =
            (GradedMove){.grade = markings[i].grade, .loss = markings[i].loss};
        review.steps[i].fault = reason_pack((Reason){.code = markings[i].fault});
    }
    WorstMoves worst = review_controller_worst_moves(&review);
    assert_memory_equal(&worst, expected, sizeof worst);
    free(review.steps);
}

TEST(the_worst_moves_are_the_six_costliest_in_order_and_repeats_come_last) {
    const Marking game[] = {
        {GRADE_GOOD, 10, NULL},      {GRADE_BLUNDER, 900, "a"}, {GRADE_BLUNDER, 950, "a"},
        {GRADE_INACCURACY, 50, "b"}, {GRADE_MISTAKE, 200, "a"}, {GRADE_MISTAKE, 210, "b"},
        {GRADE_INACCURACY, 60, "a"}, {GRADE_MISTAKE, 190, "c"}, {GRADE_INACCURACY, 70, "c"},
    };
    check_worst(game, COUNT_OF(game), &(WorstMoves){6, {2, 5, 6, 7, 8, 9}});
    check_worst(game, 4, &(WorstMoves){3, {2, 3, 4}});
    check_worst(game, 1, &(WorstMoves){0});
}

static int count_drills(void) {
    Drills drills = drills_list(&tab->app, NULL);
    int count = (int)drills.count;
    drills_free(&drills);
    return count;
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
    play(move);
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
    close_practice();
}

TEST(a_missed_mistake_comes_back_until_it_is_solved_at_the_first_try) {
    GradedMove graded = open_mistake();
    for (int visit = 0; visit < 2; visit++) {
        assert_int_equal(try_move(graded.played.line[0]), RETRY_WRONG);
        practice_reset(&practice, now);
        assert_int_equal(try_move(graded.best.line[0]), RETRY_RIGHT);
        assert_int_equal(count_drills(), 1);
        close_practice();
        assert_true(practice_open_drill(&practice, &tab->app, NULL, "", now, &error));
    }
    assert_int_equal(try_move(graded.best.line[0]), RETRY_RIGHT);
    assert_int_equal(count_drills(), 0);
    close_practice();

    assert_true(practice_open_drill(&practice, &tab->app, NULL, "", now, &error));
    assert_int_equal(practice.lesson, lessons_course(GAMES[0]).first);
    close_practice();
}

TEST(being_shown_the_answer_is_a_miss_but_an_idea_or_leaving_is_not) {
    GradedMove graded = open_mistake();
    hint_more(&practice.hints, now);
    tab_answer_all();
    close_practice();
    assert_int_equal(count_drills(), 0);

    open_mistake();
    hint_more(&practice.hints, now);
    hint_more(&practice.hints, now);
    tab_answer_all();
    assert_int_equal(hint_best(&practice.hints)->plan.line[0], graded.best.line[0]);
    assert_int_equal(count_drills(), 1);
    close_practice();
}

TEST(a_move_is_not_right_because_the_coach_named_it_for_the_next_position) {
    drill_keep(&tab->app, TALL);
    assert_true(practice_open_drill(&practice, &tab->app, NULL, "", now, &error));
    Move losing = move_named("3u");
    practice_set_ranked(&practice, true);
    tab_answer_all();
    play(move_named("4u"));
    static Answer next = {.is_last = true, .advice = {.effort = EFFORT_NORMAL, .count = 1}};
    next.advice.moves[0].plan = (Plan){.line_length = 1, .line = {losing}};
    app_take_answer(&tab->app, practice.hints.search.id, &next, now);
    tab_answer_all();
    assert_int_equal(hint_best(&practice.hints)->plan.line[0], losing);
    practice_undo(&practice, now);
    assert_int_equal(try_move(losing), RETRY_WRONG);
    close_practice();
}

TEST(a_try_that_cannot_be_judged_is_taken_back_and_is_no_miss) {
    GradedMove graded = open_mistake();
    play(graded.best.line[0]);
    tab_fail_search();
    assert_moves(&practice, 0);
    assert_int_equal(practice.retry.outcome, RETRY_OPEN);
    assert_int_equal(count_drills(), 0);
    close_practice();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(a_solved_lesson_is_ticked_sets_no_best_and_leads_to_the_next),
        device_test(the_last_lesson_of_a_course_leads_to_no_other_game),
        device_test(a_demonstration_earns_no_tick_even_when_it_is_redone),
        device_test(a_lesson_is_ticked_after_an_idea_but_not_after_the_move),
        device_test(the_player_ends_a_demonstration_by_touching_the_position),
        device_test(a_review_keeps_what_it_has_when_it_is_stopped),
        device_test(the_worst_moves_are_the_six_costliest_in_order_and_repeats_come_last),
        device_test(a_mistake_that_is_put_right_at_once_leaves_no_drill_whatever_is_tried_next),
        device_test(a_missed_mistake_comes_back_until_it_is_solved_at_the_first_try),
        device_test(being_shown_the_answer_is_a_miss_but_an_idea_or_leaving_is_not),
        device_test(a_move_is_not_right_because_the_coach_named_it_for_the_next_position),
        device_test(a_try_that_cannot_be_judged_is_taken_back_and_is_no_miss),
    };
    return run_in_browser(tests);
}
