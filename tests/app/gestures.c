// One finger on the board.
#include "app/gestures.h"
#include "app/support/player.h"
#include "base/random.h"

enum {
    CELL = 24,
    FRAME_MS = 16,
};

static GameController *game;
static Gesture gesture;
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

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(a_drag_moves_cell_by_cell_and_turns_back_from_a_wall_at_once),
        device_test(a_tap_turns_toward_its_side),
        device_test(a_swipe_up_holds),
        device_test(a_flick_lands_one_pair_of_stones),
        device_test(no_drag_ends_in_a_hard_drop),
    };
    return run_in_browser(tests);
}
