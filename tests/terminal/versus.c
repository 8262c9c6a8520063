// Matches in the terminal: against the rivals and outside bots, and watched afterwards.
#include "support/positions.h"
#include "terminal/pty.h"

#define MATCHES TESTS_DIR "/replays/matches/"
#define MOCK(answers) "\"tbp:'" TESTS_DIR "/cases/mock-bot.sh' log " answers "\""
#define END "\033[F"
#define TOP_OUT "                    " // enough hard drops

TEST(a_match_goes_from_the_menu_to_the_record_and_the_history) {
    turn_off_countdown("blocks");
    Pty *pty = pty_play("play", "Versus");
    pty_step(pty, RIGHT DOWN DOWN DOWN DOWN, "ten rivals");
    pty_step(pty, "\r", "Acorn           ★ Suggested");
    pty_await(pty, "10  Comet");
    pty_step(pty, DOWN LEFT, "‹ First to 1 ›");
    pty_await(pty, "Sweeps away each line");
    pty_step(pty, "\r", "Against Broom");
    pty_step(pty, "\r" TOP_OUT, "Broom wins");
    pty_await(pty, "Attack a minute");
    pty_await(pty, "Pieces a second");
    pty_await(pty, "Your rating");
    pty_step(pty, "v", "Accuracy");
    pty_step(pty, "q", "Rematch");
    pty_step(pty, "r", "0 – 0");
    pty_step(pty, TOP_OUT, "Broom wins");
    pty_step(pty, "q", "0–2\n");
    pty_step(pty, "q" END "\r", "Blocks · History");
    pty_await_count(pty, "Broom  0–1\n", 2);
    pty_step(pty, "\r", "Round          1/1");
    pty_quit(pty);
    assert_int_equal(count_files(STATE "*"), 0);
}

TEST(a_match_is_continued_after_quitting) {
    turn_off_countdown("blocks");
    Pty *pty = pty_play("play blocks --against level:3 --wins 3 --seed 4", "First to 3");
    pty_step(pty, "\r" TOP_OUT, "Lost");
    pty_await_gone(pty, "Lost");
    pty_step(pty, " p", "Paused");
    pty_quit(pty);
    pty = pty_play("play", "Continue           0–1");
    pty_step(pty, "\r", "Hourglass  0–1");
    pty_step(pty, "\r", "First to 3");
    pty_await(pty, "0 – 1");
    pty_quit(pty);
    pty = pty_play("play blocks --against level:3 --wins 3", "Paused");
    pty_step(pty, "r", "0 – 0");
    pty_quit(pty);
    expect_run((Launch){.command = "verify " DATA "history/*"}, 0, "is unfinished");
}

TEST(a_rival_plays_while_the_player_waits) {
    turn_off_countdown("blocks");
    Pty *pty = pty_launch((Launch){.command = "play blocks --against level:10 --seed 1",
                                   .environment = "NO_COLOR=1"});
    pty_await(pty, "Against Comet");
    pty_step(pty, "\r", "▓");
    pty_quit(pty);
}

TEST(an_outside_bot_plays_under_its_own_name) {
    turn_off_countdown("blocks");
    // It is told "play" once its piece has landed where it said.
    write_file("bot", "(until grep -qs '\"play\"' log; do sleep 0.1; done; touch moved) >&2 &\n"
                      "tee log | '" PROGRAM "' tbp --effort fast\n");
    Pty *pty = pty_play("play blocks --against 'tbp:sh bot' --think 0", "Against Tsubu");
    pty_send(pty, "\r ");
    pty_await_file(pty, "moved");
    pty_quit(pty);
    pty = pty_play("play", "Continue           0–0");
    pty_step(pty, "\r\r", "Go on against a bot");
    pty_quit(pty);
    pty = pty_play("play blocks --against 'tbp:sh bot'", "Paused");
    pty_quit(pty);
}

TEST(keys_do_not_wait_for_a_bot) {
    turn_off_countdown("blocks");
    Pty *pty = pty_play("play blocks --wins 1 --against " MOCK("'!touch asked; sleep 99'"), "Mock");
    pty_await_file(pty, "asked");
    pty_step(pty, "\r" TOP_OUT, "Mock? wins");
    pty_quit(pty);
}

TEST(a_forfeit_gives_its_cause_as_text) {
    write_file("bot", "printf '\\033[2Jhello\\n'; echo noise >&2; sleep 99\n");
    Pty *pty = pty_play("play blocks --against 'tbp:sh bot'", "Against Outside bot");
    pty_step(pty, "\r", "Round 1 is forfeited");
    pty_await(pty, "\"<U+001B>[2Jhello\"");
    pty_await(pty, "You win");
    pty_await(pty, "Round 2 is forfeited");
    assert_null(strstr(text_string(&pty->output), "noise"));
    pty_quit(pty);
}

TEST(both_boards_fit_small_windows_in_both_languages) {
    static const struct {
        Launch launch;
        const char *floors;
        const char *word;
    } CASES[] = {
        {{"play blocks --against level:1", .columns = 80, .lines = 23},
         "▝▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▘",
         "Due"},
        {{"play stones --against level:1", "LANG=ja_JP.UTF-8", .columns = 60, .lines = 20},
         "▝▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▘",
         "確定"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Pty *pty = pty_launch(CASES[i].launch);
        pty_await(pty, "Enter");
        pty_step(pty, "\r", CASES[i].word);
        pty_await_count(pty, CASES[i].floors, 2);
        assert_null(strstr(pty_screen(pty), "…"));
        pty_quit(pty);
    }
    Pty *pty = pty_play("play blocks --against level:1", "Enter");
    pty_resize(pty, 60, 23);
    pty_await(pty, " ▝▀▀▀▀▀▀▀▀▀▀▘");
    pty_resize(pty, 60, 20);
    pty_await(pty, "too small");
    pty_quit(pty);
}

TEST(a_match_file_shows_both_boards_and_either_is_reviewed) {
    Pty *pty = pty_play("play --replay '" MATCHES "stones.tsubu'", "Mole");
    pty_await(pty, "Rabbit");
    pty_step(pty, END, "137  Due     0");
    pty_await(pty, "0 – 1");
    pty_step(pty, "\t\r", "Practice");
    // The winner's board has no nuisance on it.
    pty_await_gone(pty, "▐ × ▌");
    pty_step(pty, "\033", "Rabbit");
    pty_step(pty, "v", "Review");
    pty_await_gone(pty, "Rabbit");
    pty_quit(pty);
}

TEST(a_match_that_cannot_be_played_is_refused_with_the_cause) {
    static const char *const CASES[][2] = {
        {"play cube --against level:1", "cube is a game for one"},
        {"play stones --against tbp:bot", "plays only blocks"},
        {"play stones --against level:11", "level:1 to level:10"},
        {"play stones --wins 8", "from 1 to 7"},
        {"play blocks --against level:1 --mode dig", "leave --mode out"},
        {"play blocks --against level:1 --practice", "does not take --practice"},
        {"play blocks --daily --wins 2", "does not take --wins"},
        {"play --against level:1", "without a GAME"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        expect_run((Launch){.command = CASES[i][0]}, 2, CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(a_match_goes_from_the_menu_to_the_record_and_the_history),
        TERMINAL_TEST(a_match_is_continued_after_quitting),
        TERMINAL_TEST(a_rival_plays_while_the_player_waits),
        TERMINAL_TEST(an_outside_bot_plays_under_its_own_name),
        TERMINAL_TEST(keys_do_not_wait_for_a_bot),
        TERMINAL_TEST(a_forfeit_gives_its_cause_as_text),
        TERMINAL_TEST(both_boards_fit_small_windows_in_both_languages),
        TERMINAL_TEST(a_match_file_shows_both_boards_and_either_is_reviewed),
        TERMINAL_TEST(a_match_that_cannot_be_played_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
