// Bests, daily challenges, the history, and moving them all to another device.
#include "app/profile/profile.h"
#include "app/practice/lessons.h"
#include "app/profile/drills.h"
#include "app/profile/entries.h"
#include "app/profile/past_games.h"
#include "app/profile/retention.h"
#include "app/profile/transfer.h"
#include "app/support/player.h"
#include "sim/records.h"
#include "support/games.h"

static const char DRILL[] = "game: stones\nqueue: RR\nboard:\nRR....\n";

static int64_t best_of(GameRequest request) {
    return profile_best(&tab->app, request.setup.game, request.setup.start.variant);
}

static bool offer(GameRequest request, int64_t record) {
    return profile_offer_record(&tab->app, &request, record, 0);
}

static int64_t score_of(const GameController *game) {
    return controller_play(&game->base)->position.score;
}

TEST(a_best_is_a_higher_score_or_a_shorter_time) {
    GameRequest ultra = request_of("blocks", "ultra");
    GameRequest sprint = request_of("blocks", "sprint");
    assert_false(offer(sprint, NO_RECORD));
    assert_true(offer(ultra, 500) && offer(sprint, 500));
    assert_false(offer(ultra, 500) || offer(ultra, 400) || offer(sprint, 600));
    assert_true(offer(ultra, 600) && offer(sprint, 400));
    tab = tab_open();
    assert_int_equal(best_of(ultra), 600);
    assert_int_equal(best_of(sprint), 400);
}

TEST(a_game_sets_its_best_as_it_goes) {
    GameController *game = player_open(tab, request_of("blocks", .seed = "1"));
    player_move(game, 2);
    assert_true(score_of(game) > 0);
    assert_int_equal(best_of(game->request), score_of(game));
    player_lose(game);
    assert_true(game_controller_holds_best(game));
    int64_t best = score_of(game);
    // The same game again only equals it.
    player_lose(game);
    assert_int_equal(score_of(game), best);
    assert_false(game_controller_holds_best(game));
    player_leave(game);
}

TEST(what_was_earned_before_a_hint_counts_and_nothing_after) {
    GameController *game = player_open(tab, request_of("blocks", .seed = "1"));
    player_move(game, 2);
    int64_t earned = score_of(game);
    hint_more(&game->hints, now);
    game = player_reopen(game);
    player_lose(game);
    assert_true(score_of(game) > earned);
    assert_int_equal(best_of(game->request), earned);
    assert_false(game_controller_holds_best(game));
    player_leave(game);
}

TEST(a_game_from_a_position_sets_no_best) {
    GameController *game =
        player_open(tab, request_of("blocks", .position = "game: blocks\nboard:\nXXXXXXXXX."));
    player_lose(game);
    assert_true(score_of(game) > 0);
    assert_int_equal(best_of(game->request), NO_RECORD);
    player_leave(game);
}

TEST(two_programs_keep_both_histories_both_lessons_and_the_larger_best) {
    Tab *tabs[] = {tab, tab_open()};
    GameController *games[] = {player_open(tabs[0], request_of("blocks", .seed = "1")),
                               player_open(tabs[1], request_of("blocks", .seed = "2"))};
    int64_t scores[2];
    for (int i = 0; i < COUNT_OF(games); i++) {
        player_lose(games[i]);
        scores[i] = score_of(games[i]);
        profile_mark_lesson(&tabs[i]->app, i);
        player_leave(games[i]);
    }
    tab = tab_open();
    assert_int_not_equal(scores[0], scores[1]);
    assert_int_equal(best_of(request_of("blocks")), scores[scores[1] > scores[0]]);
    assert_int_equal(count_past_games(), 2);
    assert_true(profile_has_lesson(&tab->app, 0) && profile_has_lesson(&tab->app, 1));
}

static void play_daily(Day day) {
    GameController *game = player_open(tab, request_of("blocks", .daily = day_name(day).text));
    player_lose(game);
    player_leave(game);
}

TEST(a_streak_counts_the_days_whose_challenge_was_played_on_the_day) {
    const Game *game = request_of("blocks").setup.game;
    Day first = app_today(&tab->app);
    play_daily(first);
    today += DAY_MS;
    assert_int_equal(profile_streak(&tab->app, game).current, 1);
    play_daily(first + 1);
    assert_int_equal(profile_streak(&tab->app, game).current, 2);
    today += 2 * DAY_MS;
    play_daily(first + 2);
    assert_int_equal(profile_daily_result(&tab->app, game, first + 2), NO_RECORD);
    assert_int_equal(profile_streak(&tab->app, game).current, 0);
    assert_int_equal(profile_streak(&tab->app, game).longest, 2);
}

TEST(a_daily_counts_on_its_day_or_if_it_runs_past_midnight) {
    Day day = 20000;
    Millis midnight = (day + 1) * DAY_MS;
    assert_true(daily_counts(day, midnight - 1, 0));
    assert_true(daily_counts(day, midnight + MINUTE_MS, 2 * MINUTE_MS));
    assert_false(daily_counts(day, midnight + MINUTE_MS, MINUTE_MS));
    assert_false(daily_counts(day + 2, midnight, 0));
}

TEST(the_next_lesson_is_the_first_that_is_still_to_do) {
    const Game *game = request_of("cube").setup.game;
    Course course = lessons_course(game);
    profile_mark_lesson(&tab->app, course.first);
    profile_mark_lesson(&tab->app, course.first + 2);
    assert_int_equal(profile_next_lesson(&tab->app, game), course.first + 1);
    for (int i = 0; i < course.count; i++) {
        profile_mark_lesson(&tab->app, course.first + i);
    }
    assert_int_equal(profile_next_lesson(&tab->app, game), course.first);
}

// Each has the same replay: a row is listed without reading it.
static void add_past_game(const char *mode, int64_t record) {
    Setup setup = request_of("blocks", mode).setup;
    PastGame game = {
        .played_at = app_timestamp(&tab->app),
        .day = NO_DAY,
        .result = {setup.game, setup.start.variant, .score = record, .moves = 1, .record = record},
    };
    Text replay = golden_file("blocks-unfinished.tsubu");
    Store *store = tab->app.store;
    assert_int_not_equal(store->history->add(store, &game, text_string(&replay)), WRITE_FAILED);
    text_free(&replay);
}

TEST(the_latest_games_and_the_best_of_each_mode_are_kept) {
    add_past_game("marathon", NO_RECORD);
    add_past_game("sprint", NO_RECORD);
    add_past_game("sprint", 60);
    add_past_game("sprint", 70);
    add_past_game("ultra", 90);
    Millis earlier_of_equals = tab->app.last_timestamp;
    add_past_game("ultra", 90);
    for (int i = 0; i < GAMES_KEPT; i++) {
        add_past_game("ultra", 10);
    }
    retention_trim_history(&tab->app);
    PastGames games = past_games_list(&tab->app);
    assert_int_equal(games.count, GAMES_KEPT + 2);
    for (size_t i = 0; i < games.count; i++) {
        assert_int_equal(games.list[i].is_best, i >= GAMES_KEPT);
    }
    assert_int_equal(games.list[GAMES_KEPT].played_at, earlier_of_equals);
    assert_int_equal(games.list[GAMES_KEPT + 1].result.record, 60);
    free(games.list);
}

TEST(each_game_that_ends_trims_the_history) {
    for (int i = 0; i < GAMES_KEPT; i++) {
        add_past_game("ultra", NO_RECORD);
    }
    GameController *game = player_open(tab, request_of("blocks"));
    player_lose(game);
    Session replayed;
    assert_true(game->has_past_game && past_game_read(&tab->app, &game->past_game, &replayed));
    assert_int_equal(replayed.run.play.position.score, score_of(game));
    assert_int_equal(count_past_games(), GAMES_KEPT);
    session_close(&replayed);
    player_leave(game);
}

static Text export_all(void) {
    ExportWriter writer = {0};
    Refusal refusal;
    assert_true(transfer_export(&tab->app, &writer, &refusal));
    return writer.text;
}

static ImportCounts import_all(const Text *text) {
    ExportFile file;
    Refusal refusal;
    ImportCounts counts;
    assert_true(export_file_read(text_string(text), text->length, &file, &refusal));
    assert_true(transfer_import(&tab->app, &file, &counts));
    tab_settle(tab);
    export_file_free(&file);
    return counts;
}

static void store_setting(const char *name, const char *value) {
    Entry entry = {ENTRY_SETTING, .day = NO_DAY, .name = span_of(name), .text = span_of(value)};
    assert_true(tab->app.store->entries->merge(tab->app.store, &entry, 1));
}

TEST(an_import_merges_lowers_no_best_and_adds_nothing_twice) {
    GameRequest sprint = request_of("blocks", "sprint");
    GameRequest rush = request_of("stones", "rush");
    offer(sprint, 90000);
    offer(rush, 500);
    store_setting("theme", "\"night\"");
    store_setting("music", "10");
    profile_mark_lesson(&tab->app, 3);
    drill_keep(&tab->app, DRILL);
    GameController *game = player_open(tab, request_of("blocks"));
    player_lose(game);
    int64_t score = score_of(game);
    player_move(game, 1);
    Text file = export_all();
    player_leave(game);

    device_replace();
    offer(sprint, 95000);
    offer(rush, 700);
    store_setting("music", "30");
    drill_keep(&tab->app, DRILL);
    for (int times = 0; times < 2; times++) {
        ImportCounts counts = import_all(&file);
        assert_int_equal(counts.games, 2);
        assert_int_equal(counts.bests, 3);
        assert_int_equal(counts.lessons, 1);
    }
    tab = tab_open();
    assert_int_equal(best_of(request_of("blocks")), score);
    assert_int_equal(best_of(sprint), 90000);
    assert_int_equal(best_of(rush), 700);
    assert_true(profile_has_lesson(&tab->app, 3));
    assert_int_equal(count_past_games(), 2);
    Drills drills = drills_list(&tab->app, NULL);
    assert_int_equal(drills.count, 1);
    assert_int_equal(drills.list[0].missed_at, today + now);
    drills_free(&drills);
    Text merged = export_all();
    assert_contains(text_string(&merged), "night");
    assert_contains(text_string(&merged), "music 30");
    assert_no_notice();
    text_free(&merged);
    text_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(a_best_is_a_higher_score_or_a_shorter_time),
        device_test(a_game_sets_its_best_as_it_goes),
        device_test(what_was_earned_before_a_hint_counts_and_nothing_after),
        device_test(a_game_from_a_position_sets_no_best),
        device_test(two_programs_keep_both_histories_both_lessons_and_the_larger_best),
        device_test(a_streak_counts_the_days_whose_challenge_was_played_on_the_day),
        device_test(a_daily_counts_on_its_day_or_if_it_runs_past_midnight),
        device_test(the_next_lesson_is_the_first_that_is_still_to_do),
        device_test(the_latest_games_and_the_best_of_each_mode_are_kept),
        device_test(each_game_that_ends_trims_the_history),
        device_test(an_import_merges_lowers_no_best_and_adds_nothing_twice),
    };
    return run_in_both(tests);
}
