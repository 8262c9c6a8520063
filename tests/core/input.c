// Buttons and the host's clock: the faults that players report against other games.
#include "games/blocks/game.h"
#include "games/cube/game.h"
#include "games/list.h"
#include "games/stones/game.h"
#include "support/seat.h"

enum {
    DELAY_MS = 120,
    RATE_MS = 20,
    GUARD_MS = 150,
    LOCK_DELAY_MS = 500,
    ENTRY_X = 3,
    EIGHT_HOURS_MS = 8 * 60 * 60 * 1000,
};

static void start(const Game *game) {
    Setup setup = setup_new(game, 0, 1, 1);
    seat_start(&setup);
}

// Flat pieces, which can go three columns to each side.
static void start_steering(void) {
    seat_load("game: blocks\nqueue: I I I I\nboard:");
    seat_set(DAS_MS, DELAY_MS);
    seat_set(ARR_MS, RATE_MS);
}

static int column(void) {
    return seat_piece().x;
}

static const Input *last_input(void) {
    const Journal *journal = &seat_session()->journal;
    return &journal->inputs[journal->count - 1];
}

TEST(a_tap_within_one_millisecond_acts_once_for_every_button) {
    static const struct {
        const char *position;
        Button button;
        const char *cells;
    } CASES[] = {
        {"stones\nqueue: RB", BUTTON_LEFT, "1,11 1,12"},
        {"stones\nqueue: RB", BUTTON_RIGHT, "3,11 3,12"},
        {"stones\nqueue: RB", BUTTON_DOWN, "2,10 2,11"},
        {"stones\nqueue: RB", BUTTON_CLOCKWISE, "2,11 3,11"},
        {"stones\nqueue: RB", BUTTON_ANTICLOCKWISE, "2,11 1,11"},
        {"blocks\nqueue: I O T", BUTTON_LEFT, "2,19 3,19 4,19 5,19"},
        {"blocks\nqueue: I O T", BUTTON_RIGHT, "4,19 5,19 6,19 7,19"},
        {"blocks\nqueue: I O T", BUTTON_DOWN, "3,18 4,18 5,18 6,18"},
        {"blocks\nqueue: I O T", BUTTON_CLOCKWISE, "5,17 5,18 5,19 5,20"},
        {"blocks\nqueue: I O T", BUTTON_ANTICLOCKWISE, "4,17 4,18 4,19 4,20"},
        {"blocks\nqueue: I O T", BUTTON_DROP, "4,19 4,20 5,19 5,20"},
        {"blocks\nqueue: I O T", BUTTON_HOLD, "4,19 4,20 5,19 5,20"},
    };
    assert_int_equal(COUNT_OF(CASES), count_bits(STONES.buttons) + count_bits(BLOCKS.buttons));
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        seat_load("game: %s\nboard:", CASES[i].position);
        seat_tap(CASES[i].button);
        seat_wait(700);
        assert_cells(CASES[i].cells);
    }
}

TEST(a_button_that_a_game_lacks_does_nothing) {
    for (int i = 0; i < GAME_COUNT; i++) {
        start(GAMES[i]);
        for (Button button = 0; button <= BUTTON_NONE; button++) {
            if (!game_has_button(GAMES[i], button)) {
                seat_tap(button);
            }
        }
        assert_int_equal(seat_session()->journal.count, 0);
    }
}

TEST(presses_within_one_frame_keep_their_order) {
    start_steering();
    seat_tap(BUTTON_CLOCKWISE);
    seat_tap(BUTTON_DROP);
    assert_string_equal(seat_rows().text, ".....I..../.....I..../.....I..../.....I....");
    start_steering();
    seat_tap(BUTTON_DROP);
    seat_tap(BUTTON_CLOCKWISE);
    assert_string_equal(seat_rows().text, "...IIII...");
}

TEST(a_press_stamped_in_the_past_happens_now_in_the_journal_too) {
    start_steering();
    seat_wait(300);
    session_press(seat_session(), BUTTON_LEFT, seat_now() - 50);
    assert_int_equal(column(), ENTRY_X - 1);
    assert_int_equal(last_input()->time, 300);
}

TEST(a_held_direction_repeats_after_its_delay_at_its_rate) {
    start_steering();
    seat_press(BUTTON_RIGHT);
    seat_wait(DELAY_MS - 1);
    assert_int_equal(column(), ENTRY_X + 1);
    seat_wait(1);
    assert_int_equal(column(), ENTRY_X + 2);
    seat_wait(RATE_MS - 1);
    assert_int_equal(column(), ENTRY_X + 2);
    seat_wait(1);
    assert_int_equal(column(), ENTRY_X + 3);
}

TEST(a_rate_of_zero_goes_straight_to_the_wall) {
    start_steering();
    seat_set(ARR_MS, 0);
    seat_press(BUTTON_LEFT);
    seat_wait(DELAY_MS - 1);
    assert_int_equal(column(), ENTRY_X - 1);
    seat_wait(1);
    assert_int_equal(column(), 0);
}

TEST(with_no_delay_at_all_a_tap_is_still_one_step) {
    start_steering();
    seat_set(DAS_MS, 0);
    seat_set(ARR_MS, 0);
    seat_tap(BUTTON_LEFT);
    seat_wait(DELAY_MS);
    assert_int_equal(column(), ENTRY_X - 1);
}

TEST(an_action_is_held_until_the_last_of_its_keys_is_up) {
    start_steering();
    seat_press(BUTTON_LEFT);
    seat_press(BUTTON_LEFT);
    seat_release(BUTTON_LEFT);
    seat_wait(DELAY_MS);
    assert_int_equal(column(), 0);
    seat_release(BUTTON_LEFT);
    seat_tap(BUTTON_DROP);
    seat_wait(2 * DELAY_MS);
    assert_int_equal(column(), ENTRY_X);
}

TEST(the_later_of_left_and_right_wins_and_hands_back) {
    start_steering();
    seat_press(BUTTON_LEFT);
    seat_wait(DELAY_MS - 1);
    seat_press(BUTTON_RIGHT);
    seat_wait(DELAY_MS + 2 * RATE_MS);
    assert_int_equal(column(), 6);
    seat_release(BUTTON_RIGHT);
    seat_wait(DELAY_MS + 5 * RATE_MS);
    assert_int_equal(column(), 0);
}

TEST(letting_go_of_the_earlier_direction_does_not_disturb_the_later) {
    start_steering();
    seat_press(BUTTON_LEFT);
    seat_press(BUTTON_RIGHT);
    seat_wait(DELAY_MS - 1);
    seat_release(BUTTON_LEFT);
    seat_wait(1);
    assert_int_equal(column(), ENTRY_X + 1);
}

static void bring_a_piece_while_charged(int keep_charge, Button bringer) {
    seat_load("game: blocks\nqueue: T I\nboard:");
    seat_set(DAS_MS, DELAY_MS);
    seat_set(ARR_MS, 0);
    seat_set(KEEP_CHARGE, keep_charge);
    seat_press(BUTTON_LEFT);
    seat_wait(2 * DELAY_MS);
    seat_tap(bringer);
}

TEST(a_charged_repeat_carries_into_the_next_piece_only_by_choice) {
    static const Button BRINGERS[] = {BUTTON_DROP, BUTTON_HOLD};
    for (int i = 0; i < COUNT_OF(BRINGERS); i++) {
        bring_a_piece_while_charged(1, BRINGERS[i]);
        assert_int_equal(column(), 0);
        bring_a_piece_while_charged(0, BRINGERS[i]);
        seat_wait(DELAY_MS - 1);
        assert_int_equal(column(), ENTRY_X);
        seat_wait(1);
        assert_int_equal(column(), 0);
    }
}

static void let_a_piece_lock_by_itself(int guard) {
    start_steering();
    seat_set(DROP_GUARD_MS, guard);
    seat_set(SOFT_DROP_MS, 0);
    seat_tap(BUTTON_DOWN);
    seat_wait(LOCK_DELAY_MS);
}

TEST(a_hard_drop_that_comes_too_late_does_not_take_the_next_piece) {
    let_a_piece_lock_by_itself(GUARD_MS);
    seat_wait(GUARD_MS - 1);
    seat_tap(BUTTON_DROP);
    assert_int_equal(seat_moves(), 1);
    seat_wait(1);
    seat_tap(BUTTON_DROP);
    seat_tap(BUTTON_DROP);
    assert_int_equal(seat_moves(), 3);
    let_a_piece_lock_by_itself(0);
    seat_tap(BUTTON_DROP);
    assert_int_equal(seat_moves(), 2);
}

TEST(a_held_hard_drop_drops_one_piece) {
    start_steering();
    seat_press(BUTTON_DROP);
    seat_wait(3000);
    assert_int_equal(seat_moves(), 1);
}

TEST(a_setting_out_of_range_is_refused) {
    start(&BLOCKS);
    for (int setting = 0; setting < HANDLING_COUNT; setting++) {
        int maximum = HANDLING_RANGES[setting].maximum;
        assert_false(session_set_handling(seat_session(), setting, -1));
        assert_false(session_set_handling(seat_session(), setting, maximum + 1));
    }
    assert_false(session_set_handling(seat_session(), HANDLING_COUNT, 0));
    assert_int_equal(seat_session()->journal.count, 0);
}

TEST(a_pause_lets_go_of_every_button_in_the_journal_too) {
    start_steering();
    seat_press(BUTTON_LEFT);
    seat_press(BUTTON_DOWN);
    seat_press(BUTTON_DOWN);
    session_pause(seat_session(), seat_now());
    assert_int_equal(last_input()[-1].kind, INPUT_RELEASE);
    assert_int_equal(last_input()[-1].subject, BUTTON_LEFT);
    assert_int_equal(last_input()->kind, INPUT_RELEASE);
    assert_int_equal(last_input()->subject, BUTTON_DOWN);
    Printed cells = seat_cells();
    session_resume(seat_session(), seat_now());
    seat_wait(900);
    assert_cells(cells.text);
}

TEST(nothing_happens_on_the_title_screen_or_in_a_pause) {
    Setup setup = setup_new(&STONES, 0, 1, 1);
    seat_open(&setup);
    seat_tap(BUTTON_LEFT);
    seat_wait(MINUTE_MS);
    assert_int_equal(seat_phase(), PHASE_TITLE);
    session_start(seat_session(), seat_now());
    seat_wait(799);
    session_pause(seat_session(), seat_now());
    seat_tap(BUTTON_LEFT);
    seat_wait(MINUTE_MS);
    session_resume(seat_session(), seat_now());
    assert_cells("2,11 2,12");
    seat_wait(1);
    assert_cells("2,10 2,11");
}

static void sleep_through(const Game *game, bool woken_by_a_press) {
    start(game);
    seat_press(BUTTON_DOWN);
    seat_wait(50);
    Printed before = session_state(seat_session());
    seat_skip(EIGHT_HOURS_MS);
    if (woken_by_a_press) {
        seat_press(BUTTON_LEFT);
    } else {
        session_advance(seat_session(), seat_now());
    }
    assert_int_equal(seat_phase(), PHASE_PAUSED);
    assert_int_equal(last_input()->kind, INPUT_RELEASE);
    session_resume(seat_session(), seat_now());
    seat_wait(1);
    assert_string_equal(session_state(seat_session()).text, before.text);
    assert_int_equal(seat_play()->clock, 51);
}

TEST(after_a_jump_of_eight_hours_a_game_is_paused_and_unchanged) {
    sleep_through(&STONES, false);
    sleep_through(&STONES, true);
    sleep_through(&BLOCKS, false);
    sleep_through(&BLOCKS, true);
}

TEST(the_cube_can_be_left_for_hours_and_takes_ten_quick_moves_as_ten) {
    static const Button ROUND[] = {BUTTON_LEFT,  BUTTON_UP,   BUTTON_TOWARD,
                                   BUTTON_RIGHT, BUTTON_DOWN, BUTTON_AWAY};
    start(&CUBE);
    seat_skip(EIGHT_HOURS_MS);
    for (int i = 0; i < 10; i++) {
        seat_tap(ROUND[i % COUNT_OF(ROUND)]);
        assert_int_equal(seat_moves(), i + 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_within_one_millisecond_acts_once_for_every_button),
        cmocka_unit_test(a_button_that_a_game_lacks_does_nothing),
        cmocka_unit_test(presses_within_one_frame_keep_their_order),
        cmocka_unit_test(a_press_stamped_in_the_past_happens_now_in_the_journal_too),
        cmocka_unit_test(a_held_direction_repeats_after_its_delay_at_its_rate),
        cmocka_unit_test(a_rate_of_zero_goes_straight_to_the_wall),
        cmocka_unit_test(with_no_delay_at_all_a_tap_is_still_one_step),
        cmocka_unit_test(an_action_is_held_until_the_last_of_its_keys_is_up),
        cmocka_unit_test(the_later_of_left_and_right_wins_and_hands_back),
        cmocka_unit_test(letting_go_of_the_earlier_direction_does_not_disturb_the_later),
        cmocka_unit_test(a_charged_repeat_carries_into_the_next_piece_only_by_choice),
        cmocka_unit_test(a_hard_drop_that_comes_too_late_does_not_take_the_next_piece),
        cmocka_unit_test(a_held_hard_drop_drops_one_piece),
        cmocka_unit_test(a_setting_out_of_range_is_refused),
        cmocka_unit_test(a_pause_lets_go_of_every_button_in_the_journal_too),
        cmocka_unit_test(nothing_happens_on_the_title_screen_or_in_a_pause),
        cmocka_unit_test(after_a_jump_of_eight_hours_a_game_is_paused_and_unchanged),
        cmocka_unit_test(the_cube_can_be_left_for_hours_and_takes_ten_quick_moves_as_ten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
