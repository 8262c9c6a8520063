// The log of training, and what comes of it: idle reviews, drills, the plan, medals and progress.
#include "app/training/plan.h"
#include "app/practice/lessons.h"
#include "app/profile/deletion.h"
#include "app/profile/drills.h"
#include "app/profile/profile.h"
#include "app/support/fields.h"
#include "app/support/training.h"
#include "app/training/homework.h"
#include "app/training/progress.h"
#include "games/list.h"
#include "support/games.h"

static const char DRILL[] = "game: cube\nsize: 4x4x1\nboard:\n2 2 . .\n. . . .\n. . . .\n. . . 4\n";

TEST(a_drill_comes_back_at_longer_gaps_and_a_miss_starts_them_again) {
    static const int GAPS[] = {1, 3, 7, 21};
    drill_keep(&tab->app, DRILL);
    assert_true(drill_pass(&tab->app, DRILL));
    today += DAY_MS;
    drill_keep(&tab->app, DRILL);
    for (int i = 0; i < COUNT_OF(GAPS); i++) {
        assert_int_equal(count_due(), 1);
        assert_true(drill_pass(&tab->app, DRILL));
        today += (GAPS[i] - 1) * DAY_MS;
        assert_int_equal(count_due(), 0);
        assert_false(drill_pass(&tab->app, DRILL));
        today += DAY_MS;
    }
    Text file = player_export();
    assert_true(drill_pass(&tab->app, DRILL));
    player_import(&file);
    drill_offer(&tab->app, DRILL);
    today += 100 * DAY_MS;
    assert_int_equal(count_due(), 0);
    text_free(&file);
}

static int review_all(void) {
    Homework homework = {.app = &tab->app};
    int count = 0;
    for (PastGame past; homework_next_game(&homework, &past); count++) {
        homework_review(&homework, &past);
        assert_false(homework_next_game(&homework, &past));
        tab_answer_all();
    }
    homework_close(&homework);
    return count;
}

TEST(a_finished_game_is_reviewed_once_and_gives_the_plan_its_game_theme_and_drill) {
    assert_true(profile_is_new(&tab->app));
    GameController *game = player_open(tab, request_of("blocks", .mode = "ultra", .seed = "1"));
    player_lose(game);
    player_leave(game);
    assert_false(profile_is_new(&tab->app));
    assert_int_equal(review_all(), 1);
    assert_int_equal(review_all(), 0);
    DayPlan plan = plan_of(NULL);
    Skill skill = skill_in(plan.game);
    assert_string_equal(plan.game->name, "blocks");
    assert_true(skill.reviews == 1 && skill.costliest_habit >= 0 && plan.theme != NO_THEME);
    assert_int_equal(plan_next_step(&plan), PLAN_DRILLS);
    assert_int_equal(plan.streak.current, 1);
}

TEST(a_review_that_is_stopped_is_done_another_time) {
    GameController *game = player_open(tab, request_of("blocks", .mode = "ultra", .seed = "1"));
    player_lose(game);
    player_leave(game);
    Homework homework = {.app = &tab->app};
    PastGame past;
    assert_true(homework_next_game(&homework, &past));
    homework_review(&homework, &past);
    homework_stop_review(&homework);
    assert_searches(0);
    assert_true(homework_next_game(&homework, &past));
    homework_review(&homework, &past);
    tab_fail_search();
    assert_false(homework_next_game(&homework, &past));
    assert_int_equal(skill_in(past.result.game).reviews, 0);
}

TEST(a_habit_chooses_the_theme_and_the_lesson_and_the_plan_holds_all_day) {
    add_review("blocks", "spins", 900, 60);
    add_review("blocks", "holes", 100, 60);
    today += DAY_MS;
    for (int again = 0; again < 2; again++) {
        DayPlan plan = plan_of(NULL);
        assert_string_equal(games_syllabus(plan.game)->themes[plan.theme], "t-spin-double");
        assert_string_equal(LESSONS[plan.lesson].id, "blocks/t-spin-double");
        assert_int_equal(plan_puzzle_theme(&plan, 0), plan.theme);
        assert_int_equal(plan_puzzle_theme(&plan, 2), NO_THEME);
        assert_in_range(plan.minutes, 5, 10);
        add_review("blocks", "holes", 9000, 10);
        add_review("cube", "order", 9000, 10);
    }
}

TEST(a_first_days_plan_follows_its_games_and_holds_while_its_puzzles_are_solved) {
    add_event("stones", EVENT_PUZZLE);
    add_review("blocks", "holes", 900, 50);
    DayPlan before = plan_of(NULL);
    assert_string_equal(before.game->name, "blocks");
    add_event("blocks", EVENT_PUZZLE);
    DayPlan after = plan_of(NULL);
    assert_true(before.theme != NO_THEME);
    assert_true(after.theme == before.theme && after.lesson == before.lesson);
}

TEST(a_newcomer_is_still_new_after_a_look_at_the_medals_and_begins_with_lessons) {
    add_event("cube", EVENT_MEDALS);
    assert_true(profile_is_new(&tab->app));
    add_event("stones", EVENT_LESSON);
    assert_false(profile_is_new(&tab->app));
    DayPlan plan = plan_of(NULL);
    assert_int_equal(plan_next_step(&plan), PLAN_LESSON);
    assert_int_equal(plan.steps[PLAN_PUZZLE_SET].wanted, 0);
    today += DAY_MS;
    assert_int_equal(plan_of(NULL).steps[PLAN_PUZZLE_SET].wanted, PLAN_PUZZLES);
}

TEST(a_game_that_has_never_been_played_begins_with_its_lessons) {
    add_review("blocks", "holes", 900, 50);
    DayPlan cube = plan_of(game_named("cube"));
    assert_int_equal(plan_next_step(&cube), PLAN_LESSON);
    assert_string_equal(LESSONS[cube.lesson].id, "cube/first-merge");
    assert_int_equal(plan_of(game_named("blocks")).steps[PLAN_PUZZLE_SET].wanted, PLAN_PUZZLES);
}

TEST(a_finished_plan_stays_done_and_the_days_mistake_waits_for_tomorrow) {
    const Game *game = game_named("cube");
    for (int i = 0; i < PLAN_PUZZLES; i++) {
        add_event("cube", EVENT_PUZZLE);
    }
    add_event("cube", EVENT_LESSON);
    assert_int_equal(plan_of(game).minutes, 3);
    player_add_past_game(game_request_daily(game, app_today(&tab->app)), 20, 100);
    drill_keep(&tab->app, DRILL);
    DayPlan plan = plan_of(game);
    assert_int_equal(plan_next_step(&plan), PLAN_STEP_COUNT);
    today += DAY_MS;
    assert_int_equal(plan_of(game).steps[PLAN_DRILLS].wanted, 1);
}

TEST(the_days_challenge_is_done_by_the_players_own_calendar) {
    time_zone = 9 * DAY_MS / 24;
    today = today / DAY_MS * DAY_MS + DAY_MS / 2;
    const Game *game = game_named("cube");
    PastGame daily = {.began_at = today, .day = app_today(&tab->app)};
    daily.result = (Result){.game = game, .record = 100, .ranked = true};
    profile_take_in(&tab->app, &daily);
    assert_int_equal(plan_of(game).steps[PLAN_DAILY].done, 1);
    // It is the next morning there, and still the same day in UTC.
    today += 10 * DAY_MS / 24;
    assert_int_equal(plan_of(game).steps[PLAN_DAILY].done, 0);
}

TEST(the_streak_counts_any_training_and_any_daily_by_the_players_own_calendar) {
    time_zone = -8 * 60 * MINUTE_MS;
    add_review("stones", "scatters", 1, 90);
    today += DAY_MS;
    GameController *game =
        player_open(tab, game_request_daily(game_named("cube"), app_today(&tab->app)));
    player_move(game, 20);
    player_leave(game);
    today += DAY_MS;
    assert_int_equal(plan_of(NULL).streak.current, 2);
    add_review("blocks", "holes", 1, 90);
    assert_int_equal(plan_of(NULL).streak.current, 3);
    today += 2 * DAY_MS;
    assert_int_equal(plan_of(NULL).streak.current, 0);
}

TEST(progress_is_by_day_and_then_by_week_and_says_which_habits_shrink) {
    const Game *game = game_named("blocks");
    for (int day = 0; day < 28; day++) {
        today += DAY_MS;
        add_review("blocks", day % 2 == 0 ? "holes" : "well", day % 2 == 0 ? 3000 - 100 * day : 500,
                   50 + day);
        TrainingLog log = training_log_read(&tab->app);
        Progress progress = progress_of_player(&tab->app, &log, &(PastGames){0}, game);
        const Period *last = &progress.periods[progress.count - 1];
        free(log.events);
        assert_int_equal(progress.days, day < 21 ? 1 : 7);
        assert_int_equal(last->accuracy, day < 21 ? 50 + day : 47 + day);
        assert_true(last->speed == 200 && last->puzzle_rating == NO_FIGURE);
    }
    Skill skill = skill_in(game);
    Text json = {0};
    skill_write_json(game, &skill, &json);
    assert_contains(json.data, "\"theme\":\"dig\",\"share\":61,\"trend\":\"shrinking\"");
    assert_contains(json.data, "\"theme\":\"four-lines\",\"share\":38,\"trend\":\"steady\"");
    text_free(&json);
}

static Medals medals_today(Homework *homework, const Game *game) {
    TrainingLog log = training_log_read(&tab->app);
    Medals medals = homework_medals(homework, &log, game, app_today(&tab->app));
    free(log.events);
    return medals;
}

TEST(medals_are_set_once_rise_in_order_and_are_won_by_the_days_result) {
    Homework homework = {.app = &tab->app};
    const Game *game = game_named("stones");
    assert_false(medals_today(&homework, game).is_set);
    tab_answer_all();
    Medals medals = medals_today(&homework, game);
    const int64_t *scores = medals.scores.scores;
    assert_true(medals.won == 0 && 0 < scores[0] && scores[0] < scores[1] && scores[1] < scores[2]);
    assert_searches(0);
    assert_int_equal(plan_of(NULL).streak.current, 0);
    PastGame played = {
        today, today, app_today(&tab->app), {game, daily_variant(game), .record = scores[1]},
        false, 0};
    profile_take_in(&tab->app, &played);
    assert_int_equal(medals_today(&homework, game).won, 2);
}

TEST(a_stored_log_with_every_kind_of_event_opens_whole) {
    Text file = golden_file("training.export");
    player_import(&file);
    TrainingLog log = training_log_read(&tab->app);
    Text lines = {0};
    assert_int_equal(log.count, 9);
    for (size_t i = 0; i < log.count; i++) {
        text_add(&lines, "| ");
        training_event_write(&log.events[i], &lines);
    }
    assert_contains(text_string(&file), text_string(&lines));
    assert_int_equal(log.events[0].puzzle.rating, 660);
    assert_int_equal(log.events[2].rush.solved, 14);
    assert_int_equal(log.events[3].review.accuracy, 62);
    assert_int_equal(log.events[4].trainer.level, 2);
    assert_int_equal(log.events[7].medals.scores[2], 20450);
    free(log.events);
    text_free(&lines);
    text_free(&file);
}

TEST(deleting_everything_empties_the_log_for_good_and_can_be_undone) {
    add_review("cube", "order", 1, 90);
    delete_everything(&tab->app);
    add_review("cube", "order", 1, 90);
    assert_int_equal(skill_in(game_named("cube")).reviews, 1);
    deletion_undo(&tab->app);
    assert_int_equal(skill_in(game_named("cube")).reviews, 2);
}

TEST(a_line_of_the_log_is_read_back_and_a_damaged_one_is_refused) {
    static const char *const SOUND[] = {
        "5 0 blocks puzzle - 77 900 1 4000 t-spin-double dig\n", "5 0 cube rush - 12\n",
        "5 0 stones review - 40 80 40 9000 scatters=120\n", "5 0 blocks trainer tki 3 2 1\n"};
    static const char *const REFUSED[] = {"x 0 cube rush - 1",
                                          "5 0 cube rush -",
                                          "5 0 go rush - 1",
                                          "5 0 cube duel - 1",
                                          "5 0 cube review - 1 1 1 1 order=x",
                                          "5 0 cube rush - 9999999999999999"};
    TrainingEvent event;
    Refusal refusal;
    for (int i = 0; i < COUNT_OF(SOUND); i++) {
        Span page = span_of(SOUND[i]);
        Text again = {0};
        assert_true(training_event_read(&page, &event, &refusal));
        training_event_write(&event, &again);
        assert_string_equal(printed_from(&again).text, SOUND[i]);
    }
    for (int i = 0; i < COUNT_OF(REFUSED); i++) {
        Span page = span_of(REFUSED[i]);
        assert_false(training_event_read(&page, &event, &refusal));
    }
}

static void show_plan(const char *game) {
    DayPlan plan = plan_of(game_named(game));
    plan_write_json(&plan, fields_open());
}

static void finish_course(const Game *game) {
    Course course = lessons_course(game);
    for (int i = 0; i < course.count; i++) {
        profile_mark_lesson(&tab->app, course.first + i);
    }
}

TEST(the_plan_lists_its_steps_in_order_and_has_no_next_once_they_are_done) {
    add_review("blocks", "spins", 900, 60);
    today += DAY_MS;
    show_plan("blocks");
    assert_field("theme", "t-spin-double");
    assert_field("lesson", "blocks/t-spin-double");
    assert_field("next", "puzzles");
    assert_field("steps.0", "{\"name\":\"puzzles\",\"wanted\":6,\"done\":0}");
    assert_field("steps.3", "missing");
    for (int i = 0; i < 7; i++) {
        add_event("blocks", EVENT_PUZZLE);
    }
    add_event("blocks", EVENT_LESSON);
    show_plan("blocks");
    assert_field("steps.0.done", "6");
    assert_field("next", "daily");
    player_add_past_game(game_request_daily(game_named("blocks"), app_today(&tab->app)), 9, 100);
    show_plan("blocks");
    assert_field("next", "null");
    assert_field("streak", "2");
}

TEST(a_habits_lesson_that_is_solved_gives_way_to_the_next_of_the_course) {
    add_review("blocks", "spins", 900, 60);
    profile_mark_lesson(&tab->app, lessons_find("blocks/t-spin-double"));
    assert_int_equal(plan_of(NULL).lesson, lessons_course(game_named("blocks")).first);
}

TEST(after_the_last_lesson_the_plan_has_none_but_the_one_that_was_done_today) {
    finish_course(game_named("cube"));
    add_event("cube", EVENT_LESSON);
    show_plan("cube");
    assert_field("lesson", "null");
    assert_field("theme", "null");
    assert_field("steps.1", "{\"name\":\"lesson\",\"wanted\":1,\"done\":1}");
    today += DAY_MS;
    show_plan("cube");
    assert_field("steps.1.name", "daily");
}

TEST(a_beginner_who_turns_to_puzzles_gets_the_usual_plan) {
    add_event("cube", EVENT_LESSON);
    assert_int_equal(plan_of(NULL).steps[PLAN_LESSON].wanted, 4);
    add_event("cube", EVENT_PUZZLE);
    DayPlan plan = plan_of(NULL);
    assert_true(plan.steps[PLAN_LESSON].wanted == 1 && plan.steps[PLAN_PUZZLE_SET].wanted == 6);
}

TEST(the_plans_game_is_that_of_the_last_two_weeks_or_else_the_last_played) {
    add_review("blocks", "holes", 1, 90);
    today += 14 * DAY_MS;
    player_play(request_of("cube"), 1);
    assert_string_equal(plan_of(NULL).game->name, "blocks");
    today += DAY_MS;
    assert_string_equal(plan_of(NULL).game->name, "cube");
    // Every game has the first of these themes, and only one has the second.
    assert_string_equal(plan_choose_game(&tab->app, span_of("rescue"))->name, "cube");
    assert_string_equal(plan_choose_game(&tab->app, span_of("twist"))->name, "blocks");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(a_drill_comes_back_at_longer_gaps_and_a_miss_starts_them_again),
        device_test(a_finished_game_is_reviewed_once_and_gives_the_plan_its_game_theme_and_drill),
        device_test(a_review_that_is_stopped_is_done_another_time),
        device_test(a_habit_chooses_the_theme_and_the_lesson_and_the_plan_holds_all_day),
        device_test(the_streak_counts_any_training_and_any_daily_by_the_players_own_calendar),
        device_test(progress_is_by_day_and_then_by_week_and_says_which_habits_shrink),
        device_test(medals_are_set_once_rise_in_order_and_are_won_by_the_days_result),
        device_test(a_line_of_the_log_is_read_back_and_a_damaged_one_is_refused),
        device_test(deleting_everything_empties_the_log_for_good_and_can_be_undone),
        device_test(a_first_days_plan_follows_its_games_and_holds_while_its_puzzles_are_solved),
        device_test(a_newcomer_is_still_new_after_a_look_at_the_medals_and_begins_with_lessons),
        device_test(the_days_challenge_is_done_by_the_players_own_calendar),
        device_test(the_plan_lists_its_steps_in_order_and_has_no_next_once_they_are_done),
        device_test(a_habits_lesson_that_is_solved_gives_way_to_the_next_of_the_course),
        device_test(after_the_last_lesson_the_plan_has_none_but_the_one_that_was_done_today),
        device_test(a_beginner_who_turns_to_puzzles_gets_the_usual_plan),
        device_test(the_plans_game_is_that_of_the_last_two_weeks_or_else_the_last_played),
        device_test(a_game_that_has_never_been_played_begins_with_its_lessons),
        device_test(a_finished_plan_stays_done_and_the_days_mistake_waits_for_tomorrow),
        device_test(a_stored_log_with_every_kind_of_event_opens_whole),
    };
    return run_in_both(tests);
}
