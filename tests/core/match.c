// The rules of a match: garbage between two boards on one clock.
#include "formats/position_text.h"
#include "formats/replay.h"
#include "games/blocks/game.h"
#include "games/blocks/rules/garbage.h"
#include "games/blocks/rules/rules.h"
#include "games/stones/game.h"
#include "games/stones/rules/rules.h"
#include "sim/match_playback.h"
#include "support/games.h"
#include "support/matches.h"

static Setup setup_of(const char *text) {
    const Game *game = NULL;
    Position position;
    Error error;
    assert_true(position_read(text, strlen(text), &game, &position, &error));
    return setup_from_position(game, &position, 1);
}

static Match match_of(const char *left, const char *right) {
    Match match;
    match_begin(&match, (Setup[]){setup_of(left), setup_of(right)});
    return match;
}

static void place(Match *match, Side side, Millis time, const char *name) {
    Input input = {time, INPUT_MOVE, 0, 0};
    assert_true(match->runs[side].play.game->notation->read_move(span_of(name), &input.subject));
    match_apply(match, side, input);
}

static int owed_at(Match *match, Side side, Millis time) {
    match_advance(match, time);
    return play_owed(&match->runs[side].play);
}

static uint64_t line_of(const Match *match, Side side, int y) {
    return plane_line(&blocks_state(&match->runs[side].play.position)->board.filled, y);
}

#define BLOCKS_START "game: blocks\nmode: versus\n"
#define WELL "XXXXXXXXX.\nXXXXXXXXX.\nXXXXXXXXX.\nXXXXXXXXX.\n"
static const char THREE_FOURS[] = BLOCKS_START "queue: IIIOOO\nboard:\nX.........\n" WELL WELL WELL;
static const char EMPTY_BLOCKS[] = BLOCKS_START "queue: OOOOOO\nboard:\n";

TEST(an_attack_is_owed_half_a_second_later) {
    Match match = match_of(THREE_FOURS, EMPTY_BLOCKS);
    place(&match, SIDE_LEFT, 100, "I10r1");
    assert_int_equal(match_threat(&match, SIDE_RIGHT).coming, 4);
    assert_int_equal(match_threat(&match, SIDE_RIGHT).ready_in_ms, 500);
    assert_int_equal(owed_at(&match, SIDE_RIGHT, 599), 0);
    place(&match, SIDE_RIGHT, 599, "O1u1");
    assert_int_equal(owed_at(&match, SIDE_RIGHT, 600), 4);
    assert_int_equal(match_threat(&match, SIDE_RIGHT).coming, 0);
    place(&match, SIDE_RIGHT, 600, "O3u1");
    assert_int_equal(match.runs[SIDE_RIGHT].play.garbage.taken, 4);
    assert_int_equal(owed_at(&match, SIDE_LEFT, 2000), 0);
}

TEST(attacks_that_cross_cancel) {
    Match match = match_of(THREE_FOURS, THREE_FOURS);
    place(&match, SIDE_LEFT, 100, "I10r1");
    place(&match, SIDE_RIGHT, 400, "I10r1");
    place(&match, SIDE_RIGHT, 450, "I10r1");
    assert_int_equal(owed_at(&match, SIDE_RIGHT, 600), 0);
    assert_int_equal(owed_at(&match, SIDE_LEFT, 949), 0);
    assert_int_equal(owed_at(&match, SIDE_LEFT, 950), 5);
}

TEST(eight_rows_rise_at_most_and_those_of_one_attack_share_a_hole) {
    Match match = match_of(THREE_FOURS, EMPTY_BLOCKS);
    for (int i = 0; i < 3; i++) {
        place(&match, SIDE_LEFT, i, "I10r1");
    }
    assert_int_equal(owed_at(&match, SIDE_RIGHT, 600), 4 + 5 + 6);
    place(&match, SIDE_RIGHT, 600, "O1u1");
    assert_int_equal(owed_at(&match, SIDE_RIGHT, 600), 7);
    place(&match, SIDE_RIGHT, 601, "O1u11");
    for (int y = 0; y < 14; y++) {
        bool is_seam = y == 5 || y == 10;
        assert_int_equal(count_bits(line_of(&match, SIDE_RIGHT, y)), BLOCKS_COLUMNS - 1);
        assert_int_equal(line_of(&match, SIDE_RIGHT, y) != line_of(&match, SIDE_RIGHT, y + 1),
                         is_seam);
    }
}

TEST(a_clear_keeps_garbage_from_rising) {
    Match match = match_of(THREE_FOURS, BLOCKS_START "queue: IO\nboard:\nX.........\nXXXXXX....\n");
    place(&match, SIDE_LEFT, 0, "I10r1");
    place(&match, SIDE_RIGHT, 500, "I7u1");
    assert_int_equal(owed_at(&match, SIDE_RIGHT, 500), 4);
}

TEST(the_level_rises_each_half_minute) {
    MatchLog log = match_played(&BLOCKS, 2, 2, 1, 1);
    MatchPlayback playback;
    match_playback_begin(&playback, &log, 0);
    const Position *position = &playback.match.runs[SIDE_LEFT].play.position;
    match_playback_advance(&playback, 29999);
    assert_int_equal(blocks_state(position)->level, 1);
    match_playback_advance(&playback, 31000);
    assert_int_equal(blocks_state(position)->level, 2);
    match_log_close(&log);
}

#define STONES_START "game: stones\nmode: versus\n"
static const char EMPTY_STONES[] = STONES_START "queue: RB RB GY GY\nboard:\n";

static Millis advance_to_piece(Match *match, Side side) {
    while (!match->runs[side].play.has_piece) {
        match_advance(match, match_clock(match) + 1);
    }
    return match_clock(match);
}

TEST(a_chain_is_shown_as_it_grows_and_falls_once_its_end_is_half_a_second_old) {
    Match match = match_of(STONES_START "queue: RY GG\nboard:\n.BG...\n.RBG..\n.RBG..\n.RBG..\n",
                           EMPTY_STONES);
    place(&match, SIDE_LEFT, 0, "1u");
    Match ahead = match;
    Millis end = advance_to_piece(&ahead, SIDE_LEFT);
    assert_int_equal(match_threat(&match, SIDE_RIGHT).ready_in_ms, end + 500);
    assert_int_equal(match_threat(&match, SIDE_RIGHT).coming, 1000 / 70);
    assert_int_equal(owed_at(&match, SIDE_RIGHT, end - 100), 360 / 70);
    Match early = match;
    place(&early, SIDE_RIGHT, end + 499, "1u");
    assert_int_equal(early.runs[SIDE_RIGHT].play.garbage.taken, 0);
    place(&match, SIDE_RIGHT, end + 500, "1u");
    assert_int_equal(match.runs[SIDE_RIGHT].play.garbage.taken, 1000 / 70);
    assert_int_equal(stones_state(&match.runs[SIDE_LEFT].play.position)->purse.leftover, 1000 % 70);
}

TEST(an_all_clear_adds_to_the_next_chain_and_thirty_fall_at_most) {
    Match match =
        match_of(STONES_START "queue: RR BB BB\nleftover: 65\nboard:\nRR....\n", EMPTY_STONES);
    place(&match, SIDE_LEFT, 0, "3u");
    place(&match, SIDE_LEFT, advance_to_piece(&match, SIDE_LEFT), "1u");
    assert_int_equal(owed_at(&match, SIDE_RIGHT, 2000), 1);
    place(&match, SIDE_LEFT, 2000, "2u");
    assert_int_equal(owed_at(&match, SIDE_RIGHT, 4000), 32);
    place(&match, SIDE_RIGHT, 4000, "1u");
    assert_int_equal(owed_at(&match, SIDE_RIGHT, 4000), 2);
}

TEST(nuisance_gets_cheaper_from_96_seconds) {
    assert_int_equal(stones_target_points(95999), 70);
    assert_int_equal(stones_target_points(96000), 52);
    assert_int_equal(stones_target_points(112000), 35);
    assert_int_equal(stones_target_points(255999), 2);
    assert_int_equal(stones_target_points(60 * MINUTE_MS), 1);
}

TEST(two_who_do_nothing_draw) {
    for (const Game *const *game = VERSUS_GAMES; *game != NULL; game++) {
        MatchLog log = match_between_people(*game, 1, 1);
        match_log_advance(&log, NEVER);
        assert_true(match_log_is_over(&log));
        assert_int_equal(match_log_winner(&log), SIDE_NONE);
        match_log_close(&log);
    }
}

enum {
    SEEDS = 4,
};

typedef void RoundCheck(const MatchLog *log);

static void for_each_round(RoundCheck *check) {
    for (const Game *const *game = VERSUS_GAMES; *game != NULL; game++) {
        int landed = 0;
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            MatchLog log = match_played(*game, 3, 2, seed, 1);
            landed +=
                match_log_totals(&log, SIDE_LEFT).taken + match_log_totals(&log, SIDE_RIGHT).taken;
            check(&log);
            match_log_close(&log);
        }
        assert_true(landed > 0);
    }
}

static void assert_same_run(const Run *a, const Run *b) {
    assert_same_game(&(Session){.setup.game = a->play.game, .run = *a, .started = true},
                     &(Session){.setup.game = b->play.game, .run = *b, .started = true});
    assert_int_equal(play_paid(&a->play), play_paid(&b->play));
    assert_int_equal(play_owed(&a->play), play_owed(&b->play));
}

// The rule as it is written, a millisecond at a time.
static void check_what_is_owed(const MatchLog *log) {
    int paid[SIDE_COUNT][GARBAGE_DELAY_MS] = {{0}};
    MatchPlayback playback;
    match_playback_begin(&playback, log, 0);
    for (Millis time = 0; time <= log->rounds[0].clock; time++) {
        match_playback_advance(&playback, time);
        const Play *plays[] = {&playback.match.runs[0].play, &playback.match.runs[1].play};
        for (Side side = 0; side < SIDE_COUNT; side++) {
            int rival_paid = paid[side_other(side)][time % GARBAGE_DELAY_MS];
            assert_int_equal(play_owed(plays[side]),
                             max_int(rival_paid - play_paid(plays[side]), 0));
            assert_true(plays[side]->garbage.taken <= plays[side_other(side)]->garbage.attack);
        }
        assert_true(play_owed(plays[SIDE_LEFT]) == 0 || play_owed(plays[SIDE_RIGHT]) == 0);
        paid[SIDE_LEFT][time % GARBAGE_DELAY_MS] = play_paid(plays[SIDE_LEFT]);
        paid[SIDE_RIGHT][time % GARBAGE_DELAY_MS] = play_paid(plays[SIDE_RIGHT]);
    }
    assert_same_run(&playback.match.runs[SIDE_LEFT], &log->match.runs[SIDE_LEFT]);
    assert_same_run(&playback.match.runs[SIDE_RIGHT], &log->match.runs[SIDE_RIGHT]);
}

TEST(garbage_is_neither_made_nor_lost_and_never_owed_by_both) {
    for_each_round(check_what_is_owed);
}

static void check_division(const MatchLog *log) {
    Random random = random_new(log->setup.seed, STREAM_PLAYER);
    MatchPlayback playback;
    match_playback_begin(&playback, log, 0);
    for (Millis time = 0; !match_is_over(&playback.match); time += random_below(&random, 900)) {
        match_playback_advance(&playback, time);
    }
    assert_int_equal(match_winner(&playback.match), match_log_winner(log));
    assert_same_run(&playback.match.runs[SIDE_LEFT], &log->match.runs[SIDE_LEFT]);
    assert_same_run(&playback.match.runs[SIDE_RIGHT], &log->match.runs[SIDE_RIGHT]);
}

TEST(how_time_is_divided_changes_nothing) {
    for_each_round(check_division);
}

static void check_symmetry(const MatchLog *log) {
    MatchLog mirror = *log;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        mirror.setup.contestants[side] = log->setup.contestants[side_other(side)];
        mirror.rounds[0].journals[side] = log->rounds[0].journals[side_other(side)];
    }
    MatchPlayback playback;
    match_playback_begin(&playback, &mirror, 0);
    match_playback_advance(&playback, NEVER);
    assert_same_run(&playback.match.runs[SIDE_LEFT], &log->match.runs[SIDE_RIGHT]);
    assert_same_run(&playback.match.runs[SIDE_RIGHT], &log->match.runs[SIDE_LEFT]);
}

TEST(the_sides_are_symmetric) {
    for_each_round(check_symmetry);
}

static void check_expansion(const MatchLog *log) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Session expanded;
        assert_true(match_log_expand(log, 0, side, &expanded));
        Text replay = replay_of(&expanded);
        Session read;
        Refusal refusal;
        assert_true(replay_read(replay.data, replay.length, &read, &refusal));
        assert_same_run(&read.run, &log->match.runs[side]);
        text_free(&replay);
        session_close(&read);
        session_close(&expanded);
    }
}

TEST(each_side_replays_by_itself) {
    for_each_round(check_expansion);
}

TEST(more_attacks_than_can_be_in_flight_all_arrive) {
    Match match = match_of(EMPTY_BLOCKS, EMPTY_BLOCKS);
    for (int i = 0; i < 2 * MOST_IN_FLIGHT; i++) {
        match.runs[SIDE_LEFT].play.garbage.attack++;
        match_advance(&match, match_clock(&match) + 1);
    }
    assert_int_equal(owed_at(&match, SIDE_RIGHT, 3 * (Millis)GARBAGE_DELAY_MS), 2 * MOST_IN_FLIGHT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_attack_is_owed_half_a_second_later),
        cmocka_unit_test(attacks_that_cross_cancel),
        cmocka_unit_test(eight_rows_rise_at_most_and_those_of_one_attack_share_a_hole),
        cmocka_unit_test(a_clear_keeps_garbage_from_rising),
        cmocka_unit_test(the_level_rises_each_half_minute),
        cmocka_unit_test(a_chain_is_shown_as_it_grows_and_falls_once_its_end_is_half_a_second_old),
        cmocka_unit_test(an_all_clear_adds_to_the_next_chain_and_thirty_fall_at_most),
        cmocka_unit_test(nuisance_gets_cheaper_from_96_seconds),
        cmocka_unit_test(two_who_do_nothing_draw),
        cmocka_unit_test(garbage_is_neither_made_nor_lost_and_never_owed_by_both),
        cmocka_unit_test(how_time_is_divided_changes_nothing),
        cmocka_unit_test(the_sides_are_symmetric),
        cmocka_unit_test(each_side_replays_by_itself),
        cmocka_unit_test(more_attacks_than_can_be_in_flight_all_arrive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
