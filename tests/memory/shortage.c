// With each allocation failing in turn, a reader or writer refuses or gives the whole, right
// answer. The linker sends the core's calls of malloc() and realloc() here.
#include "formats/export.h"
#include "formats/position_text.h"
#include "formats/replay.h"
#include "formats/save.h"
#include "formats/study_file.h"
#include "formats/study_import.h"
#include "support/games.h"

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
void *__real_realloc(void *old, size_t bytes);
void *__wrap_realloc(void *old, size_t bytes);
void *__wrap_malloc(size_t bytes);

// Which allocation from now fails, from 1; 0 for none.
static int countdown;

void *__wrap_realloc(void *old, size_t bytes) {
    return countdown > 0 && --countdown == 0 ? NULL : __real_realloc(old, bytes);
}

void *__wrap_malloc(size_t bytes) {
    return __wrap_realloc(NULL, bytes);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

// Reads the input and writes what it found. False if it refuses.
typedef bool Job(const Text *input, Text *out);

// Frees the input.
static void starve(Job *job, Text input) {
    Text expected = {0};
    assert_true(job(&input, &expected));
    int refusals = 0;
    for (int failing = 1; countdown == 0; failing++) {
        Text found = {0};
        countdown = failing;
        if (job(&input, &found) && !found.failed) {
            assert_string_equal(found.data, expected.data);
        } else {
            refusals++;
        }
        text_free(&found);
    }
    countdown = 0;
    assert_true(refusals > 0);
    text_free(&expected);
    text_free(&input);
}

static bool copy_position(const Text *input, Text *out) {
    Study study;
    Notes notes = {0};
    Error error;
    bool ok = study_read_pasted(input->data, input->length, 1, &study, &notes, &error);
    if (ok) {
        study_write(&study, STUDY_TO_SHARE, out);
        study_free(&study);
    }
    return ok;
}

static bool copy_replay(const Text *input, Text *out) {
    Session session;
    Refusal refusal;
    bool ok = replay_read(input->data, input->length, &session, &refusal);
    if (ok) {
        replay_write(&session, run_clock(&session.run), out);
    }
    session_close(&session);
    return ok;
}

static bool copy_save(const Text *input, Text *out) {
    Session session;
    Refusal refusal;
    bool ok = save_resume(input->data, input->length, 0, &session, &(bool){0}, &refusal);
    if (ok) {
        save_start_over(&session);
        ok = save_write_chunk(&session, out) == CHUNK_FIRST;
    }
    session_close(&session);
    return ok;
}

static bool copy_export(const Text *input, Text *out) {
    ExportFile contents;
    ExportWriter writer = {0};
    Refusal refusal;
    bool ok = export_file_read(input->data, input->length, &contents, &refusal);
    for (int i = 0; i < contents.count && ok; i++) {
        ok = export_file_add(&writer, contents.entries[i], &refusal);
    }
    ok = ok && export_file_finish(&writer, &refusal);
    export_file_free(&contents);
    *out = writer.text;
    return ok;
}

static Text text_of(const char *string) {
    Text text = {0};
    text_add(&text, string);
    return text;
}

TEST(positions_and_links) {
    starve(copy_position, text_of("game: stones\nqueue: RB\nboard:\nR....G\n"));
    starve(copy_position, text_of("https://www.puyop.com/s/g00_fE"));
}

TEST(replays) {
    starve(copy_replay, golden_file("blocks-position.tsubu"));
}

TEST(saves) {
    starve(copy_save, golden_file("cube.save"));
}

TEST(exports) {
    starve(copy_export, golden_file("everything.export"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_and_links),
        cmocka_unit_test(replays),
        cmocka_unit_test(saves),
        cmocka_unit_test(exports),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
