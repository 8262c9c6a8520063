// A review as its results arrive, and the moves that it puts first.
#include "app/coach/review_controller.h"
#include "app/support/player.h"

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

// Free its steps afterwards.
static ReviewController review_of(const Marking *markings, int count) {
    ReviewController review = {.steps = calloc((size_t)count, sizeof(ReviewStep)), .count = count};
    assert_non_null(review.steps);
    for (int i = 0; i < count; i++) {
        review.steps[i].move.graded =
            (GradedMove){.grade = markings[i].grade, .loss = markings[i].loss};
        review.steps[i].fault = reason_pack((Reason){.code = markings[i].fault});
    }
    return review;
}

static void check_worst(const Marking *markings, int count, const WorstMoves *expected) {
    ReviewController review = review_of(markings, count);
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

TEST(a_review_that_fails_keeps_what_it_has_and_says_so) {
    ReviewController review;
    open_review(&review);
    tab_answer(1);
    tab_fail_search();
    assert_notice(NOTICE_COACH_FAILED);
    assert_int_equal(review.state, REVIEW_STOPPED);
    assert_int_equal(review.count, 1);
    review_controller_close(&review);
}

TEST(a_game_without_a_move_is_reviewed_at_once_and_a_cut_one_not_at_all) {
    GameController *game = player_open(tab, request_of("cube"));
    Text replay = {0};
    saved_game_write_replay(&game->current.saved, &replay);
    player_leave(game);
    ReviewController review;
    Refusal refusal;
    Span cut = {replay.data, replay.length / 2};
    assert_false(review_controller_open(&review, &tab->app, cut, &refusal));
    assert_true(review_controller_open(&review, &tab->app, span_of(replay.data), &refusal));
    assert_int_equal(review.state, REVIEW_DONE);
    assert_searches(0);
    review_controller_close(&review);
    text_free(&replay);
}

static const Marking SLIPS[] = {
    {GRADE_GOOD, 20, NULL},
    {GRADE_INACCURACY, 70, "a"},
    {GRADE_BEST, 0, NULL},
    {GRADE_MISTAKE, 200, "b"},
};

TEST(a_review_opens_on_a_lesson_or_else_the_first_mistake_inaccuracy_or_move) {
    ReviewController review = review_of(SLIPS, COUNT_OF(SLIPS));
    review.totals.lesson_move = 3;
    assert_int_equal(review_controller_opening_move(&review), 3);
    review.totals.lesson_move = 0;
    assert_int_equal(review_controller_opening_move(&review), 4);
    review.count = 3;
    assert_int_equal(review_controller_opening_move(&review), 2);
    review.count = 1;
    assert_int_equal(review_controller_opening_move(&review), 1);
    free(review.steps);
}

TEST(stepping_through_the_faults_stops_at_the_first_and_the_last) {
    ReviewController review = review_of(SLIPS, COUNT_OF(SLIPS));
    assert_int_equal(review_controller_next_fault(&review, 2, 1), 4);
    assert_int_equal(review_controller_next_fault(&review, 4, 1), 0);
    assert_int_equal(review_controller_next_fault(&review, 4, -1), 2);
    assert_int_equal(review_controller_next_fault(&review, 2, -1), 0);
    free(review.steps);
}

TEST(a_beginners_lesson_is_among_the_worst_moves_however_little_it_cost) {
    const Marking game[] = {
        {GRADE_INACCURACY, 60, "a"}, {GRADE_MISTAKE, 200, "b"}, {GRADE_MISTAKE, 150, "a"},
        {GRADE_MISTAKE, 210, "b"},   {GRADE_MISTAKE, 220, "a"}, {GRADE_MISTAKE, 230, "b"},
        {GRADE_MISTAKE, 240, "a"},   {GRADE_MISTAKE, 130, "b"},
    };
    check_worst(game, COUNT_OF(game), &(WorstMoves){6, {2, 3, 4, 5, 6, 7}});
    ReviewController review = review_of(game, COUNT_OF(game));
    review.totals.lesson_move = 1;
    WorstMoves worst = review_controller_worst_moves(&review);
    WorstMoves expected = {6, {1, 2, 4, 5, 6, 7}};
    assert_memory_equal(&worst, &expected, sizeof worst);
    free(review.steps);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(a_review_keeps_what_it_has_when_it_is_stopped),
        device_test(the_worst_moves_are_the_six_costliest_in_order_and_repeats_come_last),
        device_test(a_review_that_fails_keeps_what_it_has_and_says_so),
        device_test(a_game_without_a_move_is_reviewed_at_once_and_a_cut_one_not_at_all),
        device_test(a_review_opens_on_a_lesson_or_else_the_first_mistake_inaccuracy_or_move),
        device_test(stepping_through_the_faults_stops_at_the_first_and_the_last),
        device_test(a_beginners_lesson_is_among_the_worst_moves_however_little_it_cost),
    };
    return run_in_browser(tests);
}
