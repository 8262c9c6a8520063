// Touches that are nearly a gesture, and those that outlast their piece.
#include "app/gesture_lesson.h"
#include "app/support/student.h"

enum {
    CELL = 24,
};

#define BLOCKS "game: blocks\nqueue: T O I\nboard:\n"

static GameController *game;
static Gesture gesture;

static void open_game(const char *name, const char *position) {
    game = player_choose(tab, request_of(name, .position = position), (GameChoice){.is_new = true});
    game_controller_proceed(game, now);
    gesture = (Gesture){0};
}

static TouchPoint after(Millis time, int x, int y) {
    player_wait(&game->base, time);
    return (TouchPoint){x, y, now};
}

static void touch(void) {
    gesture_begin(&gesture, &game->base, after(0, 0, 0), CELL);
}

// The piece falls straight from where it is.
static void assert_lands(const char *rows) {
    player_tap(&game->base, BUTTON_DROP);
    assert_string_equal(board_of(&game->base).text, rows);
    player_leave(game);
}

TEST(a_stroke_down_drops_only_if_it_is_long_and_fast_and_does_not_rest) {
    const struct {
        int fall;
        int time;
        int rest;
        int moves;
    } strokes[] = {{60, 50, 0, 1}, {30, 20, 0, 0}, {60, 200, 0, 0}, {150, 50, 100, 0}};
    for (int i = 0; i < COUNT_OF(strokes); i++) {
        open_game("blocks", BLOCKS);
        touch();
        gesture_move(&gesture, &game->base, after(strokes[i].time, 0, strokes[i].fall));
        gesture_end(&gesture, &game->base, after(strokes[i].rest, 0, strokes[i].fall));
        assert_moves(game, strokes[i].moves);
        player_leave(game);
    }
}

TEST(a_finger_that_rests_on_the_board_turns_nothing) {
    open_game("blocks", BLOCKS);
    touch();
    gesture_end(&gesture, &game->base, after(500, 0, 0));
    assert_lands("....T...../...TTT....");
}

TEST(a_touch_that_began_off_the_board_steers_nothing) {
    open_game("blocks", BLOCKS);
    gesture_move(&gesture, &game->base, after(10, 3 * CELL, 0));
    gesture_end(&gesture, &game->base, after(10, 0, 0));
    assert_lands("....T...../...TTT....");
}

TEST(a_stroke_that_was_meant_for_one_piece_neither_moves_nor_holds_the_next) {
    const TouchPoint ends[] = {{.x = 3 * CELL}, {.y = -3 * CELL}};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        open_game("blocks", BLOCKS);
        touch();
        player_tap(&game->base, BUTTON_DROP);
        gesture_end(&gesture, &game->base, after(200, ends[i].x, ends[i].y));
        assert_lands("....OO..../....OO..../....T...../...TTT....");
    }
}

TEST(a_drag_down_through_the_floor_lands_one_pair) {
    open_game("stones", "game: stones\nqueue: RB GY\nboard:\n");
    touch();
    gesture_end(&gesture, &game->base, after(300, 0, 40 * CELL));
    assert_string_equal(board_of(&game->base).text, "..B.../..R...");
    player_leave(game);
}

TEST(a_flick_while_a_chain_pops_lands_no_pair) {
    open_game("stones", "game: stones\nqueue: RR GY\nboard:\n..R..B");
    session_place(game->base.session, move_named(&game->base, "3u"), now);
    touch();
    gesture_end(&gesture, &game->base, after(50, 0, 100));
    player_wait(&game->base, 2 * SECOND_MS);
    assert_string_equal(board_of(&game->base).text, ".....B");
    player_leave(game);
}

TEST(the_coachs_pieces_do_not_use_up_the_lesson) {
    open_game("blocks", BLOCKS);
    GestureLesson lesson;
    GestureKind next;
    gesture_lesson_begin(&lesson, &gesture, &game->base);
    game_controller_set_piloted(game, true, now);
    session_place(game->base.session, move_named(&game->base, "T1u1"), now);
    assert_moves(game, 1);
    assert_int_equal(gesture_lesson_follow(&lesson, &gesture, &game->base, &next), LESSON_TEACHING);
    assert_int_equal(lesson.pieces, 0);
    player_leave(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(a_stroke_down_drops_only_if_it_is_long_and_fast_and_does_not_rest),
        device_test(a_finger_that_rests_on_the_board_turns_nothing),
        device_test(a_touch_that_began_off_the_board_steers_nothing),
        device_test(a_stroke_that_was_meant_for_one_piece_neither_moves_nor_holds_the_next),
        device_test(a_drag_down_through_the_floor_lands_one_pair),
        device_test(a_flick_while_a_chain_pops_lands_no_pair),
        device_test(the_coachs_pieces_do_not_use_up_the_lesson),
    };
    return run_in_browser(tests);
}
