// The player's files: where they go, two instances, faults of the disk, and import and export.
#include "formats/export.h"
#include "terminal/pty.h"

#include <signal.h>
#include <sys/stat.h>

#define RECORDS DATA "records.export"
#define EVERYTHING "'" TESTS_DIR "/replays/everything.export'"

// Drops one piece in Marathon, and leaves it paused.
static Pty *drop_a_piece(Launch launch) {
    launch.command = "play blocks --seed 1";
    Pty *pty = pty_launch(launch);
    pty_await(pty, "Blocks");
    pty_step(pty, "\r p", "Resume");
    return pty;
}

static void assert_file_is(const char *pattern, const char *expected) {
    Text text = read_first_file(pattern);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

static void assert_file_has(const char *pattern, const char *part) {
    Text text = read_first_file(pattern);
    assert_contains(text_string(&text), part);
    text_free(&text);
}

TEST(files_go_where_xdg_says) {
    const char *absolute = "XDG_DATA_HOME=\"$PWD/a/b\" XDG_STATE_HOME=\"$PWD/c\"";
    pty_quit(drop_a_piece((Launch){.environment = absolute}));
    assert_file_has("a/b/tsubu/records.export", "best blocks - marathon ");
    assert_int_equal(count_files("c/tsubu/*.save"), 1);
    assert_int_equal(count_files(".local"), 0);

    pty_quit(drop_a_piece((Launch){.environment = "XDG_DATA_HOME=relative XDG_STATE_HOME="}));
    assert_int_equal(count_files(RECORDS) + count_files(STATE "*.save"), 2);
    assert_int_equal(count_files("relative"), 0);
}

TEST(a_killed_game_comes_back_paused_with_its_best) {
    Pty *pty = pty_play("play blocks", "Push Start");
    pty_send(pty, "\r ");
    pty_await_file(pty, RECORDS);
    kill(pty->job, SIGKILL);
    pty_await_status(pty);
    pty_free(pty);
    assert_file_has(RECORDS, "best blocks - marathon ");
    write_file(STATE "1.save.draft-abcdef", "tsubu sa");
    pty_quit(pty_play("play blocks", "Paused"));
    assert_int_equal(count_files(STATE "*"), 1);
}

TEST(two_instances_lose_nothing) {
    Pty *first = drop_a_piece((Launch){0});
    Pty *second = pty_play("play blocks --seed 1", "another terminal");
    Pty *lesson = pty_play("play --lesson stones/gtr", "4-chain");
    pty_step(second, "\r                    ", "Game Over");
    pty_step(lesson, "t" RIGHT "\r", "Solved!");
    Text records = read_first_file(RECORDS);
    // This one has seen neither, and now beats the only best that it knows.
    pty_step(first, "\r p", "Pieces                        2");
    pty_quit(first);
    pty_quit(second);
    pty_quit(lesson);
    assert_contains(records.data, "lesson stones/gtr");
    assert_file_is(RECORDS, records.data);
    assert_int_equal(count_files(DATA "history/*"), 1);
    assert_int_equal(count_files(STATE "*.save"), 1);
    text_free(&records);
}

static void write_export(const char *path, const Entry *entries, int count) {
    ExportWriter writer = {0};
    Refusal refusal;
    for (int i = 0; i < count; i++) {
        assert_true(export_file_add(&writer, entries[i], &refusal));
    }
    assert_true(export_file_finish(&writer, &refusal));
    write_file(path, writer.text.data);
    text_free(&writer.text);
}

TEST(imports_at_the_same_moment_all_arrive) {
    static const char *const COMMANDS[] = {"import a", "import b", "import c",
                                           "import d", "import e", "import f"};
    Pty *running[COUNT_OF(COMMANDS)];
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        const char *name = strchr(COMMANDS[i], ' ') + 1;
        write_export(name, &(Entry){.kind = ENTRY_LESSON, .name = span_of(name)}, 1);
        running[i] = pty_launch((Launch){.command = COMMANDS[i]});
    }
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        assert_int_equal(pty_await_status(running[i]), 0);
        pty_free(running[i]);
    }
    assert_file_has(RECORDS, "lesson a\nlesson b\nlesson c\nlesson d\nlesson e\nlesson f\n");
}

// Plays a saved game to its end, and expects one complaint and no change to any file.
static void expect_play_without_saving(Launch launch, const char *cause) {
    Text records = read_first_file(RECORDS);
    Text save = read_first_file(STATE "*.save");
    launch.command = "play blocks";
    Pty *pty = pty_launch(launch);
    pty_await(pty, "Paused");
    pty_step(pty, "\r                    ", "New best!");
    pty_await(pty, cause);
    pty_await_count(pty, "Cannot save", 1);
    pty_quit(pty);
    assert_file_is(RECORDS, records.data);
    assert_file_is(STATE "*.save", save.data);
    assert_int_equal(count_files(STATE "*") + count_files(DATA "records.export*"), 2);
    text_free(&records);
    text_free(&save);
}

TEST(a_full_disk_destroys_nothing) {
    pty_quit(drop_a_piece((Launch){0}));
    expect_play_without_saving((Launch){.disk_is_full = true}, "large");
    expect_run((Launch){.command = "import " EVERYTHING, .disk_is_full = true}, 2, "Cannot save");
    write_file("earlier", "an export");
    expect_run((Launch){.command = "export -o earlier", .disk_is_full = true}, 2, "earlier: ");
    assert_file_is("earlier*", "an export");
}

TEST(a_read_only_disk_destroys_nothing) {
    pty_quit(drop_a_piece((Launch){0}));
    chmod(DATA, S_IRUSR | S_IXUSR);
    chmod(STATE, S_IRUSR | S_IXUSR);
    expect_play_without_saving((Launch){0}, "denied");
    chmod(DATA, S_IRWXU);
    chmod(STATE, S_IRWXU);
}

TEST(moves_that_could_not_be_saved_are_saved_once_they_can_be) {
    Pty *pty = drop_a_piece((Launch){0});
    chmod(STATE, S_IRUSR | S_IXUSR);
    pty_step(pty, "\r p", "Cannot save");
    chmod(STATE, S_IRWXU);
    pty_quit(pty);
    pty_quit(pty_play("play blocks --seed 1", "Pieces                        2"));
}

TEST(a_store_that_cannot_be_read_is_not_an_empty_one) {
    expect_run((Launch){.command = "import " EVERYTHING}, 0, "Added");
    pty_quit(drop_a_piece((Launch){0}));
    write_file("backup", "a whole one");
    static const char *const PARTS[] = {DATA, RECORDS, DATA "drills.export", DATA "history", STATE};
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        chmod(PARTS[i], 0);
        expect_run((Launch){.command = "export -o backup"}, 2, "denied");
        expect_run((Launch){.command = "import " EVERYTHING}, 2, "denied");
        chmod(PARTS[i], S_IRWXU);
        assert_file_is("backup", "a whole one");
    }
    assert_int_equal(count_files("backup*") + count_files(DATA "*.kept-*"), 1);
}

TEST(an_import_leaves_a_game_that_is_open_alone) {
    pty_quit(drop_a_piece((Launch){0}));
    expect_run((Launch){.command = "export -o early"}, 0, "");
    const char *elsewhere = "XDG_DATA_HOME=\"$PWD/a\" XDG_STATE_HOME=\"$PWD/b\"";
    expect_run((Launch){.command = "import early", .environment = elsewhere}, 0, "Added");
    Pty *pty = pty_launch((Launch){.command = "play blocks", .environment = elsewhere});
    pty_await(pty, "Paused");
    pty_step(pty, "\r p", "Pieces                        2");
    pty_quit(pty);
    expect_run((Launch){.command = "export -o late", .environment = elsewhere}, 0, "");
    pty = pty_play("play blocks", "Paused");
    expect_run((Launch){.command = "import late"}, 2, "another terminal");
    pty_quit(pty);
    expect_run((Launch){.command = "import late"}, 0, "Added: games in progress 1");
    assert_int_equal(count_files(STATE "*"), 1);
}

TEST(a_new_best_leaves_the_drills_alone) {
    Entry drill = {
        .kind = ENTRY_DRILL, .value = 7, .text = span_of("game: stones\nboard:\nR.....\n")};
    // Where the first release kept them.
    write_export(RECORDS, &drill, 1);
    pty_quit(drop_a_piece((Launch){0}));
    assert_file_has(DATA "drills.export", "drill 7");
    Text records = read_first_file(RECORDS);
    assert_null(strstr(records.data, "drill"));
    text_free(&records);
    // The settings are in the same file, so it is read once as the game opens.
    Pty *pty = pty_play("play blocks", "Paused");
    chmod(DATA "drills.export", 0);
    pty_step(pty, "\r p", "Pieces                        2");
    assert_null(strstr(pty_screen(pty), "Cannot"));
    pty_quit(pty);
}

TEST(games_in_progress_are_listed_and_can_be_deleted_and_put_back) {
    pty_quit(drop_a_piece((Launch){0}));
    turn_off_countdown("blocks");
    Pty *pty = pty_play("play blocks --mode sprint", "Sprint");
    pty_step(pty, "\r p", "Resume");
    pty_quit(pty);
    pty = pty_play("play", "Continue");
    pty_step(pty, "\r", "1/2");
    chmod(STATE, S_IRUSR | S_IXUSR);
    pty_step(pty, "d", "Cannot save");
    assert_null(strstr(pty_screen(pty), "Undo"));
    chmod(STATE, S_IRWXU);
    pty_quit(pty);
    pty = pty_play("play", "Continue");
    pty_step(pty, "\r", "1/2");
    pty_step(pty, "d", "1/1");
    pty_await_gone(pty, "Sprint");
    pty_step(pty, "u" DOWN, "2/2");
    pty_step(pty, "\r", "Blocks · Marathon");
    pty_step(pty, "\r                    ", "Game Over");
    pty_step(pty, "q", "Lessons");
    pty_step(pty, "\033[F\r", "Blocks · History");
    pty_step(pty, "d", "Everything");
    pty_step(pty, UP "\r", "Deleted 2 games.");
    assert_int_equal(count_files(STATE "*") + count_files(DATA "history/*"), 0);
    pty_step(pty, "u", "Put back.");
    assert_int_equal(count_files(STATE "*") + count_files(DATA "history/*"), 2);
    pty_quit(pty);
}

TEST(damaged_files_are_reported_and_kept) {
    write_file(RECORDS, "tsubu export 1\nbest blocks - marathon 9\nend =000000\n");
    write_file(STATE "1.save", "not a save");
    Pty *pty = drop_a_piece((Launch){0});
    pty_await(pty, "overwritten");
    pty_quit(pty);
    assert_file_has(RECORDS ".kept-*", "marathon 9\n");
    assert_file_has(RECORDS, "best blocks - marathon ");
    assert_file_is(STATE "1.save", "not a save");
    expect_run((Launch){.command = "export -o out"}, 1, "1.save:1 cannot be read: the file does");
    assert_file_has("out", "playing ");
    write_file("backup", "a whole one");
    expect_run((Launch){.command = "export -o backup"}, 1, "backup.partial: ");
    assert_file_is("backup", "a whole one");
    assert_file_has("backup.partial", "playing ");
}

TEST(newer_files_are_reported_and_left_alone) {
    write_file(RECORDS, "tsubu export 2\n");
    write_file(STATE "1.save", "tsubu save 2\n");
    Pty *pty = drop_a_piece((Launch){0});
    pty_await(pty, "newer");
    pty_quit(pty);
    expect_run((Launch){.command = "import " EVERYTHING}, 2, "newer version");
    assert_file_is(RECORDS, "tsubu export 2\n");
    assert_file_is(STATE "1.save", "tsubu save 2\n");
}

TEST(a_save_that_is_cut_short_goes_on_from_its_last_whole_move) {
    Text save = read_first_file(TESTS_DIR "/replays/cube.save");
    save.data[save.length - 5] = '\0';
    write_file(STATE "1.save", save.data);
    Pty *pty = pty_play("play", "Continue");
    pty_step(pty, "\r", "In progress");
    pty_step(pty, "\r", "cut short");
    pty_await(pty, "Paused");
    pty_quit(pty);
    assert_file_is(STATE "1.save.kept-*", save.data);
    assert_int_equal(count_files(STATE "*.save"), 1);
    text_free(&save);
}

static ExportFile read_export(const char *path) {
    Text text = read_first_file(path);
    ExportFile file;
    Refusal refusal;
    assert_true(export_file_read(text.data, text.length, &file, &refusal));
    text_free(&text);
    return file;
}

static bool same_text(Span a, Span b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.start, b.start, a.length) == 0);
}

static bool has_entry(const ExportFile *file, const Entry *wanted) {
    for (const Entry *entry = file->entries; entry < file->entries + file->count; entry++) {
        if (entry->kind == wanted->kind && entry->game == wanted->game &&
            entry->variant == wanted->variant && entry->day == wanted->day &&
            entry->value == wanted->value && same_text(entry->name, wanted->name) &&
            same_text(entry->text, wanted->text)) {
            return true;
        }
    }
    return false;
}

TEST(every_kind_of_entry_survives_a_round_trip) {
    Entry drill = {
        .kind = ENTRY_DRILL, .value = 7, .text = span_of("game: stones\nboard:\nR.....\n")};
    write_export("drill", &drill, 1);
    expect_run((Launch){.command = "import drill"}, 0, "Added: drills 1.");
    expect_run((Launch){.command = "import " EVERYTHING}, 0, "Added: past games");
    expect_run((Launch){.command = "import - <" EVERYTHING}, 0, "Nothing was added.");
    expect_run((Launch){.command = "export -o out"}, 0, "");
    ExportFile sources[] = {read_export(TESTS_DIR "/replays/everything.export"),
                            read_export("drill")};
    ExportFile out = read_export("out");
    assert_int_equal(out.count, sources[0].count + 1);
    for (int source = 0; source < COUNT_OF(sources); source++) {
        for (int i = 0; i < sources[source].count; i++) {
            assert_true(has_entry(&out, &sources[source].entries[i]));
        }
        export_file_free(&sources[source]);
    }
    export_file_free(&out);
}

TEST(a_refused_import_changes_nothing) {
    write_file("cut", "tsubu export 1\nlesson a\n");
    expect_run((Launch){.command = "import cut"}, 2, "cut:");
    assert_int_equal(count_files(".local"), 0);
}

TEST(no_game_is_forgotten) {
    Text replay = read_first_file(TESTS_DIR "/replays/cube-3x3x3-party.tsubu");
    Entry games[303];
    for (int i = 0; i < COUNT_OF(games); i++) {
        games[i] =
            (Entry){ENTRY_HISTORY, .day = NO_DAY, .value = i + 1, .text = span_of(replay.data)};
    }
    write_export("games", games, COUNT_OF(games));
    expect_run((Launch){.command = "import games"}, 0, "Added: past games 303.");
    expect_run((Launch){.command = "import games"}, 0, "Already here: past games 303.");
    assert_int_equal(count_files(DATA "history/*"), COUNT_OF(games));
    text_free(&replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(files_go_where_xdg_says),
        TERMINAL_TEST(a_killed_game_comes_back_paused_with_its_best),
        TERMINAL_TEST(two_instances_lose_nothing),
        TERMINAL_TEST(imports_at_the_same_moment_all_arrive),
        TERMINAL_TEST(a_full_disk_destroys_nothing),
        TERMINAL_TEST(a_read_only_disk_destroys_nothing),
        TERMINAL_TEST(moves_that_could_not_be_saved_are_saved_once_they_can_be),
        TERMINAL_TEST(a_store_that_cannot_be_read_is_not_an_empty_one),
        TERMINAL_TEST(an_import_leaves_a_game_that_is_open_alone),
        TERMINAL_TEST(a_new_best_leaves_the_drills_alone),
        TERMINAL_TEST(games_in_progress_are_listed_and_can_be_deleted_and_put_back),
        TERMINAL_TEST(damaged_files_are_reported_and_kept),
        TERMINAL_TEST(newer_files_are_reported_and_left_alone),
        TERMINAL_TEST(a_save_that_is_cut_short_goes_on_from_its_last_whole_move),
        TERMINAL_TEST(every_kind_of_entry_survives_a_round_trip),
        TERMINAL_TEST(a_refused_import_changes_nothing),
        TERMINAL_TEST(no_game_is_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
