// Half turns in play, in finesse and in replays. vectors.c has their resting places.
#include "formats/replay.h"
#include "games/blocks/game.h"
#include "sim/move_iterator.h"
#include "support/button_search.h"
#include "support/games.h"
#include "support/seat.h"
#include "support/vectors.h"

static void check_buttons(json_t *vector) {
    Board board = board_read("game: blocks\nturns: half\nqueue: %s\nboard:\n%s",
                             string_in(vector, "piece"), rows_in(vector).text);
    Setup setup = setup_from_position(&BLOCKS, &board.position, 0);
    setup.practice = (PracticeOptions){.no_gravity = true, .no_dealing = true};
    Run run;
    run_init(&run, &setup);
    run_begin(&run);
    MoveList locked;
    MoveList listed;
    button_search(&run, &locked);
    BLOCKS.rules->list_moves(&board.position, MOVES_ALL, &listed);
    for (int i = 0; i < listed.count; i++) {
        Keystrokes keys;
        assert_true(move_list_has(&locked, listed.moves[i]));
        assert_in_range(BLOCKS.motion->fewest_presses(&board.position, listed.moves[i], &keys), 0,
                        30);
    }
}

TEST(buttons_and_finesse_reach_every_listed_move_with_its_spin) {
    for_each_vector(TESTS_DIR "/vectors/blocks-half-turns.jsonl", 54, check_buttons);
}

TEST(the_button_does_nothing_unless_the_position_has_half_turns) {
    seat_load("game: blocks\nqueue: T\nboard:\n");
    Printed cells = seat_cells();
    seat_tap(BUTTON_HALF_TURN);
    assert_cells(cells.text);
    seat_load("game: blocks\nturns: half\nqueue: T\nboard:\n");
    seat_tap(BUTTON_HALF_TURN);
    seat_tap(BUTTON_DROP);
    assert_string_equal(seat_rows().text, "...TTT..../....T.....");
}

TEST(one_half_turn_is_better_finesse_than_two_quarter_turns) {
    seat_load("game: blocks\nturns: half\nqueue: T\nboard:\n");
    seat_tap(BUTTON_CLOCKWISE);
    seat_tap(BUTTON_CLOCKWISE);
    seat_tap(BUTTON_DROP);
    MoveIterator iterator;
    Keystrokes keys;
    move_iterator_begin(&iterator, seat_session());
    assert_true(move_iterator_next(&iterator));
    assert_int_equal(move_iterator_fewest_presses(&iterator, &keys), 1);
    assert_int_equal(keys.list[0].button, BUTTON_HALF_TURN);
}

TEST(a_replay_says_that_it_has_half_turns) {
    Setup setup = setup_new(&BLOCKS, 0, 1, 3);
    setup.start.half_turns = true;
    seat_start(&setup);
    for (int i = 0; i < 4; i++) {
        seat_tap(BUTTON_HALF_TURN);
        seat_tap(BUTTON_DROP);
    }
    Text replay = replay_of(seat_session());
    Session read;
    Refusal refusal;
    assert_contains(replay.data, "seed: 3\nturns: half\n");
    assert_true(replay_read(replay.data, replay.length, &read, &refusal));
    assert_same_game(&read, seat_session());
    session_close(&read);
    text_free(&replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buttons_and_finesse_reach_every_listed_move_with_its_spin),
        cmocka_unit_test(the_button_does_nothing_unless_the_position_has_half_turns),
        cmocka_unit_test(one_half_turn_is_better_finesse_than_two_quarter_turns),
        cmocka_unit_test(a_replay_says_that_it_has_half_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
