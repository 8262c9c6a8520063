// The line of a study as a notebook, and as a replay to review.
#include "formats/replay.h"
#include "formats/study_notebook.h"
#include "support/pastes.h"

#define STONES(queue, rows) "| game: stones\n| mode: classic\n| queue: " queue "\n| board:\n" rows
#define BLOCKS(queue, rows) "| game: blocks\n| queue: " queue "\n| board:\n" rows
#define START "page\n" STONES("RG BY PP", "")
#define EDIT(rows) "edit\n" STONES("RG BY PP", "| " rows "\n")
#define CUBE_PAGE                                                                                  \
    "page\n| game: cube\n| size: 4x4x1\n| board:\n| 2 . . .\n| . . . .\n| . . . .\n| . . . .\n"

static Notebook line_of(const Study *study) {
    Notebook notebook;
    Error error;
    assert_true(study_line_to_notebook(study, &notebook, &error));
    return notebook;
}

static void assert_run(Study *study, int at, MoveRun wanted) {
    study_go(study, at);
    MoveRun run = study_find_run(study);
    assert_int_equal(run.first, wanted.first);
    assert_int_equal(run.last, wanted.last);
    assert_int_equal(run.move_count, wanted.move_count);
}

static void assert_replay(const Study *study, const char *mode, int moves, const char *note) {
    Text replay = {0};
    Notes notes = {0};
    Refusal refusal;
    assert_true(study_write_replay(study, &replay, &notes, &refusal.error));
    Session session;
    assert_true(replay_read(replay.data, replay.length, &session, &refusal));
    assert_string_equal(study_game(study)->variants[session.setup.start.variant].mode, mode);
    assert_int_equal(session.run.play.position.moves, moves);
    assert_only_note(&notes, note);
    session_close(&session);
    text_free(&replay);
}

TEST(the_line_has_a_page_for_each_step_but_edits_that_were_edited_again) {
    // The steps, the pages' moves, and the first page's rows.
    static const char *const CASES[][3] = {
        {START "move 1u\nmove 2u\nmove 6u after=2\n", "1u 6u -", ""},
        {START EDIT("R.....") EDIT("RR....") "move 6u\n", "6u -", "RR...."},
        {START EDIT("R.....") "comment first\n" EDIT("RR...."), "- -", "R....."},
        {START "comment empty\n" EDIT("R....."), "- -", ""},
        {START "shows 3u\n" EDIT("R....."), "3u -", ""},
        {START "move 1u\n" EDIT("R....."), "1u - -", ""},
        {START "shows 3u\nmove 1u\n", "1u -", ""},
        {START EDIT("RRRR..") "settle\nmove 1u\n", "- 1u -", "RRRR.."},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Study study = study_with_steps("stones", CASES[i][0]);
        Notebook notebook = line_of(&study);
        assert_string_equal(notebook_move_names(&notebook).text, CASES[i][1]);
        assert_string_equal(notebook_page_rows(&notebook, 0).text, CASES[i][2]);
        notebook_free(&notebook);
        study_free(&study);
    }
}

TEST(the_goal_and_the_comments_go_with_the_pages) {
    Study study = study_with_steps(
        "stones", START "edit\n| goal: chain 2\n" STONES("RG", "") "move 1u\ncomment not%20yet\n");
    Notebook notebook = line_of(&study);
    assert_int_equal(notebook.goal.conditions[0].amount, 2);
    assert_string_equal(notebook_comment(&notebook, 0), "");
    assert_string_equal(notebook_comment(&notebook, 1), "not yet");
    notebook_free(&notebook);
    study_free(&study);
}

TEST(the_first_page_holds_the_pieces_that_were_dealt_later) {
    Study study = study_with_steps(
        "stones", "page\n" STONES("RG", "") "move 1u dealt\nmove 2u dealt\nmove 4u dealt\n");
    Notebook notebook = line_of(&study);
    const Queue *last = &study.steps[3].puzzle.position.queue;
    assert_string_equal(notebook_move_names(&notebook).text, "1u 2u 4u -");
    assert_int_equal(notebook.pages[0].position.queue.length, 3 + last->length);
    assert_true(queue_starts_with(&notebook.pages[3].position.queue, last));
    assert_replay(&study, "classic", 3, NULL);
    notebook_free(&notebook);
    study_free(&study);
}

TEST(a_cubes_new_tile_makes_a_page_of_its_own_and_no_run) {
    Study study = study_with_steps("cube", CUBE_PAGE "move x+ dealt\n");
    Notebook notebook = line_of(&study);
    assert_string_equal(notebook_move_names(&notebook).text, "x+ -");
    assert_false(notebook_continues(&notebook, 1));
    assert_string_equal(notebook_page_rows(&notebook, 1).text,
                        position_rows(notebook.game, &study.steps[1].puzzle.position).text);
    assert_run(&study, 1, (MoveRun){0});
    notebook_free(&notebook);
    study_free(&study);
}

TEST(the_run_is_that_of_the_step_in_hand_or_else_the_next) {
    Study study = study_with_steps("stones", START "move 1u\nmove 2u\n" EDIT("R.....")
                                                 EDIT("RR....") "move 6u\n" EDIT("B....."));
    for (int at = 0; at <= 2; at++) {
        assert_run(&study, at, (MoveRun){0, 2, 2});
    }
    for (int at = 3; at <= 5; at++) {
        assert_run(&study, at, (MoveRun){4, 5, 1});
    }
    assert_replay(&study, "classic", 1, NULL);
    assert_run(&study, 6, (MoveRun){0});

    Text replay = {0};
    Notes notes = {0};
    Error error;
    assert_false(study_write_replay(&study, &replay, &notes, &error));
    assert_contains(error.message, "no page has a legal move");
    assert_int_equal(replay.length, 0);
    study_free(&study);
}

TEST(pages_that_follow_from_their_pieces_are_one_run_and_are_judged_as_ultra) {
#define AFTER_THE_I "page\n" BLOCKS("O T", "| IIII......\n")
    Study study = study_with_steps(
        "blocks", "page\n" BLOCKS("I", "") "shows I1u1\n" AFTER_THE_I AFTER_THE_I "shows O9u1\n");
    assert_run(&study, 1, (MoveRun){0, 2, 2});
    assert_replay(&study, "ultra", 2, NULL);
    study_free(&study);

    study = study_with_steps("blocks", "page\n" BLOCKS("I", "") "move I1u1\n");
    assert_replay(&study, "marathon", 1, NULL);
    study_free(&study);
}

TEST(a_game_longer_than_a_queue_is_reviewed_from_the_step_in_hand) {
    // Red pairs in one column pop by twos, and four more are dealt after them.
    Text steps = {0};
    text_add(&steps, "page\n| game: stones\n| mode: classic\n| queue:");
    for (int i = 0; i < QUEUE_CAPACITY; i++) {
        text_add(&steps, " RR");
    }
    text_add(&steps, "\n| board:\n");
    for (int i = 0; i < QUEUE_CAPACITY; i++) {
        text_add(&steps, "move 1u\n");
    }
    text_add(&steps, "move 1u dealt\nmove 2u dealt\nmove 5u dealt\nmove 6u dealt\n");
    Study study = study_with_steps("stones", steps.data);
    assert_replay(&study, "classic", QUEUE_CAPACITY, "only pages 1 to 257 are played");
    study_go(&study, 100);
    assert_replay(&study, "classic", QUEUE_CAPACITY + 4 - 100, NULL);
    study_go(&study, study.count - 1);
    assert_replay(&study, "classic", QUEUE_CAPACITY, "only pages 1 to 257 are played");
    study_free(&study);
    text_free(&steps);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_line_has_a_page_for_each_step_but_edits_that_were_edited_again),
        cmocka_unit_test(the_goal_and_the_comments_go_with_the_pages),
        cmocka_unit_test(the_first_page_holds_the_pieces_that_were_dealt_later),
        cmocka_unit_test(a_cubes_new_tile_makes_a_page_of_its_own_and_no_run),
        cmocka_unit_test(the_run_is_that_of_the_step_in_hand_or_else_the_next),
        cmocka_unit_test(pages_that_follow_from_their_pieces_are_one_run_and_are_judged_as_ultra),
        cmocka_unit_test(a_game_longer_than_a_queue_is_reviewed_from_the_step_in_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
