// Blocks in real time: entry, gravity, drops, hold, lock delay, clears and the ends of the modes.
#include "app/session_json.h"
#include "games/blocks/game.h"
#include "games/blocks/motion/motion.h"
#include "sim/records.h"
#include "support/plain.h"
#include "support/seat.h"

enum {
    MARATHON = 0,
    SPRINT = 1,
    ULTRA = 2,
    LINE_MS = 1000,
    EXPECTED_LOCK_DELAY_MS = 500,
    ULTRA_MS = 120000,
    SQUARES = 100, // fill 40 lines
    PIECE_MS = 300,
    SPRINT_MS = SQUARES * PIECE_MS,
    ANY_VALUE = -1,
};

static void load(const char *mode, const char *queue, const char *rows) {
    seat_load("game: blocks\nmode: %s\nqueue: %s\nboard:\n%s", mode, queue, rows);
}

static void start(int variant, int level) {
    Setup setup = setup_new(&BLOCKS, variant, level, 1);
    seat_start(&setup);
}

static void touch_down(void) {
    seat_set(SOFT_DROP_MS, 0);
    seat_tap(BUTTON_DOWN);
}

static int bottom_line(void) {
    return blocks_motion(seat_play())->piece.y;
}

static int count_sprites(Layer layer, SpriteKind kind, int value) {
    const Scene *scene = seat_scene();
    int count = 0;
    for (const Sprite *sprite = scene->sprites; sprite < scene->sprites + scene->count; sprite++) {
        count += sprite->layer == (int)layer && sprite->kind == (int)kind &&
                 (value == ANY_VALUE || sprite->value == value);
    }
    return count;
}

TEST(pieces_enter_flat_side_down_at_the_top_centre) {
    static const char *const CASES[][2] = {
        {"I", "3,19 4,19 5,19 6,19"}, {"O", "4,19 4,20 5,19 5,20"}, {"T", "3,19 4,19 4,20 5,19"},
        {"S", "3,19 4,19 4,20 5,20"}, {"Z", "3,20 4,19 4,20 5,19"}, {"J", "3,19 3,20 4,19 5,19"},
        {"L", "3,19 4,19 5,19 5,20"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        load("marathon", CASES[i][0], "");
        assert_cells(CASES[i][1]);
    }
}

TEST(marathon_shows_three_pieces_and_the_others_five_also_after_hold) {
    for (int variant = 0; variant < BLOCKS.variant_count; variant++) {
        int grains = PIECE_GRAINS * (variant == MARATHON ? 3 : 5);
        start(variant, 1);
        assert_int_equal(count_sprites(LAYER_NEXT, SPRITE_GRAIN, ANY_VALUE), grains);
        seat_tap(BUTTON_HOLD);
        assert_int_equal(count_sprites(LAYER_NEXT, SPRITE_GRAIN, ANY_VALUE), grains);
        assert_int_equal(count_sprites(LAYER_HOLD, SPRITE_GRAIN, ANY_VALUE), PIECE_GRAINS);
    }
}

TEST(gravity_keeps_the_remainder_of_each_line_at_every_start_level) {
    for (int level = 1; level <= BLOCKS.variants[MARATHON].start_levels; level++) {
        start(MARATHON, level);
        assert_int_equal(seat_gauge("level"), level);
        seat_wait(((Millis)ENTRY_LINE * level_line_microseconds(level) - 1) / 1000);
        assert_int_equal(bottom_line(), 1);
        seat_wait(1);
        assert_int_equal(bottom_line(), 0);
    }
}

TEST(falling_is_drawn_finer_than_a_grain) {
    load("marathon", "I", "");
    seat_wait(LINE_MS / 4);
    const Scene *scene = seat_scene();
    int falling = 0;
    for (const Sprite *sprite = scene->sprites; sprite < scene->sprites + scene->count; sprite++) {
        falling += (sprite->flags & IS_FALLING) != 0 && sprite->y == ENTRY_LINE * UNIT - UNIT / 4;
    }
    assert_int_equal(falling, PIECE_GRAINS);
}

TEST(soft_drop_scores_one_a_line_and_hard_drop_two) {
    load("marathon", "T", "");
    seat_set(SOFT_DROP_MS, 40);
    seat_wait(LINE_MS);
    assert_int_equal(seat_score(), 0);
    seat_press(BUTTON_DOWN);
    seat_wait(4 * 40);
    seat_release(BUTTON_DOWN);
    assert_int_equal(bottom_line(), 13);
    assert_int_equal(seat_score(), 5);
    seat_tap(BUTTON_DROP);
    assert_int_equal(seat_score(), 5 + 2 * 13);
    assert_string_equal(seat_rows().text, "....T...../...TTT....");
}

TEST(soft_drop_is_never_slower_than_gravity) {
    start(MARATHON, 15);
    seat_set(SOFT_DROP_MS, 200);
    seat_press(BUTTON_DOWN);
    seat_wait(200);
    assert_int_equal(bottom_line(), 0);
}

TEST(a_piece_locks_500_ms_after_touching_down_even_under_soft_drop) {
    load("marathon", "T", "");
    touch_down();
    seat_press(BUTTON_DOWN);
    seat_wait(EXPECTED_LOCK_DELAY_MS - 1);
    assert_int_equal(seat_moves(), 0);
    assert_int_equal(seat_score(), ENTRY_LINE);
    seat_wait(1);
    assert_int_equal(seat_moves(), 1);
}

// Each step comes just before the lock delay would end.
static void shuffle_about(int steps) {
    for (int i = 0; i < steps; i++) {
        seat_wait(EXPECTED_LOCK_DELAY_MS - 1);
        seat_tap(i % 2 == 0 ? BUTTON_LEFT : BUTTON_RIGHT);
    }
}

TEST(in_marathon_every_move_or_turn_resets_the_lock_delay) {
    load("marathon", "O", "");
    touch_down();
    shuffle_about(100);
    seat_wait(EXPECTED_LOCK_DELAY_MS - 1);
    seat_tap(BUTTON_CLOCKWISE);
    seat_wait(EXPECTED_LOCK_DELAY_MS - 1);
    assert_int_equal(seat_moves(), 0);
}

TEST(a_refused_move_restarts_nothing) {
    load("marathon", "O", "XXXX..XXX.");
    touch_down();
    shuffle_about(1);
    seat_wait(1);
    assert_int_equal(seat_moves(), 1);
}

TEST(sprint_and_ultra_allow_15_restarts) {
    for (int variant = SPRINT; variant <= ULTRA; variant++) {
        start(variant, 1);
        touch_down();
        shuffle_about(16);
        assert_int_equal(seat_moves(), 0);
        seat_wait(1);
        assert_int_equal(seat_moves(), 1);
    }
}

TEST(a_new_lowest_line_renews_the_restarts) {
    load("sprint", "O", "XXXXX.....");
    touch_down();
    shuffle_about(14);
    seat_tap(BUTTON_RIGHT);
    touch_down();
    seat_tap(BUTTON_RIGHT);
    shuffle_about(15);
    assert_int_equal(seat_moves(), 0);
    seat_wait(1);
    assert_int_equal(seat_moves(), 1);
}

TEST(a_piece_that_leaves_a_ledge_takes_a_whole_line_to_fall_and_does_not_lock) {
    load("marathon", "O", "XXXXX.....");
    touch_down();
    seat_wait(EXPECTED_LOCK_DELAY_MS - 1);
    seat_tap(BUTTON_RIGHT);
    seat_wait(LINE_MS - 1);
    assert_int_equal(bottom_line(), 1);
    assert_int_equal(seat_moves(), 0);
}

TEST(hold_works_once_a_piece) {
    load("marathon", "T I O", "");
    seat_tap(BUTTON_LEFT);
    seat_tap(BUTTON_HOLD);
    seat_tap(BUTTON_HOLD);
    assert_cells("3,19 4,19 5,19 6,19");
    assert_contains(session_state(seat_session()).text, "\"hold\":\"T\"");
    seat_tap(BUTTON_DROP);
    seat_tap(BUTTON_HOLD);
    assert_cells("3,19 4,19 4,20 5,19");
}

// Leaves a T in the slot, having turned into it.
static void spin_in(const char *mode) {
    load(mode, "T", "...X......\nXXX...XXXX\nXXXX.XXXXX");
    seat_tap(BUTTON_CLOCKWISE);
    touch_down();
    seat_tap(BUTTON_CLOCKWISE);
}

TEST(every_mode_names_a_spin_on_screen) {
    for (int variant = 0; variant < BLOCKS.variant_count; variant++) {
        spin_in(BLOCKS.variants[variant].mode);
        seat_tap(BUTTON_DROP);
        assert_int_equal(count_sprites(LAYER_BOARD, SPRITE_CALLOUT, CALLOUT_SPIN), 1);
    }
}

TEST(a_t_that_is_dropped_into_a_corner_is_no_spin) {
    load("ultra", "T", ".XXXXXXXXX");
    seat_tap(BUTTON_CLOCKWISE);
    seat_set(ARR_MS, 0);
    seat_press(BUTTON_LEFT);
    seat_wait(LINE_MS / 2);
    seat_tap(BUTTON_DROP);
    assert_string_equal(BLOCKS.notation->name_move(seat_play()->last_move).text, "T1r1");
}

TEST(every_mode_names_combos_and_perfect_clears_on_screen) {
    for (int variant = 0; variant < BLOCKS.variant_count; variant++) {
        load(BLOCKS.variants[variant].mode, "I I", "XXX....XXX\nXXX....XXX");
        seat_tap(BUTTON_DROP);
        seat_wait(CLEAR_MS);
        seat_tap(BUTTON_DROP);
        assert_int_equal(count_sprites(LAYER_BOARD, SPRITE_CALLOUT, CALLOUT_COMBO), 1);
        assert_int_equal(count_sprites(LAYER_BOARD, SPRITE_CALLOUT, CALLOUT_PERFECT_CLEAR), 1);
    }
}

// The stack's first grain in the left column at or above `y`.
static Sprite left_grain(int y) {
    const Scene *scene = seat_scene();
    for (const Sprite *sprite = scene->sprites; sprite < scene->sprites + scene->count; sprite++) {
        if (is_board_cell(sprite) && sprite->x == 0 && sprite->y >= y) {
            return *sprite;
        }
    }
    return (Sprite){0};
}

TEST(in_marathon_lines_flash_then_vanish_and_then_the_rest_drop) {
    load("marathon", "I", "S.........\nXXX....XXX");
    seat_tap(BUTTON_DROP);
    seat_wait(LINE_FLASH_MS);
    assert_int_equal(left_grain(0).glow, UNIT);
    assert_int_equal(left_grain(0).width, UNIT);
    seat_wait(LINE_VANISH_MS - 1);
    assert_in_range(left_grain(0).width, 0, UNIT / 10);
    assert_int_equal(left_grain(1).y, UNIT);
    seat_wait(1 + LINE_DROP_MS / 2);
    assert_int_equal(left_grain(0).value, KIND_S);
    assert_in_range(left_grain(0).y, 1, UNIT - 1);
    assert_false(seat_play()->has_piece);
    seat_wait(LINE_DROP_MS / 2);
    assert_int_equal(left_grain(0).y, 0);
    assert_true(seat_play()->has_piece);
}

TEST(sprint_and_ultra_have_no_clear_delay) {
    for (int variant = SPRINT; variant <= ULTRA; variant++) {
        load(BLOCKS.variants[variant].mode, "I", "XXX....XXX");
        seat_tap(BUTTON_DROP);
        assert_true(seat_play()->has_piece);
    }
}

TEST(a_level_up_changes_the_scene_and_the_speed) {
    load("marathon", "I O", repeat_row("XXXXXXXXXX", 5).text);
    assert_int_equal(seat_scene()->level, 1);
    seat_tap(BUTTON_DROP);
    seat_wait(CLEAR_MS);
    assert_int_equal(seat_scene()->level, 2);
    assert_int_equal(count_sprites(LAYER_BOARD, SPRITE_CALLOUT, CALLOUT_LEVEL), 1);
    seat_wait(793);
    assert_int_equal(bottom_line(), ENTRY_LINE - 1);
}

static void lay_square(int column) {
    for (int x = seat_piece().x; x != column; x = seat_piece().x) {
        seat_tap(x > column ? BUTTON_LEFT : BUTTON_RIGHT);
    }
    seat_tap(BUTTON_DROP);
}

TEST(sprint_ends_at_40_lines_and_its_record_is_the_least_time) {
    // Not marked as loaded, so that it counts for the record.
    Setup setup = setup_new(&BLOCKS, SPRINT, 1, 1);
    for (int i = 0; i < SQUARES; i++) {
        queue_push(&setup.start.queue, KIND_O);
    }
    seat_start(&setup);
    for (int i = 0; i < SQUARES; i++) {
        assert_int_equal(record_after(seat_session(), NO_RECORD), NO_RECORD);
        seat_wait(PIECE_MS);
        lay_square(i % 5 * 2);
    }
    seat_wait(LINE_MS);
    assert_contains(session_status(seat_session()).text, "\"ending\":\"finished\"");
    assert_int_equal(summary_clock(seat_session()), SPRINT_MS);
    assert_int_equal(record_after(seat_session(), NO_RECORD), SPRINT_MS);
    assert_int_equal(record_after(seat_session(), SPRINT_MS + 1), SPRINT_MS);
    assert_int_equal(record_after(seat_session(), SPRINT_MS - 1), SPRINT_MS - 1);
}

TEST(ultra_ends_after_two_minutes) {
    load("ultra", "I I I I I I I I I I", "");
    seat_wait(ULTRA_MS - 1);
    assert_int_equal(seat_phase(), PHASE_PLAYING);
    seat_skip(1);
    int64_t score = seat_score();
    seat_tap(BUTTON_DROP);
    assert_int_equal(seat_score(), score);
    assert_contains(session_status(seat_session()).text, "\"ending\":\"time_up\"");
}

TEST(a_game_left_alone_ends_when_a_piece_cannot_enter) {
    start(SPRINT, 1);
    seat_wait(10 * MINUTE_MS);
    assert_contains(session_status(seat_session()).text, "\"ending\":\"game_over\"");
    assert_int_equal(record_after(seat_session(), NO_RECORD), NO_RECORD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_enter_flat_side_down_at_the_top_centre),
        cmocka_unit_test(marathon_shows_three_pieces_and_the_others_five_also_after_hold),
        cmocka_unit_test(gravity_keeps_the_remainder_of_each_line_at_every_start_level),
        cmocka_unit_test(falling_is_drawn_finer_than_a_grain),
        cmocka_unit_test(soft_drop_scores_one_a_line_and_hard_drop_two),
        cmocka_unit_test(soft_drop_is_never_slower_than_gravity),
        cmocka_unit_test(a_piece_locks_500_ms_after_touching_down_even_under_soft_drop),
        cmocka_unit_test(in_marathon_every_move_or_turn_resets_the_lock_delay),
        cmocka_unit_test(a_refused_move_restarts_nothing),
        cmocka_unit_test(sprint_and_ultra_allow_15_restarts),
        cmocka_unit_test(a_new_lowest_line_renews_the_restarts),
        cmocka_unit_test(a_piece_that_leaves_a_ledge_takes_a_whole_line_to_fall_and_does_not_lock),
        cmocka_unit_test(hold_works_once_a_piece),
        cmocka_unit_test(every_mode_names_a_spin_on_screen),
        cmocka_unit_test(a_t_that_is_dropped_into_a_corner_is_no_spin),
        cmocka_unit_test(every_mode_names_combos_and_perfect_clears_on_screen),
        cmocka_unit_test(in_marathon_lines_flash_then_vanish_and_then_the_rest_drop),
        cmocka_unit_test(sprint_and_ultra_have_no_clear_delay),
        cmocka_unit_test(a_level_up_changes_the_scene_and_the_speed),
        cmocka_unit_test(sprint_ends_at_40_lines_and_its_record_is_the_least_time),
        cmocka_unit_test(ultra_ends_after_two_minutes),
        cmocka_unit_test(a_game_left_alone_ends_when_a_piece_cannot_enter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
