// What an address asks for, and what the home screen makes of the store.
#include "app/profile/entries.h"
#include "app/profile/past_games.h"
#include "app/profile/profile.h"
#include "app/profile/saves.h"
#include "app/profile/streak.h"
#include "app/support/browser.h"
#include "app/support/faults.h"
#include "app/support/training.h"
#include "formats/links.h"

static const char POSITION[] = "game: stones\nqueue: RR\nboard:\nRR....\n";

TEST(an_address_that_makes_no_sense_names_its_fault) {
    static const struct {
        RequestText text;
        const char *cause;
    } CASES[] = {
        {{"chess", "", "", "", "", "", NULL}, "unknown game"},
        {{"cube", "", "", "-1", "", "", NULL}, "the seed"},
        {{"cube", "", "", "", POSITION, "", NULL}, "for stones, not cube"},
        {{"cube", "", "", "", POSITION, "", puzzle_read_pasted}, "for stones, not cube"},
        {{"cube", "", "", "", "game: cube\n", "", NULL}, "board:"},
    };
    GameRequest request;
    Error error;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(game_request_read(&CASES[i].text, &request, &error));
        assert_contains(error.message, CASES[i].cause);
    }
    const Game *blocks = game_named("blocks");
    request = game_request_mode(blocks, blocks->versus->variant);
    assert_false(game_request_check(&request, app_today(&tab->app), &error));
    assert_contains(error.message, "needs a rival");
}

TEST(a_race_with_a_ghost_keeps_the_level_of_its_deal) {
    GameRequest request = request_of("blocks", "marathon");
    game_request_set_level(&request, 3);
    request.is_known_deal = true;
    game_request_set_level(&request, 5);
    assert_int_equal(request.setup.level, 3);
}

// -1 if the request would start a new game.
static int moves_to_resume(GameRequest request) {
    SaveList saves = saves_list(&tab->app);
    const SaveInfo *save = saves_find_resumed(&saves, &request);
    int moves = save != NULL ? save->moves : -1;
    free(saves.list);
    return moves;
}

static void restart_and_finish(GameRequest request) {
    GameController *game = player_open(tab, request);
    player_move(game, 2);
    game_controller_restart(game, now);
    player_lose(game);
    player_leave(game);
}

TEST(a_mode_offers_to_continue_its_own_game_unless_that_was_restarted) {
    player_play(request_of("cube"), 3);
    restart_and_finish(request_of("blocks"));
    assert_int_equal(count_in_progress(), 2);
    assert_int_equal(moves_to_resume(request_of("cube")), 3);
    assert_int_equal(moves_to_resume(request_of("blocks")), -1);
    assert_int_equal(moves_to_resume(request_of("stones")), -1);
}

TEST(points_for_a_piece_that_has_not_landed_are_no_game_to_continue) {
    GameController *game = player_open(tab, request_of("blocks"));
    player_move(game, 0);
    player_wait(&game->base, 4 * SECOND_MS);
    controller_press(&game->base, BUTTON_DOWN, now);
    player_wait(&game->base, 100);
    controller_pause(&game->base, now);
    assert_true(score_of(game) > 0 && moves_of(&game->base) == 0);
    assert_int_equal(count_in_progress(), 0);
    assert_int_equal(moves_to_resume(request_of("blocks")), -1);
    player_leave(game);
}

TEST(a_game_has_its_picture_whether_or_not_it_could_be_stored) {
    player_play(request_of("cube"), 2);
    SaveId cube = latest_save().id;
    faults_set_full(true);
    player_play(request_of("blocks"), 3);
    SaveInfo found;
    assert_true(saves_look_up(&tab->app, cube.text, &found) && found.moves == 2);
    assert_true(saves_look_up(&tab->app, latest_save().id.text, &found) && found.moves == 3);
    assert_false(saves_look_up(&tab->app, "gone", &found));
}

TEST(a_finished_game_is_listed_once_while_the_history_is_being_written) {
    GameController *game = player_open(tab, request_of("blocks"));
    player_move(game, 3);
    faults_set_full(true);
    player_lose(game);
    assert_true(count_past_games() == 1 && count_saves() == 0);
    assert_int_equal(browser_count_keys("playing."), 1);
    player_leave(game);
}

TEST(a_save_that_another_tab_has_played_on_is_not_erased) {
    player_play(request_of("cube"), 2);
    SaveInfo stale = latest_save();
    GameController *game = player_open(tab_open(), request_of("cube"));
    player_move(game, 1);
    player_leave(game);
    assert_true(save_erase(&tab->app, &stale));
    assert_int_equal(latest_save().moves, 3);
}

TEST(a_restarted_game_that_is_damaged_stays_where_it_is) {
    restart_and_finish(request_of("blocks"));
    browser_damage("save.", browser_garble);
    saves_give_up_parked(&tab->app, NULL);
    assert_notice(NOTICE_UNREADABLE);
    assert_true(count_saves() == 1 && count_past_games() == 1);
}

static void assert_history_opens_on(const Game *game, GameRequest expected) {
    PastGames past = past_games_list(&tab->app);
    int variant = -1;
    past_games_latest_mode(&tab->app, &past, &game, &variant);
    assert_ptr_equal(game, expected.setup.game);
    assert_int_equal(variant, expected.setup.start.variant);
    free(past.list);
}

TEST(the_history_opens_on_a_finished_game_that_is_later_than_any_in_progress) {
    GameRequest ultra = request_of("blocks", "ultra");
    GameRequest rush = request_of("stones", "rush");
    player_play(request_of("blocks", "sprint"), 1);
    player_add_past_game(ultra, 20, 100);
    player_add_past_game(rush, 20, 100);
    assert_history_opens_on(NULL, rush);
    assert_history_opens_on(ultra.setup.game, ultra);
}

static void store_entry(Entry entry) {
    assert_true(tab->app.store->entries->merge(tab->app.store, &entry, 1));
}

// The first release kept neither a result's day by the player's clock nor when a game began.
TEST(old_daily_results_count_for_the_streak_and_marks_without_a_date_do_not) {
    const Game *cube = game_named("cube");
    Day day = app_today(&tab->app);
    store_entry(daily_entry(cube, day - 1, 100));
    store_entry(mark_entry("day.cube.never.2030-01-29", 1));
    store_entry(mark_entry("day.cube.2030-01-30.never", 1));
    PastGame undated = {.played_at = today, .day = day};
    undated.result = (Result){cube, daily_variant(cube), .record = 100};
    profile_take_in(&tab->app, &undated);
    assert_int_equal(streak_of(&tab->app, cube).current, 2);
}

TEST(an_early_backup_does_not_put_off_the_first_offer) {
    profile_note_backup(&tab->app, 24);
    assert_true(profile_wants_backup(&tab->app, 25));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(an_address_that_makes_no_sense_names_its_fault),
        device_test(a_race_with_a_ghost_keeps_the_level_of_its_deal),
        device_test(a_mode_offers_to_continue_its_own_game_unless_that_was_restarted),
        device_test(points_for_a_piece_that_has_not_landed_are_no_game_to_continue),
        device_test(the_history_opens_on_a_finished_game_that_is_later_than_any_in_progress),
        device_test(old_daily_results_count_for_the_streak_and_marks_without_a_date_do_not),
        device_test(an_early_backup_does_not_put_off_the_first_offer),
    };
    const struct CMUnitTest in_browser[] = {
        device_test(a_game_has_its_picture_whether_or_not_it_could_be_stored),
        device_test(a_finished_game_is_listed_once_while_the_history_is_being_written),
        device_test(a_save_that_another_tab_has_played_on_is_not_erased),
        device_test(a_restarted_game_that_is_damaged_stays_where_it_is),
    };
    return run_in_both(tests) + run_in_browser(in_browser);
}
