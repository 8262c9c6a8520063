// The arena's editor, and the boards that only it can make.
#include "app/practice/study_board.h"
#include "app/profile/profile.h"
#include "app/support/student.h"

#define EMPTY "game: stones\nqueue: RB GY\nboard:\n"
#define FLAT_ROWS "board:\n. . . .\n. . . .\n. . . .\n2 2 . ."
#define READY_CHAIN "board:\nB.....\nRR....\nRBB..Y"

static Error error;

static Puzzle puzzle_of(const char *text) {
    Puzzle puzzle;
    assert_true(puzzle_read(text, strlen(text), &puzzle, &error));
    return puzzle;
}

static Printed rows_of(const Puzzle *puzzle) {
    return position_rows(puzzle->game, &puzzle->position);
}

static Printed text_of(const Puzzle *puzzle) {
    return position_text(puzzle->game, &puzzle->position);
}

TEST(a_fast_drag_paints_the_cells_that_it_skipped) {
    Puzzle puzzle = puzzle_of(EMPTY);
    EditorCell corner = {0, 0, 0};
    EditorCell peak = {2, 2, 0};
    assert_true(editor_paint_line(&puzzle, corner, corner, "X", &error));
    assert_true(editor_paint_line(&puzzle, corner, peak, "X", &error));
    assert_true(editor_paint_line(&puzzle, peak, (EditorCell){5, 1, 0}, "R", &error));
    assert_string_equal(rows_of(&puzzle).text, "..XR../.X..RR/X.....");
}

TEST(a_drag_that_leaves_the_board_paints_nothing) {
    Puzzle puzzle = puzzle_of(EMPTY "R.....");
    assert_false(
        editor_paint_line(&puzzle, (EditorCell){1, 0, 0}, (EditorCell){1, 20, 0}, "X", &error));
    assert_int_equal(error.line, 0);
    assert_string_equal(rows_of(&puzzle).text, "R.....");
}

TEST(a_new_queue_drops_the_bag_that_dealt_the_old_one) {
    Puzzle puzzle = puzzle_of("game: blocks\nqueue: I O T S\nbag: Z J L\nboard:\n");
    assert_true(editor_set_field(&puzzle, "hold", "T", &error));
    assert_contains(text_of(&puzzle).text, "bag:");
    assert_true(editor_set_field(&puzzle, "queue", "Z Z", &error));
    assert_contains(text_of(&puzzle).text, "queue: Z Z\n");
    assert_null(strstr(text_of(&puzzle).text, "bag:"));
}

TEST(another_size_of_cube_keeps_the_goal_and_the_mode_if_it_has_it) {
    Puzzle puzzle = puzzle_of("game: cube\nmode: hard\nsize: 3x3x3\ngoal: tile 8\nboard:\n"
                              "2 . .\n. . .\n. . .\n\n. . .\n. . .\n. . .\n\n. . .\n. . .\n. . .");
    const char *const sizes[][2] = {{"4x4x4", "hard"}, {"4x4x1", "classic"}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        assert_true(editor_set_size(&puzzle, sizes[i][0], &error));
        const Variant *variant = &puzzle.game->variants[puzzle.position.variant];
        assert_string_equal(variant->size, sizes[i][0]);
        assert_string_equal(variant->mode, sizes[i][1]);
        assert_null(strchr(rows_of(&puzzle).text, '2'));
        assert_int_equal(puzzle.goal.count, 1);
    }
}

TEST(the_same_size_or_an_unknown_one_leaves_the_tiles) {
    Puzzle before = puzzle_of("game: cube\nsize: 4x4x1\n" FLAT_ROWS);
    Puzzle puzzle = before;
    assert_true(editor_set_size(&puzzle, "4x4x1", &error));
    assert_false(editor_set_size(&puzzle, "5x5x5", &error));
    assert_contains(error.message, "5x5x5");
    assert_true(puzzles_are_same(&puzzle, &before));
}

TEST(a_stroke_is_undone_as_one_step) {
    student_open(EMPTY);
    student_paint(0, 0, "R", "first");
    student_paint(1, 0, "B", "first");
    student_paint(2, 0, "G", "second");
    student_paint(3, 0, "Y", "second");
    assert_arena("RBGY..");
    assert_step_count(3);
    practice_undo(&practice, now);
    assert_arena("RB....");
    student_leave();
}

TEST(each_click_is_a_step_unless_it_changes_nothing) {
    student_open(EMPTY);
    student_paint(0, 0, "R", "");
    student_paint(1, 0, "B", "");
    Puzzle same = arena_puzzle(&practice.arena);
    practice_edit(&practice, &same);
    assert_step_count(3);
    student_leave();
}

TEST(a_stroke_that_goes_on_after_a_move_leaves_the_move_its_board) {
    student_open(EMPTY);
    student_paint(0, 0, "Y", "drag");
    student_play("6u");
    student_paint(1, 0, "G", "drag");
    assert_step(3);
    study_board_go(&practice, 1, now);
    assert_arena("Y.....");
    student_leave();
}

TEST(a_stroke_does_not_change_a_board_that_has_a_comment) {
    student_open(EMPTY);
    student_paint(0, 0, "R", "drag");
    study_board_comment(&practice, 1, span_of("one red"));
    student_paint(1, 0, "B", "drag");
    practice_undo(&practice, now);
    assert_arena("R.....");
    student_leave();
}

TEST(a_stroke_through_an_earlier_edit_leaves_it_and_its_moves) {
    student_open(EMPTY);
    student_paint(0, 0, "Y", "first");
    student_play("6u");
    study_board_go(&practice, 0, now);
    student_paint(0, 0, "Y", "second");
    student_paint(1, 0, "G", "second");
    assert_arena("YG....");
    study_board_go(&practice, 1, now);
    assert_arena("Y.....");
    student_leave();
}

TEST(a_chain_that_stands_ready_is_fired_without_a_pair_and_again_from_the_study) {
    student_open("game: stones\nqueue: GY\n" READY_CHAIN);
    assert_next_step(NEXT_STEP_FIRE);
    practice_take_next_step(&practice, now);
    assert_true(arena_shows_a_move(&practice.arena));
    player_wait(&practice.base, SETTLE_MS);
    assert_arena(".....Y");
    assert_int_equal(controller_play(&practice.base)->position.queue.length, 1);
    assert_next_step(NEXT_STEP_NONE);

    for (int editing = 0; editing <= 1; editing++) {
        practice_undo(&practice, now);
        practice_set_options(&practice, (ArenaOptions){.editing = editing}, now);
        assert_next_step(editing ? NEXT_STEP_NONE : NEXT_STEP_FIRE);
        study_board_walk(&practice, WALK_ON, now);
        assert_int_equal(arena_shows_a_move(&practice.arena), !editing);
        assert_arena(".....Y");
    }
    student_leave();
}

TEST(full_lines_are_cleared_without_a_piece_and_only_once) {
    student_open("game: blocks\nqueue: T\nboard:\nX.........\nXXXXXXXXXX");
    assert_next_step(NEXT_STEP_CLEAR_LINES);
    practice_take_next_step(&practice, now);
    assert_arena("X.........");
    assert_moves(&practice, 0);
    arena_settle(&practice.arena, now);
    assert_step_count(2);
    student_leave();
}

TEST(a_puzzle_with_pairs_to_play_is_not_fired_for_the_player) {
    student_open("game: stones\nqueue: GY\ngoal: clear all\n" READY_CHAIN);
    assert_next_step(NEXT_STEP_NONE);
    practice_take_next_step(&practice, now);
    assert_step_count(1);
    student_leave();
}

TEST(a_lesson_that_has_been_made_easier_earns_no_tick) {
    student_open_lesson("stones/first-chain");
    student_paint(5, 0, ".", "");
    student_solve();
    assert_false(profile_has_lesson(&tab->app, practice.lesson));
    student_leave();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(a_fast_drag_paints_the_cells_that_it_skipped),
        device_test(a_drag_that_leaves_the_board_paints_nothing),
        device_test(a_new_queue_drops_the_bag_that_dealt_the_old_one),
        device_test(another_size_of_cube_keeps_the_goal_and_the_mode_if_it_has_it),
        device_test(the_same_size_or_an_unknown_one_leaves_the_tiles),
        device_test(a_stroke_is_undone_as_one_step),
        device_test(each_click_is_a_step_unless_it_changes_nothing),
        device_test(a_stroke_that_goes_on_after_a_move_leaves_the_move_its_board),
        device_test(a_stroke_does_not_change_a_board_that_has_a_comment),
        device_test(a_stroke_through_an_earlier_edit_leaves_it_and_its_moves),
        device_test(a_chain_that_stands_ready_is_fired_without_a_pair_and_again_from_the_study),
        device_test(full_lines_are_cleared_without_a_piece_and_only_once),
        device_test(a_puzzle_with_pairs_to_play_is_not_fired_for_the_player),
        device_test(a_lesson_that_has_been_made_easier_earns_no_tick),
    };
    return run_in_browser(tests);
}
