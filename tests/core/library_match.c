// Matches through the public interface, checked against the core's own.
#include "formats/match_file.h"
#include "games/list.h"
#include "support/games.h"
#include "tools/duel.h"

#include <tsubu/tsubu.h>

enum {
    SEED = 11,
    PACE_MS = 300,
};

static const char *const GAME_NAMES[] = {"stones", "blocks"};

static tsubu_match *start(const char *name, const char *left, const char *right, int wins) {
    tsubu_match *match = NULL;
    assert_int_equal(tsubu_match_new(&match, name, left, right, wins, SEED, NULL, 0), TSUBU_OK);
    return match;
}

// The caller frees it. It has been verified.
static char *file_of(const tsubu_match *match) {
    size_t length = (size_t)tsubu_match_file(match, NULL, 0);
    char *file = malloc(length + 1);
    assert_int_equal(tsubu_match_file(match, file, length + 1), length);
    MatchLog log;
    assert_true(match_file_read(file, length, &log, &(Refusal){0}));
    assert_int_equal(match_log_winner(&log), tsubu_match_winner(match));
    match_log_close(&log);
    return file;
}

static Printed seen_by(const tsubu_match *match, int side) {
    tsubu_game *sketch = NULL;
    Printed text;
    assert_int_equal(tsubu_match_sketch(&sketch, match, side), TSUBU_OK);
    assert_true(tsubu_position(sketch, text.text, sizeof text.text) > 0);
    assert_int_equal(tsubu_replay(sketch, NULL, 0), TSUBU_ERROR_SKETCH);
    tsubu_free(sketch);
    return text;
}

typedef struct {
    const Game *game;
    tsubu_match *match;
} Twin;

// A careless player: the move that the count of its moves picks.
static bool choose_in_turn(void *twin, Side side, const RivalView *view, Move *move) {
    const Game *game = ((Twin *)twin)->game;
    tsubu_match *match = ((Twin *)twin)->match;
    *move = view->offered.moves[view->position.moves * 7 % view->offered.count];
    // The library's match is taken through the same round, in uneven steps.
    int waiting = TSUBU_NEITHER;
    while (waiting == TSUBU_NEITHER) {
        waiting = tsubu_match_advance(match, tsubu_match_fact(match, TSUBU_LEFT, "time") + 37);
    }
    assert_int_equal(waiting, side);
    assert_int_equal(tsubu_match_moves(match, waiting, NULL, 0), view->offered.count);
    assert_string_equal(seen_by(match, waiting).text, position_text(game, &view->position).text);
    assert_string_equal(seen_by(match, 1 - waiting).text,
                        position_text(game, &view->threat.rival).text);
    assert_int_equal(tsubu_match_fact(match, waiting, "owed"), view->position.garbage);
    assert_int_equal(tsubu_match_fact(match, waiting, "coming"), view->threat.coming);
    assert_int_equal(tsubu_match_fact(match, waiting, "ready_in"), view->threat.ready_in_ms);
    assert_int_equal(tsubu_match_fact(match, 1 - waiting, "busy"), view->threat.rival_busy_ms);
    assert_int_equal(tsubu_match_play(match, waiting, (tsubu_move)*move), TSUBU_OK);
    return true;
}

TEST(a_side_of_moves_sees_and_plays_what_it_would_in_the_core) {
    for (int i = 0; i < COUNT_OF(GAME_NAMES); i++) {
        const Game *game = games_named(span_of(GAME_NAMES[i]));
        tsubu_match *match = start(game->name, "level:2", "moves", 1);
        assert_int_equal(tsubu_match_set_pace(match, TSUBU_LEFT, PACE_MS), TSUBU_OK);
        assert_int_equal(tsubu_match_set_pace(match, TSUBU_RIGHT, PACE_MS), TSUBU_OK);
        MatchSetup setup = {game, SEED, 1,
                            .contestants = {contestant_new(game, CONTESTANT_RIVAL, 2),
                                            contestant_new(game, CONTESTANT_PROGRAM, 0)}};
        MatchLog log;
        match_log_open(&log, &setup);
        DuelOptions options = {
            .move_ms = PACE_MS, .choose = choose_in_turn, .context = &(Twin){game, match}};
        assert_true(duel_play_round(&log, &options));
        assert_int_equal(tsubu_match_advance(match, INT64_MAX), TSUBU_ERROR_GAME_OVER);
        Text expected = {0};
        match_file_write(&log, &expected);
        char *file = file_of(match);
        assert_string_equal(file, text_string(&expected));
        free(file);
        text_free(&expected);
        match_log_close(&log);
        tsubu_match_free(match);
    }
}

TEST(buttons_move_the_piece_repeat_and_lock_it) {
    tsubu_match *match = start("blocks", "buttons", "buttons", 1);
    int32_t cells[8];
    assert_int_equal(tsubu_match_press(match, TSUBU_LEFT, "hold"), TSUBU_OK);
    assert_contains(seen_by(match, TSUBU_LEFT).text, "hold: ");
    assert_int_equal(tsubu_match_press(match, TSUBU_LEFT, "left"), TSUBU_OK);
    assert_int_equal(tsubu_match_advance(match, 400), TSUBU_NEITHER);
    assert_int_equal(tsubu_match_release(match, TSUBU_LEFT, "left"), TSUBU_OK);
    assert_int_equal(tsubu_match_piece(match, TSUBU_LEFT, cells, COUNT_OF(cells)), 8);
    assert_int_equal(min_int(min_int(cells[0], cells[2]), min_int(cells[4], cells[6])), 0);
    assert_int_equal(tsubu_match_press(match, TSUBU_LEFT, "drop"), TSUBU_OK);
    assert_int_equal(tsubu_match_fact(match, TSUBU_LEFT, "moves"), 1);
    assert_int_equal(tsubu_match_fact(match, TSUBU_RIGHT, "moves"), 0);
    assert_int_equal(tsubu_match_press(match, TSUBU_LEFT, "toward"), TSUBU_ERROR_NAME);
    assert_int_equal(tsubu_match_play(match, TSUBU_LEFT, 0), TSUBU_ERROR_TURN);
    free(file_of(match));
    assert_int_equal(tsubu_match_advance(match, INT64_MAX), TSUBU_ERROR_GAME_OVER);
    assert_int_equal(tsubu_match_press(match, TSUBU_LEFT, "drop"), TSUBU_ERROR_GAME_OVER);
    free(file_of(match));
    tsubu_match_free(match);
}

static int count_moves(tsubu_viewer *viewer, int round, int side) {
    assert_int_equal(tsubu_viewer_rewind(viewer, round, side), TSUBU_OK);
    int moves = 0;
    while (tsubu_viewer_step(viewer) >= 0) {
        moves++;
    }
    return moves;
}

TEST(rounds_add_up_to_a_match_whose_file_can_be_read_side_by_side) {
    tsubu_match *match = start("stones", "buttons", "level:1", 2);
    assert_int_equal(tsubu_match_next_round(match), TSUBU_ERROR_TURN);
    assert_int_equal(tsubu_match_forfeit(match, TSUBU_LEFT), TSUBU_OK);
    assert_int_equal(tsubu_match_fact(match, TSUBU_RIGHT, "won"), 1);
    assert_int_equal(tsubu_match_winner(match), TSUBU_NEITHER);
    assert_int_equal(tsubu_match_next_round(match), TSUBU_OK);
    assert_int_equal(tsubu_match_press(match, TSUBU_LEFT, "down"), TSUBU_OK);
    assert_int_equal(tsubu_match_advance(match, INT64_MAX), TSUBU_ERROR_GAME_OVER);
    assert_int_equal(tsubu_match_winner(match), TSUBU_RIGHT);
    assert_int_equal(tsubu_match_fact(match, TSUBU_RIGHT, "wins"), 2);
    assert_int_equal(tsubu_match_next_round(match), TSUBU_ERROR_GAME_OVER);

    char *file = file_of(match);
    tsubu_viewer *viewer = NULL;
    assert_int_equal(tsubu_viewer_open(&viewer, file, NULL, 0), TSUBU_OK);
    assert_int_equal(count_moves(viewer, 0, TSUBU_LEFT), 0);
    for (int side = TSUBU_LEFT; side <= TSUBU_RIGHT; side++) {
        assert_int_equal(count_moves(viewer, 1, side), tsubu_match_fact(match, side, "moves"));
    }
    assert_int_equal(tsubu_viewer_rewind(viewer, 2, TSUBU_LEFT), TSUBU_ERROR_RANGE);
    tsubu_viewer_free(viewer);
    free(file);
    tsubu_match_free(match);
}

TEST(what_a_side_cannot_do_is_refused) {
    tsubu_match *match = start("blocks", "moves", "level:1", 1);
    tsubu_move move = 0;
    assert_int_equal(tsubu_match_advance(match, 1000), TSUBU_LEFT);
    assert_int_equal(tsubu_match_advance(match, 1000), TSUBU_LEFT);
    assert_int_equal(tsubu_match_fact(match, TSUBU_LEFT, "time"), 0);
    assert_true(tsubu_match_moves(match, TSUBU_LEFT, &move, 1) > 1);
    assert_int_equal(tsubu_match_play(match, TSUBU_LEFT, -5), TSUBU_ERROR_ILLEGAL_MOVE);
    assert_int_equal(tsubu_match_play(match, TSUBU_RIGHT, move), TSUBU_ERROR_TURN);
    assert_int_equal(tsubu_match_play(match, TSUBU_NEITHER, move), TSUBU_ERROR_RANGE);
    assert_int_equal(tsubu_match_play(match, TSUBU_LEFT, move), TSUBU_OK);
    assert_int_equal(tsubu_match_play(match, TSUBU_LEFT, move), TSUBU_ERROR_TURN);
    assert_int_equal(tsubu_match_press(match, TSUBU_LEFT, "left"), TSUBU_ERROR_TURN);
    assert_int_equal(tsubu_match_press(match, TSUBU_LEFT, NULL), TSUBU_ERROR_NULL);
    assert_int_equal(tsubu_match_set_pace(match, TSUBU_LEFT, 0), TSUBU_ERROR_RANGE);
    assert_int_equal(tsubu_match_fact(match, TSUBU_LEFT, "seed"), TSUBU_ERROR_NAME);
    assert_int_equal(tsubu_match_sketch(NULL, match, TSUBU_LEFT), TSUBU_ERROR_NULL);
    assert_int_equal(tsubu_match_advance(NULL, 0), TSUBU_ERROR_NULL);
    tsubu_match_free(match);

    char why[TSUBU_MESSAGE_SIZE];
    assert_int_equal(tsubu_match_new(&match, "cube", "moves", "moves", 1, 1, why, sizeof why),
                     TSUBU_ERROR_NAME);
    assert_contains(why, "a game for one");
    assert_int_equal(tsubu_match_new(&match, "stones", "moves", "level:11", 1, 1, why, sizeof why),
                     TSUBU_ERROR_NAME);
    assert_contains(why, "level:1 to 10");
    assert_int_equal(tsubu_match_new(&match, "stones", "moves", "moves", 8, 1, NULL, 0),
                     TSUBU_ERROR_RANGE);
    assert_null(match);
}

TEST(a_game_that_owes_garbage_takes_it_as_its_replay_does) {
    tsubu_game *game = NULL;
    const char *text = "game: stones\nmode: versus\nqueue: RG\ngarbage: 6\nboard:\n";
    assert_int_equal(tsubu_load(&game, text, SEED, NULL, 0), TSUBU_OK);
    assert_int_equal(tsubu_play(game, tsubu_find_move(game, "1u")), TSUBU_OK);
    Printed after;
    tsubu_position(game, after.text, sizeof after.text);
    assert_contains(after.text, "board:\nX.....\nG.....\nRXXXXX\n");
    tsubu_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_side_of_moves_sees_and_plays_what_it_would_in_the_core),
        cmocka_unit_test(buttons_move_the_piece_repeat_and_lock_it),
        cmocka_unit_test(rounds_add_up_to_a_match_whose_file_can_be_read_side_by_side),
        cmocka_unit_test(what_a_side_cannot_do_is_refused),
        cmocka_unit_test(a_game_that_owes_garbage_takes_it_as_its_replay_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
