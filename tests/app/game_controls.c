// The controls of a game and a replay, when a value, another tab or the store gets in the way.
#include "app/replay/viewer_controller.h"
#include "app/support/browser.h"
#include "app/support/faults.h"
#include "app/support/player.h"
#include "formats/replay.h"
#include "support/games.h"

TEST(a_setting_out_of_range_is_ignored) {
    GameController *game = player_open(tab, request_of("blocks"));
    Controller *board = &game->base;
    controller_set_handling(board, DAS_MS, 120);
    controller_set_handling(board, DAS_MS, -1);
    controller_set_preference(board, COUNTDOWN_SECONDS, 2);
    controller_set_preference(board, COUNTDOWN_SECONDS, 4);
    controller_set_preference(board, PREFERENCE_COUNT, 1);
    game_controller_restart(game, now);
    assert_int_equal(controller_play(board)->handling.values[DAS_MS], 120);
    const Preferences expected = {.values[COUNTDOWN_SECONDS] = 2};
    assert_memory_equal(&board->session->preferences, &expected, sizeof expected);
    player_leave(game);
}

TEST(a_level_changes_nothing_in_a_mode_that_has_none) {
    GameController *game = player_open(tab, request_of("blocks", "sprint"));
    int serial = game->serial;
    game_controller_set_level(game, 5, now);
    assert_int_equal(game->serial, serial);
    player_leave(game);
}

TEST(an_address_that_names_a_save_of_another_game_opens_its_own) {
    GameController *game = player_open(tab, request_of("blocks"));
    player_move(game, 2);
    SaveId blocks = game->current.saved.info.id;
    player_leave(game);
    game = player_open(tab, request_of("cube"));
    player_move(game, 1);
    player_leave(game);
    game = player_choose(tab, request_of("cube"), (GameChoice){.save = blocks.text});
    assert_string_equal(controller_game(&game->base)->name, "cube");
    assert_moves(game, 1);
    player_leave(game);
}

TEST(an_undo_in_a_tab_that_is_behind_catches_up_and_takes_nothing_back) {
    GameController *game = player_open(tab, request_of("cube"));
    player_move(game, 2);
    GameController *other = player_open(tab_open(), request_of("cube"));
    player_move(other, 3);
    game_controller_undo(game, now);
    assert_notice(NOTICE_CAUGHT_UP);
    assert_moves(game, 5);
    assert_true(game_controller_standing(game).is_ranked);
    player_leave(other);
    player_leave(game);
}

static void spoil(char *value) {
    value[0] = '?';
}

TEST(a_tab_keeps_its_own_game_if_what_another_has_played_cannot_be_read) {
    GameController *game = player_open(tab, request_of("cube"));
    player_move(game, 2);
    GameController *other = player_open(tab_open(), request_of("cube"));
    player_move(other, 3);
    player_leave(other);
    browser_damage("save.", spoil);
    game_controller_catch_up(game, now);
    assert_moves(game, 2);
    player_leave(game);
}

TEST(a_game_stops_holding_the_best_once_another_tab_beats_it) {
    GameController *game = player_open(tab, request_of("blocks"));
    player_move(game, 1);
    assert_true(game_controller_holds_best(game));
    assert_true(player_offer(game->request, score_of(game) + 1));
    game_controller_catch_up(game, now);
    assert_false(game_controller_holds_best(game));
    player_leave(game);
}

TEST(a_lost_game_stays_in_the_history_while_its_undo_cannot_be_saved) {
    GameController *game = player_open(tab, request_of("cube", .size = "4x4x1", .seed = "1"));
    player_lose(game);
    faults_set_full(true);
    game_controller_undo(game, now);
    faults_set_full(false);
    tab_settle(tab);
    assert_phase(game, PHASE_PLAYING);
    assert_int_equal(count_past_games(), 1);
    player_leave(game);
}

TEST(a_restart_can_be_taken_back_even_if_the_game_could_not_be_saved) {
    GameController *game = player_open(tab, request_of("blocks"));
    faults_set_full(true);
    player_move(game, 2);
    game_controller_restart(game, now);
    game_controller_take_back(game, now);
    assert_moves(game, 2);
    faults_set_full(false);
    player_leave(game);
}

TEST(a_restart_can_be_taken_back_after_the_storage_has_been_cleared) {
    GameController *game = player_open(tab, request_of("blocks"));
    player_move(game, 2);
    game_controller_restart(game, now);
    browser_reset();
    game_controller_take_back(game, now);
    assert_moves(game, 2);
    player_leave(game);
}

TEST(a_replay_is_not_wound_back_by_a_frame_that_comes_late) {
    Text text = golden_file("blocks-sprint.tsubu");
    Session session;
    Refusal refusal;
    assert_true(replay_read(text.data, text.length, &session, &refusal));
    text_free(&text);
    ViewerController replay;
    assert_true(viewer_controller_open(&replay, &tab->app, &session, now));
    viewer_controller_toggle(&replay, now);
    player_wait(&replay.base, 200);
    controller_advance(&replay.base, now - 30);
    assert_int_equal(controller_play(&replay.base)->clock, 200);
    controller_close(&replay.base, now);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(a_setting_out_of_range_is_ignored),
        device_test(a_level_changes_nothing_in_a_mode_that_has_none),
        device_test(an_address_that_names_a_save_of_another_game_opens_its_own),
        device_test(an_undo_in_a_tab_that_is_behind_catches_up_and_takes_nothing_back),
        device_test(a_game_stops_holding_the_best_once_another_tab_beats_it),
        device_test(a_lost_game_stays_in_the_history_while_its_undo_cannot_be_saved),
        device_test(a_restart_can_be_taken_back_even_if_the_game_could_not_be_saved),
        device_test(a_restart_can_be_taken_back_after_the_storage_has_been_cleared),
        device_test(a_replay_is_not_wound_back_by_a_frame_that_comes_late),
        device_test(a_tab_keeps_its_own_game_if_what_another_has_played_cannot_be_read),
    };
    return run_in_browser(tests);
}
