// A planned line on the board, in play and on the still boards of a review.
#include "app/coach/still_board.h"
#include "app/support/student.h"

#define BLOCKS "game: blocks\nqueue: O I T\nboard:\n"
#define CUBE "game: cube\nsize: 4x4x1\nboard:\n. . . .\n. . . .\n. . . .\n2 2 . ."

static Scene scene;

static void show(Controller *board, const char *names, int step) {
    board->preview = line_preview_read(controller_game(board), span_of(names), step);
}

static int count_advised(Controller *board) {
    return count_drawn(board, SPRITE_GRAIN, IS_GHOST | IS_ADVISED);
}

static bool shows_cell(Controller *board, int x, int y) {
    controller_draw(board, &scene);
    return scene_find_cell(&scene, x, y, 0) != NULL;
}

static void open_still(StillBoard *still, const char *text) {
    Board board = board_read("%s", text);
    still_board_open(still, &tab->app, board.game, &board.position);
}

TEST(a_line_is_read_up_to_a_word_that_is_no_move_or_as_far_as_there_is_room) {
    const Game *game = request_of("stones").setup.game;
    LinePreview cut = line_preview_read(game, span_of("1u 2u pop 3u"), 5);
    assert_int_equal(cut.length, 2);
    assert_int_equal(cut.step, 2);
    LinePreview full = line_preview_read(game, span_of("1u 2u 3u 4u 5u 6u 1u 2u 3u 4u"), 0);
    assert_int_equal(full.length, MAX_LINE_MOVES);
}

TEST(a_line_is_shown_only_as_far_as_it_can_be_played) {
    StillBoard still;
    open_still(&still, BLOCKS);
    // The second piece is an I.
    show(&still.base, "O1u1 T5u1", 2);
    assert_true(shows_cell(&still.base, 0, 0));
    assert_false(shows_cell(&still.base, 4, 0));
    assert_int_equal(count_drawn(&still.base, SPRITE_MARK, 0), 0);
    controller_close(&still.base, now);
}

TEST(a_still_board_takes_no_move) {
    StillBoard still;
    open_still(&still, CUBE);
    Printed before = board_of(&still.base);
    player_tap(&still.base, BUTTON_LEFT);
    player_wait(&still.base, SECOND_MS);
    assert_moves(&still, 0);
    assert_board(&still, before);
    controller_close(&still.base, now);
}

TEST(the_advised_ghost_stands_beside_the_players_own_but_not_one_that_is_pointed_at) {
    student_open(BLOCKS);
    show(&practice.base, "O1u1", 0);
    assert_int_equal(count_advised(&practice.base), 4);
    assert_int_equal(count_drawn(&practice.base, SPRITE_GRAIN, IS_GHOST), 8);
    practice.session.view.shows_move = true;
    practice.session.view.move = move_named(&practice.base, "O9u1");
    assert_int_equal(count_advised(&practice.base), 0);
    assert_int_equal(count_drawn(&practice.base, SPRITE_GRAIN, IS_GHOST), 4);
    student_leave();
}

TEST(a_cubes_merge_is_marked_unless_the_player_previews_a_slide) {
    student_open(CUBE);
    show(&practice.base, "x-", 0);
    assert_true(count_drawn(&practice.base, SPRITE_MARK, 0) > 0);
    practice.session.view.preview = BUTTON_UP;
    assert_int_equal(count_drawn(&practice.base, SPRITE_MARK, 0), 0);
    student_leave();
}

TEST(nothing_is_marked_until_the_tiles_have_come_to_rest) {
    student_open(CUBE);
    player_tap(&practice.base, BUTTON_UP);
    show(&practice.base, "x-", 0);
    assert_int_equal(count_drawn(&practice.base, SPRITE_MARK, 0), 0);
    player_wait(&practice.base, SETTLE_MS);
    assert_true(count_drawn(&practice.base, SPRITE_MARK, 0) > 0);
    student_leave();
}

TEST(while_the_coach_plays_only_its_own_ghost_is_drawn) {
    GameController *game = player_open(tab, request_of("blocks", .position = BLOCKS));
    game_controller_proceed(game, now);
    assert_int_equal(count_drawn(&game->base, SPRITE_GRAIN, IS_GHOST), 4);
    game_controller_set_piloted(game, true, now);
    assert_int_equal(count_drawn(&game->base, SPRITE_GRAIN, IS_GHOST), 0);
    tab_answer_all();
    assert_int_equal(count_advised(&game->base), 4);
    assert_int_equal(count_drawn(&game->base, SPRITE_GRAIN, IS_GHOST), 4);
    player_leave(game);
}

TEST(a_cube_that_the_coach_plays_still_shows_the_slide_that_is_pointed_at) {
    GameController *game = player_open(tab, request_of("cube", .position = CUBE));
    game->base.session->view.preview = BUTTON_UP;
    int ghosts = count_drawn(&game->base, SPRITE_TILE, IS_GHOST);
    assert_true(ghosts > 0);
    game_controller_set_piloted(game, true, now);
    assert_int_equal(count_drawn(&game->base, SPRITE_TILE, IS_GHOST), ghosts);
    player_leave(game);
}

TEST(a_hints_line_goes_back_to_its_start_when_the_clock_runs_again) {
    student_open(BLOCKS);
    for (int i = HINT_NONE; i < HINT_LINE; i++) {
        hint_more(&practice.hints, now);
    }
    tab_answer(1);
    hint_show_step(&practice.hints, 1, now);
    assert_int_equal(practice.base.preview.step, 1);
    // The T is two pieces away, so this is refused.
    Move refused = 0;
    assert_true(controller_game(&practice.base)->notation->read_move(span_of("T1u1"), &refused));
    practice_play(&practice, refused, now);
    assert_moves(&practice, 0);
    assert_int_equal(practice.base.preview.step, 0);
    student_leave();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(a_line_is_read_up_to_a_word_that_is_no_move_or_as_far_as_there_is_room),
        device_test(a_line_is_shown_only_as_far_as_it_can_be_played),
        device_test(a_still_board_takes_no_move),
        device_test(the_advised_ghost_stands_beside_the_players_own_but_not_one_that_is_pointed_at),
        device_test(a_cubes_merge_is_marked_unless_the_player_previews_a_slide),
        device_test(nothing_is_marked_until_the_tiles_have_come_to_rest),
        device_test(while_the_coach_plays_only_its_own_ghost_is_drawn),
        device_test(a_cube_that_the_coach_plays_still_shows_the_slide_that_is_pointed_at),
        device_test(a_hints_line_goes_back_to_its_start_when_the_clock_runs_again),
    };
    return run_in_browser(tests);
}
