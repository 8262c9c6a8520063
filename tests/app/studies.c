// Studies: nothing that was tried or written is lost, in one tab, in two, or in an export.
#include "app/profile/studies.h"

#include "app/practice/study_board.h"
#include "app/profile/deletion.h"
#include "app/support/player.h"
#include "formats/study_import.h"
#include "support/games.h"

enum {
    SETTLE_MS = 10000,
};

#define OPENING "game: stones\nqueue: RB GY RR\nboard:\nR....."

static PracticeController practice;
static PracticeController other;
static Error error;

static void open_pasted(const char *text) {
    Study study;
    assert_true(study_read_pasted(text, strlen(text), 1, &study, &(Notes){0}, &error));
    practice_open_study(&practice, &tab->app, &study, NO_LESSON, now);
}

static void play(PracticeController *where, const char *name) {
    Board board = {.game = controller_game(&where->base),
                   .position = controller_play(&where->base)->position};
    practice_play(where, board_find_move(&board, name), now);
    player_wait(&where->base, SETTLE_MS);
}

// The start, and two moves from it.
static Name keep_a_fork(void) {
    open_pasted(OPENING);
    play(&practice, "1u");
    study_board_comment(&practice, 1, span_of("left \033[2J 左\nend 0"));
    practice_undo(&practice, now);
    play(&practice, "6u");
    study_board_keep(&practice, span_of("Fork"));
    Name id = practice.keeper.slot.id;
    controller_close(&practice.base, now);
    return id;
}

static void assert_kept(Name id, int steps) {
    assert_true(practice_open_kept(&practice, &tab->app, id.text, now, &error));
    const Study *study = &practice.arena.study;
    assert_int_equal(study->count, steps);
    assert_string_equal(remark_text(&study->title), "Fork");
    assert_string_equal(remark_text(&study->steps[1].comment), "left \033[2J 左\nend 0");
    controller_close(&practice.base, now);
}

TEST(a_move_that_was_tried_before_takes_its_old_branch) {
    open_pasted(OPENING);
    play(&practice, "1u");
    play(&practice, "2u");
    Printed deep = board_of(&practice.base);
    practice_reset(&practice, now);
    play(&practice, "6u");
    practice_undo(&practice, now);
    play(&practice, "1u");
    study_board_walk(&practice, WALK_TO_END, now);
    assert_board(&practice, deep);
    assert_int_equal(practice.arena.study.count, 4);
    controller_close(&practice.base, now);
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
    assert_true(practice_open_kept(&practice, &tab->app, id.text, now, &error));
    assert_true(practice_open_kept(&other, &tab_open()->app, id.text, now, &error));
    play(&practice, "2u");
    play(&other, "3u");
    controller_close(&practice.base, now);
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
