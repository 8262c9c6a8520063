// Studies: nothing that was tried or written is lost, in one tab, in two, or in an export.
#include "app/profile/studies.h"

#include "app/practice/study_board.h"
#include "app/profile/deletion.h"
#include "app/support/student.h"
#include "support/games.h"

#define OPENING "game: stones\nqueue: RB GY RR\nboard:\nR....."

static PracticeController other;
static Error error;

// The start, and two moves from it.
static Name keep_a_fork(void) {
    student_open(OPENING);
    student_play("1u");
    study_board_comment(&practice, 1, span_of("left \033[2J 左\nend 0"));
    practice_undo(&practice, now);
    student_play("6u");
    Name id = student_keep("Fork");
    student_leave();
    return id;
}

static void assert_kept(Name id, int steps) {
    student_open_kept(id);
    const Study *study = &practice.arena.study;
    assert_int_equal(study->count, steps);
    assert_string_equal(remark_text(&study->title), "Fork");
    assert_string_equal(remark_text(&study->steps[1].comment), "left \033[2J 左\nend 0");
    student_leave();
}

TEST(a_move_that_was_tried_before_takes_its_old_branch) {
    student_open(OPENING);
    student_play("1u");
    student_play("2u");
    Printed deep = board_of(&practice.base);
    practice_reset(&practice, now);
    student_play("6u");
    practice_undo(&practice, now);
    student_play("1u");
    study_board_walk(&practice, WALK_TO_END, now);
    assert_board(&practice, deep);
    assert_int_equal(practice.arena.study.count, 4);
    student_leave();
}

TEST(a_kept_study_goes_through_an_export_once) {
    Name id = keep_a_fork();
    Text file = player_export();
    device_replace();
    assert_int_equal(player_import(&file).added[TALLY_STUDIES], 1);
    assert_int_equal(player_import(&file).known[TALLY_STUDIES], 1);
    assert_kept(id, 3);
    text_free(&file);
}

TEST(what_two_tabs_add_to_one_study_is_all_kept) {
    Name id = keep_a_fork();
    student_open_kept(id);
    assert_true(practice_open_kept(&other, &tab_open()->app, id.text, now, &error));
    student_play("2u");
    student_play_in(&other, "3u");
    student_leave();
    controller_close(&other.base, now);
    assert_kept(id, 5);
}

TEST(a_deleted_study_can_be_put_back) {
    Name id = keep_a_fork();
    assert_true(delete_study(&tab->app, id.text));
    assert_false(practice_open_kept(&practice, &tab->app, id.text, now, &error));
    assert_true(deletion_undo(&tab->app));
    assert_kept(id, 3);
}

TEST(a_stored_study_opens_as_it_was_and_is_refused_when_cut) {
    Text file = golden_file("studies/blocks.study");
    Study study;
    Refusal refusal;
    assert_true(study_read(file.data, file.length, &study, &refusal));
    Text again = {0};
    study_write(&study, STUDY_TO_KEEP, &again);
    assert_string_equal(text_string(&again), text_string(&file));
    study_free(&study);
    for (size_t kept = 0; kept + 1 < file.length; kept++) {
        assert_false(study_read(file.data, kept, &study, &refusal));
    }
    text_free(&again);
    text_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(a_move_that_was_tried_before_takes_its_old_branch),
        device_test(a_kept_study_goes_through_an_export_once),
        device_test(what_two_tabs_add_to_one_study_is_all_kept),
        device_test(a_deleted_study_can_be_put_back),
        device_test(a_stored_study_opens_as_it_was_and_is_refused_when_cut),
    };
    return run_in_both(tests);
}
