// Exporting, importing and deleting.
#include "app/profile/backup.h"
#include "app/profile/deletion.h"
#include "app/profile/drills.h"
#include "app/profile/past_games.h"
#include "app/profile/profile.h"
#include "app/profile/saves.h"
#include "app/profile/streak.h"
#include "app/support/faults.h"
#include "app/support/player.h"
#include "sim/records.h"
#include "support/games.h"

static const char DRILL[] = "game: stones\nqueue: RR\nboard:\nRR....\n";

static int count_drills(void) {
    Drills drills = drills_list(&tab->app, NULL);
    int count = (int)drills.count;
    drills_free(&drills);
    return count;
}

static int compare_lines(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

// A store lists its entries in any order.
static Checksum checksum_of_lines(Text *file) {
    char *lines[4000];
    size_t count = 0;
    for (char *rest = file->data, *line; (line = strsep(&rest, "\n")) != NULL;) {
        assert_in_range(count, 0, COUNT_OF(lines) - 1);
        lines[count] = line;
        count += strncmp(line, "end ", strlen("end ")) != 0;
    }
    qsort(lines, count, sizeof *lines, compare_lines);
    Checksum checksum = CHECKSUM_START;
    for (size_t i = 0; i < count; i++) {
        checksum = checksum_add(checksum, span_of(lines[i]));
    }
    return checksum;
}

static Checksum all_that_is_stored(void) {
    Text file = player_export();
    Checksum checksum = checksum_of_lines(&file);
    text_free(&file);
    return checksum;
}

static void play_to_the_end(GameRequest request) {
    player_play(request, INT16_MAX);
}

static void store_setting(const char *name, const char *value) {
    Entry entry = {ENTRY_SETTING, .day = NO_DAY, .name = span_of(name), .text = span_of(value)};
    assert_true(tab->app.store->entries->merge(tab->app.store, &entry, 1));
}

TEST(an_import_merges_lowers_no_best_and_adds_nothing_twice) {
    GameRequest sprint = request_of("blocks", "sprint");
    GameRequest rush = request_of("stones", "rush");
    player_offer(sprint, 90000);
    player_offer(rush, 500);
    store_setting("theme", "\"night\"");
    store_setting("music", "10");
    profile_mark_lesson(&tab->app, 3);
    drill_keep(&tab->app, DRILL);
    GameController *game = player_open(tab, request_of("blocks"));
    player_lose(game);
    int64_t score = score_of(game);
    player_move(game, 1);
    Text file = player_export();
    player_leave(game);

    device_replace();
    player_offer(sprint, 95000);
    player_offer(rush, 700);
    store_setting("music", "30");
    drill_keep(&tab->app, DRILL);
    Millis missed_at = tab->app.last_timestamp;
    for (int times = 0; times < 2; times++) {
        ImportCounts counts = player_import(&file);
        const int news[TALLY_COUNT] = {[TALLY_GAMES] = 1,
                                       [TALLY_PLAYING] = 1,
                                       [TALLY_BESTS] = 2,
                                       [TALLY_LESSONS] = 1,
                                       [TALLY_SETTINGS] = 1};
        const int all[TALLY_COUNT] = {1, 1, 3, 0, 1, 1, 2};
        for (ImportTally tally = 0; tally < TALLY_COUNT; tally++) {
            assert_int_equal(counts.added[tally], times == 0 ? news[tally] : 0);
            assert_int_equal(counts.added[tally] + counts.known[tally], all[tally]);
        }
    }
    tab = tab_open();
    assert_int_equal(best_of(request_of("blocks")), score);
    assert_int_equal(best_of(sprint), 90000);
    assert_int_equal(best_of(rush), 700);
    assert_true(profile_has_lesson(&tab->app, 3));
    assert_int_equal(count_past_games(), 1);
    assert_int_equal(count_in_progress(), 1);
    Drills drills = drills_list(&tab->app, NULL);
    assert_int_equal(drills.count, 1);
    assert_int_equal(drills.list[0].missed_at, missed_at);
    drills_free(&drills);
    Text merged = player_export();
    assert_contains(text_string(&merged), "night");
    assert_contains(text_string(&merged), "music 30");
    assert_no_notice();
    text_free(&merged);
    text_free(&file);
}

TEST(games_in_progress_continue_on_the_other_side_and_come_back_once) {
    Printed boards[3];
    for (int i = 0; i < GAME_COUNT; i++) {
        player_play(request_of(GAMES[i]->name), 3);
    }
    Text first = player_export();
    device_replace();
    assert_int_equal(player_import(&first).added[TALLY_PLAYING], GAME_COUNT);
    for (int i = 0; i < GAME_COUNT; i++) {
        GameController *game = player_open(tab, request_of(GAMES[i]->name));
        assert_moves(game, 3);
        player_move(game, i == 0 ? INT16_MAX : 2);
        boards[i] = board_of(&game->base);
        player_leave(game);
    }
    Text second = player_export();
    device_replace();
    player_import(&first);
    player_import(&second);
    assert_int_equal(count_past_games(), 1);
    assert_int_equal(count_in_progress(), GAME_COUNT - 1);
    for (int i = 1; i < GAME_COUNT; i++) {
        GameController *game = player_open(tab, request_of(GAMES[i]->name));
        assert_board(game, boards[i]);
        player_leave(game);
    }
    text_free(&first);
    text_free(&second);
}

TEST(an_earlier_export_changes_nothing) {
    drill_keep(&tab->app, DRILL);
    player_play(request_of("blocks"), 3);
    player_play(request_of("cube"), 3);
    Text file = player_export();
    play_to_the_end(request_of("blocks"));
    player_play(request_of("cube"), 3);
    drill_pass(&tab->app, DRILL);
    Checksum before = all_that_is_stored();
    ImportCounts counts = player_import(&file);
    assert_memory_equal(counts.added, (int[TALLY_COUNT]){0}, sizeof counts.added);
    assert_int_equal(counts.known[TALLY_PLAYING], 2);
    assert_int_equal(all_that_is_stored(), before);
    text_free(&file);
}

// The first release exported a game in progress as an unfinished replay, and dated no beginning.
TEST(a_game_exported_by_the_first_release_is_known_again) {
    GameController *game = player_open(tab, request_of("cube"));
    player_move(game, 3);
    game->base.session->began_at = 0;
    ExportWriter writer = {0};
    Refusal refusal;
    Text replay = {0};
    saved_game_write_replay(&game->current.saved, &replay);
    PastGame row = saved_game_row(&game->current.saved);
    assert_true(export_file_add(&writer, past_game_entry(&row, span_of(replay.data)), &refusal));
    assert_true(export_file_finish(&writer, &refusal));
    for (int i = 0; i < 2; i++) {
        player_move(game, i == 0 ? 1 : INT16_MAX);
        assert_int_equal(player_import(&writer.text).known[TALLY_GAMES], 1);
        assert_int_equal(count_past_games() + count_in_progress(), 1);
    }
    player_leave(game);
    text_free(&replay);
    text_free(&writer.text);
}

TEST(the_first_releases_exports_from_two_devices_add_up) {
    Text files[] = {golden_file("../stores/9c1cd06/browser.export"),
                    golden_file("../stores/9c1cd06/terminal.export")};
    const int in_both = 3;
    int games = -in_both;
    for (int i = 0; i < COUNT_OF(files); i++) {
        ImportCounts counts = player_import(&files[i]);
        games += counts.added[TALLY_GAMES] + counts.known[TALLY_GAMES];
        text_free(&files[i]);
    }
    assert_int_equal(count_past_games(), games);
}

TEST(two_tries_of_one_seed_are_two_games_and_so_are_two_ways_on) {
    GameRequest request = request_of("cube", .seed = "5");
    player_play(request, 3);
    Text start = player_export();
    GameController *game = player_open(tab, request);
    player_move(game, 4);
    game_controller_restart(game, now);
    player_move(game, 2);
    player_leave(game);
    Text onward = player_export();

    device_replace();
    player_import(&start);
    game = player_open(tab, request);
    game_controller_proceed(game, now);
    player_tap(&game->base, BUTTON_AWAY);
    player_tap(&game->base, BUTTON_LEFT);
    player_leave(game);
    assert_int_equal(player_import(&onward).added[TALLY_PLAYING], 2);
    assert_int_equal(count_in_progress(), 3);
    text_free(&start);
    text_free(&onward);
}

TEST(a_drill_solved_on_one_device_is_solved_on_the_other) {
    drill_keep(&tab->app, DRILL);
    Text missed = player_export();
    drill_pass(&tab->app, DRILL);
    Text solved = player_export();
    device_replace();
    player_import(&missed);
    assert_int_equal(count_drills(), 1);
    player_import(&solved);
    assert_int_equal(count_drills(), 0);
    now += 1000;
    drill_keep(&tab->app, DRILL);
    player_import(&solved);
    assert_int_equal(count_drills(), 1);
    text_free(&missed);
    text_free(&solved);
}

TEST(an_import_that_cannot_be_stored_says_so) {
    play_to_the_end(request_of("blocks"));
    Text file = player_export();
    device_replace();
    faults_set_full(true);
    ImportCounts counts;
    assert_false(player_try_import(&file, &counts));
    assert_memory_equal(counts.added, (int[TALLY_COUNT]){0}, sizeof counts.added);
    text_free(&file);
}

TEST(a_best_goes_with_its_game_and_comes_back_with_it) {
    GameRequest request = request_of("blocks", .seed = "1");
    play_to_the_end(request);
    int64_t best = best_of(request);
    player_play(request, 2);
    Checksum before = all_that_is_stored();
    PastGames past = past_games_list(&tab->app);
    SaveList saves = saves_in_progress(&tab->app);
    assert_int_equal(delete_past_game(&tab->app, &past.list[0]), 1);
    assert_int_equal(count_past_games(), 0);
    assert_int_equal(best_of(request), saves.list[0].score);
    assert_int_equal(delete_save(&tab->app, &saves.list[0]), 1);
    assert_int_equal(best_of(request), NO_RECORD);
    assert_int_equal(count_saves(), 0);
    assert_true(deletion_undo(&tab->app) && deletion_undo(&tab->app));
    assert_false(deletion_can_be_undone(&tab->app));
    assert_int_equal(best_of(request), best);
    assert_int_equal(all_that_is_stored(), before);
    free(past.list);
    free(saves.list);
}

TEST(a_modes_history_can_go_with_or_without_its_records) {
    GameRequest daily = game_request_daily(request_of("blocks").setup.game, app_today(&tab->app));
    const Game *game = daily.setup.game;
    int variant = daily.setup.start.variant;
    play_to_the_end(request_of("blocks", "marathon"));
    play_to_the_end(daily);
    for (int i = 0; i < 4; i++) {
        play_to_the_end(game_request_mode(game, variant));
    }
    int64_t best = best_of(daily);
    assert_int_not_equal(best, profile_daily_result(&tab->app, game, daily.day));
    assert_int_equal(delete_mode_history(&tab->app, game, variant, true), 3);
    assert_int_equal(best_of(daily), best);
    assert_int_equal(streak_of(&tab->app, game).current, 1);
    assert_int_equal(delete_mode_history(&tab->app, game, variant, false), 2);
    assert_int_equal(best_of(daily), NO_RECORD);
    assert_int_equal(streak_of(&tab->app, game).current, 0);
    assert_int_equal(count_past_games(), 1);
}

TEST(everything_can_be_deleted_and_put_back) {
    store_setting("theme", "\"night\"");
    Checksum settings_alone = all_that_is_stored();
    play_to_the_end(game_request_daily(request_of("blocks").setup.game, app_today(&tab->app)));
    player_play(request_of("stones"), 2);
    drill_keep(&tab->app, DRILL);
    profile_mark_lesson(&tab->app, 1);
    Checksum before = all_that_is_stored();
    assert_int_equal(delete_everything(&tab->app), 2);
    assert_int_equal(all_that_is_stored(), settings_alone);
    assert_true(deletion_undo(&tab->app));
    tab_settle(tab);
    device_restart();
    assert_int_equal(all_that_is_stored(), before);
}

TEST(another_program_does_not_bring_back_what_was_deleted) {
    play_to_the_end(request_of("blocks"));
    Tab *other = tab_open();
    delete_everything(&tab->app);
    profile_mark_lesson(&other->app, 1);
    tab_settle(tab);
    device_restart();
    assert_int_equal(best_of(request_of("blocks")), NO_RECORD);
}

TEST(an_export_from_before_an_undo_changes_nothing) {
    GameController *game = player_open(tab, request_of("cube"));
    player_move(game, 20);
    Text file = player_export();
    game_controller_undo(game, now);
    player_leave(game);
    Checksum before = all_that_is_stored();
    assert_int_equal(player_import(&file).known[TALLY_PLAYING], 1);
    assert_int_equal(all_that_is_stored(), before);
    text_free(&file);
}

TEST(a_game_undone_to_its_start_is_kept_for_its_best) {
    GameController *game = player_open(tab, request_of("cube"));
    GameRequest request = game->request;
    player_move(game, 20);
    while (moves_of(&game->base) > 0) {
        game_controller_undo(game, now);
    }
    player_leave(game);
    Text file = player_export();
    device_replace();
    player_import(&file);
    SaveList saves = saves_in_progress(&tab->app);
    assert_int_equal(saves.count, 1);
    assert_true(saves.list[0].record > 0 && saves.list[0].record == best_of(request));
    delete_save(&tab->app, &saves.list[0]);
    assert_int_equal(best_of(request), NO_RECORD);
    free(saves.list);
    text_free(&file);
}

TEST(an_undo_adds_nothing_that_an_import_has_brought_back) {
    player_play(request_of("cube"), 5);
    Text file = player_export();
    delete_everything(&tab->app);
    player_import(&file);
    player_play(request_of("cube"), 5);
    assert_true(deletion_undo(&tab->app));
    assert_int_equal(count_saves(), 1);
    text_free(&file);
}

TEST(the_history_opens_on_the_mode_that_was_played_last) {
    GameRequest sprint = request_of("blocks", "sprint");
    GameRequest large = request_of("cube", .size = "4x4x4");
    play_to_the_end(sprint);
    player_play(large, 2);
    PastGames past = past_games_list(&tab->app);
    const Game *games[] = {NULL, sprint.setup.game};
    const Setup *expected[] = {&large.setup, &sprint.setup};
    for (int i = 0; i < COUNT_OF(games); i++) {
        int variant = -1;
        past_games_latest_mode(&tab->app, &past, &games[i], &variant);
        assert_ptr_equal(games[i], expected[i]->game);
        assert_int_equal(variant, expected[i]->start.variant);
    }
    free(past.list);
}

TEST(a_history_that_cannot_be_read_is_not_an_empty_one) {
    play_to_the_end(request_of("blocks"));
    Text file = player_export();
    device_block_history();
    ExportWriter writer = {0};
    Refusal refusal;
    ImportCounts counts;
    assert_int_equal(backup_write(&tab->app, &writer, &refusal), BACKUP_UNREAD);
    assert_false(player_try_import(&file, &counts));
    assert_int_equal(delete_everything(&tab->app), 0);
    assert_true(best_of(request_of("blocks")) > 0);
    assert_notice(NOTICE_READ_FAILED);
    text_free(&writer.text);
    text_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(an_import_merges_lowers_no_best_and_adds_nothing_twice),
        device_test(games_in_progress_continue_on_the_other_side_and_come_back_once),
        device_test(an_earlier_export_changes_nothing),
        device_test(a_game_exported_by_the_first_release_is_known_again),
        device_test(the_first_releases_exports_from_two_devices_add_up),
        device_test(two_tries_of_one_seed_are_two_games_and_so_are_two_ways_on),
        device_test(a_drill_solved_on_one_device_is_solved_on_the_other),
        device_test(an_import_that_cannot_be_stored_says_so),
        device_test(a_best_goes_with_its_game_and_comes_back_with_it),
        device_test(a_modes_history_can_go_with_or_without_its_records),
        device_test(everything_can_be_deleted_and_put_back),
        device_test(another_program_does_not_bring_back_what_was_deleted),
        device_test(an_export_from_before_an_undo_changes_nothing),
        device_test(a_game_undone_to_its_start_is_kept_for_its_best),
        device_test(an_undo_adds_nothing_that_an_import_has_brought_back),
        device_test(the_history_opens_on_the_mode_that_was_played_last),
        device_test(a_history_that_cannot_be_read_is_not_an_empty_one),
    };
    return run_in_both(tests);
}
