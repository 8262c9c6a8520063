// What release 9c1cd06 stored still opens. Every expected figure is what that release showed.
#include "terminal/pty.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>

#define SAMPLES TESTS_DIR "/stores/9c1cd06/"

static void copy_sample(const char *path, long long written_at) {
    Text source = {0};
    text_printf(&source, SAMPLES "terminal/%s", path);
    Text contents = read_first_file(text_string(&source));
    write_file(path, text_string(&contents));
    struct timespec time = {.tv_sec = written_at / 1000, .tv_nsec = written_at % 1000 * 1000000};
    assert_int_equal(utimensat(AT_FDCWD, path, (struct timespec[]){time, time}, 0), 0);
    text_free(&source);
    text_free(&contents);
}

// Each line of the list is a time and a path.
static int enter_released_home(void **state) {
    int status = home_enter(state);
    Text list = read_first_file(SAMPLES "terminal.times");
    char *rest = NULL;
    for (char *line = strtok_r(list.data, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest)) {
        char *space = NULL;
        long long written_at = strtoll(line, &space, 10);
        copy_sample(space + 1, written_at);
    }
    text_free(&list);
    return status;
}

static Pty *play(const char *command, const char *first_text) {
    const char *folders = "XDG_DATA_HOME=\"$PWD/data\" XDG_STATE_HOME=\"$PWD/state\"";
    Pty *pty = pty_launch((Launch){.command = command, .environment = folders});
    pty_await(pty, first_text);
    return pty;
}

TEST(the_menu_has_the_bests_the_lessons_and_the_latest_games) {
    Pty *pty = play("play", "Cube · 3×3×3 Party");
    pty_await(pty, "Standard            30 ││ Marathon           214 ││ 3×3×3 Classic       60");
    pty_await(pty, "Sprint         0:20.80");
    pty_await(pty, "4×4×1 Classic    2,320");
    pty_await(pty, "Continue            30 ││ Continue           144 ││ Continue            64");
    pty_await(pty, "Lessons           1/25 ││ Lessons           1/25 ││ Lessons           1/20");
    pty_step(pty, "\r", "1/3");
    pty_quit(pty);
    assert_int_equal(count_files("state/tsubu/*.save"), 9);
    assert_int_equal(count_files("state/tsubu/*.kept-*"), 1);
    assert_int_equal(count_files("data/tsubu/history/*"), 7);
}

TEST(each_game_in_progress_comes_back_paused) {
    static const struct {
        const char *command;
        const char *shown[2];
    } GAMES[] = {
        {"play stones --seed 42", {"Pairs                         4", "▌ 30"}},
        {"play stones --mode rush", {"Pairs                         2", "Sets no record"}},
        {"play --position chain", {"Best chain                    2", "1381539057"}},
        {"play cube --size 4x4x4 --mode hard", {"100   4,096     39    132", "Sets no record"}},
    };
    write_file("chain", "game: stones\nqueue: RY GG\nboard:\n.B....\n.R...Y\nBRG.GY\nBYYGRB\n");
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        Pty *pty = play(GAMES[i].command, "Paused");
        pty_await(pty, GAMES[i].shown[0]);
        pty_await(pty, GAMES[i].shown[1]);
        pty_quit(pty);
    }
}

TEST(a_game_plays_on_and_is_saved_again) {
    Pty *pty = play("play blocks", "Pieces                        4");
    pty_await(pty, "Level                         3");
    pty_step(pty, "\r p", "Pieces                        5");
    pty_quit(pty);
    pty_quit(play("play blocks", "Pieces                        5"));
    assert_int_equal(count_files("state/tsubu/*.save"), 9);
}

TEST(the_game_before_a_restart_can_be_taken_back) {
    Pty *pty = play("play blocks --mode sprint", "Pieces                        3");
    pty_await(pty, "2200303467");
    pty_step(pty, "b", "Pieces                        5");
    pty_await(pty, "1679056485");
    pty_quit(pty);
}

#define RELEASED_TEST(name) cmocka_unit_test_setup_teardown(name, enter_released_home, home_leave)

int main(void) {
    const struct CMUnitTest tests[] = {
        RELEASED_TEST(the_menu_has_the_bests_the_lessons_and_the_latest_games),
        RELEASED_TEST(each_game_in_progress_comes_back_paused),
        RELEASED_TEST(a_game_plays_on_and_is_saved_again),
        RELEASED_TEST(the_game_before_a_restart_can_be_taken_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
