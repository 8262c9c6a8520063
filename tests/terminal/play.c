// What a player does: games, hints, lessons, practice, replays and reviews.
#include "support/positions.h"
#include "terminal/pty.h"

#include <fnmatch.h>

#define FLAT "game: cube\nsize: 4x4x1\nboard:\n"
#define REPLAYS TESTS_DIR "/replays/"

TEST(the_menu_opens_a_game_and_then_offers_to_continue_it) {
    Pty *pty = pty_play("play", "Three of a colour pop");
    pty_step(pty, RIGHT DOWN, "Clear 40 lines");
    pty_step(pty, "\r", "Blocks · Sprint");
    pty_step(pty, "o" LEFT LEFT LEFT, "‹ 0 s ›");
    pty_step(pty, "q\r q", "Continue");
    pty_quit(pty);
    pty = pty_play("play", "Blocks · Sprint");
    pty_step(pty, "\r", "Blocks · In progress");
    pty_step(pty, "\r", "Paused");
    pty_await(pty, "Pieces                        1");
    pty_quit(pty);
}

TEST(marathon_starts_at_the_chosen_level) {
    Pty *pty = pty_play("play blocks", "Level 1");
    pty_step(pty, RIGHT RIGHT RIGHT LEFT, "Level 3");
    pty_step(pty, "\r p", "Paused");
    pty_quit(pty);
    Text save = read_first_file(STATE "*.save");
    assert_contains(save.data, "level: 3\n");
    text_free(&save);
}

TEST(the_pause_card_picks_the_level_of_the_next_game) {
    Pty *pty = pty_play("play blocks", "Level 1");
    pty_step(pty, "\r p" RIGHT RIGHT, "Next game's level         ‹ 3 ›");
    pty_await(pty, "Level                         1");
    pty_step(pty, "r p", "Level                         3");
    pty_quit(pty);
}

TEST(a_race_counts_down_at_the_start_and_after_a_restart) {
    Pty *pty = pty_play("play blocks --mode sprint", "Push Start");
    pty_step(pty, "o" LEFT, "‹ 2 s ›");
    pty_step(pty, "q\r p", "Pieces                        0");
    pty_step(pty, "p", " 1 ");
    pty_await_gone(pty, "0:00.0");
    pty_step(pty, " p", "Pieces                        1");
    pty_step(pty, "r p", "Pieces                        0");
    pty_quit(pty);
    expect_run((Launch){.command = "export"}, 0, "setting blocks.countdown 2");
}

TEST(the_instant_drop_works_and_is_shown_only_where_it_is_wanted) {
    Pty *pty = pty_play("play stones --mode classic", "Fast fall");
    assert_null(strstr(pty_screen(pty), "Space"));
    pty_step(pty, "\r p", "Pairs                         0");
    pty_step(pty, "o" DOWN RIGHT, "‹ On ›");
    pty_step(pty, "qp", "Space");
    pty_step(pty, " p", "Pairs                         1");
    pty_quit(pty);
    pty = pty_play("play stones", "Fast fall");
    assert_null(strstr(pty_screen(pty), "Space"));
    pty_quit(pty);
}

TEST(dig_and_survival_fit_with_all_their_gauges) {
    static const char *const CASES[][6] = {
        {"play blocks --mode dig", "LINES LEFT", "COMING", "PIECES/S", "SPLIT", "BEST"},
        {"play stones --mode survival", "WAVE", "COMING", "LANDS IN", "0:00", " –\n"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Pty *pty = pty_launch((Launch){.command = CASES[i][0], .columns = 80, .lines = 23});
        for (int gauge = 1; gauge < COUNT_OF(CASES[i]); gauge++) {
            pty_await(pty, CASES[i][gauge]);
        }
        pty_quit(pty);
    }
}

#define FOUR_ROWS "XXXXXXXXX.\nXXXXXXXXX.\nXXXXXXXXX.\nXXXXXXXXX.\n"

TEST(a_race_shows_its_pace_and_its_last_split) {
    static const char *const LINES_LEFT[] = {" 36 ▐", " 32 ▐", " 28 ▐"};
    turn_off_countdown("blocks");
    write_file("position",
               "game: blocks\nmode: sprint\nqueue: I I I\nboard:\n" FOUR_ROWS FOUR_ROWS FOUR_ROWS);
    Pty *pty = pty_play("play --position position", " 0.00 ▐");
    pty_send(pty, "\r");
    for (int i = 0; i < COUNT_OF(LINES_LEFT); i++) {
        assert_null(strstr(pty_screen(pty), "SPLIT 10"));
        // The ghost shows once the next piece is in play.
        pty_await(pty, "░░░░░░░░");
        pty_step(pty, "x" RIGHT RIGHT RIGHT RIGHT " ", LINES_LEFT[i]);
    }
    pty_await(pty, "SPLIT 10");
    pty_await_gone(pty, " 0.00 ▐");
    pty_quit(pty);
}

TEST(a_meter_shows_the_garbage_that_is_coming) {
    write_file("position",
               "game: stones\nmode: survival\ngarbage: 13\nqueue: RB\nboard:\nR.....\n");
    Pty *pty = pty_play("play --position position", "COMING");
    // Three rows, of two lines each.
    pty_await_count(pty, "▓", 6);
    pty_quit(pty);
}

TEST(a_finished_game_has_its_best_replay_and_review) {
    Pty *pty = pty_play("play blocks --seed 2", "Push Start");
    pty_step(pty, "\r                    ", "New best!");
    pty_step(pty, "v", "Accuracy");
    pty_await(pty, "Blunder");
    pty_step(pty, "\r", "Lesson");
    pty_step(pty, "q" DOWN DOWN DOWN, "Practise from here");
    pty_step(pty, "\r", "Practice");
    pty_step(pty, "qq", "Game Over");
    pty_step(pty, "\t\t\r", "Speed");
    pty_quit(pty);
    assert_int_equal(count_files(STATE "*"), 0);
    expect_run((Launch){.command = "verify " DATA "history/*_blocks_-_marathon_*"}, 0, "blocks");
    pty = pty_play("play", "Marathon           218");
    pty_step(pty, RIGHT UP "\r", "★ Best  218");
    pty_step(pty, "\r", "Speed");
    pty_quit(pty);
}

TEST(a_restart_can_be_taken_back) {
    Pty *pty = pty_play("play blocks", "Push Start");
    pty_step(pty, "\r  r", "Go back to the game");
    pty_step(pty, "b", "Pieces                        2");
    pty_quit(pty);
}

TEST(a_hint_comes_in_stages_and_ends_the_record) {
    turn_off_countdown("blocks");
    Pty *pty = pty_play("play blocks --mode ultra --seed 1", "Push Start");
    pty_step(pty, "\rh", "Show the move");
    pty_await(pty, "Sets no record");
    assert_null(strstr(pty_screen(pty), "<>"));
    pty_step(pty, "h", "The coach plays");
    pty_await_count(pty, "<>", 4);
    pty_step(pty, "h", "Planned line");
    pty_step(pty, "  p", "Paused");
    pty_quit(pty);
    Text save = read_first_file(STATE "*.save");
    assert_contains(save.data, "player: assisted");
    Text records = read_first_file(DATA "records.export");
    assert_null(strstr(records.data, "best"));
    text_free(&records);
    text_free(&save);
}

TEST(the_coach_thinks_again_when_a_hold_makes_its_move_impossible) {
    static const char *const COMMANDS[][2] = {
        {"play --position position", "Push Start"},
        {"play --position position --practice", "0 moves"},
    };
    write_file("position", "game: blocks\nqueue: I O O O\nboard:\nXXXXXXXXX.\nXXXXXXXXX.\n"
                           "XXXXXXXXX.\nXXXXXXXXX.\n");
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        Pty *pty = pty_play(COMMANDS[i][0], COMMANDS[i][1]);
        pty_step(pty, "\rhh", "The coach plays I at 10");
        pty_step(pty, "c", "The coach plays Hold, O");
        pty_quit(pty);
    }
}

// As in "1:59.8".
static Printed clock_shown(Pty *pty) {
    const char *screen = pty_screen(pty);
    Printed clock = {0};
    for (const char *at = screen; *at != '\0'; at++) {
        if (fnmatch("[0-9]:[0-9][0-9].[0-9]*", at, 0) == 0) {
            memcpy(clock.text, at, strlen("1:59.8"));
            return clock;
        }
    }
    fail_msg("no clock is shown:\n%s", screen);
    return clock;
}

static void await_ticks(Pty *pty, int count) {
    for (int i = 0; i < count; i++) {
        pty_await_gone(pty, clock_shown(pty).text);
    }
}

// A second game runs beside it, to show that time does pass.
TEST(a_hint_stops_the_clock_until_the_next_move_key) {
    static const char *const COMMANDS[] = {"play stones --mode rush", "play blocks --mode ultra"};
    turn_off_countdown("stones");
    turn_off_countdown("blocks");
    Pty *witness = pty_play("play blocks --mode sprint", "Push Start");
    pty_step(witness, "\r", "Hint");
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        Pty *pty = pty_play(COMMANDS[i], "Start");
        pty_step(pty, "\rh", "Show the move");
        pty_step(pty, "h", "The coach plays");
        Printed stopped = clock_shown(pty);
        await_ticks(witness, 5);
        pty_step(pty, "h", "Planned line");
        assert_string_equal(clock_shown(pty).text, stopped.text);
        pty_send(pty, LEFT);
        pty_await_gone(pty, stopped.text);
        pty_quit(pty);
    }
    pty_quit(witness);
}

TEST(the_cube_compares_moves_and_takes_them_back) {
    write_file("position", FLAT "16384 16384 . .\n. . . .\n. . . .\nG7 . . .\n");
    Pty *pty = pty_play("play --position position --seed 1", "G7");
    pty_step(pty, "t", "Left           1     14           Yes   32,768");
    pty_step(pty, LEFT, "32768");
    pty_await(pty, "G6");
    pty_step(pty, "u", "G7");
    pty_await_count(pty, "16384", 2);
    pty_quit(pty);
}

TEST(a_solved_lesson_is_ticked_and_leads_to_the_next) {
    Pty *pty = pty_play("play --lesson stones/gtr", "○ Make a 4-chain");
    pty_step(pty, "h", "The reds are open");
    pty_step(pty, "h", "One move can reach the goal");
    pty_step(pty, RIGHT RIGHT RIGHT " ", "Out of moves");
    assert_int_equal(count_files(DATA "records.export"), 0);
    // The longest chain comes first once the table is sorted by it.
    pty_step(pty, "ut" RIGHT "\r", "Solved!");
    pty_step(pty, "\r", "a tail for the GTR");
    pty_quit(pty);
    pty = pty_play("play", "1/25");
    pty_step(pty, UP UP UP "\r\033[F", "Classic: the GTR                   ✓");
    pty_quit(pty);
}

TEST(practice_undoes_and_redoes_and_stores_nothing) {
    static const char *const COMMANDS[][2] = {
        {"play stones --practice", " "},
        {"play blocks --practice", " "},
        {"play cube --practice --seed 1", "a"},
    };
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        Pty *pty = pty_play(COMMANDS[i][0], "0 moves");
        pty_step(pty, COMMANDS[i][1], "1 move");
        pty_step(pty, "u", "0 moves");
        pty_step(pty, "y", "1 move");
        pty_step(pty, "t", i < 2 ? "Height" : "Merges");
        pty_quit(pty);
    }
    assert_int_equal(count_files(".local"), 0);
}

TEST(a_replay_steps_and_changes_speed) {
    Pty *pty = pty_play("play --replay '" REPLAYS "cube-3x3x3-hard.tsubu'", "Pause");
    pty_step(pty, " \033[H" RIGHT RIGHT RIGHT LEFT, " 2 / ");
    pty_step(pty, UP UP UP UP, "8×");
    pty_send(pty, " ");
    pty_await_gone(pty, " 2 / ");
    pty_step(pty, " \033[H" RIGHT "\r", "Practice");
    pty_quit(pty);
}

TEST(the_daily_challenge_keeps_its_result) {
    turn_off_countdown("blocks");
    Pty *pty = pty_play("play blocks --daily", "Daily 2");
    pty_step(pty, "\r p", "Paused");
    pty_quit(pty);
    expect_run((Launch){.command = "export"}, 0, "daily blocks 2");
    // It is not the game that its mode takes up.
    pty_quit(pty_play("play blocks --mode ultra", "Push Start"));
    pty_quit(pty_play("play blocks --daily", "Paused"));
}

TEST(bad_usage_is_refused_with_its_cause) {
    static const char *const CASES[][2] = {
        {"play chess", "chess"},
        {"play blocks --mode slow", "marathon, sprint, ultra"},
        {"play cube --seed -1", "--seed needs a whole number"},
        {"play --mode rush", "without a GAME does not take --mode"},
        {"play stones --daily --seed 1", "--daily does not take --seed"},
        {"play --lesson none", "unknown lesson"},
        {"play cube --lesson stones/gtr", "for stones, not cube"},
        {"play --replay missing", "missing: No such file"},
        {"play --position '" REPLAYS "cube.save'", "cube.save:1: "},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        expect_run((Launch){.command = CASES[i][0]}, 2, CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(the_menu_opens_a_game_and_then_offers_to_continue_it),
        TERMINAL_TEST(marathon_starts_at_the_chosen_level),
        TERMINAL_TEST(the_pause_card_picks_the_level_of_the_next_game),
        TERMINAL_TEST(a_race_counts_down_at_the_start_and_after_a_restart),
        TERMINAL_TEST(the_instant_drop_works_and_is_shown_only_where_it_is_wanted),
        TERMINAL_TEST(dig_and_survival_fit_with_all_their_gauges),
        TERMINAL_TEST(a_race_shows_its_pace_and_its_last_split),
        TERMINAL_TEST(a_meter_shows_the_garbage_that_is_coming),
        TERMINAL_TEST(a_finished_game_has_its_best_replay_and_review),
        TERMINAL_TEST(a_restart_can_be_taken_back),
        TERMINAL_TEST(a_hint_comes_in_stages_and_ends_the_record),
        TERMINAL_TEST(the_coach_thinks_again_when_a_hold_makes_its_move_impossible),
        TERMINAL_TEST(a_hint_stops_the_clock_until_the_next_move_key),
        TERMINAL_TEST(the_cube_compares_moves_and_takes_them_back),
        TERMINAL_TEST(a_solved_lesson_is_ticked_and_leads_to_the_next),
        TERMINAL_TEST(practice_undoes_and_redoes_and_stores_nothing),
        TERMINAL_TEST(a_replay_steps_and_changes_speed),
        TERMINAL_TEST(the_daily_challenge_keeps_its_result),
        TERMINAL_TEST(bad_usage_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
