// What a session adds to a game: records, undo, and the cube's point of view.
#include "games/blocks/game.h"
#include "games/cube/game.h"
#include "games/list.h"
#include "sim/records.h"
#include "support/seat.h"

enum {
    QUARTERS = 4,
    AFTER_ANIMATION_MS = 2000,
};

static const Button ROUND[] = {BUTTON_LEFT,  BUTTON_UP,   BUTTON_TOWARD,
                               BUTTON_RIGHT, BUTTON_DOWN, BUTTON_AWAY};

static void start(const Game *game) {
    Setup setup = setup_new(game, 0, 1, 1);
    seat_start(&setup);
}

static void cycle(int taps) {
    for (int i = 0; i < taps; i++) {
        seat_tap(ROUND[i % COUNT_OF(ROUND)]);
    }
}

TEST(only_games_with_a_clock_wait_on_a_title_screen) {
    for (int i = 0; i < GAME_COUNT; i++) {
        Setup setup = setup_new(GAMES[i], 0, 1, 1);
        seat_open(&setup);
        assert_int_equal(seat_phase(), GAMES[i] == &CUBE ? PHASE_PLAYING : PHASE_TITLE);
    }
}

TEST(the_state_shows_what_the_player_sees_and_no_more) {
    seat_load("game: blocks\nqueue: T I O S Z J L\nboard:\nXX........");
    Printed shown = session_state(seat_session());
    assert_contains(shown.text, "\"board\":[\"XX........\"],\"queue\":[\"T\",\"I\",\"O\",\"S\"],");
    assert_contains(shown.text, "\"phase\":\"playing\",\"score\":0,\"moves\":0");
    assert_contains(shown.text, "\"piece\":[[3,19],[4,19],[4,20],[5,19]]");
}

TEST(a_record_rises_with_the_score_during_the_game) {
    start(&BLOCKS);
    seat_tap(BUTTON_DROP);
    assert_int_equal(record_after(seat_session(), NO_RECORD), 38);
    assert_int_equal(record_after(seat_session(), 37), 38);
    assert_int_equal(record_after(seat_session(), 39), 39);
}

TEST(a_game_from_a_position_deals_on_and_sets_no_record) {
    seat_load("game: blocks\nqueue: T\nboard:");
    seat_tap(BUTTON_DROP);
    seat_tap(BUTTON_DROP);
    assert_int_equal(seat_moves(), 2);
    assert_int_equal(record_after(seat_session(), 1), 1);
}

TEST(only_the_cube_can_undo_and_only_after_a_move) {
    start(&BLOCKS);
    seat_tap(BUTTON_DROP);
    session_undo(seat_session());
    assert_int_equal(seat_moves(), 1);
    start(&CUBE);
    assert_false(session_can_undo(seat_session()));
    session_undo(seat_session());
    assert_true(record_is_ranked(seat_session()));
}

TEST(undo_takes_a_move_back_without_a_new_roll_and_nothing_after_counts) {
    start(&CUBE);
    cycle(2 * COUNT_OF(ROUND));
    Printed before = session_state(seat_session());
    seat_tap(BUTTON_LEFT);
    Printed after = session_state(seat_session());
    assert_string_not_equal(before.text, after.text);
    int64_t earned = seat_score();
    assert_int_equal(record_after(seat_session(), 1), earned);
    session_undo(seat_session());
    assert_string_equal(session_state(seat_session()).text, before.text);
    assert_false(seat_scene()->moving);
    seat_tap(BUTTON_LEFT);
    assert_string_equal(session_state(seat_session()).text, after.text);
    cycle(2 * COUNT_OF(ROUND));
    assert_true(seat_score() > earned);
    assert_int_equal(record_after(seat_session(), 1), earned);
}

TEST(undo_brings_a_lost_game_back) {
    start(&CUBE);
    cycle(10000);
    assert_int_equal(seat_phase(), PHASE_OVER);
    int moves = seat_moves();
    session_undo(seat_session());
    assert_int_equal(seat_phase(), PHASE_PLAYING);
    assert_int_equal(seat_moves(), moves - 1);
}

TEST(a_button_that_would_change_nothing_is_not_live_and_leaves_no_trace) {
    seat_load("game: cube\nsize: 4x4x1\nboard:\n2 . . .\n%s", repeat_row(". . . .", 3).text);
    assert_contains(session_status(seat_session()).text, "\"live_buttons\":[\"right\",\"down\"]");
    seat_tap(BUTTON_LEFT);
    seat_tap(BUTTON_TOWARD);
    assert_int_equal(seat_session()->journal.count, 0);
}

// The tile 1024, which no deal brings.
static Sprite marked_tile(Layer layer) {
    const Scene *scene = seat_scene();
    for (const Sprite *sprite = scene->sprites; sprite < scene->sprites + scene->count; sprite++) {
        if (sprite->kind == SPRITE_TILE && sprite->value == 10 && sprite->layer == (int)layer) {
            return *sprite;
        }
    }
    fail_msg("%s", "the marked tile is not drawn");
    return (Sprite){0};
}

static void load_marked_cube(void) {
    seat_load("game: cube\nsize: 4x4x4\nboard:\n%s. . 1024 .\n%s", repeat_row(". . . .", 5).text,
              repeat_row(". . . .", 10).text);
}

TEST(from_every_side_a_button_moves_tiles_the_way_that_it_appears_to) {
    static const struct {
        Button button;
        Axis axis;
        int wall;
    } WAYS[] = {
        {BUTTON_LEFT, AXIS_X, 0}, {BUTTON_RIGHT, AXIS_X, 3}, {BUTTON_DOWN, AXIS_Y, 0},
        {BUTTON_UP, AXIS_Y, 3},   {BUTTON_AWAY, AXIS_Z, 0},  {BUTTON_TOWARD, AXIS_Z, 3},
    };
    for (int turns = -QUARTERS; turns <= QUARTERS; turns++) {
        for (int i = 0; i < COUNT_OF(WAYS); i++) {
            load_marked_cube();
            seat_session()->view.turns = turns;
            Sprite before = marked_tile(LAYER_BOARD);
            int expected[AXIS_COUNT] = {before.x, before.y, before.z};
            expected[WAYS[i].axis] = WAYS[i].wall * UNIT;
            seat_tap(WAYS[i].button);
            seat_wait(AFTER_ANIMATION_MS);
            Sprite flat = marked_tile(LAYER_BOARD);
            Sprite solid = marked_tile(LAYER_SOLID);
            assert_memory_equal(((int[]){flat.x, flat.y, flat.z}), expected, sizeof expected);
            assert_memory_equal(((int[]){solid.x, solid.y, solid.z}), expected, sizeof expected);
        }
    }
}

TEST(a_step_to_the_right_brings_the_right_face_to_the_front) {
    load_marked_cube();
    seat_tap(BUTTON_RIGHT);
    seat_wait(AFTER_ANIMATION_MS);
    seat_session()->view.turns = 1;
    assert_int_equal(marked_tile(LAYER_BOARD).z, 3 * UNIT);
    assert_int_equal(marked_tile(LAYER_BOARD).x, 2 * UNIT);
}

TEST(x_ray_and_the_slicer_fade_only_the_solid_view) {
    load_marked_cube();
    View *view = &seat_session()->view;
    view->xray = true;
    assert_int_equal(marked_tile(LAYER_SOLID).opacity, UNIT);
    seat_tap(BUTTON_UP);
    seat_wait(AFTER_ANIMATION_MS);
    assert_in_range(marked_tile(LAYER_SOLID).opacity, 1, UNIT / 2);
    view->slice = 2;
    assert_int_equal(marked_tile(LAYER_SOLID).opacity, UNIT);
    view->slice = 3;
    assert_in_range(marked_tile(LAYER_SOLID).opacity, 0, UNIT / 10);
    assert_int_equal(marked_tile(LAYER_BOARD).opacity, UNIT);
}

// The sum of the powers of the tiles that may not be hidden.
static int large_powers(void) {
    const Scene *scene = seat_scene();
    int sum = 0;
    for (int i = 0; i < scene->count; i++) {
        sum += (scene->sprites[i].flags & IS_LARGE) != 0 ? scene->sprites[i].value : 0;
    }
    return sum;
}

static void load_cube_with_back(const char *rows) {
    seat_load("game: cube\nsize: 3x3x3\nboard:\n%s%s", rows, repeat_row(". . .", 7).text);
}

TEST(only_the_largest_few_tiles_show_through_the_others) {
    load_cube_with_back("16 8 4\n2 . .\n");
    assert_int_equal(large_powers(), 0);
    load_cube_with_back("512 64 64\n256 . .\n");
    assert_int_equal(large_powers(), 9 + 8);
    load_cube_with_back("512 64 32\n256 . .\n");
    assert_int_equal(large_powers(), 9 + 8 + 6);
    seat_session()->view.slice = 3;
    assert_int_equal(large_powers(), 0);
}

static int top_tile_called_out(void) {
    const Scene *scene = seat_scene();
    int tile = 0;
    for (const Sprite *sprite = scene->sprites; sprite < scene->sprites + scene->count; sprite++) {
        if (sprite->kind == SPRITE_CALLOUT && sprite->value == CALLOUT_TOP_TILE) {
            assert_int_equal(tile, 0);
            tile = sprite->detail;
        }
    }
    return tile;
}

TEST(a_new_top_tile_stays_called_out_through_quick_moves_until_a_larger) {
    load_cube_with_back("32 32 .\n32 32 .\n");
    seat_tap(BUTTON_LEFT);
    seat_tap(BUTTON_RIGHT);
    assert_int_equal(seat_moves(), 2);
    assert_int_equal(top_tile_called_out(), 64);
    seat_tap(BUTTON_UP);
    seat_wait(SECOND_MS);
    assert_int_equal(top_tile_called_out(), 128);
    seat_wait(SECOND_MS);
    assert_false(seat_scene()->moving);
}

TEST(a_slide_shows_in_a_frame_drawn_at_the_moment_of_its_key) {
    seat_load("game: cube\nsize: 4x4x1\nboard:\n1024 . . .\n%s", repeat_row(". . . .", 3).text);
    seat_tap(BUTTON_RIGHT);
    assert_in_range(marked_tile(LAYER_BOARD).x, UNIT / 10, UNIT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_games_with_a_clock_wait_on_a_title_screen),
        cmocka_unit_test(the_state_shows_what_the_player_sees_and_no_more),
        cmocka_unit_test(a_record_rises_with_the_score_during_the_game),
        cmocka_unit_test(a_game_from_a_position_deals_on_and_sets_no_record),
        cmocka_unit_test(only_the_cube_can_undo_and_only_after_a_move),
        cmocka_unit_test(undo_takes_a_move_back_without_a_new_roll_and_nothing_after_counts),
        cmocka_unit_test(undo_brings_a_lost_game_back),
        cmocka_unit_test(a_button_that_would_change_nothing_is_not_live_and_leaves_no_trace),
        cmocka_unit_test(from_every_side_a_button_moves_tiles_the_way_that_it_appears_to),
        cmocka_unit_test(a_step_to_the_right_brings_the_right_face_to_the_front),
        cmocka_unit_test(x_ray_and_the_slicer_fade_only_the_solid_view),
        cmocka_unit_test(only_the_largest_few_tiles_show_through_the_others),
        cmocka_unit_test(a_new_top_tile_stays_called_out_through_quick_moves_until_a_larger),
        cmocka_unit_test(a_slide_shows_in_a_frame_drawn_at_the_moment_of_its_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
