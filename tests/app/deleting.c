// Deleting: what becomes of bests and daily results, and what is spared when the store fails.
#include "app/profile/deletion.h"
#include "app/profile/profile.h"
#include "app/support/browser.h"
#include "app/support/faults.h"
#include "app/support/player.h"
#include "sim/records.h"

static GameRequest todays_challenge(void) {
    return game_request_daily(request_of("blocks").setup.game, app_today(&tab->app));
}

static GameRequest mode_of(GameRequest request) {
    return game_request_mode(request.setup.game, request.setup.start.variant);
}

static int64_t todays_result(void) {
    GameRequest daily = todays_challenge();
    return profile_daily_result(&tab->app, daily.setup.game, daily.day);
}

static int delete_history(GameRequest request, bool spares_records) {
    return delete_mode_history(&tab->app, request.setup.game, request.setup.start.variant,
                               spares_records);
}

TEST(a_best_and_a_daily_result_pass_to_the_best_games_that_are_left) {
    GameRequest daily = todays_challenge();
    player_add_past_game(mode_of(daily), 20, 100);
    player_add_past_game(daily, 20, 200);
    player_add_past_game(mode_of(daily), 20, 300);
    PastGame best = player_add_past_game(daily, 20, 400);
    assert_int_equal(delete_past_game(&tab->app, &best), 1);
    assert_int_equal(best_of(daily), 300);
    assert_int_equal(todays_result(), 200);
}

TEST(a_best_does_not_pass_to_a_game_of_another_mode) {
    GameRequest ultra = request_of("blocks", "ultra");
    player_play(request_of("blocks", "marathon"), 2);
    player_play(request_of("cube"), 9);
    player_add_past_game(request_of("cube"), 20, 900);
    PastGame only = player_add_past_game(ultra, 20, 400);
    delete_past_game(&tab->app, &only);
    assert_int_equal(best_of(ultra), NO_RECORD);
    assert_int_equal(count_in_progress(), 2);
}

TEST(sparing_the_records_spares_only_the_days_best_try) {
    GameRequest daily = todays_challenge();
    player_add_past_game(daily, 20, NO_RECORD);
    player_add_past_game(daily, 20, 100);
    player_add_past_game(mode_of(daily), 20, 300);
    player_add_past_game(daily, 20, 200);
    assert_int_equal(delete_history(daily, true), 2);
    assert_int_equal(latest_past_game().result.score, 200);
    assert_true(best_of(daily) == 300 && todays_result() == 200);
}

TEST(nothing_is_deleted_while_the_history_cannot_be_read) {
    GameRequest request = request_of("blocks");
    PastGame past = player_add_past_game(request, 20, 900);
    player_play(request, 1);
    SaveInfo save = latest_save();
    device_block_history();
    assert_int_equal(delete_past_game(&tab->app, &past), 0);
    assert_int_equal(delete_save(&tab->app, &save), 0);
    assert_int_equal(delete_history(request, false), 0);
    assert_true(best_of(request) == 900 && count_in_progress() == 1);
    assert_notice(NOTICE_READ_FAILED);
}

TEST(an_undo_that_finds_no_room_can_be_tried_again) {
    player_play(request_of("cube"), 9);
    int64_t best = best_of(request_of("cube"));
    delete_everything(&tab->app);
    faults_set_full(true);
    assert_false(deletion_undo(&tab->app));
    faults_set_full(false);
    assert_true(deletion_undo(&tab->app));
    assert_false(deletion_undo(&tab->app));
    assert_true(count_in_progress() == 1 && best_of(request_of("cube")) == best);
}

TEST(a_study_that_is_not_there_leaves_nothing_to_undo) {
    assert_false(delete_study(&tab->app, "none"));
    assert_false(deletion_can_be_undone(&tab->app));
}

TEST(a_game_that_has_gone_already_is_no_deletion) {
    PastGame past = player_add_past_game(request_of("blocks"), 20, 900);
    player_play(request_of("cube"), 3);
    SaveInfo save = latest_save();
    assert_int_equal(delete_everything(&tab_open()->app), 2);
    assert_int_equal(delete_past_game(&tab->app, &past), 0);
    assert_int_equal(delete_save(&tab->app, &save), 0);
    assert_false(deletion_can_be_undone(&tab->app));
}

TEST(a_game_that_cannot_be_removed_keeps_its_best) {
    PastGame past = player_add_past_game(request_of("blocks"), 20, 900);
    faults_plan(STORE_DIES, 1);
    assert_int_equal(delete_past_game(&tab->app, &past), 0);
    assert_true(best_of(request_of("blocks")) == 900 && count_past_games() == 1);
    assert_false(deletion_can_be_undone(&tab->app));
}

TEST(a_game_that_another_program_has_open_is_not_deleted) {
    GameController *game = player_open(tab_open(), request_of("cube"));
    player_move(game, 3);
    SaveInfo save = latest_save();
    assert_int_equal(delete_save(&tab->app, &save), 0);
    assert_notice(NOTICE_IN_USE);
    assert_int_equal(count_in_progress(), 1);
    player_leave(game);
}

TEST(a_damaged_save_gives_no_best_and_is_not_deleted) {
    GameRequest request = request_of("blocks");
    player_play(request, 2);
    SaveInfo save = latest_save();
    browser_damage("save.", browser_garble);
    PastGame past = player_add_past_game(request, 20, 900);
    delete_past_game(&tab->app, &past);
    assert_int_equal(best_of(request), NO_RECORD);
    assert_int_equal(delete_save(&tab->app, &save), 0);
    assert_notice(NOTICE_UNREADABLE);
    assert_int_equal(count_saves(), 1);
}

TEST(a_game_that_was_only_looked_at_goes_uncounted_and_its_tab_plays_on) {
    GameController *game = player_open(tab, request_of("blocks"));
    player_move(game, 0);
    PastGame past = player_add_past_game(request_of("blocks"), 20, 900);
    assert_int_equal(delete_past_game(&tab->app, &past), 1);
    assert_int_equal(count_saves(), 1);
    assert_int_equal(delete_everything(&tab_open()->app), 0);
    assert_int_equal(count_saves(), 0);
    player_move(game, 1);
    assert_int_equal(count_in_progress(), 1);
    assert_no_notice();
    player_leave(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(a_best_and_a_daily_result_pass_to_the_best_games_that_are_left),
        device_test(a_best_does_not_pass_to_a_game_of_another_mode),
        device_test(sparing_the_records_spares_only_the_days_best_try),
        device_test(nothing_is_deleted_while_the_history_cannot_be_read),
        device_test(an_undo_that_finds_no_room_can_be_tried_again),
        device_test(a_study_that_is_not_there_leaves_nothing_to_undo),
    };
    const struct CMUnitTest in_browser[] = {
        device_test(a_damaged_save_gives_no_best_and_is_not_deleted),
        device_test(a_game_that_was_only_looked_at_goes_uncounted_and_its_tab_plays_on),
    };
    const struct CMUnitTest in_terminal[] = {
        device_test(a_game_that_has_gone_already_is_no_deletion),
        device_test(a_game_that_cannot_be_removed_keeps_its_best),
        device_test(a_game_that_another_program_has_open_is_not_deleted),
    };
    return run_in_both(tests) + run_in_browser(in_browser) + run_in_terminal(in_terminal);
}
