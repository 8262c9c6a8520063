// One finger on the board.
#include "app/gesture_lesson.h"
#include "app/support/player.h"
#include "base/random.h"

enum {
    CELL = 24,
    FRAME_MS = 16,
};

static GameController *game;
static Gesture gesture;
static GestureLesson lesson;
static TouchPoint finger;

static void open_game(const char *name, const char *position) {
    game = player_choose(tab, request_of(name, .position = position), (GameChoice){.is_new = true});
    game_controller_proceed(game, now);
}

static void open_blocks(void) {
    open_game("blocks", "game: blocks\nqueue: T O\nboard:\n");
}

static void touch(int x) {
    finger = (TouchPoint){x, 0, now};
    gesture_begin(&gesture, &game->base, finger, CELL);
}

static void stroke(int dx, int dy, Millis time) {
    TouchPoint from = finger;
    int frames = (int)(time / FRAME_MS);
    for (int frame = 1; frame <= frames; frame++) {
        player_wait(&game->base, FRAME_MS);
        finger = (TouchPoint){from.x + dx * frame / frames, from.y + dy * frame / frames, now};
        gesture_move(&gesture, &game->base, finger);
    }
}

static void lift(void) {
    finger.time = now;
    gesture_end(&gesture, &game->base, finger);
}

static void flick(void) {
    touch(0);
    stroke(20, 110, 96);
    lift();
}

static void assert_lands(const char *rows) {
    flick();
    const Play *play = controller_play(&game->base);
    assert_string_equal(position_rows(play->game, &play->position).text, rows);
    player_leave(game);
}

TEST(a_drag_moves_cell_by_cell_and_turns_back_from_a_wall_at_once) {
    open_blocks();
    touch(0);
    stroke(-7 * CELL, 10, 320);
    stroke(2 * CELL, 0, 160);
    lift();
    assert_lands("...T....../..TTT.....");
}

TEST(a_tap_turns_toward_its_side) {
    for (int side = -1; side <= 1; side += 2) {
        open_blocks();
        touch(side * 50);
        stroke(3, 2, 64);
        lift();
        assert_lands(side < 0 ? "....T...../...TT...../....T....."
                              : "....T...../....TT..../....T.....");
    }
}

TEST(a_swipe_up_holds) {
    open_blocks();
    touch(0);
    stroke(10, -80, 128);
    lift();
    assert_lands("....OO..../....OO....");
}

TEST(a_flick_lands_one_pair_of_stones) {
    open_game("stones", "game: stones\nqueue: RB GY\nboard:\n");
    assert_lands("..B.../..R...");
}

TEST(no_drag_ends_in_a_hard_drop) {
    Random random = random_new(1, STREAM_PLAYER);
    for (int i = 0; i < 40; i++) {
        open_blocks();
        touch(0);
        if (i % 2 == 0) {
            stroke(CELL + random_below(&random, 3 * CELL), 0, 32 + random_below(&random, 100));
        } else {
            stroke(0, random_below(&random, 4 * CELL), 240 + random_below(&random, 200));
        }
        stroke(0, 60 + random_below(&random, 100), 48);
        lift();
        assert_moves(game, 0);
        assert_true(score_of(game) > 0);
        player_leave(game);
    }
}

static void swipe(int dx, int dy, Millis time) {
    touch(0);
    stroke(dx, dy, time);
    lift();
}

static GestureLessonState lesson_state(void) {
    GestureKind next;
    return gesture_lesson_follow(&lesson, &gesture, &game->base, &next);
}

static void assert_teaches(GestureKind expected) {
    GestureKind next;
    assert_int_equal(gesture_lesson_follow(&lesson, &gesture, &game->base, &next), LESSON_TEACHING);
    assert_int_equal(next, expected);
}

TEST(the_lesson_shows_each_gesture_until_it_is_made) {
    for (int has_hold = 0; has_hold <= 1; has_hold++) {
        open_game(has_hold ? "blocks" : "stones", "");
        gesture_lesson_begin(&lesson, &gesture, &game->base);
        swipe(0, 0, 32);
        assert_teaches(GESTURE_MOVE);
        swipe(2 * CELL, 0, 160);
        assert_teaches(GESTURE_LOWER);
        flick();
        assert_teaches(GESTURE_LOWER);
        swipe(0, 2 * CELL, 400);
        if (has_hold) {
            assert_teaches(GESTURE_HOLD);
            swipe(0, -80, 128);
        }
        assert_int_equal(lesson_state(), LESSON_LEARNED);
        player_leave(game);
    }
}

TEST(the_lesson_ends_after_15_pieces_and_asks_only_a_player_who_took_to_it) {
    for (int takes_to_it = 0; takes_to_it <= 1; takes_to_it++) {
        open_game("blocks", "");
        gesture_lesson_begin(&lesson, &gesture, &game->base);
        swipe(0, 0, 32);
        swipe(takes_to_it * 2 * CELL, 0, 160);
        for (int piece = 0; piece < 15; piece++) {
            if (piece % 5 == 0) {
                game_controller_restart(game, now);
            }
            assert_int_equal(lesson_state(), LESSON_TEACHING);
            flick();
            lesson_state();
        }
        assert_int_equal(lesson_state(), takes_to_it ? LESSON_LEARNED : LESSON_IGNORED);
        player_leave(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(a_drag_moves_cell_by_cell_and_turns_back_from_a_wall_at_once),
        device_test(a_tap_turns_toward_its_side),
        device_test(a_swipe_up_holds),
        device_test(a_flick_lands_one_pair_of_stones),
        device_test(no_drag_ends_in_a_hard_drop),
        device_test(the_lesson_shows_each_gesture_until_it_is_made),
        device_test(the_lesson_ends_after_15_pieces_and_asks_only_a_player_who_took_to_it),
    };
    return run_in_browser(tests);
}
