// The progress screen: the plots by day and week, and the habits.
#include "app/training/progress.h"
#include "app/profile/past_games.h"
#include "app/support/fields.h"
#include "app/support/training.h"
#include "app/versus/standings.h"
#include "games/list.h"

static void show_progress(const char *game) {
    TrainingLog log = training_log_read(&tab->app);
    PastGames games = past_games_list(&tab->app);
    Progress progress = progress_of_player(&tab->app, &log, &games, game_named(game));
    progress_write_json(&progress, fields_open());
    free(games.list);
    free(log.events);
}

static void show_skill(const char *name) {
    Skill skill = skill_in(game_named(name));
    skill_write_json(game_named(name), &skill, fields_open());
}

// Gives the rating that it leads to.
static int add_solved(const char *name) {
    TrainingEvent event = {
        .kind = EVENT_PUZZLE, .game = game_named(name), .puzzle = {1, 900, true, 5000}};
    training_log_add(&tab->app, &event);
    Skill skill = skill_in(event.game);
    return rating_rounded(&skill.rating);
}

// Likewise. Level 0 is another person.
static int win_match(const char *name, int level) {
    const Game *game = game_named(name);
    player_add_past_game(game_request_mode(game, game->versus->variant), 40, 100 * level + 20);
    return standings_of(&tab->app, game).rating;
}

TEST(a_days_accuracy_is_that_of_its_graded_games_in_that_game) {
    add_review("blocks", "holes", 1, 60);
    add_review("blocks", "holes", 1, 80);
    add_review("cube", "order", 1, 10);
    TrainingEvent assisted = {
        .kind = EVENT_REVIEW, .game = game_named("blocks"), .review = {0, 0, 500, 1000}};
    training_log_add(&tab->app, &assisted);
    show_progress("blocks");
    assert_field("days", "1");
    assert_field("periods.0.date", "2030-01-25");
    assert_field("periods.5.accuracy", "null");
    assert_field("periods.6.date", "2030-01-31");
    assert_field("periods.6.accuracy", "70");
    assert_field("periods.6.speed", "200");
    assert_field("periods.7", "missing");
    assert_int_equal(skill_in(assisted.game).reviews, 2);
    // The cube has no clock and no rivals.
    show_progress("cube");
    assert_field("periods.6.accuracy", "10");
    assert_field("periods.6.speed", "null");
    assert_field("periods.6.versus", "null");
}

TEST(each_day_has_the_puzzle_rating_at_its_end) {
    add_solved("cube");
    int first = add_solved("cube");
    today += DAY_MS;
    add_solved("blocks");
    today += DAY_MS;
    int second = add_solved("cube");
    show_progress("cube");
    assert_true(first < second);
    assert_int_equal(number_at("periods.4.puzzles"), first);
    assert_field("periods.5.puzzles", "null");
    assert_int_equal(number_at("periods.6.puzzles"), second);
}

TEST(each_day_has_the_versus_rating_after_its_last_match_against_a_rival) {
    win_match("blocks", 0);
    today += DAY_MS;
    win_match("blocks", 1);
    int rating = win_match("blocks", 3);
    today += DAY_MS;
    win_match("stones", 5);
    player_add_past_game(request_of("blocks"), 40, 120);
    show_progress("blocks");
    assert_field("periods.4.versus", "null");
    assert_int_equal(number_at("periods.5.versus"), rating);
    assert_field("periods.6.versus", "null");
}

TEST(the_plot_reaches_back_to_the_first_match_of_one_who_plays_nothing_else) {
    int rating = win_match("blocks", 1);
    today += 10 * DAY_MS;
    show_progress("blocks");
    assert_field("periods.0.date", "2030-01-31");
    assert_int_equal(number_at("periods.0.versus"), rating);
}

TEST(what_is_over_half_a_year_old_or_dated_ahead_is_not_plotted) {
    add_solved("blocks");
    win_match("blocks", 1);
    today += 400 * DAY_MS;
    add_solved("blocks");
    // The clock was wrong, and is put back.
    today -= 100 * DAY_MS;
    TrainingLog log = training_log_read(&tab->app);
    PastGames games = past_games_list(&tab->app);
    Progress progress = progress_of_player(&tab->app, &log, &games, game_named("blocks"));
    assert_true(progress.days == 7 && progress.count == 26);
    for (int i = 0; i < progress.count; i++) {
        assert_int_equal(progress.periods[i].puzzle_rating, NO_FIGURE);
        assert_int_equal(progress.periods[i].versus_rating, NO_FIGURE);
    }
    free(games.list);
    free(log.events);
}

TEST(a_habit_has_no_trend_until_there_are_earlier_games_to_compare) {
    for (int i = 0; i < 3; i++) {
        add_review("blocks", "holes", 100, 80);
    }
    show_skill("blocks");
    assert_field("habits.0.share", "100");
    assert_field("habits.0.trend", "null");
    for (int i = 0; i < 3; i++) {
        add_review("blocks", "holes", 200, 80);
    }
    show_skill("blocks");
    assert_field("habits.0.trend", "growing");
}

TEST(only_the_costliest_habits_are_shown_the_worst_first) {
    static const char *const HABITS[] = {"holes", "tucks", "well", "spins", "height", "finish"};
    TrainingEvent event = {
        .kind = EVENT_REVIEW, .game = game_named("blocks"), .review = {100, 50, 100, 50000}};
    for (int i = 0; i < COUNT_OF(HABITS); i++) {
        event.tags[syllabus_habit_named(games_syllabus(event.game), span_of(HABITS[i]))] =
            300 * (i + 1);
    }
    training_log_add(&tab->app, &event);
    show_skill("blocks");
    assert_field("habits.0.habit", "finish");
    assert_field("habits.1.habit", "height");
    assert_null(strstr(field_at("habits").text, "holes"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(a_days_accuracy_is_that_of_its_graded_games_in_that_game),
        device_test(each_day_has_the_puzzle_rating_at_its_end),
        device_test(each_day_has_the_versus_rating_after_its_last_match_against_a_rival),
        device_test(the_plot_reaches_back_to_the_first_match_of_one_who_plays_nothing_else),
        device_test(what_is_over_half_a_year_old_or_dated_ahead_is_not_plotted),
        device_test(a_habit_has_no_trend_until_there_are_earlier_games_to_compare),
        device_test(only_the_costliest_habits_are_shown_the_worst_first),
    };
    return run_in_browser(tests);
}
