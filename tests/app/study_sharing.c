// What leaves the arena as text or a link, and the pages and answers that come in with one.
#include "app/practice/study_board.h"
#include "app/practice/study_json.h"
#include "app/support/student.h"

#define PUZZLE "game: stones\nmode: classic\nqueue: RR RR\ngoal: chain 1\nmoves: 2\nboard:\n"
#define TWO_PIECES "game: blocks\nqueue: O I\nboard:\n"

static Error error;

static Printed link_to(ShareScope scope) {
    Text link = {0};
    assert_true(study_board_write_link(&practice, scope, &link, &(Notes){0}, &error));
    return printed_from(&link);
}

// Plays the moves, and opens a link to them as its receiver would.
static void open_shared(const char *position, const char *moves, ShareScope scope) {
    student_open(position);
    student_play(moves);
    Printed link = link_to(scope);
    student_leave();
    student_open(link.text);
}

// As a puzzle's link has it: the answer is steps 1 and 2.
static void open_with_answer(void) {
    student_open(PUZZLE);
    student_play("1u 2u");
    practice_reset(&practice, now);
    practice.arena.study.steps[1].is_hidden = true;
    practice.arena.study.steps[2].is_hidden = true;
}

static Printed summary(void) {
    Text text = {0};
    study_write_summary(&practice, &text);
    return printed_from(&text);
}

static Printed rows_of(Puzzle puzzle) {
    return position_rows(puzzle.game, &puzzle.position);
}

static int count_advised_grains(void) {
    return count_drawn(&practice.base, SPRITE_GRAIN, IS_GHOST | IS_ADVISED);
}

TEST(a_link_to_the_position_has_the_board_and_one_to_the_line_has_the_moves) {
    open_shared(TWO_PIECES, "O1u1", SHARE_POSITION);
    assert_arena("OO......../OO........");
    assert_step_count(1);
    student_leave();

    open_shared(TWO_PIECES, "O1u1 I3u1", SHARE_LINE);
    assert_moves(&practice, 0);
    study_board_walk(&practice, WALK_TO_END, now);
    assert_step(2);
    assert_arena("OO......../OOIIII....");
    student_leave();
}

TEST(a_cube_has_no_link) {
    student_open("game: cube\nsize: 4x4x1\nboard:\n. . . .\n. . . .\n. . . .\n2 2 . .");
    Text link = {0};
    assert_false(study_board_write_link(&practice, SHARE_POSITION, &link, &(Notes){0}, &error));
    assert_contains(error.message, "cube has no link format");
    assert_int_equal(link.length, 0);
    student_leave();
}

TEST(a_link_to_a_puzzle_that_is_over_is_the_puzzle) {
    student_open(PUZZLE);
    student_play("1u");
    Puzzle midway = study_board_shared_puzzle(&practice);
    assert_string_equal(rows_of(midway).text, "R...../R.....");
    assert_int_equal(midway.goal.move_limit, 1);
    student_play("6u");
    Puzzle over = study_board_shared_puzzle(&practice);
    assert_true(puzzles_are_same(&over, &practice.arena.study.steps[0].puzzle));
    // In the editor, it is the board that is being worked on.
    practice_set_options(&practice, (ArenaOptions){.editing = true}, now);
    assert_string_equal(rows_of(study_board_shared_puzzle(&practice)).text, "R....R/R....R");
    student_leave();
}

TEST(a_link_to_a_free_board_with_no_piece_left_is_that_board) {
    student_open("game: stones\nqueue: RB\nboard:\n");
    student_play("1u");
    assert_string_equal(rows_of(study_board_shared_puzzle(&practice)).text, "B...../R.....");
    student_leave();
}

TEST(a_copy_before_any_move_has_the_queue_as_it_was_given) {
    student_open(TWO_PIECES);
    practice_set_options(&practice, (ArenaOptions){.dealing = true}, now);
    assert_true(controller_play(&practice.base)->position.queue.length > 2);
    assert_int_equal(arena_puzzle_on_show(&practice.arena).position.queue.length, 2);
    student_leave();
}

TEST(a_copy_in_the_middle_of_a_chain_has_the_board_that_is_on_show) {
    student_open("game: stones\nqueue: RY\nboard:\nB.....\nR.....\nRBB...");
    practice_set_options(&practice, (ArenaOptions){.stepwise = true}, now);
    student_play("2u");
    assert_next_step(NEXT_STEP_LINK);
    assert_string_equal(rows_of(arena_puzzle_on_show(&practice.arena)).text,
                        "BY..../RR..../RBB...");
    practice_take_next_step(&practice, now);
    player_wait(&practice.base, SETTLE_MS);
    assert_string_equal(rows_of(arena_puzzle_on_show(&practice.arena)).text, ".Y..../BBB...");
    student_leave();
}

TEST(the_answer_of_a_pasted_puzzle_is_hidden_until_it_is_asked_for) {
    open_with_answer();
    assert_contains(summary().text, "\"length\":1,");
    assert_contains(summary().text, "\"has_answer\":true");
    study_board_go(&practice, 1, now);
    study_board_walk(&practice, WALK_TO_END, now);
    assert_step(0);

    // The answer becomes the line, even after another try.
    student_play("6u");
    study_board_show_answer(&practice, now);
    assert_step(0);
    assert_false(study_board_has_answer(&practice));
    study_board_walk(&practice, WALK_TO_END, now);
    assert_verdict(VERDICT_SOLVED);
    assert_next_step(NEXT_STEP_TRY_YOURSELF);
    study_board_show_answer(&practice, now);
    assert_step(2);
    student_leave();
}

TEST(a_move_of_the_answer_that_the_player_finds_is_kept_like_any_other) {
    open_with_answer();
    Name id = student_keep("Half found");
    student_play("1u");
    practice_undo(&practice, now);
    student_leave();

    student_open_kept(id);
    study_board_walk(&practice, WALK_TO_END, now);
    assert_step(1);
    assert_true(study_board_has_answer(&practice));
    student_leave();
}

TEST(a_move_that_was_given_and_then_made_is_kept_as_the_players_own) {
    open_with_answer();
    study_board_show_answer(&practice, now);
    Name id = student_keep("Learned");
    student_play("1u 2u");
    practice_reset(&practice, now);
    student_leave();

    student_open_kept(id);
    study_board_walk(&practice, WALK_TO_END, now);
    assert_next_step(NEXT_STEP_TRY_AGAIN);
    student_leave();
}

TEST(a_pasted_move_is_a_ghost_until_it_is_stepped_through) {
    open_shared(TWO_PIECES, "O1u1", SHARE_LINE);
    assert_contains(summary().text, "\"has_pages\":true");
    assert_int_equal(count_advised_grains(), 4);
    assert_next_step(NEXT_STEP_PAGE);

    practice_set_options(&practice, (ArenaOptions){.editing = true}, now);
    assert_int_equal(count_advised_grains(), 0);
    assert_next_step(NEXT_STEP_NONE);

    practice_set_options(&practice, (ArenaOptions){0}, now);
    practice_take_next_step(&practice, now);
    assert_arena("OO......../OO........");
    assert_int_equal(count_advised_grains(), 0);
    student_leave();
}

TEST(making_the_pasted_move_follows_the_paste_and_another_makes_a_branch) {
    open_shared(TWO_PIECES, "O1u1", SHARE_LINE);
    student_play("O1u1");
    assert_step(1);
    practice_undo(&practice, now);
    student_play("O9u1");
    assert_step(2);
    student_leave();
}

// A second page, whose board no move of the first leads to.
static StudyStep *add_page(void) {
    Study *study = &practice.arena.study;
    Board board = board_read("game: blocks\nqueue: T\nboard:\nXXXXX.....");
    Puzzle puzzle = {.game = board.game, .position = board.position};
    StudyStep page = step_of_puzzle(&study->steps[0], STEP_PAGE, &puzzle);
    int added = study_add(study, 0, &page);
    return &study->steps[added];
}

static void show_move(const char *name) {
    StudyStep *first = &practice.arena.study.steps[0];
    first->shows_move = true;
    first->shown_move = move_named(&practice.base, name);
}

TEST(making_the_move_that_a_page_shows_turns_to_the_next_page) {
    student_open(TWO_PIECES);
    show_move("O1u1");
    add_page();
    student_play("O1u1");
    assert_arena("XXXXX.....");
    assert_step_count(2);
    student_leave();
}

TEST(the_move_that_the_last_page_shows_is_played_like_any_other) {
    student_open(TWO_PIECES);
    show_move("O1u1");
    student_play("O1u1");
    assert_arena("OO......../OO........");
    student_leave();
}

TEST(the_next_page_is_offered_unless_it_is_hidden_and_shows_its_drawn_piece) {
    student_open(TWO_PIECES);
    StudyStep *page = add_page();
    page->drawn = (DrawnPiece){.cell_count = 4, .cells = {{0, 5}, {1, 5}, {2, 5}, {3, 5}}};
    page->is_hidden = true;
    assert_contains(summary().text, "\"has_pages\":false");
    assert_next_step(NEXT_STEP_NONE);
    page->is_hidden = false;
    assert_contains(summary().text, "\"has_pages\":true");
    assert_int_equal(count_advised_grains(), 0);
    practice_take_next_step(&practice, now);
    assert_arena("XXXXX.....");
    assert_int_equal(count_advised_grains(), 4);
    student_leave();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(a_link_to_the_position_has_the_board_and_one_to_the_line_has_the_moves),
        device_test(a_cube_has_no_link),
        device_test(a_link_to_a_puzzle_that_is_over_is_the_puzzle),
        device_test(a_link_to_a_free_board_with_no_piece_left_is_that_board),
        device_test(a_copy_before_any_move_has_the_queue_as_it_was_given),
        device_test(a_copy_in_the_middle_of_a_chain_has_the_board_that_is_on_show),
        device_test(the_answer_of_a_pasted_puzzle_is_hidden_until_it_is_asked_for),
        device_test(a_move_of_the_answer_that_the_player_finds_is_kept_like_any_other),
        device_test(a_move_that_was_given_and_then_made_is_kept_as_the_players_own),
        device_test(a_pasted_move_is_a_ghost_until_it_is_stepped_through),
        device_test(making_the_pasted_move_follows_the_paste_and_another_makes_a_branch),
        device_test(making_the_move_that_a_page_shows_turns_to_the_next_page),
        device_test(the_move_that_the_last_page_shows_is_played_like_any_other),
        device_test(the_next_page_is_offered_unless_it_is_hidden_and_shows_its_drawn_piece),
    };
    return run_in_browser(tests);
}
