// The terminal itself: keys, sizes, signals, colours and languages.
#include "formats/save.h"
#include "terminal/pty.h"

#include <signal.h>
#include <sys/wait.h>

// The journal of the saved game, as a letter for each press and release.
static void expect_journal(const char *expected, bool are_taps) {
    Text save = read_first_file(STATE "*.save");
    Session session;
    Refusal refusal;
    bool was_cut = false;
    assert_true(save_resume(save.data, save.length, 0, &session, &was_cut, &refusal));
    Text letters = {0};
    for (size_t i = 0; i < session.journal.count; i++) {
        Input input = session.journal.inputs[i];
        text_add_char(&letters,
                      (input.kind == INPUT_PRESS ? "LRD???CAXHT" : "lrd???caxht")[input.subject]);
        // No time passes while a key is down, so nothing can repeat.
        assert_true(!are_taps || input.time == session.journal.inputs[i / 2 * 2].time);
    }
    assert_string_equal(text_string(&letters), expected);
    text_free(&letters);
    text_free(&save);
    session_close(&session);
}

static void expect_inputs(const char *keys, const char *expected) {
    Pty *pty = pty_play("play blocks --seed 1", "Push Start");
    pty_send(pty, "\r");
    pty_step(pty, keys, "Paused");
    pty_quit(pty);
    expect_journal(expected, true);
}

TEST(each_keystroke_is_one_tap_in_order) {
    expect_inputs(LEFT LEFT RIGHT UP DOWN "xZac p", "LlLlRrCcDdCcAaTtHhXx");
}

TEST(digits_act_once_in_every_form) {
    // The digit row, full-width digits, the keypad in application mode, and its middle key.
    expect_inputs("4652４６５２\033Ot\033Ov\033Ou\033Or\033[E　ｐ", "LlRrCcDdLlRrCcDdLlRrCcDdCcXx");
}

TEST(unknown_keys_do_nothing) {
    // F1, F3, F5, Delete, F3 on the Linux console, a kana and a stray byte; then Ctrl+Left.
    expect_inputs("\033OP\033OR\033[15~\033[3~\033[[Cあ\xff\033[1;5D p", "LlXx");
}

TEST(hjkl_is_a_preset_and_the_help_follows_it) {
    Pty *pty = pty_play("play blocks", "Half turn");
    pty_step(pty, "o" DOWN RIGHT, "‹ hjkl ›");
    pty_step(pty, "q\r", "H L    Move");
    pty_await(pty, "?      Hint");
    pty_quit(pty);
    expect_inputs("hjkl" LEFT " p", "LlDdCcRrLlXx");
}

TEST(a_key_that_is_rebound_leaves_its_old_action_and_is_kept) {
    Pty *pty = pty_play("play blocks", "Half turn");
    pty_step(pty, "o" DOWN DOWN "\r", "Press the new key");
    pty_step(pty, "a", "A  ←  4");
    pty_await(pty, "No key");
    // The preset does not take a key that the player has chosen.
    pty_step(pty, "\rl" UP RIGHT, "‹ hjkl ›");
    pty_step(pty, "q", "L →    Move");
    assert_null(strstr(pty_screen(pty), "Half turn"));
    pty_quit(pty);
    expect_inputs("al p", "LlLlXx");
    pty = pty_play("play blocks", "Paused");
    pty_step(pty, "o\033[F\rqp", "Half turn");
    pty_quit(pty);
}

TEST(escape_alone_pauses_and_resumes) {
    Pty *pty = pty_play("play stones", "Start");
    pty_step(pty, "\r", "Restart");
    pty_step(pty, "\033", "Paused");
    pty_step(pty, "\033", "Restart");
    pty_quit(pty);
}

TEST(a_window_too_small_pauses_the_game) {
    static const int SIZES[][2] = {{1, 1}, {2, 60}, {200, 1}, {79, 24}, {80, 22}, {20, 10}};
    Pty *pty = pty_play("play blocks", "Push Start");
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        pty_step(pty, "\r", "Restart");
        text_clear(&pty->output);
        pty_resize(pty, SIZES[i][0], SIZES[i][1]);
        // Every change of size starts with clearing the screen.
        pty_await_output(pty, "\033[2J");
        if (SIZES[i][0] >= 20) {
            pty_await(pty, "The window is too");
        }
        pty_resize(pty, 80, 24);
        pty_await(pty, "Paused");
    }
    pty_quit(pty);
}

TEST(the_whole_board_is_drawn_at_every_size) {
    static const int SIZES[][2] = {{200, 60}, {80, 23}, {80, 60}, {200, 24}, {101, 41},
                                   {132, 47}, {60, 20}, {79, 22}, {60, 50},  {120, 20}};
    static const struct {
        const char *position;
        const char *mark; // of each thing in the board's corners
        int count;
    } BOARDS[] = {
        {"game: stones\nqueue: BB\nboard:\nP....P\nX....X\nX....X\nX....X\nX....X\nX....X\n"
         "X....X\nX....X\nX....X\nX....X\nP....P\n",
         " P ", 4},
        {"game: blocks\nqueue: O\nboard:\nX........X\n", "+\n", 1},
        {"game: cube\nsize: 4x4x4\nboard:\n512 . . 512\n. . . .\n. . . .\n512 . . 512\n"
         ". . . .\n. . . .\n. . . .\n. . . .\n. . . .\n. . . .\n. . . .\n. . . .\n"
         "512 . . 512\n. . . .\n. . . .\n512 . . 512\n",
         "512", 8},
    };
    for (int board = 0; board < COUNT_OF(BOARDS); board++) {
        write_file("position", BOARDS[board].position);
        for (int i = 0; i < COUNT_OF(SIZES); i++) {
            bool is_compact = SIZES[i][0] < 80 || SIZES[i][1] < 23;
            if (is_compact && strstr(BOARDS[board].position, "blocks") != NULL) {
                continue;
            }
            Pty *pty = pty_launch((Launch){.command = "play --position position --practice",
                                           .environment = "LANG=C",
                                           .columns = 30,
                                           .lines = 9});
            pty_await(pty, "too small");
            pty_resize(pty, SIZES[i][0], SIZES[i][1]);
            pty_await(pty, "Redo");
            pty_await_count(pty, BOARDS[board].mark, BOARDS[board].count);
            pty_quit(pty);
        }
    }
}

TEST(the_menu_stones_and_the_cube_have_a_compact_look) {
    Pty *pty = pty_launch((Launch){.command = "play", .columns = 60, .lines = 20});
    pty_await(pty, "Survival");
    pty_step(pty, LEFT "\r", "Restart");
    pty_step(pty, "t", "Toward  ");
    pty_step(pty, "pq" LEFT "\r", "Make it 80×23");
    pty_quit(pty);
    pty = pty_launch((Launch){.command = "play stones --practice", .columns = 60, .lines = 20});
    pty_await(pty, "Redo");
    pty_step(pty, "t", "1u ");
    pty_quit(pty);
    pty =
        pty_launch((Launch){.command = "play stones --mode survival", .columns = 60, .lines = 20});
    pty_await(pty, "LANDS IN");
    pty_await(pty, " –\n");
    pty_resize(pty, 59, 20);
    pty_await(pty, "Make it 60×20");
    pty_quit(pty);
}

static Pty *start_a_game(void) {
    Pty *pty = pty_play("play blocks", "Enter");
    pty_send(pty, "\r ");
    pty_await_file(pty, STATE "*.save");
    assert_false(pty->shows_cursor);
    assert_true(pty->on_other_screen);
    return pty;
}

static void expect_game_was_kept(void) {
    pty_quit(pty_play("play blocks", "Paused"));
}

TEST(quitting_puts_the_terminal_back) {
    Pty *pty = start_a_game();
    pty_send(pty, "q");
    assert_int_equal(pty_await_status(pty), 0);
    assert_terminal_is_as_before(pty);
    pty_free(pty);
    expect_game_was_kept();
}

static void expect_end_by(Pty *pty, int number) {
    int status = pty_await_status(pty);
    assert_true(WIFSIGNALED(status));
    assert_int_equal(WTERMSIG(status), number);
    assert_terminal_is_as_before(pty);
    pty_free(pty);
    expect_game_was_kept();
}

TEST(an_interrupt_puts_the_terminal_back) {
    Pty *pty = start_a_game();
    pty_send(pty, "\003");
    expect_end_by(pty, SIGINT);
}

TEST(termination_puts_the_terminal_back) {
    Pty *pty = start_a_game();
    kill(pty->job, SIGTERM);
    expect_end_by(pty, SIGTERM);
}

TEST(suspending_puts_the_terminal_back_and_pauses) {
    Pty *pty = start_a_game();
    for (int round = 0; round < 2; round++) {
        pty_send(pty, "\032");
        assert_true(WIFSTOPPED(pty_await_status(pty)));
        assert_terminal_is_as_before(pty);
        pty_continue(pty);
        pty_await(pty, "Paused");
        assert_false(pty->shows_cursor);
    }
    pty_quit(pty);
}

static Pty *play_with_kitty(const char *command, const char *first_text) {
    Pty *pty = pty_launch((Launch){.command = command, .has_kitty = true});
    pty_await_output(pty, "\033[?1004h\033[?u");
    pty_await(pty, first_text);
    return pty;
}

TEST(with_kitty_each_press_and_release_is_true) {
    Pty *pty = play_with_kitty("play blocks --seed 1", "Push Start");
    pty_send(pty, "\033[13u\033[13;1:3u");
    // Left is held through a repeat, and through Shift+X with Caps Lock on.
    pty_send(pty, LEFT "\033[1;1:2D\033[120:88;66u\033[120;65:3u\033[1;1:3D");
    // Z on a Russian layout, and then the keypad's 6, which is held until the focus goes.
    pty_send(pty, "\033[1103::122u\033[1103::122;1:3u\033[57405;129u\033[O");
    pty_step(pty, "\033[32u\033[32;1:2u\033[32;1:3u\033[27u\033[27;1:3u", "Paused");
    pty_quit(pty);
    expect_journal("LCclAaRrXx", false);
}

TEST(with_kitty_a_held_key_repeats_by_the_game_s_own_das) {
    write_file("position", "game: blocks\nqueue: O\nboard:\n.........X\n");
    Pty *pty = play_with_kitty("play --position position", "Push Start");
    pty_step(pty, "\033[111u", "Repeat delay (DAS)");
    pty_step(pty, "\033[27u\033[13u" LEFT, "▐░░░░ ·");
    pty_quit(pty);
}

TEST(kitty_is_left_on_a_signal_and_for_a_suspension) {
    Pty *pty = play_with_kitty("play blocks", "Push Start");
    pty_send(pty, "\033[13u\033[32u\033[32;1:3u");
    pty_await_file(pty, STATE "*.save");
    pty_send(pty, "\033[122;5u");
    assert_true(WIFSTOPPED(pty_await_status(pty)));
    assert_terminal_is_as_before(pty);
    pty_continue(pty);
    pty_await(pty, "Paused");
    pty_step(pty, "\033[111u", "Countdown");
    assert_int_equal(pty->kitty_depth, 1);
    pty_send(pty, "\033[99;5u");
    expect_end_by(pty, SIGINT);
    pty = play_with_kitty("play blocks", "Paused");
    kill(pty->job, SIGTERM);
    expect_end_by(pty, SIGTERM);
}

TEST(a_terminal_that_goes_away_ends_the_program) {
    Pty *pty = start_a_game();
    pty_hang_up(pty);
    assert_int_equal(pty_await_status(pty), 0);
    pty_free(pty);
    expect_game_was_kept();
}

TEST(without_a_terminal_it_says_so) {
    expect_run((Launch){.command = "play </dev/null"}, 2, "needs a terminal");
    expect_run((Launch){.command = "play cube >out"}, 2, "needs a terminal");
    expect_run((Launch){.command = "play", .environment = "TERM=dumb"}, 2, "its cursor; set TERM");
    expect_run((Launch){.command = "play", .environment = "TERM=no-such-thing"}, 2,
               "no terminfo entry for \"no-such-thing\"");
    expect_run((Launch){.command = "play", .environment = "TERM="}, 2, "its cursor; set TERM");
    assert_int_equal(count_files(".local"), 0);
}

// Goes through the menu, a lesson and a game.
static Pty *tour(const char *environment) {
    Pty *pty = pty_launch((Launch){.command = "play", .environment = environment});
    pty_await(pty, "Marathon");
    pty_step(pty, UP UP UP "\r", "Your first pop");
    pty_step(pty, "\r", "Moves: 0");
    pty_step(pty, "qq\033[H" LEFT "\r", "Mid");
    pty_step(pty, "at", "Merges");
    return pty;
}

TEST(colours_suit_the_terminal) {
    Pty *rich = tour("");
    assert_contains(text_string(&rich->output), "\033[48;5;");
    pty_quit(rich);
    Pty *basic = tour("TERM=xterm XDG_STATE_HOME=\"$PWD/basic\"");
    assert_contains(text_string(&basic->output), "\033[41m");
    assert_null(strstr(text_string(&basic->output), "8;5;"));
    pty_quit(basic);
}

TEST(no_color_is_obeyed) {
    Pty *pty = tour("NO_COLOR=1");
    for (int colour = 0; colour <= 8; colour++) {
        char ink[] = {'[', '3', (char)('0' + colour), colour < 8 ? 'm' : ';', '\0'};
        char ground[] = {'[', '4', ink[2], ink[3], '\0'};
        assert_null(strstr(text_string(&pty->output), ink));
        assert_null(strstr(text_string(&pty->output), ground));
    }
    pty_quit(pty);
}

static bool is_ascii(const char *text) {
    while (*text != '\0' && (uint8_t)*text < 0x80) {
        text++;
    }
    return *text == '\0';
}

TEST(an_ascii_locale_gets_ascii_and_english) {
    Pty *pty = tour("LANG=ja_JP.UTF-8 LC_CTYPE=C");
    assert_true(is_ascii(text_string(&pty->output)));
    assert_null(strchr(pty_screen(pty), '?'));
    pty_quit(pty);
}

TEST(japanese_follows_the_locale) {
    Launch launch = {.command = "play --lesson stones/gtr", .environment = "LANG=ja_JP.UTF-8"};
    Pty *pty = pty_launch(launch);
    pty_await(pty, "クラシック：GTR");
    pty_await(pty, "リセット");
    // Wrapped lines never start with a stop.
    assert_null(strstr(pty_screen(pty), " 。"));
    assert_null(strstr(pty_screen(pty), " 、"));
    pty_quit(pty);
    launch.command = "play stones --size 3x3x3";
    expect_run(launch, 2, "サイズは一つだけです");
}

TEST(where_ambiguous_characters_are_wide_none_is_used) {
    Pty *pty = pty_launch(
        (Launch){.command = "play", .environment = "LANG=ja_JP.UTF-8", .ambiguous_is_wide = true});
    pty_await(pty, "3x3x3 クラシック");
    pty_await(pty, "やめる");
    // What is left is ASCII, and Japanese from U+3000 on.
    assert_null(strpbrk(pty_screen(pty), "\xC2\xC3\xE2"));
    pty_quit(pty);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(each_keystroke_is_one_tap_in_order),
        TERMINAL_TEST(digits_act_once_in_every_form),
        TERMINAL_TEST(unknown_keys_do_nothing),
        TERMINAL_TEST(hjkl_is_a_preset_and_the_help_follows_it),
        TERMINAL_TEST(a_key_that_is_rebound_leaves_its_old_action_and_is_kept),
        TERMINAL_TEST(escape_alone_pauses_and_resumes),
        TERMINAL_TEST(a_window_too_small_pauses_the_game),
        TERMINAL_TEST(the_whole_board_is_drawn_at_every_size),
        TERMINAL_TEST(the_menu_stones_and_the_cube_have_a_compact_look),
        TERMINAL_TEST(quitting_puts_the_terminal_back),
        TERMINAL_TEST(an_interrupt_puts_the_terminal_back),
        TERMINAL_TEST(termination_puts_the_terminal_back),
        TERMINAL_TEST(suspending_puts_the_terminal_back_and_pauses),
        TERMINAL_TEST(with_kitty_each_press_and_release_is_true),
        TERMINAL_TEST(with_kitty_a_held_key_repeats_by_the_game_s_own_das),
        TERMINAL_TEST(kitty_is_left_on_a_signal_and_for_a_suspension),
        TERMINAL_TEST(a_terminal_that_goes_away_ends_the_program),
        TERMINAL_TEST(without_a_terminal_it_says_so),
        TERMINAL_TEST(colours_suit_the_terminal),
        TERMINAL_TEST(no_color_is_obeyed),
        TERMINAL_TEST(an_ascii_locale_gets_ascii_and_english),
        TERMINAL_TEST(japanese_follows_the_locale),
        TERMINAL_TEST(where_ambiguous_characters_are_wide_none_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
