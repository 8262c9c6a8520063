// The arena with no goal: running out of pieces, holds, and endless practice.
#include "app/support/student.h"
#include "base/json.h"

// A red on the second column sets off two links.
#define ONE_KEY_SHORT "board:\nB.....\nR.....\nRBB..."
#define FLAT_CUBE "game: cube\nsize: 4x4x1\nboard:\n. . . .\n. . . .\n. . . .\n2 2 . ."

static int count_marks(void) {
    return count_drawn(&practice.base, SPRITE_MARK, 0);
}

static int count_compared(void) {
    Comparison comparison;
    arena_compare_begin(&practice.arena, &comparison);
    Text text = {0};
    json_open_object(&text, NULL);
    compare_write_json(&comparison, &text);
    int count = 0;
    for (const char *row = text_string(&text); (row = strstr(row, "\"move\":")) != NULL; row++) {
        count++;
    }
    text_free(&text);
    return count;
}

TEST(a_free_board_that_runs_out_offers_to_deal) {
    student_open("game: stones\nqueue: RB\nboard:\n");
    student_play("1u");
    assert_next_step(NEXT_STEP_DEAL);
    practice_take_next_step(&practice, now);
    assert_verdict(VERDICT_OPEN);
    assert_true(session_awaits_move(&practice.session));
    assert_arena("B...../R.....");
    student_leave();
}

TEST(a_puzzle_that_runs_out_offers_another_try_unless_it_never_had_a_piece) {
    student_open("game: stones\nqueue: RB\ngoal: chain 2\nboard:\n");
    student_play("1u");
    assert_verdict(VERDICT_OUT_OF_PIECES);
    assert_next_step(NEXT_STEP_TRY_AGAIN);
    practice_take_next_step(&practice, now);
    assert_step(0);
    student_leave();

    student_open("game: stones\ngoal: chain 2\nboard:\nR.....");
    assert_verdict(VERDICT_OUT_OF_PIECES);
    assert_next_step(NEXT_STEP_NONE);
    student_leave();
}

TEST(after_a_hold_only_the_piece_in_hand_is_compared_and_undo_takes_the_hold_back) {
    // On a flat floor an O has 9 places, and a T 34.
    student_open("game: blocks\nqueue: I O T\nboard:\n");
    student_play("I1u1");
    assert_int_equal(count_compared(), 9 + 34);
    player_tap(&practice.base, BUTTON_HOLD);
    assert_int_equal(count_compared(), 34);
    practice_undo(&practice, now);
    assert_moves(&practice, 1);
    assert_int_equal(count_compared(), 9 + 34);
    student_leave();
}

TEST(endless_practice_marks_the_ready_chain_until_the_marks_are_switched_off) {
    student_open("game: stones\nqueue: GY\n" ONE_KEY_SHORT);
    assert_int_equal(practice_ready_chain(&practice, NULL), 0);
    assert_int_equal(count_marks(), 0);
    practice_make_endless(&practice, now);
    assert_int_equal(practice_ready_chain(&practice, NULL), 2);
    // Two reds, three blues and the trigger.
    assert_int_equal(count_marks(), 6);
    practice_toggle_marks(&practice, now);
    assert_int_equal(count_marks(), 0);
    assert_int_equal(practice_ready_chain(&practice, NULL), 2);
    student_leave();
}

TEST(the_marks_make_way_for_a_previewed_move_and_for_the_editor) {
    student_open("game: stones\nqueue: GY\n" ONE_KEY_SHORT);
    practice_make_endless(&practice, now);
    practice.session.view.shows_move = true;
    practice.session.view.move = move_named(&practice.base, "6u");
    assert_int_equal(count_marks(), 0);
    practice_set_options(&practice, (ArenaOptions){.editing = true}, now);
    assert_int_equal(count_marks(), 0);
    student_leave();
}

TEST(a_chain_keeps_its_count_but_not_its_marks_while_it_pops) {
    student_open("game: stones\nqueue: RY\n" ONE_KEY_SHORT);
    practice_make_endless(&practice, now);
    practice_play(&practice, move_named(&practice.base, "2u"), now);
    assert_int_equal(practice_ready_chain(&practice, NULL), 2);
    assert_int_equal(count_marks(), 0);
    player_wait(&practice.base, SETTLE_MS);
    assert_int_equal(practice_ready_chain(&practice, NULL), 0);
    student_leave();
}

TEST(only_stones_has_a_ready_chain) {
    const char *const boards[] = {"game: blocks\nqueue: I\nboard:\nXXXXXXXXX.", FLAT_CUBE};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        student_open(boards[i]);
        practice_make_endless(&practice, now);
        assert_int_equal(practice_ready_chain(&practice, NULL), 0);
        assert_int_equal(count_marks(), 0);
        student_leave();
    }
}

TEST(a_lost_endless_board_is_dealt_anew_and_can_be_had_back) {
    Text text = {0};
    text_printf(&text, "game: stones\nmode: classic\nqueue: RB\nboard:\n%s",
                repeat_row("..X...", 11).text);
    student_open(printed_from(&text).text);
    practice_make_endless(&practice, now);
    student_play("3u");
    assert_next_step(NEXT_STEP_NEW_DEAL);
    practice_take_next_step(&practice, now);
    assert_null(strchr(board_of(&practice.base).text, 'X'));
    assert_true(session_awaits_move(&practice.session));
    practice_undo(&practice, now);
    assert_verdict(VERDICT_LOST);
    student_leave();
}

TEST(a_copy_of_an_empty_cube_has_the_tiles_that_were_dealt_to_it) {
    student_open("game: cube\nsize: 4x4x1\nboard:\n. . . .\n. . . .\n. . . .\n. . . .");
    Printed given = board_of(&practice.base);
    practice_set_options(&practice, (ArenaOptions){.dealing = true}, now);
    assert_string_not_equal(board_of(&practice.base).text, given.text);
    Puzzle copy = arena_puzzle_on_show(&practice.arena);
    assert_arena(position_rows(copy.game, &copy.position).text);
    student_leave();
}

TEST(practice_takes_up_a_game_that_was_over_from_the_start_as_it_is) {
    Board board = board_read("game: cube\nsize: 4x4x1\nboard:\n2 4 2 4\n4 2 4 2\n2 4 2 4\n4 2 4 2");
    Play play;
    play_init(&play, board.game, &board.position, 0, (PracticeOptions){.no_dealing = true});
    assert_true(play.position.over);
    Position taken = arena_position_of(&play);
    assert_rows(&board, position_rows(board.game, &taken).text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(a_free_board_that_runs_out_offers_to_deal),
        device_test(a_puzzle_that_runs_out_offers_another_try_unless_it_never_had_a_piece),
        device_test(after_a_hold_only_the_piece_in_hand_is_compared_and_undo_takes_the_hold_back),
        device_test(endless_practice_marks_the_ready_chain_until_the_marks_are_switched_off),
        device_test(the_marks_make_way_for_a_previewed_move_and_for_the_editor),
        device_test(a_chain_keeps_its_count_but_not_its_marks_while_it_pops),
        device_test(only_stones_has_a_ready_chain),
        device_test(a_lost_endless_board_is_dealt_anew_and_can_be_had_back),
        device_test(a_copy_of_an_empty_cube_has_the_tiles_that_were_dealt_to_it),
        device_test(practice_takes_up_a_game_that_was_over_from_the_start_as_it_is),
    };
    return run_in_browser(tests);
}
