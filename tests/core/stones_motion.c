// Stones in real time: steering, kicks, timings and the showing of a chain.
#include "app/session_json.h"
#include "games/stones/game.h"
#include "support/seat.h"

enum {
    ROW_MS = 800,
    REST_MS = 500,
    FLIP_MS = 330,
    FAST_DELAY_MS = 100,
    FAST_ROW_MS = 33,
    ENTRY_ROW = 11,
    RUSH_MS = 120000,
};

static void load(const char *mode, const char *row, int height) {
    seat_load("game: stones\nmode: %s\nqueue: RB GY\nboard:\n%s", mode,
              repeat_row(row, height).text);
}

static void tap_times(Button button, int count) {
    for (int i = 0; i < count; i++) {
        seat_tap(button);
    }
}

TEST(a_pair_enters_in_the_third_column_and_turns_both_ways) {
    static const char *const CLOCKWISE[] = {"2,11 2,12", "2,11 3,11", "2,11 2,10", "2,11 1,11"};
    load("standard", "", 0);
    for (int i = 0; i < COUNT_OF(CLOCKWISE); i++) {
        assert_cells(CLOCKWISE[i]);
        seat_tap(BUTTON_CLOCKWISE);
    }
    for (int i = COUNT_OF(CLOCKWISE) - 1; i >= 0; i--) {
        seat_tap(BUTTON_ANTICLOCKWISE);
        assert_cells(CLOCKWISE[i]);
    }
}

TEST(a_turn_into_a_wall_or_a_stone_pushes_the_pair_away) {
    load("standard", "", 0);
    tap_times(BUTTON_LEFT, 3);
    seat_tap(BUTTON_ANTICLOCKWISE);
    assert_cells("1,11 0,11");
    load("classic", "...X..", 12);
    seat_tap(BUTTON_CLOCKWISE);
    assert_cells("1,11 2,11");
}

TEST(the_floor_lifts_a_pair_eight_times_at_most) {
    load("standard", "", 0);
    seat_tap(BUTTON_CLOCKWISE);
    tap_times(BUTTON_DOWN, ENTRY_ROW);
    for (int lift = 0; lift < 8; lift++) {
        seat_tap(BUTTON_CLOCKWISE);
        assert_cells("2,1 2,0");
        seat_tap(BUTTON_ANTICLOCKWISE);
        seat_tap(BUTTON_DOWN);
    }
    seat_tap(BUTTON_CLOCKWISE);
    assert_cells("2,0 3,0");
}

TEST(a_wedged_pair_flips_on_a_second_press_within_330_ms) {
    load("classic", ".X.X..", 12);
    seat_tap(BUTTON_CLOCKWISE);
    seat_wait(FLIP_MS + 1);
    seat_tap(BUTTON_CLOCKWISE);
    assert_cells("2,11 2,12");
    seat_wait(FLIP_MS);
    seat_tap(BUTTON_CLOCKWISE);
    assert_cells("2,12 2,11");
}

TEST(a_pair_falls_a_row_each_800_ms_and_locks_after_resting_500) {
    load("standard", "", 0);
    for (int row = ENTRY_ROW; row > 0; row--) {
        seat_wait(ROW_MS - 1);
        assert_int_equal(seat_piece().y, row);
        seat_wait(1);
        assert_int_equal(seat_piece().y, row - 1);
    }
    seat_wait(REST_MS - 1);
    assert_int_equal(seat_moves(), 0);
    seat_wait(1);
    assert_string_equal(seat_rows().text, "..B.../..R...");
}

TEST(only_a_new_lowest_row_renews_the_rest) {
    load("standard", ".XX...", 1);
    tap_times(BUTTON_DOWN, ENTRY_ROW - 1);
    seat_wait(REST_MS - 1);
    seat_tap(BUTTON_RIGHT);
    seat_wait(ROW_MS - 1);
    assert_int_equal(seat_piece().y, 1);
    seat_wait(1 + REST_MS - 1);
    seat_tap(BUTTON_RIGHT);
    assert_int_equal(seat_moves(), 0);
    seat_wait(1);
    assert_string_equal(seat_rows().text, "....B./.XX.R.");
}

TEST(held_fast_fall_moves_a_row_each_33_ms_and_then_locks) {
    load("standard", "", 0);
    seat_press(BUTTON_DOWN);
    seat_wait(FAST_DELAY_MS - FAST_ROW_MS);
    for (int row = ENTRY_ROW - 1; row > 0; row--) {
        seat_wait(FAST_ROW_MS - 1);
        assert_int_equal(seat_piece().y, row);
        seat_wait(1);
        assert_int_equal(seat_piece().y, row - 1);
    }
    seat_wait(FAST_ROW_MS);
    assert_int_equal(seat_moves(), 1);
    assert_int_equal(seat_score(), 0);
}

TEST(a_tap_of_fast_fall_moves_one_row_or_locks_a_resting_pair) {
    load("standard", "..X...", ENTRY_ROW - 2);
    seat_press(BUTTON_DOWN);
    seat_wait(FAST_DELAY_MS - 1);
    seat_release(BUTTON_DOWN);
    seat_wait(FAST_DELAY_MS);
    assert_int_equal(seat_piece().y, ENTRY_ROW - 1);
    seat_tap(BUTTON_DOWN);
    assert_int_equal(seat_moves(), 0);
    seat_tap(BUTTON_DOWN);
    assert_int_equal(seat_moves(), 1);
}

static void set_off_chain(void) {
    seat_set(SOFT_DROP_MS, 0);
    tap_times(BUTTON_LEFT, 2);
    tap_times(BUTTON_DOWN, 2);
}

static void load_three_chain(const char *mode) {
    seat_load("game: stones\nmode: %s\nqueue: RB\nboard:\n.G....\nRBG...\nRBG...", mode);
}

TEST(the_gauges_count_a_chain_link_by_link) {
    static const int SCORES[] = {0, 30, 90, 210};
    load_three_chain("standard");
    set_off_chain();
    int64_t chain = 0;
    while (!seat_play()->has_piece) {
        assert_in_range(seat_gauge("chain"), chain, chain + 1);
        chain = seat_gauge("chain");
        assert_int_equal(seat_gauge("score"), SCORES[chain]);
        seat_wait(1);
    }
    assert_int_equal(chain, 3);
    assert_int_equal(seat_gauge("best_chain"), 3);
}

static Millis chain_length_ms(void) {
    load_three_chain("standard");
    set_off_chain();
    while (!seat_play()->has_piece) {
        seat_wait(1);
    }
    return seat_play()->clock;
}

static void tap_before_next_pair(Button button, Millis early) {
    Millis length = chain_length_ms();
    load_three_chain("standard");
    set_off_chain();
    seat_wait(length - early);
    seat_tap(button);
    seat_wait(early);
}

TEST(a_press_just_before_a_pair_enters_is_kept_unless_it_drops) {
    tap_before_next_pair(BUTTON_CLOCKWISE, 200);
    assert_cells("2,11 3,11");
    tap_before_next_pair(BUTTON_CLOCKWISE, 201);
    assert_cells("2,11 2,12");
    tap_before_next_pair(BUTTON_DOWN, 1);
    assert_cells("2,11 2,12");
}

TEST(the_game_is_over_once_a_stone_has_landed_in_the_top_row) {
    load("standard", "..X...", ENTRY_ROW);
    seat_wait(REST_MS);
    assert_int_equal(seat_phase(), PHASE_OVER);
    assert_contains(session_status(seat_session()).text, "\"ending\":\"game_over\"");
    assert_contains(session_state(seat_session()).text, "\"piece\":null");
}

// Left alone, the pairs of a whole game would fill the third column.
static void idle_until(Millis time) {
    for (int pair = 0; seat_play()->clock < time; pair++) {
        tap_times(pair % 2 == 0 ? BUTTON_LEFT : BUTTON_RIGHT, 1 + pair / 2 % 2);
        while (seat_play()->clock < time && (seat_moves() == pair || !seat_play()->has_piece)) {
            seat_wait(1);
        }
    }
}

TEST(rush_ends_after_two_minutes) {
    load("rush", "", 0);
    idle_until(RUSH_MS - 1);
    assert_int_equal(seat_phase(), PHASE_PLAYING);
    assert_int_equal(summary_clock(seat_session()), 1);
    seat_wait(1);
    assert_int_equal(seat_phase(), PHASE_OVER);
    assert_contains(session_status(seat_session()).text, "\"ending\":\"time_up\"");
    seat_wait(ROW_MS);
    assert_int_equal(summary_clock(seat_session()), 0);
}

TEST(a_chain_under_way_when_rush_ends_is_shown_and_counts) {
    load_three_chain("rush");
    // The set board cannot last two minutes of falling pairs, so both clocks are put forward.
    seat_session()->run.play.clock = RUSH_MS - 1;
    seat_skip(RUSH_MS - 1);
    set_off_chain();
    seat_wait(REST_MS);
    assert_int_equal(seat_phase(), PHASE_PLAYING);
    seat_wait(5000);
    assert_int_equal(seat_phase(), PHASE_OVER);
    assert_int_equal(seat_gauge("score"), 210);
    assert_int_equal(run_time(&seat_session()->run), RUSH_MS);
}

TEST(the_preview_is_the_pair_that_comes_next) {
    load("standard", "", 0);
    const Scene *scene = seat_scene();
    Text shown = {0};
    for (int i = 0; i < scene->count; i++) {
        if (scene->sprites[i].layer == LAYER_NEXT) {
            text_add(&shown, STONES.notation->name_cell(&scene->sprites[i]).text);
        }
    }
    assert_string_equal(printed_from(&shown).text, "GY");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pair_enters_in_the_third_column_and_turns_both_ways),
        cmocka_unit_test(a_turn_into_a_wall_or_a_stone_pushes_the_pair_away),
        cmocka_unit_test(the_floor_lifts_a_pair_eight_times_at_most),
        cmocka_unit_test(a_wedged_pair_flips_on_a_second_press_within_330_ms),
        cmocka_unit_test(a_pair_falls_a_row_each_800_ms_and_locks_after_resting_500),
        cmocka_unit_test(only_a_new_lowest_row_renews_the_rest),
        cmocka_unit_test(held_fast_fall_moves_a_row_each_33_ms_and_then_locks),
        cmocka_unit_test(a_tap_of_fast_fall_moves_one_row_or_locks_a_resting_pair),
        cmocka_unit_test(the_gauges_count_a_chain_link_by_link),
        cmocka_unit_test(a_press_just_before_a_pair_enters_is_kept_unless_it_drops),
        cmocka_unit_test(the_game_is_over_once_a_stone_has_landed_in_the_top_row),
        cmocka_unit_test(rush_ends_after_two_minutes),
        cmocka_unit_test(a_chain_under_way_when_rush_ends_is_shown_and_counts),
        cmocka_unit_test(the_preview_is_the_pair_that_comes_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
