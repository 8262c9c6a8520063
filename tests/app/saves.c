// Games in progress: which are resumed, restarts, and saves that are damaged or shared.
#include "app/profile/saves.h"
#include "app/profile/unsaved_games.h"
#include "app/support/browser.h"
#include "app/support/faults.h"
#include "app/support/player.h"
#include "formats/replay.h"
#include "support/games.h"

static void assert_verifies(const GameController *game) {
    Text replay = {0};
    Session read;
    Refusal refusal;
    saved_game_write_replay(&game->current.saved, &replay);
    assert_true(replay_read(text_string(&replay), replay.length, &read, &refusal));
    assert_string_equal(position_rows(read.setup.game, &read.run.play.position).text,
                        board_of(&game->base).text);
    session_close(&read);
    text_free(&replay);
}

TEST(a_game_that_is_left_comes_back_paused_and_plays_on) {
    for (int i = 0; i < GAME_COUNT; i++) {
        GameController *game = player_open(tab, request_of(GAMES[i]->name));
        player_move(game, 3);
        Printed board = board_of(&game->base);
        game = player_reopen(game);
        assert_moves(game, 3);
        assert_board(game, board);
        assert_phase(game, PHASE_PAUSED);
        player_move(game, 2);
        assert_moves(game, 5);
        assert_verifies(game);
        player_leave(game);
    }
    assert_no_notice();
}

TEST(a_request_resumes_its_own_kind_of_game) {
    SaveInfo save = {.request = request_of("cube", "hard", "3x3x3", "7"), .knows_seed = true};
    GameRequest any_seed = request_of("cube", "hard", "3x3x3");
    assert_true(request_matches(&save.request, &save));
    assert_true(request_matches(&any_seed, &save));
    const GameRequest others[] = {
        request_of("stones"),
        request_of("cube", "party", "3x3x3"),
        request_of("cube", "hard", "4x4x4"),
        request_of("cube", "hard", "3x3x3", "8"),
        request_of("cube", .position = "game: cube\nmode: hard\nsize: 3x3x3\nboard:\n"
                                       "2 . .\n. . .\n. . .\n\n. . .\n. . .\n. . .\n\n"
                                       ". . .\n. . .\n. . ."),
    };
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_false(request_matches(&others[i], &save));
    }
    SaveInfo daily = {.request = request_of("cube", .daily = "2027-01-01"), .knows_seed = true};
    GameRequest its_mode =
        game_request_mode(daily.request.setup.game, daily.request.setup.start.variant);
    GameRequest next_day = request_of("cube", .daily = "2027-01-02");
    assert_true(request_matches(&daily.request, &daily));
    assert_false(request_matches(&its_mode, &daily));
    assert_false(request_matches(&next_day, &daily));
}

TEST(every_game_with_a_move_is_listed_and_looking_at_another_hides_none) {
    const char *const modes[] = {"ultra", "sprint", "marathon"};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        GameController *game = player_open(tab, request_of("blocks", modes[i]));
        player_move(game, i < 2 ? 2 : 0);
        // A slip on R.
        game_controller_restart(game, now);
        player_leave(game);
    }
    SaveList saves = saves_in_progress(&tab->app);
    assert_int_equal(saves.count, 2);
    const Setup *setup = &saves.list[0].request.setup;
    assert_string_equal(setup->game->variants[setup->start.variant].mode, "sprint");
    assert_false(saves.list[0].parked);
    free(saves.list);
}

TEST(a_restart_can_be_taken_back_again_and_again) {
    GameController *game = player_open(tab, request_of("blocks"));
    player_move(game, 3);
    Printed board = board_of(&game->base);
    // A second restart, of a game with no move, must not push the first game out.
    game_controller_restart(game, now);
    game_controller_restart(game, now);
    player_move(game, 1);
    game = player_reopen(game);
    assert_moves(game, 1);
    const int moves[] = {3, 1, 3};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        game_controller_take_back(game, now);
        assert_moves(game, moves[i]);
        assert_phase(game, PHASE_PAUSED);
    }
    game = player_reopen(game);
    assert_board(game, board);
    assert_int_equal(count_past_games(), 0);
    player_leave(game);
}

TEST(restarted_games_stay_in_progress_and_open_only_when_asked_for) {
    GameController *game = player_open(tab, request_of("blocks"));
    for (int restarts = 0; restarts < 3; restarts++) {
        player_move(game, 1 + restarts);
        game_controller_restart(game, now);
    }
    player_lose(game);
    game = player_reopen(game);
    assert_moves(game, 0);
    player_leave(game);
    assert_int_equal(count_past_games(), 1);
    SaveList saves = saves_in_progress(&tab->app);
    assert_int_equal(saves.count, 3);
    game = player_choose(tab, saves.list[1].request, (GameChoice){.save = saves.list[1].id.text});
    free(saves.list);
    game = player_reopen(game);
    assert_moves(game, 2);
    player_leave(game);

    saves_give_up_parked(&tab->app, NULL);
    tab_settle(tab);
    assert_int_equal(count_in_progress(), 1);
    assert_int_equal(count_past_games(), 3);
}

TEST(taking_over_from_the_coach_ends_no_game) {
    GameController *game = player_open(tab, request_of("cube"));
    GameRequest request = game->request;
    player_move(game, 5);
    Printed board = board_of(&game->base);
    player_leave(game);
    game = malloc(sizeof *game);
    game_controller_watch(game, &tab->app, &request, now);
    player_move(game, 2);
    game_controller_restart(game, now);
    player_move(game, 1);
    game_controller_restart(game, now);
    player_lose(game);
    game = player_reopen(game);
    assert_board(game, board);
    assert_int_equal(count_in_progress(), 3);
    player_leave(game);
}

TEST(a_game_without_a_move_leaves_nothing) {
    GameController *game = player_open(tab, request_of("blocks"));
    player_move(game, 0);
    game_controller_restart(game, now);
    player_leave(game);
    assert_int_equal(count_saves(), 0);
    assert_int_equal(count_past_games(), 0);
}

static GameController *open_cube(int seed) {
    GameRequest request = request_of("cube", .seed = "0");
    request.setup.seed = (uint64_t)seed;
    return player_open(tab, request);
}

enum {
    MANY_SAVES = 30,
};

TEST(no_number_of_saves_is_too_many) {
    for (int round = 0; round < 2; round++) {
        for (int seed = 0; seed < MANY_SAVES; seed++) {
            GameController *game = open_cube(seed);
            assert_moves(game, round);
            player_move(game, 1 - round);
            player_leave(game);
        }
    }
    assert_int_equal(count_in_progress(), MANY_SAVES);
    assert_int_equal(count_past_games(), 0);
}

TEST(games_that_were_only_looked_at_push_out_none_that_was_played) {
    GameController *game = open_cube(0);
    player_move(game, 2);
    player_leave(game);
    // Each stays open, as when a tab is closed with no chance to tidy up.
    GameController *looked_at[MANY_SAVES];
    for (int i = 0; i < COUNT_OF(looked_at); i++) {
        looked_at[i] = open_cube(i + 1);
    }
    game = open_cube(0);
    assert_moves(game, 2);
    player_leave(game);
    for (int i = 0; i < COUNT_OF(looked_at); i++) {
        player_leave(looked_at[i]);
    }
}

TEST(an_undo_after_the_end_takes_the_game_back_from_the_history) {
    GameController *game = player_open(tab, request_of("cube", "hard", "3x3x3", "1"));
    player_lose(game);
    int moves = moves_of(&game->base);
    game_controller_undo(game, now);
    game = player_reopen(game);
    assert_moves(game, moves - 1);
    assert_int_equal(count_past_games(), 0);
    player_lose(game);
    assert_int_equal(count_past_games(), 1);
    assert_int_equal(count_saves(), 0);
    player_leave(game);
}

TEST(the_result_is_guarded_for_a_moment) {
    GameController *game = player_open(tab, request_of("blocks"));
    assert_false(game_controller_guards_result(game, now));
    player_lose(game);
    assert_true(game_controller_guards_result(game, game->ended_at + 699));
    assert_false(game_controller_guards_result(game, game->ended_at + 700));
    player_leave(game);
}

TEST(a_start_level_holds_for_the_games_to_come) {
    GameController *game = player_open(tab, request_of("blocks", "marathon"));
    assert_int_equal(game_controller_start_levels(game), 15);
    game_controller_set_level(game, 99, now);
    int level = game->base.session->setup.level;
    assert_int_equal(level, 15);
    player_move(game, 1);
    game_controller_restart(game, now);
    assert_int_equal(game->base.session->setup.level, level);
    player_move(game, 1);
    game_controller_set_level(game, 3, now);
    assert_int_equal(game->base.session->setup.level, level);
    game_controller_restart(game, now);
    assert_int_equal(game->base.session->setup.level, 3);
    player_leave(game);
}

TEST(a_move_writes_no_more_late_in_a_game_than_early) {
    GameController *game = player_open(tab, request_of("cube", .size = "4x4x4", .seed = "1"));
    for (int move = 0; move < 1000; move++) {
        browser_take_bytes_written();
        player_move(game, 1);
        if (move % 3 != 0) {
            game_controller_undo(game, now);
        }
        assert_in_range(browser_take_bytes_written(), 1, 2 * 2600);
    }
    assert_in_range(browser_count_keys("save."), 5, 100);
    Printed board = board_of(&game->base);
    game = player_reopen(game);
    assert_board(game, board);
    player_leave(game);
}

static void cut_short(char *value) {
    value[strlen(value) - 3] = '\0';
}

TEST(a_save_cut_short_continues_from_its_last_whole_move_and_is_kept) {
    GameController *game = open_cube(1);
    player_move(game, 6);
    browser_damage("save.", cut_short);
    tab = tab_open();
    GameController *reopened = open_cube(1);
    assert_moves(reopened, 5);
    assert_notice(NOTICE_SAVE_CUT);
    assert_int_equal(browser_count_keys("kept."), 1);
    player_move(reopened, 2);
    player_leave(reopened);

    tab = tab_open();
    reopened = open_cube(1);
    assert_moves(reopened, 7);
    assert_no_notice();
    player_leave(reopened);
    player_leave(game);
}

static void make_newer(char *value) {
    strstr(value, " 1\n")[1] = '9';
}

static void check_unreadable(const char *prefix, void (*change)(char *), Notice notice) {
    device_replace();
    GameController *game = player_open(tab, request_of("cube"));
    player_move(game, 3);
    player_leave(game);
    browser_damage(prefix, change);
    Printed damaged = browser_first_value(prefix);
    game = player_open(tab, request_of("cube"));
    assert_moves(game, 0);
    assert_notice(notice);
    player_move(game, 2);
    player_leave(game);
    assert_string_equal(browser_first_value(prefix).text, damaged.text);
    assert_int_equal(browser_count_keys("playing."), 2);
    assert_int_equal(browser_count_keys("save."), 2);
}

TEST(a_save_that_cannot_be_read_is_reported_and_kept) {
    check_unreadable("save.", browser_garble, NOTICE_UNREADABLE);
    check_unreadable("playing.", cut_short, NOTICE_UNREADABLE);
    check_unreadable("save.", make_newer, NOTICE_NEWER);
}

TEST(saving_catches_up_once_there_is_room) {
    GameController *game = open_cube(1);
    player_move(game, 2);
    faults_set_full(true);
    player_move(game, 4);
    faults_set_full(false);
    game = player_reopen(game);
    assert_moves(game, 6);
    player_leave(game);
}

TEST(a_game_left_while_the_store_is_full_can_be_continued_and_is_stored_later) {
    GameController *game = open_cube(1);
    player_move(game, 2);
    faults_set_full(true);
    player_move(game, 4);
    game = player_reopen(game);
    assert_moves(game, 6);
    player_move(game, 1);
    player_leave(game);
    assert_int_equal(count_in_progress(), 1);
    assert_false(unsaved_games_retry(&tab->app));
    faults_set_full(false);
    assert_true(unsaved_games_retry(&tab->app));
    device_restart();
    game = open_cube(1);
    assert_moves(game, 7);
    assert_int_equal(count_saves(), 1);
    player_leave(game);
}

TEST(a_finished_game_stays_saved_until_the_history_has_it) {
    GameController *game = player_open(tab, request_of("blocks"));
    player_move(game, 3);
    faults_set_full(true);
    player_lose(game);
    player_leave(game);
    device_restart();
    assert_int_equal(count_past_games(), 0);
    assert_int_equal(count_saves(), 1);
}

TEST(the_browser_is_asked_once_to_keep_what_has_been_played) {
    GameController *game = open_cube(1);
    assert_int_equal(tab->pleas_to_keep, 0);
    player_move(game, 3);
    assert_int_equal(tab->pleas_to_keep, 1);
    player_leave(game);
}

TEST(an_idle_tab_catches_up_and_its_key_moves_nothing) {
    GameController *game = open_cube(1);
    player_move(game, 8);
    GameController *other = player_open(tab_open(), game->request);
    player_move(other, 20);
    Printed board = board_of(&other->base);
    player_leave(other);
    player_tap(&game->base, BUTTON_LEFT);
    assert_board(game, board);
    assert_notice(NOTICE_CAUGHT_UP);
    player_move(game, 1);
    game_controller_restart(game, now);
    game_controller_take_back(game, now);
    assert_moves(game, 29);
    assert_int_equal(count_in_progress(), 1);
    player_leave(game);
}

TEST(an_idle_tab_does_not_play_on_in_a_game_that_has_ended) {
    GameController *game = player_open(tab, request_of("blocks"));
    player_move(game, 2);
    controller_pause(&game->base, now);
    GameController *other = player_open(tab_open(), game->request);
    player_lose(other);
    player_leave(other);
    game_controller_proceed(game, now);
    assert_moves(game, 0);
    assert_notice(NOTICE_ENDED_ELSEWHERE);
    assert_false(game->has_interrupted);
    player_move(game, 1);
    player_leave(game);
    assert_int_equal(count_in_progress(), 1);
    assert_int_equal(count_past_games(), 1);
}

TEST(a_tab_that_only_looks_at_a_game_leaves_no_stale_copy) {
    GameController *game = player_open(tab, request_of("blocks"));
    player_move(game, 2);
    player_leave(player_open(tab_open(), request_of("blocks")));
    player_move(game, 2);
    game = player_reopen(game);
    assert_moves(game, 4);
    assert_int_equal(count_saves(), 1);
    player_leave(game);
}

TEST(two_tabs_that_play_on_from_one_save_at_once_keep_both_games) {
    GameController *game = player_open(tab, request_of("blocks"));
    player_move(game, 2);
    GameController *other = player_open(tab_open(), game->request);
    player_move(other, 2);
    player_tap(&game->base, BUTTON_LEFT);
    player_tap(&game->base, BUTTON_DROP);
    assert_notice(NOTICE_FORKED);
    player_move(game, 2);
    player_move(other, 1);
    Printed boards[] = {board_of(&game->base), board_of(&other->base)};
    player_leave(other);
    game = player_reopen(game);
    assert_board(game, boards[0]);
    assert_verifies(game);
    game_controller_take_back(game, now);
    assert_board(game, boards[1]);
    assert_verifies(game);
    assert_int_equal(count_in_progress(), 2);
    player_leave(game);
}

TEST(a_game_that_is_open_elsewhere_is_left_alone) {
    GameController *game = player_open(tab, request_of("blocks"));
    player_move(game, 2);
    tab = tab_open();
    GameController *other = player_open(tab, request_of("blocks"));
    assert_moves(other, 0);
    assert_notice(NOTICE_IN_USE);
    player_leave(other);
    player_leave(game);
    other = player_open(tab, request_of("blocks"));
    assert_moves(other, 2);
    player_leave(other);
}

TEST(quick_moves_are_saved_together_a_moment_later) {
    GameController *game = open_cube(1);
    player_move(game, 1);
    player_wait(&game->base, 1000);
    player_tap(&game->base, BUTTON_RIGHT);
    player_tap(&game->base, BUTTON_UP);
    assert_moves(game, 3);
    assert_int_equal(game->current.saved.info.moves, 2);
    player_wait(&game->base, controller_time_to_wake(&game->base, now));
    assert_int_equal(game->current.saved.info.moves, 3);
    assert_true(controller_time_to_wake(&game->base, now) == NEVER);
    player_leave(game);
}

int main(void) {
    const struct CMUnitTest everywhere[] = {
        device_test(a_game_that_is_left_comes_back_paused_and_plays_on),
        device_test(a_request_resumes_its_own_kind_of_game),
        device_test(every_game_with_a_move_is_listed_and_looking_at_another_hides_none),
        device_test(a_restart_can_be_taken_back_again_and_again),
        device_test(restarted_games_stay_in_progress_and_open_only_when_asked_for),
        device_test(taking_over_from_the_coach_ends_no_game),
        device_test(a_game_without_a_move_leaves_nothing),
        device_test(no_number_of_saves_is_too_many),
        device_test(games_that_were_only_looked_at_push_out_none_that_was_played),
        device_test(an_undo_after_the_end_takes_the_game_back_from_the_history),
        device_test(the_result_is_guarded_for_a_moment),
        device_test(a_start_level_holds_for_the_games_to_come),
        device_test(saving_catches_up_once_there_is_room),
        device_test(a_game_left_while_the_store_is_full_can_be_continued_and_is_stored_later),
        device_test(a_finished_game_stays_saved_until_the_history_has_it),
    };
    const struct CMUnitTest in_browser[] = {
        device_test(a_move_writes_no_more_late_in_a_game_than_early),
        device_test(a_save_cut_short_continues_from_its_last_whole_move_and_is_kept),
        device_test(a_save_that_cannot_be_read_is_reported_and_kept),
        device_test(a_tab_that_only_looks_at_a_game_leaves_no_stale_copy),
        device_test(two_tabs_that_play_on_from_one_save_at_once_keep_both_games),
        device_test(the_browser_is_asked_once_to_keep_what_has_been_played),
        device_test(an_idle_tab_catches_up_and_its_key_moves_nothing),
        device_test(an_idle_tab_does_not_play_on_in_a_game_that_has_ended),
    };
    const struct CMUnitTest in_terminal[] = {
        device_test(a_game_that_is_open_elsewhere_is_left_alone),
        device_test(quick_moves_are_saved_together_a_moment_later),
    };
    return run_in_both(everywhere) + run_in_browser(in_browser) + run_in_terminal(in_terminal);
}
