// Notebooks: their notes, their runs of moves, and a run as a game.
#include "formats/notebook_replay.h"
#include "support/pastes.h"

#define BLOCKS_WITH "game: blocks\nqueue: "

static void go_on_to(Notebook *notebook, const char *text) {
    Board board = board_read("%s", text);
    Error error;
    assert_non_null(notebook_go_on_to(notebook, &board.position, &error));
}

static void assert_run(PageRun run, int first, int end, int move_count) {
    assert_int_equal(run.first, first);
    assert_int_equal(run.end, end);
    assert_int_equal(run.move_count, move_count);
}

// Frees the notebook.
static void assert_plays(Notebook *notebook, int moves, const char *note) {
    Session session;
    Notes notes = {0};
    Error error;
    PageRun run = notebook_longest_run(notebook);
    assert_true(notebook_to_session(notebook, run, NULL, &session, &notes, &error));
    assert_int_equal(session.journal.count, moves);
    assert_int_equal(session.run.play.position.moves, moves);
    assert_only_note(&notes, note);
    session_close(&session);
    notebook_free(notebook);
}

TEST(notes_keep_the_first_of_each_kind_as_far_as_there_is_room) {
    static const char *const FORMATS[] = {"a", "b", "a", "c", "d", "e", "f", "g", "h", "i"};
    Notes notes = {0};
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        notes_keep(&notes, &(Error){.line = i, .format = FORMATS[i]});
    }
    assert_int_equal(notes.count, MAX_NOTES);
    assert_int_equal(notes.list[0].line, 0);
    assert_string_equal(notes.list[MAX_NOTES - 1].format, "h");
}

TEST(notes_are_written_as_errors_are) {
    Notes notes = {0};
    notes_add(&notes, "only the first %d pages are read", 3);
    Text wanted = {0};
    text_add(&wanted, "\"notes\":[{");
    error_write_json(&notes.list[0], &wanted);
    text_add(&wanted, "}]");
    Text json = {0};
    text_add(&json, "{");
    notes_write_json(&notes, "notes", &json);
    assert_string_equal(json.data + 1, wanted.data);
    text_free(&json);
    text_free(&wanted);
}

TEST(a_page_continues_if_it_only_reveals_more_pieces) {
    static const struct {
        const char *next;
        bool continues;
    } CASES[] = {
        {BLOCKS_WITH "O\nboard:\nIIII......", true},
        {BLOCKS_WITH "O T S\nboard:\nIIII......", true},
        {BLOCKS_WITH "T\nboard:\nIIII......", false},
        {BLOCKS_WITH "O\nhold: T\nboard:\nIIII......", false},
        {BLOCKS_WITH "O\nboard:\nIIIIX.....", false},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Notebook notebook = notebook_pasted(BLOCKS_WITH "I O\nboard:");
        notebook_play_named(&notebook, "I1u1");
        go_on_to(&notebook, CASES[i].next);
        assert_int_equal(notebook_continues(&notebook, 2), CASES[i].continues);
        Board wanted = board_read("%s", CASES[i].next);
        assert_int_equal(notebook.pages[2].position.queue.length, wanted.position.queue.length);
        notebook_free(&notebook);
    }
}

TEST(the_longest_run_is_played_and_the_first_of_two_as_long) {
    Notebook notebook = notebook_pasted(BLOCKS_WITH "I\nboard:");
    notebook_play_named(&notebook, "I1u1");
    go_on_to(&notebook, BLOCKS_WITH "S\nboard:");
    for (int run = 0; run < 2; run++) {
        go_on_to(&notebook, BLOCKS_WITH "O O\nboard:");
        notebook_play_named(&notebook, "O1u1 O3u1");
    }
    assert_run(notebook_run_from(&notebook, 0), 0, 2, 1);
    assert_run(notebook_run_from(&notebook, 1), 3, 6, 2);
    assert_run(notebook_run_from(&notebook, 8), 9, 9, 0);
    assert_run(notebook_longest_run(&notebook), 3, 6, 2);
    assert_plays(&notebook, 2, "only pages 4 to 6 are played");
}

TEST(a_game_is_dealt_the_pieces_that_later_pages_reveal) {
    Notebook notebook = notebook_pasted(BLOCKS_WITH "I\nboard:");
    notebook_play_named(&notebook, "I1u1");
    go_on_to(&notebook, BLOCKS_WITH "I I\nboard:\nIIII......");
    notebook_play_named(&notebook, "I5u1 I1u2");
    assert_plays(&notebook, 3, NULL);
}

TEST(a_game_stops_at_the_end_of_the_longest_queue) {
    // Purple is never dealt in Classic, so the game cannot go on by luck.
    Text link = {0};
    text_add(&link, "puyop.com/s/_");
    for (int i = 0; i < QUEUE_CAPACITY + 40; i++) {
        text_add(&link, "o8");
    }
    Notebook notebook = notebook_pasted(link.data);
    assert_plays(&notebook, QUEUE_CAPACITY, "only pages 1 to 256 are played");
    text_free(&link);
}

TEST(a_mode_that_the_game_lacks_is_refused) {
    Notebook notebook = notebook_pasted("v115@vhA1OJ");
    Session session;
    Notes notes = {0};
    Error error;
    PageRun run = notebook_longest_run(&notebook);
    assert_false(notebook_to_session(&notebook, run, "classic", &session, &notes, &error));
    assert_contains(error.message, "\"classic\"");
    session_close(&session);
    notebook_free(&notebook);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notes_keep_the_first_of_each_kind_as_far_as_there_is_room),
        cmocka_unit_test(notes_are_written_as_errors_are),
        cmocka_unit_test(a_page_continues_if_it_only_reveals_more_pieces),
        cmocka_unit_test(the_longest_run_is_played_and_the_first_of_two_as_long),
        cmocka_unit_test(a_game_is_dealt_the_pieces_that_later_pages_reveal),
        cmocka_unit_test(a_game_stops_at_the_end_of_the_longest_queue),
        cmocka_unit_test(a_mode_that_the_game_lacks_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
