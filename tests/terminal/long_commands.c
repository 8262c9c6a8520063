// Commands that take long: their progress, and what an interruption or a full disk leaves.
#include "terminal/pty.h"

#include <jansson.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define CONTROL_C "\003"

static const char CUBE[] = "game: cube\nsize: 4x4x1\nboard:\n"
                           "2 . . 4\n. 8 . .\n. . 16 .\n32 . . 64\n";
static const char STONES[] =
    "game: stones\ngoal: chain 11\nqueue: RB GY RG BY RY GB RB GY RG BY RY GB "
    "RB GY RG BY RY GB RB GY RG BY RY GB\nboard:\n";

static void interrupt(Pty *pty) {
    pty_send(pty, CONTROL_C);
    int status = pty_await_status(pty);
    assert_true(WIFSIGNALED(status));
    assert_int_equal(WTERMSIG(status), SIGINT);
}

static void expect_progress(const char *command, const char *label) {
    Pty *pty = pty_play(command, label);
    assert_contains(pty_screen(pty), "%");
    interrupt(pty);
    pty_free(pty);
}

TEST(a_long_count_shows_progress) {
    write_file("cube", CUBE);
    expect_progress("perft cube --depth 40", " sequences");
}

TEST(a_long_search_shows_progress) {
    write_file("stones", STONES);
    expect_progress("solve stones --nodes 1000000000000", " nodes");
}

static Pty *interrupt_a_review(const char *command) {
    expect_run((Launch){.command = "sim cube --size 4x4x4 --max-moves 240 --record ."}, 0, "240");
    Pty *pty = pty_play(command, " of 240");
    interrupt(pty);
    assert_contains(text_string(&pty->output), "interrupted after move ");
    return pty;
}

TEST(an_interrupted_review_gives_the_moves_so_far) {
    Pty *pty = interrupt_a_review("review 1.tsubu --effort deep");
    assert_contains(text_string(&pty->output), "\n   2  ");
    assert_contains(text_string(&pty->output), "Accuracy ");
    pty_free(pty);
}

TEST(an_interrupted_review_is_whole_json_and_says_so) {
    pty_free(interrupt_a_review("review 1.tsubu --effort deep --json >out"));
    Text out = read_first_file("out");
    json_t *review = json_loads(text_string(&out), 0, NULL);
    assert_in_range(json_array_size(json_object_get(review, "moves")), 1, 239);
    assert_true(json_is_true(json_object_get(review, "interrupted")));
    json_decref(review);
    text_free(&out);
}

TEST(interrupted_recording_leaves_only_whole_replays) {
    Pty *pty = pty_launch(
        (Launch){.command = "sim cube --games 1000000 --max-moves 1 --threads 2 --record games"});
    pty_await_file(pty, "games/3.tsubu");
    interrupt(pty);
    pty_free(pty);
    int count = count_files("games/*.tsubu");
    assert_int_equal(count_files("games/*") + count_files("games/.[!.]*"), count);
    Text command = {0};
    text_printf(&command, "verify games/%d.tsubu --json", count);
    expect_run((Launch){.command = text_string(&command)}, 0, "\"ok\":true");
    text_free(&command);
}

TEST(a_full_disk_leaves_files_as_they_were) {
    Launch record = {.command = "sim cube --max-moves 5 --record .", .disk_is_full = true};
    Launch sound = {.command = "sound move -o 1.tsubu", .disk_is_full = true};
    expect_run(record, 2, "1.tsubu: File too large");
    assert_int_equal(count_files("*"), 0);
    write_file("1.tsubu", "earlier");
    expect_run(record, 2, "1.tsubu: File too large");
    expect_run(sound, 2, "1.tsubu: File too large");
    assert_int_equal(count_files("*"), 1);
    Text kept = read_first_file("1.tsubu");
    assert_string_equal(text_string(&kept), "earlier");
    text_free(&kept);
}

static mode_t mode_of(const char *path) {
    struct stat status;
    assert_int_equal(lstat(path, &status), 0);
    return status.st_mode;
}

TEST(written_files_keep_their_modes_and_links) {
    umask(S_IWGRP | S_IWOTH);
    write_file("2.tsubu", "");
    write_file("4.tsubu", "");
    assert_int_equal(chmod("2.tsubu", 0640), 0);
    assert_int_equal(symlink("elsewhere", "3.tsubu"), 0);
    assert_int_equal(chmod("4.tsubu", 0444), 0);
    expect_run((Launch){.command = "sim cube --games 4 --max-moves 5 --record ."}, 2,
               "4.tsubu: Permission denied");
    assert_int_equal(mode_of("1.tsubu"), S_IFREG | 0644);
    assert_int_equal(mode_of("2.tsubu"), S_IFREG | 0640);
    assert_true(S_ISLNK(mode_of("3.tsubu")));
    expect_run((Launch){.command = "verify elsewhere --json"}, 0, "\"ok\":true");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(a_long_count_shows_progress),
        TERMINAL_TEST(a_long_search_shows_progress),
        TERMINAL_TEST(an_interrupted_review_gives_the_moves_so_far),
        TERMINAL_TEST(an_interrupted_review_is_whole_json_and_says_so),
        TERMINAL_TEST(interrupted_recording_leaves_only_whole_replays),
        TERMINAL_TEST(a_full_disk_leaves_files_as_they_were),
        TERMINAL_TEST(written_files_keep_their_modes_and_links),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
