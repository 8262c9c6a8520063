// Puzzles in the terminal.
#include "terminal/pty.h"

TEST(a_puzzle_opens_from_the_menu_and_its_rating_is_kept) {
    Pty *pty = pty_play("play", "Puzzles");
    pty_step(pty, LEFT UP UP UP UP, "three-minute rush");
    pty_step(pty, "\r", "Moves: 0 /");
    pty_await(pty, "750?");
    pty_step(pty, "h", "The solution");
    pty_await(pty, "Puzzle rating");
    pty_step(pty, "\r", "○");
    pty_quit(pty);
    pty = pty_play("play cube --puzzles", "○");
    assert_null(strstr(pty_screen(pty), "750?"));
    pty_quit(pty);
}

TEST(a_rush_waits_for_enter_and_then_counts_down) {
    Pty *pty = pty_play("play blocks --rush", "Solve as many");
    pty_step(pty, "\r", "2:59");
    pty_step(pty, "    ", "1/3");
    pty_quit(pty);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(a_puzzle_opens_from_the_menu_and_its_rating_is_kept),
        TERMINAL_TEST(a_rush_waits_for_enter_and_then_counts_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
