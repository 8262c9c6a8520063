// The coach's work in idle time, with made-up answers: which games it reviews, drills and medals.
#include "app/training/homework.h"
#include "app/profile/deletion.h"
#include "app/profile/drills.h"
#include "app/support/training.h"

static Answer answer;

// Gives the game that it has reviewed.
static PastGame review_one(Homework *homework, const Board *mistake) {
    PastGame game;
    assert_true(homework_next_game(homework, &game));
    homework_review(homework, &game);
    answer = (Answer){.is_last = true, .summary = {.moves = 20, .graded = 20, .accuracy = 90}};
    if (mistake != NULL) {
        answer.summary.has_mistake = true;
        answer.summary.mistake = mistake->position;
    }
    tab_give_answer(&answer);
    return game;
}

static Board cube_with(int tile) {
    return board_read("game: cube\nsize: 4x4x1\nboard:\n%d . . .\n. . . .\n. . . .\n. . . 2\n",
                      tile);
}

TEST(matches_short_games_and_games_without_a_date_are_passed_over) {
    const Game *blocks = game_named("blocks");
    Homework homework = {.app = &tab->app};
    PastGame wanted = player_add_past_game(request_of("blocks"), 12, 100);
    player_add_past_game(request_of("blocks"), 11, 100);
    player_add_past_game(game_request_mode(blocks, blocks->versus->variant), 50, 120);
    player_store_past_game(&(PastGame){.day = NO_DAY, .result = wanted.result}, "no replay\n");
    assert_int_equal(review_one(&homework, NULL).played_at, wanted.played_at);
    assert_false(homework_next_game(&homework, &wanted));
    assert_int_equal(count_due(), 0);
}

TEST(a_day_of_only_matches_or_short_games_keeps_the_streak) {
    const Game *blocks = game_named("blocks");
    Homework homework = {.app = &tab->app};
    add_event("cube", EVENT_LESSON);
    today += DAY_MS;
    player_add_past_game(game_request_mode(blocks, blocks->versus->variant), 50, 120);
    player_add_past_game(game_request_mode(blocks, blocks->versus->variant), 50, 120);
    today += DAY_MS;
    player_add_past_game(request_of("blocks"), 11, 100);
    for (int visit = 0; visit < 2; visit++) {
        assert_false(homework_next_game(&homework, &(PastGame){0}));
        assert_int_equal(plan_of(NULL).streak.current, 3);
        TrainingLog log = training_log_read(&tab->app);
        assert_int_equal(log.count, 3);
        free(log.events);
    }
}

TEST(the_sixty_latest_games_are_reviewed_the_latest_first) {
    Homework homework = {.app = &tab->app};
    add_event("cube", EVENT_LESSON);
    for (int score = 0; score <= 60; score++) {
        player_add_past_game(request_of("cube"), 20, score);
    }
    add_event("cube", EVENT_PUZZLE);
    for (int score = 60; score > 0; score--) {
        assert_int_equal(review_one(&homework, NULL).result.score, score);
    }
    assert_false(homework_next_game(&homework, &(PastGame){0}));
}

TEST(two_games_that_ended_at_one_time_each_have_a_review_and_no_game_has_two) {
    Homework homework = {.app = &tab->app};
    PastGame game = player_add_past_game(request_of("cube"), 20, 100);
    game.result.game = game_named("blocks");
    game.result.variant = 0;
    player_store_past_game(&game, "no replay\n");
    TrainingEvent event = {.time = game.played_at, .kind = EVENT_LESSON, .game = game.result.game};
    training_log_add(&tab->app, &event);
    review_one(&homework, NULL);
    review_one(&homework, NULL);
    // As if another device had reviewed it too.
    event.kind = EVENT_REVIEW;
    event.review.graded = 20;
    training_log_add(&tab->app, &event);
    assert_int_equal(skill_in(game_named("cube")).reviews, 1);
    assert_int_equal(skill_in(game_named("blocks")).reviews, 1);
}

TEST(a_mistake_becomes_a_drill_unless_it_is_one_or_six_are_due) {
    static const struct {
        int tile;
        size_t due;
    } MISTAKES[] = {{2, 1}, {2, 1}, {4, 2}, {8, 3}, {16, 4}, {32, 5}, {64, 6}, {128, 6}};
    Homework homework = {.app = &tab->app};
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        Board mistake = cube_with(MISTAKES[i].tile);
        player_add_past_game(request_of("cube", .size = "4x4x1"), 20, 100);
        review_one(&homework, &mistake);
        assert_int_equal(count_due(), MISTAKES[i].due);
    }
}

TEST(a_game_whose_file_has_gone_is_not_reviewed) {
    Homework homework = {.app = &tab->app};
    PastGame game = player_add_past_game(request_of("cube"), 20, 100);
    delete_past_game(&tab->app, &game);
    homework_review(&homework, &game);
    assert_searches(0);
}

static Medals medals_of(Homework *homework, const char *game) {
    TrainingLog log = training_log_read(&tab->app);
    Medals medals = homework_medals(homework, &log, game_named(game), app_today(&tab->app));
    free(log.events);
    return medals;
}

TEST(medals_are_of_one_game_and_day_and_a_high_result_wins_all_three) {
    Homework homework = {.app = &tab->app};
    add_event("cube", EVENT_LESSON);
    medals_of(&homework, "cube");
    answer = (Answer){.is_last = true, .medals.scores = {10, 20, 30}};
    tab_give_answer(&answer);
    player_add_past_game(game_request_daily(game_named("cube"), app_today(&tab->app)), 20, 30);
    assert_int_equal(medals_of(&homework, "cube").won, 3);
    assert_false(medals_of(&homework, "blocks").is_set);
    today += DAY_MS;
    assert_false(medals_of(&homework, "cube").is_set);
    assert_searches(1);
    homework_close(&homework);
    assert_searches(0);
}

TEST(medals_that_could_not_be_set_are_not_tried_over_and_over) {
    Homework homework = {.app = &tab->app};
    medals_of(&homework, "cube");
    tab_fail_search();
    assert_false(medals_of(&homework, "cube").is_set);
    assert_notice(NOTICE_COACH_FAILED);
    assert_searches(0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(matches_short_games_and_games_without_a_date_are_passed_over),
        device_test(the_sixty_latest_games_are_reviewed_the_latest_first),
        device_test(two_games_that_ended_at_one_time_each_have_a_review_and_no_game_has_two),
        device_test(a_mistake_becomes_a_drill_unless_it_is_one_or_six_are_due),
        device_test(medals_are_of_one_game_and_day_and_a_high_result_wins_all_three),
        device_test(medals_that_could_not_be_set_are_not_tried_over_and_over),
        device_test(a_day_of_only_matches_or_short_games_keeps_the_streak),
    };
    const struct CMUnitTest in_terminal[] = {
        device_test(a_game_whose_file_has_gone_is_not_reviewed),
    };
    return run_in_both(tests) + run_in_terminal(in_terminal);
}
