// Garbage in Dig, and nuisance in Survival.
#include "games/stones/rules/garbage.h"
#include "games/blocks/game.h"
#include "games/blocks/rules/rules.h"
#include "games/stones/game.h"
#include "games/stones/motion/motion.h"
#include "games/stones/rules/rules.h"
#include "support/scene_checks.h"
#include "support/seat.h"

#include <string.h>

static Play deal_from(const Board *board, uint64_t seed) {
    Play play;
    play_init(&play, board->game, &board->position, seed, (PracticeOptions){0});
    return play;
}

static void make(Play *play, const char *move) {
    play_move(play, board_find_move(&(Board){play->game, play->position, {{0}}}, move));
}

static int hole_of(const Play *play, int y) {
    uint64_t open = ~plane_line(&blocks_state(&play->position)->board.filled, y) & LINE_CELLS;
    assert_int_equal(count_bits(open), 1);
    return lowest_bit(open);
}

TEST(dig_opens_with_nine_of_eighteen_lines_and_no_hole_over_another) {
    Board board = board_read("game: blocks\nmode: dig\nboard:\n");
    for (uint64_t seed = 0; seed < 50; seed++) {
        Play play = deal_from(&board, seed);
        assert_int_equal(blocks_height(&blocks_state(&play.position)->board), 9);
        assert_int_equal(blocks_lines_left(&play.position), 18);
        for (int y = 1; y < 9; y++) {
            assert_int_not_equal(hole_of(&play, y), hole_of(&play, y - 1));
        }
    }
}

TEST(garbage_never_changes_the_deal) {
    Board dig = board_read("game: blocks\nmode: dig\nboard:\n");
    Board sprint = board_read("game: blocks\nmode: sprint\nboard:\n");
    Play dug = deal_from(&dig, 7);
    Play raced = deal_from(&sprint, 7);
    assert_memory_equal(&dug.position.queue, &raced.position.queue, sizeof(Queue));
}

TEST(garbage_rises_only_after_a_lock_that_clears_nothing) {
    Board board =
        board_read("game: blocks\nmode: dig\nqueue: I O\ngarbage: 5\nboard:\n.XXXXXXXXX\n%s",
                   repeat_row("XXXXXXXXX.", 8).text);
    Play play = deal_from(&board, 1);
    make(&play, "I1r9");
    assert_int_equal(play.position.garbage, 5);
    assert_int_equal(blocks_lines_left(&play.position), 13);
    make(&play, "O5u9");
    assert_int_equal(play.position.garbage, 4);
    assert_int_equal(blocks_lines_left(&play.position), 13);
    assert_int_not_equal(hole_of(&play, 0), 9);
}

TEST(dig_is_won_by_the_last_line_of_garbage_and_by_no_other) {
    Board board =
        board_read("game: blocks\nmode: dig\nqueue: I I\nboard:\n....LLLLLL\n.XXXXXXXXX\n");
    board_play(&board, "I1u2");
    assert_false(board.position.over);
    board_play(&board, "I1r1");
    assert_true(board.position.won);
}

static const char WAVE[] = "game: stones\nmode: survival\nqueue: RR GG\ngarbage: %d\nwave: 3\n"
                           "wave-in: 1\nboard:\n%s";

static int nuisance_in(const Play *play) {
    return mask_count(stones_nuisance(&stones_state(&play->position)->board));
}

TEST(a_wave_lands_in_whole_rows_and_then_in_different_columns) {
    Board board = board_read(WAVE, 8, "");
    Play play = deal_from(&board, 1);
    assert_int_equal(nuisance_in(&play), 0);
    make(&play, "1u");
    StoneMask nuisance = stones_nuisance(&stones_state(&play.position)->board);
    for (int x = 0; x < STONES_COLUMNS; x++) {
        assert_in_range(count_bits(nuisance[x]), 1, 2);
    }
    assert_int_equal(nuisance_in(&play), 8);
    assert_contains(position_text(&STONES, &play.position).text,
                    "garbage: 17\nwave: 4\nwave-in: 12\n");
}

TEST(a_chain_cancels_nuisance_and_a_lone_pop_does_not) {
    Board board = board_read(WAVE, 8, ".B....\nRB....\n");
    Play play = deal_from(&board, 1);
    make(&play, "1u");
    assert_int_equal(nuisance_in(&play), 8);
    board = board_read(WAVE, 30, "..G...\n.BG...\n.RBG..\n.RBYY.\n");
    play = deal_from(&board, 1);
    make(&play, "1u");
    assert_int_equal(nuisance_in(&play), 30 - (play.position.score - 60) / 6);
    assert_true(stones_state(&play.position)->last_chain > 1);
}

static void drop_pair(void) {
    seat_press(BUTTON_DOWN);
    for (int moves = seat_moves(); seat_moves() == moves;) {
        seat_wait(10);
    }
    seat_release(BUTTON_DOWN);
}

TEST(nuisance_is_shown_falling_before_the_next_pair_and_can_end_the_game) {
    seat_load(WAVE, 30, "B.....\nG.....\nB.....\nG.....\nB.....\nG.....\nB.....\n");
    drop_pair();
    assert_int_equal(seat_gauge("garbage"), 30);
    assert_int_equal(seat_phase(), PHASE_PLAYING);
    seat_wait(1000);
    assert_int_equal(seat_phase(), PHASE_OVER);
}

TEST(a_chain_is_seen_to_grow_and_to_cancel_link_by_link) {
    seat_load(WAVE, 40, ".G....\nRB....\nRBG...\nBGG...\n");
    assert_int_equal(seat_scene()->due, MOST_NUISANCE_A_FALL);
    seat_tap(BUTTON_LEFT);
    seat_tap(BUTTON_LEFT);
    drop_pair();
    int links = 0;
    while (stones_motion(seat_play())->stage != STONES_RAINING) {
        assert_in_range(seat_scene()->chain, links, links + 1);
        links = seat_scene()->chain;
        assert_int_equal(seat_gauge("garbage"), 40 - stones_wave_attack(seat_gauge("score")));
        seat_wait(10);
    }
    assert_true(links > 1 && seat_gauge("garbage") < 40);
    assert_int_equal(links, stones_state(&seat_play()->position)->last_chain);
    seat_wait(1000);
    assert_int_equal(seat_scene()->chain, 0);
    assert_int_equal(seat_scene()->due, 0);
}

// The board's furthest jolt, up or down, in the next second. It must have settled by then.
static int watch_jolt(void) {
    int furthest = 0;
    for (Millis time = 0; time < SECOND_MS; time += 10) {
        assert_scene_in_bounds(seat_scene());
        furthest = abs(seat_scene()->jolt) > abs(furthest) ? seat_scene()->jolt : furthest;
        seat_wait(10);
    }
    assert_int_equal(seat_scene()->jolt, 0);
    return furthest;
}

TEST(landing_garbage_jolts_the_board_unless_motion_is_reduced) {
    for (int calm = 0; calm <= 1; calm++) {
        seat_load(WAVE, 8, "");
        seat_session()->view.calm = calm;
        drop_pair();
        assert_int_equal(watch_jolt() < 0, !calm);

        seat_load("game: blocks\nmode: dig\nqueue: I O\ngarbage: 5\nboard:\n%s",
                  repeat_row("XXX....XXX", 9).text);
        seat_session()->view.calm = calm;
        seat_wait(3 * SECOND_MS);
        assert_int_equal(seat_scene()->due, 0);
        seat_tap(BUTTON_DROP);
        assert_int_equal(seat_scene()->due, 1);
        seat_wait(SECOND_MS);
        seat_tap(BUTTON_DROP);
        assert_int_equal(watch_jolt() > 0, !calm);
        assert_int_equal(seat_scene()->due, 0);
    }
}

TEST(position_text_keeps_the_garbage_and_the_wave) {
    Board board = board_read(WAVE, 8, "");
    Printed text = position_text(&STONES, &board.position);
    Board again = board_read("%s", text.text);
    assert_contains(text.text, "garbage: 8\nwave: 3\nwave-in: 1\n");
    assert_memory_equal(&again.position, &board.position, sizeof(Position));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dig_opens_with_nine_of_eighteen_lines_and_no_hole_over_another),
        cmocka_unit_test(garbage_never_changes_the_deal),
        cmocka_unit_test(garbage_rises_only_after_a_lock_that_clears_nothing),
        cmocka_unit_test(dig_is_won_by_the_last_line_of_garbage_and_by_no_other),
        cmocka_unit_test(a_wave_lands_in_whole_rows_and_then_in_different_columns),
        cmocka_unit_test(a_chain_cancels_nuisance_and_a_lone_pop_does_not),
        cmocka_unit_test(nuisance_is_shown_falling_before_the_next_pair_and_can_end_the_game),
        cmocka_unit_test(a_chain_is_seen_to_grow_and_to_cancel_link_by_link),
        cmocka_unit_test(landing_garbage_jolts_the_board_unless_motion_is_reduced),
        cmocka_unit_test(position_text_keeps_the_garbage_and_the_wave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
