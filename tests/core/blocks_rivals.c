// What the rivals of Blocks notice, and how their hands cope. blocks_ladder.c has their strength.
#include "games/blocks/game.h"
#include "games/blocks/rules/rules.h"
#include "sim/bot.h"
#include "support/matches.h"
#include "support/positions.h"
#include "support/rivals.h"

#define WELL "XXXXXXXXX."

static int lines_cleared(const RivalView *view) {
    Position after = view->position;
    BLOCKS.rules->apply(&after, rival_choice(&BLOCKS, view, cpu_best()), NULL);
    return blocks_state(&after)->lines - blocks_state(&view->position)->lines;
}

// The L can clear two lines, at the cost of the well that the I after it would use.
TEST(the_strongest_clears_at_once_only_if_garbage_would_land_first) {
    Board board =
        board_read("game: blocks\nmode: versus\nqueue: L I O S Z J\nhold: O\nboard:\n%s\n%s",
                   repeat_row(WELL, 4).text, repeat_row("XXXX.XXXXX", 8).text);
    RivalView view = rival_view(&BLOCKS, RIVAL_LEVELS, &board.position);
    assert_int_equal(lines_cleared(&view), 0);
    view.threat.coming = 8;
    assert_true(lines_cleared(&view) > 0);
    view.threat.coming = 0;
    view.position.garbage = 8;
    assert_true(lines_cleared(&view) > 0);
    view.position.garbage_later = 8;
    view.threat.ready_in_ms = 2 * view.threat.move_ms;
    assert_int_equal(lines_cleared(&view), 0);
}

TEST(the_weakest_never_hold_and_misdrop_by_one_column) {
    Board board = board_read("game: blocks\nmode: versus\nqueue: O I\nboard:\n%s",
                             repeat_row("XXX..XXXXX", 2).text);
    RivalView view = rival_view(&BLOCKS, 1, &board.position);
    int misdrops = 0;
    for (view.luck = 0; view.luck < 100; view.luck++) {
        Move move = rival_choice(&BLOCKS, &view, cpu_best());
        assert_false(move_holds(move));
        assert_in_range(move_piece(move).x, 2, 4);
        misdrops += move_piece(move).x != 3;
    }
    assert_in_range(misdrops, 1, 25);
}

// The way to this move climbs the stack by kicks, and the piece falls back after each.
TEST(a_bot_that_cannot_get_its_piece_there_lets_it_lock) {
    Board board =
        board_read("game: blocks\nmode: versus\nqueue: S O\nboard:\n%s\n%s",
                   "......T...\n.....ITT..\n....ZITOO.\nL.L.JJJSZI\nT.ZZTTISSI\nZZLLL.TTTS",
                   repeat_row("XXXXX.XXXX", 9).text);
    MatchLog log = match_between_people(&BLOCKS, 1, 1);
    Setup setups[SIDE_COUNT] = {match_setup_side(&log.setup, 0, SIDE_LEFT),
                                match_setup_side(&log.setup, 0, SIDE_RIGHT)};
    setups[SIDE_LEFT].start = board.position;
    setups[SIDE_LEFT].handling = BLOCKS.versus->bot_handling;
    blocks_set_level(&setups[SIDE_LEFT].start, 19);
    match_begin(&log.match, setups);
    const Play *play = &log.match.runs[SIDE_LEFT].play;
    match_log_advance(&log, 100);
    Bot bot = bot_new(&log, SIDE_LEFT, 1);
    while (play->position.moves == 0 && play->clock < 10 * SECOND_MS) {
        if (bot_needs_move(&bot, &log)) {
            bot_take_move(&bot, &log, board_find_move(&board, "S9r13"));
        }
        bots_play(&bot, 1, &log, play->clock + 1);
    }
    assert_int_equal(play->position.moves, 1);
    match_log_close(&log);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_strongest_clears_at_once_only_if_garbage_would_land_first),
        cmocka_unit_test(the_weakest_never_hold_and_misdrop_by_one_column),
        cmocka_unit_test(a_bot_that_cannot_get_its_piece_there_lets_it_lock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
