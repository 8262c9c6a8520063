// Bests, daily challenges, lessons and the history.
#include "app/profile/profile.h"
#include "app/practice/lessons.h"
#include "app/profile/past_games.h"
#include "app/profile/streak.h"
#include "app/support/player.h"
#include "sim/records.h"
#include "support/games.h"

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

TEST(a_best_is_a_higher_score_or_a_shorter_time) {
    GameRequest ultra = request_of("blocks", "ultra");
    GameRequest sprint = request_of("blocks", "sprint");
    assert_false(player_offer(sprint, NO_RECORD));
    assert_true(player_offer(ultra, 500) && player_offer(sprint, 500));
    assert_false(player_offer(ultra, 500) || player_offer(ultra, 400) || player_offer(sprint, 600));
    assert_true(player_offer(ultra, 600) && player_offer(sprint, 400));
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
    assert_int_equal(game_controller_standing(game).earned, earned);
    player_leave(game);
    PastGames past = past_games_list(&tab->app);
    assert_true(past.list[0].is_best && past_game_counts_in_part(&past.list[0]));
    assert_int_equal(past.list[0].result.record, earned);
    free(past.list);
}

TEST(no_past_game_is_called_the_best_while_one_in_progress_is_better) {
    add_past_game("marathon", 1);
    GameController *game = player_open(tab, request_of("blocks"));
    player_move(game, 2);
    PastGames past = past_games_list(&tab->app);
    assert_false(past.list[0].is_best);
    free(past.list);
    player_leave(game);
}

TEST(a_best_that_an_undo_takes_back_still_has_its_game) {
    GameController *game = player_open(tab, request_of("cube", .seed = "1"));
    player_move(game, 20);
    int64_t earned = score_of(game);
    for (int i = 0; i < 15; i++) {
        game_controller_undo(game, now);
    }
    assert_true(score_of(game) < earned && game_controller_holds_best(game));
    game = player_reopen(game);
    assert_int_equal(game_controller_standing(game).earned, earned);
    assert_int_equal(game_controller_best(game), earned);
    player_leave(game);
}

TEST(the_modes_that_are_played_come_first) {
    GameRequest modes[] = {
        request_of("cube", "classic", "3x3x3"), request_of("cube", "hard", "3x3x3"),
        request_of("cube", "party", "3x3x3"), request_of("cube", "classic", "4x4x4")};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        GameController *game = player_open(tab, modes[i]);
        player_move(game, 2);
        player_leave(game);
    }
    int order[MAX_VARIANTS];
    profile_order_modes(&tab->app, modes[0].setup.game, order);
    for (int i = 0; i < COUNT_OF(modes); i++) {
        assert_int_equal(order[i], modes[COUNT_OF(modes) - 1 - i].setup.start.variant);
    }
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
    assert_int_equal(streak_of(&tab->app, game).current, 1);
    play_daily(first + 1);
    assert_int_equal(streak_of(&tab->app, game).current, 2);
    today += 2 * DAY_MS;
    play_daily(first + 2);
    assert_int_equal(profile_daily_result(&tab->app, game, first + 2), NO_RECORD);
    assert_int_equal(streak_of(&tab->app, game).current, 0);
    assert_int_equal(streak_of(&tab->app, game).longest, 2);
}

TEST(a_try_counts_for_the_day_on_which_it_began) {
    for (int i = 0; i < GAME_COUNT; i++) {
        Day day = app_today(&tab->app);
        GameController *game = player_open(tab, game_request_daily(GAMES[i], day));
        player_move(game, 2);
        controller_pause(&game->base, now);
        today += DAY_MS;
        game = player_reopen(game);
        player_lose(game);
        assert_false(game_controller_standing(game).is_closed);
        assert_int_equal(profile_daily_result(&tab->app, GAMES[i], day), score_of(game));
        game_controller_proceed(game, now);
        assert_int_equal(game_controller_standing(game).day, day + 1);
        player_leave(game);
    }
}

TEST(a_challenge_that_has_closed_says_so_and_one_to_come_is_refused) {
    const Game *blocks = request_of("blocks").setup.game;
    Day day = app_today(&tab->app);
    GameController *waiting = player_open(tab, game_request_daily(blocks, day));
    today += DAY_MS;
    assert_true(game_controller_standing(waiting).is_closed);
    game_controller_proceed(waiting, now);
    assert_int_equal(game_controller_standing(waiting).day, day + 1);
    player_leave(waiting);

    GameController *old = player_open(tab, game_request_daily(blocks, day));
    player_lose(old);
    game_controller_proceed(old, now);
    assert_true(game_controller_standing(old).is_closed);
    assert_int_equal(game_controller_standing(old).day, day);
    Error error;
    assert_true(game_request_check(&old->request, day, &error));
    assert_false(game_request_check(&old->request, day - 1, &error));
    player_leave(old);
}

TEST(a_streak_holds_for_a_player_who_plays_each_local_day) {
    const Millis hour = 60 * MINUTE_MS;
    const Game *game = request_of("blocks").setup.game;
    time_zone = -8 * hour;
    Millis first_midnight = today - time_zone;
    // Midnight UTC is at 16:00 there, so these skip one challenge and play another twice.
    const int hours[] = {15, 17, 15, 17};
    for (int day = 0; day < COUNT_OF(hours); day++) {
        today = first_midnight + day * DAY_MS + hours[day] * hour;
        assert_int_equal(streak_of(&tab->app, game).current, day);
        play_daily(app_today(&tab->app));
        assert_int_equal(streak_of(&tab->app, game).current, day + 1);
    }
    today += 2 * DAY_MS;
    assert_int_equal(streak_of(&tab->app, game).current, 0);
}

TEST(a_backup_is_offered_when_there_is_much_to_lose_and_then_rarely) {
    assert_false(profile_wants_backup(&tab->app, 5));
    assert_true(profile_wants_backup(&tab->app, 100));
    profile_note_backup(&tab->app, 100);
    assert_false(profile_wants_backup(&tab->app, 140));
    assert_true(profile_wants_backup(&tab->app, 150));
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

TEST(every_game_is_kept_and_the_first_of_equals_holds_the_best) {
    enum {
        MANY_GAMES = 320
    };
    add_past_game("sprint", NO_RECORD);
    add_past_game("sprint", 60);
    add_past_game("sprint", 70);
    add_past_game("ultra", 90);
    add_past_game("ultra", 90);
    for (int i = 0; i < MANY_GAMES; i++) {
        add_past_game("ultra", 10);
    }
    GameController *game = player_open(tab, request_of("blocks"));
    player_lose(game);
    Recording replayed;
    assert_true(game->has_past_game && past_game_read(&tab->app, &game->past_game, &replayed));
    assert_int_equal(replayed.session.run.play.position.score, score_of(game));
    recording_close(&replayed);
    player_leave(game);
    PastGames games = past_games_list(&tab->app);
    assert_int_equal(games.count, MANY_GAMES + 6);
    for (size_t i = 0; i < games.count; i++) {
        assert_int_equal(games.list[i].is_best,
                         i == 0 || i == MANY_GAMES + 2 || i == MANY_GAMES + 4);
    }
    free(games.list);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(a_best_is_a_higher_score_or_a_shorter_time),
        device_test(a_game_sets_its_best_as_it_goes),
        device_test(what_was_earned_before_a_hint_counts_and_nothing_after),
        device_test(no_past_game_is_called_the_best_while_one_in_progress_is_better),
        device_test(a_best_that_an_undo_takes_back_still_has_its_game),
        device_test(the_modes_that_are_played_come_first),
        device_test(a_game_from_a_position_sets_no_best),
        device_test(two_programs_keep_both_histories_both_lessons_and_the_larger_best),
        device_test(a_streak_counts_the_days_whose_challenge_was_played_on_the_day),
        device_test(a_try_counts_for_the_day_on_which_it_began),
        device_test(a_challenge_that_has_closed_says_so_and_one_to_come_is_refused),
        device_test(a_streak_holds_for_a_player_who_plays_each_local_day),
        device_test(a_backup_is_offered_when_there_is_much_to_lose_and_then_rarely),
        device_test(the_next_lesson_is_the_first_that_is_still_to_do),
        device_test(every_game_is_kept_and_the_first_of_equals_holds_the_best),
    };
    return run_in_both(tests);
}
