// A study's tree: its line, which steps are the same, and merging two copies.
#include "formats/study_notebook.h"
#include "support/pastes.h"

#define POSITION(queue, rows) "| game: stones\n| mode: classic\n| queue: " queue "\n| board:\n" rows
#define START "page\n" POSITION("RR GY BP", "")
#define READY "page\n" POSITION("GY", "| RRRR..\n")

static StudyStep step_named(const Study *study, int parent, const char *name, int drop_points) {
    StudyMove played = {.drop_points = drop_points};
    StudyStep step;
    assert_true(study_game(study)->notation->read_move(span_of(name), &played.move));
    assert_true(step_of_move(&study->steps[parent], played, &step));
    return step;
}

static int find_start(const Study *study, StepKind kind, const char *text) {
    Puzzle puzzle;
    Error error;
    assert_true(puzzle_read(text, strlen(text), &puzzle, &error));
    StudyStep step = step_of_puzzle(&study->steps[0], kind, &puzzle);
    return study_find(study, 0, &step);
}

static Study merged(const char *ours, const char *theirs) {
    Study study = study_with_steps("stones", ours);
    Study other = study_with_steps("stones", theirs);
    assert_true(study_absorb(&study, &other));
    study_free(&other);
    return study;
}

TEST(the_line_goes_through_the_step_last_visited) {
    Study study = study_with_steps("stones", START "move 1u\nmove 2u\nmove 6u after=1\n");
    assert_true(study_has_branches(&study));
    assert_int_equal(study_line_end(&study), 3);
    study_go(&study, 2);
    for (int depth = 0; depth <= 2; depth++) {
        assert_int_equal(study_line_at(&study, depth), depth);
    }
    study_go(&study, 0);
    assert_int_equal(study_line_at(&study, 1), 1);
    assert_int_equal(study_line_at(&study, 9), 2);
    study_free(&study);
}

TEST(a_hidden_step_is_neither_on_the_line_nor_a_branch) {
    Study study = study_with_steps("stones", START "move 1u hidden\nmove 2u after=1\n");
    assert_false(study_has_branches(&study));
    assert_int_equal(study_skip_hidden(&study, 1), 2);
    study.steps[2].is_hidden = true;
    assert_int_equal(study_line_end(&study), 0);
    study_free(&study);
}

TEST(moves_with_one_outcome_are_one_step_whatever_the_keys_earned) {
    Study study = study_with_steps("stones", START "move 1u\nmove 2r after=1 drop=5\n");
    static const struct {
        const char *move;
        int found;
    } CASES[] = {{"1u", 1}, {"1d", 1}, {"3l", 2}, {"2u", NO_STEP}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        StudyStep step = step_named(&study, 0, CASES[i].move, 11);
        assert_int_equal(study_find(&study, 0, &step), CASES[i].found);
    }
    study_free(&study);
}

TEST(moves_that_leave_one_board_for_different_scores_are_two_steps) {
    // Lying flat, the pair pops both colours at once. Standing, it pops one and then the other.
    Study study =
        study_with_steps("stones", "page\n" POSITION("RB", "| R...B.\n| RR.BB.\n") "move 3u\n");
    StudyStep step = step_named(&study, 0, "2r", 0);
    assert_string_equal(position_rows(study_game(&study), &step.puzzle.position).text,
                        position_rows(study_game(&study), &study.steps[1].puzzle.position).text);
    assert_int_equal(study_find(&study, 0, &step), NO_STEP);
    study_free(&study);
}

TEST(an_edit_is_found_again_only_if_all_of_it_is_the_same) {
    Study study = study_with_steps("stones", START "edit\n" POSITION("RR GY", ""));
    const char *same = "game: stones\nmode: classic\nqueue: RR GY\nboard:";
    static const char *const OTHERS[] = {
        "game: stones\nmode: classic\nqueue: RR\nboard:",
        "game: stones\nmode: classic\nqueue: RR YG\nboard:",
        "game: stones\nmode: classic\nqueue: RR GY\nboard:\nR.....",
        "game: stones\nmode: classic\ngoal: chain 1\nqueue: RR GY\nboard:",
        "game: stones\nqueue: RR GY\nboard:",
        "game: blocks\nboard:",
    };
    assert_int_equal(find_start(&study, STEP_EDIT, same), 1);
    assert_int_equal(find_start(&study, STEP_PAGE, same), NO_STEP);
    for (int i = 0; i < COUNT_OF(OTHERS); i++) {
        assert_int_equal(find_start(&study, STEP_EDIT, OTHERS[i]), NO_STEP);
    }
    study_free(&study);
}

TEST(a_cube_has_nothing_to_settle) {
    Study study = study_with_steps("cube", "page\n| game: cube\n| size: 4x4x1\n| board:\n"
                                           "| 2 2 . .\n| . . . .\n| . . . .\n| . . . .\n");
    StudyStep step;
    assert_false(step_of_settling(&study.steps[0], &step));
    study_free(&study);
}

TEST(a_remark_is_cut_between_characters) {
    Remark remark = {0};
    assert_true(remark_set(&remark, span_of("a連鎖"), 6, 5));
    assert_string_equal(remark.text, "a連");
    assert_true(remark_set(&remark, span_of("a\xFF"), 6, 5));
    assert_string_equal(remark.text, "a\uFFFD");
    assert_true(remark_set(&remark, span_of("連"), 2, 6));
    assert_null(remark.text);
    assert_int_equal(remark.changed_at, 6);
}

TEST(merging_adds_the_steps_that_are_lacking) {
    Study study = merged(READY "move 6u\n", READY
                         "settle\nmove 1u\nedit after=1\n" POSITION("BB", "") "move 6u after=1\n");
    static const StepKind KINDS[] = {STEP_PAGE, STEP_MOVE, STEP_SETTLE, STEP_MOVE, STEP_EDIT};
    static const int PARENTS[] = {NO_STEP, 0, 0, 2, 0};
    assert_int_equal(study.count, COUNT_OF(KINDS));
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        assert_int_equal(study.steps[i].kind, KINDS[i]);
        assert_int_equal(study.steps[i].parent, PARENTS[i]);
    }
    assert_int_equal(study_line_end(&study), 1);
    study_free(&study);
}

TEST(a_merged_move_goes_on_from_this_copys_score) {
    Study study = merged(START "move 1u drop=5\n", START "move 1u drop=9\nmove 2u drop=1\n");
    assert_int_equal(study.count, 3);
    assert_int_equal(study.steps[2].puzzle.position.score, 6);
    study_free(&study);
}

TEST(of_two_comments_the_later_counts) {
    static const char *const CASES[][3] = {
        {START "comment a changed=1\n", START "comment b changed=2\n", "b"},
        {START "comment a changed=2\n", START "comment b changed=1\n", "a"},
        {START "comment a\n", START "comment b\n", "a"},
        {START, START "comment b\n", "b"},
        {START "comment changed=2\n", START "comment b\n", ""},
        {START "comment a\n", START "comment changed=2\n", ""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Study study = merged(CASES[i][0], CASES[i][1]);
        assert_string_equal(remark_text(&study.steps[0].comment), CASES[i][2]);
        study_free(&study);
    }
}

TEST(an_answer_that_either_copy_has_shown_stays_shown) {
    Study study = merged(START "move 1u hidden\nmove 2u after=1 hidden\nmove 3u after=1\n",
                         START "move 2u hidden\nmove 3u after=1 hidden\nmove 1u after=1\n");
    assert_false(study.steps[1].is_hidden);
    assert_true(study.steps[2].is_hidden);
    assert_false(study.steps[3].is_hidden);
    study_free(&study);
}

TEST(a_merge_that_only_shows_an_answer_is_a_change) {
    Study study = study_with_steps("stones", START "move 1u hidden\nmove 2u after=1\n");
    Study other = study_with_steps("stones", START "move 1u\n");
    int64_t revision = study.revision;
    assert_true(study_absorb(&study, &other));
    assert_true(study.revision > revision);
    study_free(&study);
    study_free(&other);
}

TEST(studies_that_begin_differently_are_not_merged) {
    Study study = study_with_steps("stones", START);
    Study elsewhere = study_with_steps("stones", READY "settle\n");
    Study reseeded = study_with_steps("stones", START "move 1u\n");
    reseeded.seed++;
    assert_false(study_absorb(&study, &elsewhere));
    assert_false(study_absorb(&study, &reseeded));
    assert_int_equal(study.count, 1);
    study_free(&study);
    study_free(&elsewhere);
    study_free(&reseeded);
}

TEST(a_full_study_takes_no_more_and_is_too_long_for_a_notebook) {
    Study study = study_with_steps("stones", START);
    StudyStep page = study.steps[0];
    for (int i = 1; i < MAX_STUDY_STEPS; i++) {
        assert_int_equal(study_add(&study, i - 1, &page), i);
    }
    assert_int_equal(study_add(&study, 0, &page), NO_STEP);
    Study other = study_with_steps("stones", START "move 1u\nmove 2u\n");
    assert_false(study_absorb(&study, &other));
    assert_int_equal(study.count, MAX_STUDY_STEPS);

    Notebook notebook;
    Error error;
    assert_false(study_line_to_notebook(&study, &notebook, &error));
    assert_string_equal(error.message, "there are more than 32768 pages");
    notebook_free(&notebook);
    study_free(&other);
    study_free(&study);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_line_goes_through_the_step_last_visited),
        cmocka_unit_test(a_hidden_step_is_neither_on_the_line_nor_a_branch),
        cmocka_unit_test(moves_with_one_outcome_are_one_step_whatever_the_keys_earned),
        cmocka_unit_test(moves_that_leave_one_board_for_different_scores_are_two_steps),
        cmocka_unit_test(an_edit_is_found_again_only_if_all_of_it_is_the_same),
        cmocka_unit_test(a_cube_has_nothing_to_settle),
        cmocka_unit_test(a_remark_is_cut_between_characters),
        cmocka_unit_test(merging_adds_the_steps_that_are_lacking),
        cmocka_unit_test(a_merged_move_goes_on_from_this_copys_score),
        cmocka_unit_test(of_two_comments_the_later_counts),
        cmocka_unit_test(an_answer_that_either_copy_has_shown_stays_shown),
        cmocka_unit_test(studies_that_begin_differently_are_not_merged),
        cmocka_unit_test(a_full_study_takes_no_more_and_is_too_long_for_a_notebook),
        cmocka_unit_test(a_merge_that_only_shows_an_answer_is_a_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
