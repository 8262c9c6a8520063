// Two copies of one game meet in an import, and exports that cannot be whole.
#include "app/profile/backup.h"
#include "app/profile/deletion.h"
#include "app/profile/past_games.h"
#include "app/profile/saves.h"
#include "app/profile/unsaved_games.h"
#include "app/support/browser.h"
#include "app/support/faults.h"
#include "app/support/player.h"

// Frees the file.
static ImportCounts import_once(Text *file) {
    ImportCounts counts = player_import(file);
    text_free(file);
    return counts;
}

static GameRequest cube(void) {
    return request_of("cube");
}

// On a new device, plays on from the file with two slides and then so many moves.
static Text go_on_from(const Text *file, Button there, Button back, int moves) {
    device_replace();
    player_import(file);
    GameController *game = player_open(tab, cube());
    game_controller_proceed(game, now);
    player_tap(&game->base, there);
    player_tap(&game->base, back);
    player_move(game, moves);
    player_leave(game);
    return player_export();
}

TEST(two_ways_on_from_one_game_take_its_place_and_are_each_known_again) {
    player_play(cube(), 1);
    Text start = player_export();
    Text shorter = go_on_from(&start, BUTTON_RIGHT, BUTTON_LEFT, 1);
    Text longer = go_on_from(&start, BUTTON_AWAY, BUTTON_TOWARD, 4);
    text_free(&longer);
    assert_int_equal(import_once(&shorter).added[TALLY_PLAYING], 1);
    Text both = player_export();
    device_replace();
    import_once(&start);
    assert_int_equal(player_import(&both).added[TALLY_PLAYING], 2);
    assert_int_equal(import_once(&both).known[TALLY_PLAYING], 2);
    assert_int_equal(count_in_progress(), 2);
}

TEST(games_of_two_seeds_that_began_at_one_time_are_two_games) {
    player_play(request_of("cube", .seed = "5"), 2);
    Millis began_at = latest_save().began_at;
    Text file = player_export();
    device_replace();
    now = 0;
    player_play(request_of("cube", .seed = "6"), 2);
    assert_int_equal(latest_save().began_at, began_at);
    import_once(&file);
    assert_int_equal(count_in_progress(), 2);
}

TEST(a_game_that_was_given_up_comes_back_only_if_it_was_opened_since_elsewhere) {
    player_play(cube(), 3);
    Text before = player_export();
    player_play(cube(), 0);
    Text since = player_export();
    device_replace();
    player_import(&before);
    SavedGame game;
    SaveInfo save = latest_save();
    assert_int_equal(saved_game_load(&tab->app, &save, now, &game), LOAD_DONE);
    saved_game_retire(&tab->app, &game);
    tab_settle(tab);
    import_once(&before);
    assert_true(count_past_games() == 1 && count_in_progress() == 0);
    import_once(&since);
    assert_true(count_past_games() == 0 && count_in_progress() == 1);
}

TEST(a_game_that_was_played_on_after_an_undo_takes_the_place_of_its_earlier_copy) {
    GameController *game = player_open(tab, cube());
    player_move(game, 5);
    game_controller_undo(game, now);
    player_wait(&game->base, SECOND_MS);
    Text undone = player_export();
    player_move(game, 3);
    player_leave(game);
    Text later = player_export();
    device_replace();
    import_once(&undone);
    import_once(&later);
    assert_true(count_saves() == 1 && latest_save().moves == 7);
}

TEST(an_export_does_not_redo_a_game_that_was_undone_to_its_start) {
    GameController *game = player_open(tab, cube());
    player_move(game, 20);
    Text file = player_export();
    while (moves_of(&game->base) > 0) {
        game_controller_undo(game, now);
    }
    player_leave(game);
    assert_int_equal(import_once(&file).known[TALLY_PLAYING], 1);
    assert_true(count_saves() == 1 && latest_save().moves == 0);
}

// A file that has only the game on the board, as a save.
static Text export_as_save(GameController *game) {
    ExportWriter writer = {0};
    Refusal refusal;
    Entry entry = saved_game_entry(&game->current.saved);
    entry.value = app_timestamp(&tab->app);
    assert_true(export_file_add(&writer, entry, &refusal));
    assert_true(export_file_finish(&writer, &refusal));
    return writer.text;
}

TEST(a_save_that_had_yet_to_reach_the_history_is_known_there) {
    GameController *game = player_open(tab, request_of("blocks"));
    player_lose(game);
    Text file = export_as_save(game);
    player_leave(game);
    assert_int_equal(import_once(&file).known[TALLY_PLAYING], 1);
    assert_true(count_past_games() == 1 && count_saves() == 0);
}

TEST(a_save_without_a_time_of_beginning_is_brought_up_to_date_too) {
    GameController *game = player_open(tab, cube());
    player_move(game, 3);
    game->base.session->began_at = 0;
    Text earlier = export_as_save(game);
    player_move(game, 2);
    Text later = export_as_save(game);
    player_leave(game);
    device_replace();
    import_once(&earlier);
    import_once(&later);
    assert_true(count_saves() == 1 && latest_save().moves == 5);
}

// The store fills up two moves on from the first, and a copy that is `lead` moves on is imported.
static void import_over_unsaved(GameRequest request, int lead) {
    player_play(request, 1);
    Text start = player_export();
    player_play(request, lead);
    Text later = player_export();
    device_replace();
    import_once(&start);
    // With a higher best here, the game is all that the import has to store.
    player_offer(request, 9000000);
    faults_set_full(true);
    player_play(request, 2);
    player_try_import(&later, &(ImportCounts){0});
    text_free(&later);
    faults_set_full(false);
    tab_settle(tab);
    assert_true(unsaved_games_retry(&tab->app));
}

TEST(a_later_copy_takes_the_place_of_one_that_waits_in_memory) {
    import_over_unsaved(cube(), 5);
    assert_int_equal(count_saves(), 1);
    assert_int_equal(latest_save().moves, 6);
}

// A browser's history has room of its own.
TEST(a_finished_copy_takes_the_place_of_one_that_waits_in_memory) {
    import_over_unsaved(request_of("cube", .size = "4x4x1"), INT16_MAX);
    assert_int_equal(count_past_games(), 1);
    assert_int_equal(count_saves(), 0);
}

// Gives an export from early in that game.
static Text finish_and_damage(void) {
    player_play(request_of("blocks"), 3);
    Text early = player_export();
    player_play(request_of("blocks"), INT16_MAX);
    PastGame past = latest_past_game();
    player_store_past_game(&past, "no replay\n");
    return early;
}

TEST(an_import_brings_back_what_it_has_of_a_game_whose_replay_is_damaged) {
    Text early = finish_and_damage();
    assert_int_equal(import_once(&early).added[TALLY_PLAYING], 1);
    assert_int_equal(count_past_games(), 1);
    assert_notice(NOTICE_UNREADABLE);
}

TEST(putting_back_a_damaged_replay_does_not_replace_a_sound_copy) {
    Text early = finish_and_damage();
    PastGame past = latest_past_game();
    delete_past_game(&tab->app, &past);
    import_once(&early);
    assert_true(deletion_undo(&tab->app));
    assert_true(count_past_games() == 1 && count_in_progress() == 1);
}

TEST(an_import_brings_back_a_game_whose_save_is_damaged) {
    player_play(cube(), 3);
    Text file = player_export();
    browser_damage("save.", browser_garble);
    assert_int_equal(import_once(&file).added[TALLY_PLAYING], 1);
    GameController *game = player_open(tab, cube());
    assert_moves(game, 3);
    player_leave(game);
}

// Gives what the export brings to a new device.
static ImportCounts export_in_part(void) {
    ExportWriter writer = {0};
    Refusal refusal;
    assert_int_equal(backup_write(&tab->app, &writer, &refusal), BACKUP_INCOMPLETE);
    assert_notice(NOTICE_UNREADABLE);
    device_replace();
    return import_once(&writer.text);
}

TEST(a_damaged_replay_is_left_out_of_an_export_which_says_so) {
    player_play(request_of("blocks"), INT16_MAX);
    player_add_past_game(request_of("blocks"), 20, 1);
    assert_int_equal(export_in_part().added[TALLY_GAMES], 1);
}

TEST(a_damaged_save_is_left_out_of_an_export_which_says_so) {
    player_play(cube(), 3);
    browser_damage("save.", browser_garble);
    player_play(request_of("blocks"), 3);
    assert_int_equal(export_in_part().added[TALLY_PLAYING], 1);
}

TEST(an_export_that_no_import_could_read_is_refused) {
    player_play(request_of("blocks"), INT16_MAX);
    player_play(cube(), 9);
    // It has room for one more entry.
    ExportWriter writer = {.count = MAX_EXPORT_ENTRIES - 1};
    Refusal refusal;
    assert_int_equal(backup_write(&tab->app, &writer, &refusal), BACKUP_REFUSED);
    assert_contains(refusal.error.message, "more than 200000 entries");
    assert_no_notice();
    text_free(&writer.text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(two_ways_on_from_one_game_take_its_place_and_are_each_known_again),
        device_test(games_of_two_seeds_that_began_at_one_time_are_two_games),
        device_test(a_game_that_was_given_up_comes_back_only_if_it_was_opened_since_elsewhere),
        device_test(a_game_that_was_played_on_after_an_undo_takes_the_place_of_its_earlier_copy),
        device_test(an_export_does_not_redo_a_game_that_was_undone_to_its_start),
        device_test(a_save_that_had_yet_to_reach_the_history_is_known_there),
        device_test(a_save_without_a_time_of_beginning_is_brought_up_to_date_too),
        device_test(a_later_copy_takes_the_place_of_one_that_waits_in_memory),
        device_test(an_import_brings_back_what_it_has_of_a_game_whose_replay_is_damaged),
        device_test(putting_back_a_damaged_replay_does_not_replace_a_sound_copy),
        device_test(a_damaged_replay_is_left_out_of_an_export_which_says_so),
        device_test(an_export_that_no_import_could_read_is_refused),
    };
    const struct CMUnitTest in_browser[] = {
        device_test(a_finished_copy_takes_the_place_of_one_that_waits_in_memory),
        device_test(an_import_brings_back_a_game_whose_save_is_damaged),
        device_test(a_damaged_save_is_left_out_of_an_export_which_says_so),
    };
    return run_in_both(tests) + run_in_browser(in_browser);
}
