// Shared links and studies in the terminal.
#include "terminal/pty.h"

TEST(a_fumen_is_paged_through_and_reviewed) {
    Pty *pty = pty_play("play --position 'v115@vhCTJJxvBAAA'", "1 / 3");
    pty_step(pty, "\033[6~", "2 / 3");
    pty_step(pty, "\033[F", "3 / 3");
    pty_step(pty, "v", "Accuracy");
    pty_quit(pty);
}

TEST(a_chain_puzzle_shows_its_goal_or_says_that_it_is_left_out) {
    Pty *pty = pty_play("play --position 'https://ishikawapuyo.net/simu/pn.html?3r0p90_A1__u02'",
                        "Make a 2-chain, exactly");
    pty_step(pty, RIGHT RIGHT " ", "Solved!");
    pty_quit(pty);
    pty_quit(pty_play("play --position 'https://ishikawapuyo.net/simu/pn.html?3r0p90_A1__z02'",
                      "\"z02\""));
}

TEST(a_study_shows_its_comments_and_branches) {
    Pty *pty = pty_play("play --position '" TESTS_DIR "/replays/studies/blocks.study'", "5 / 5");
    pty_step(pty, "\033[5~\033[5~", "flat");
    pty_send(pty, "n");
    pty_await_gone(pty, "flat");
    pty_quit(pty);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(a_fumen_is_paged_through_and_reviewed),
        TERMINAL_TEST(a_chain_puzzle_shows_its_goal_or_says_that_it_is_left_out),
        TERMINAL_TEST(a_study_shows_its_comments_and_branches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
