// The public interface, checked against the core that it wraps.
#include "analysis/hint.h"
#include "formats/replay.h"
#include "games/list.h"
#include "sim/move_iterator.h"
#include "support/games.h"
#include "tools/simulate.h"

#include <stdio.h>
#include <tsubu/tsubu.h>

enum {
    SEED = 7,
    LONGEST_GAME = 60,
    STRAY_NUMBERS = 2000,
};

static const char TWO_CHAIN[] = "game: stones\nqueue: RG\nboard:\n.B....\nBRR...\nBYY...\n";

typedef int32_t TextReader(const tsubu_game *game, char *text, size_t size);

static Printed read_text(TextReader *reader, const tsubu_game *game) {
    Printed printed;
    assert_in_range(reader(game, printed.text, sizeof printed.text), 0, sizeof printed.text - 1);
    return printed;
}

#define assert_reads(reader, game, expected)                                                       \
    assert_string_equal(read_text(reader, game).text, expected)

static tsubu_game *start(const char *name, const char *mode, const char *size, uint64_t seed) {
    tsubu_game *game = NULL;
    assert_int_equal(tsubu_new(&game, name, mode, size, seed, NULL, 0), TSUBU_OK);
    return game;
}

static tsubu_game *start_like(const Setup *setup) {
    const Variant *variant = &setup->game->variants[setup->start.variant];
    return start(setup->game->name, variant->mode, variant->size, SEED);
}

static tsubu_game *load(const char *position, uint64_t seed) {
    tsubu_game *game = NULL;
    assert_int_equal(tsubu_load(&game, position, seed, NULL, 0), TSUBU_OK);
    return game;
}

static tsubu_game *copy_of(const tsubu_game *game) {
    tsubu_game *copy = NULL;
    assert_int_equal(tsubu_copy(&copy, game), TSUBU_OK);
    return copy;
}

static void play(tsubu_game *game, const char *name) {
    assert_int_equal(tsubu_play(game, tsubu_find_move(game, name)), TSUBU_OK);
}

static void play_at_random(tsubu_game *game, uint64_t seed, int most) {
    Random random = random_new(seed, STREAM_PLAYER);
    tsubu_move moves[TSUBU_MAX_MOVES];
    for (int i = 0, count; i < most && (count = tsubu_moves(game, moves, TSUBU_MAX_MOVES)); i++) {
        assert_int_equal(tsubu_play(game, moves[random_below(&random, count)]), TSUBU_OK);
    }
}

static void assert_verifies(const tsubu_game *game) {
    Printed replay = read_text(tsubu_replay, game);
    Session session;
    Refusal refusal;
    assert_true(replay_read(replay.text, strlen(replay.text), &session, &refusal));
    assert_int_equal(session.run.play.position.score, tsubu_score(game));
    assert_int_equal(session.run.play.position.moves, tsubu_fact(game, "moves"));
    assert_int_equal(session.run.play.position.over, tsubu_is_over(game));
    session_close(&session);
}

static void check_against_the_core(const Setup *setup) {
    tsubu_game *game = start_like(setup);
    play_at_random(game, SEED, LONGEST_GAME);
    assert_verifies(game);

    Simulation simulation = {setup->game, setup->start.variant, PLAYER_RANDOM,
                             .max_moves = LONGEST_GAME};
    Session session;
    assert_true(simulate_session(&simulation, SEED, &session));
    Position seen = position_as_seen(setup->game, &session.run.play.position);
    assert_reads(tsubu_position, game, position_text(setup->game, &seen).text);
    assert_int_equal(tsubu_score(game), seen.score);
    session_close(&session);
    tsubu_free(game);
}

TEST(every_mode_plays_as_in_the_core_and_its_replay_verifies) {
    setups_for_each(check_against_the_core);
}

static void check_copies(const Setup *setup) {
    tsubu_game *game = start_like(setup);
    play_at_random(game, 1, 4);
    tsubu_game *twin = copy_of(game);
    tsubu_game *branch = copy_of(game);
    play_at_random(game, 2, 4);
    play_at_random(branch, 3, 4);
    Printed replay = read_text(tsubu_replay, game);
    tsubu_free(game);
    play_at_random(twin, 2, 4);
    assert_reads(tsubu_replay, twin, replay.text);
    tsubu_free(twin);
    assert_string_not_equal(read_text(tsubu_replay, branch).text, replay.text);
    assert_verifies(branch);
    tsubu_free(branch);
}

TEST(a_copy_has_the_same_past_and_future_and_outlives_its_original) {
    setups_for_each(check_copies);
}

// Two games that look the same, but will be dealt differently, must give the same sketches.
static void check_no_peeking(const Setup *setup) {
    tsubu_game *games[] = {start_like(setup), NULL};
    games[1] = load(read_text(tsubu_position, games[0]).text, SEED + 1);
    for (int imagines = 0; imagines <= 1; imagines++) {
        Printed ends[2];
        for (int i = 0; i < 2; i++) {
            tsubu_game *sketch = start("cube", NULL, NULL, (uint64_t)i);
            assert_int_equal(tsubu_sketch(sketch, games[i]), TSUBU_OK);
            assert_true(!imagines || tsubu_imagine(sketch, 3) == TSUBU_OK);
            play_at_random(sketch, 1, 8);
            ends[i] = read_text(tsubu_position, sketch);
            tsubu_free(sketch);
        }
        assert_string_equal(ends[0].text, ends[1].text);
    }
    tsubu_free(games[0]);
    tsubu_free(games[1]);
}

TEST(a_sketch_knows_nothing_that_a_player_cannot_see) {
    setups_for_each(check_no_peeking);
}

TEST(a_sketch_deals_only_what_it_imagines_and_once_a_move) {
    tsubu_game *game = load("game: cube\nboard:\n. . . .\n. . . .\n. . . .\n4 4 . .\n", SEED);
    assert_int_equal(tsubu_imagine(game, 1), TSUBU_ERROR_NOT_SKETCH);
    assert_int_equal(tsubu_sketch(game, game), TSUBU_OK);
    assert_int_equal(tsubu_replay(game, NULL, 0), TSUBU_ERROR_SKETCH);
    play(game, "x+");
    Printed slid = read_text(tsubu_position, game);
    assert_contains(slid.text, ". . . .\n. . . .\n. . . .\n. . . 8\n");
    assert_int_equal(tsubu_imagine(game, 1), TSUBU_OK);
    Printed dealt = read_text(tsubu_position, game);
    assert_string_not_equal(dealt.text, slid.text);
    assert_int_equal(tsubu_imagine(game, 2), TSUBU_OK);
    assert_reads(tsubu_position, game, dealt.text);
    tsubu_free(game);
}

TEST(the_queue_shows_the_previews_or_all_that_the_text_gave) {
    tsubu_game *game = start("blocks", "marathon", NULL, SEED);
    assert_int_equal(tsubu_queue(game, NULL, 0), strlen("T I O S"));
    assert_reads(tsubu_held, game, "");
    tsubu_sketch(game, game);
    play_at_random(game, 1, LONGEST_GAME);
    assert_in_range(tsubu_fact(game, "moves"), 3, 4);
    assert_int_equal(tsubu_is_over(game), 0);
    tsubu_free(game);

    game = load("game: blocks\nqueue: T I O S Z J L\nboard:\n", SEED);
    assert_reads(tsubu_queue, game, "T I O S Z J L");
    play(game, "hold-I1u1");
    assert_reads(tsubu_queue, game, "O S Z J L");
    assert_reads(tsubu_held, game, "T");
    assert_verifies(game);
    tsubu_free(game);
}

TEST(a_board_is_numbers_from_the_floor_up) {
    int8_t cells[TSUBU_MAX_CELLS];
    tsubu_game *game = load(TWO_CHAIN, SEED);
    assert_int_equal(tsubu_board(game, cells, TSUBU_MAX_CELLS), 6 * 12);
    assert_memory_equal(cells, "BYY\0\0\0BRR\0\0\0\0B\0\0\0\0\0", 19);
    tsubu_free(game);

    game = load("game: blocks\nboard:\nT........X\n", SEED);
    assert_int_equal(tsubu_board(game, cells, TSUBU_MAX_CELLS), 10 * 40);
    assert_memory_equal(cells, "T\0\0\0\0\0\0\0\0X\0", 11);
    assert_int_equal(tsubu_fact(game, "width"), 10);
    assert_int_equal(tsubu_fact(game, "height"), 40);
    tsubu_free(game);

    game = load("game: cube\nboard:\n. . .\nG . .\n2 G12 1024\n. . .\n. . .\n4 . .\n"
                ". . 8\n. . .\n. . .\n",
                SEED);
    const int8_t expected[27] = {1, -12, 10, TSUBU_LASTING_GLITCH, [9] = 2, [26] = 3};
    assert_int_equal(tsubu_board(game, cells, TSUBU_MAX_CELLS), sizeof expected);
    assert_memory_equal(cells, expected, sizeof expected);
    assert_int_equal(tsubu_fact(game, "depth"), 3);
    assert_int_equal(tsubu_fact(game, "top_tile"), 1024);
    tsubu_free(game);
}

TEST(the_facts_of_a_move_are_what_playing_it_does) {
    tsubu_game *game = load(TWO_CHAIN, SEED);
    tsubu_move move = tsubu_find_move(game, "3r");
    char name[TSUBU_MOVE_NAME_SIZE];
    assert_int_equal(tsubu_move_name(game, move, name, sizeof name), 2);
    assert_string_equal(name, "3r");
    assert_int_equal(tsubu_move_fact(game, move, "chain"), 2);
    assert_int_equal(tsubu_move_fact(game, move, "score"), 90);
    assert_int_equal(tsubu_move_fact(game, move, "steps"), TSUBU_ERROR_NAME);
    assert_int_equal(tsubu_play(game, move), TSUBU_OK);
    assert_int_equal(tsubu_score(game), 90);
    assert_int_equal(tsubu_fact(game, "best_chain"), 2);
    assert_int_equal(tsubu_fact(game, "lines"), TSUBU_ERROR_NAME);
    tsubu_free(game);
}

TEST(text_and_arrays_are_cut_to_fit) {
    tsubu_game *game = load("game: blocks\nqueue: O I T S Z\nhold: O\nboard:\n", SEED);
    char text[] = "#####";
    assert_int_equal(tsubu_queue(game, text, 4), strlen("O I T S Z"));
    assert_memory_equal(text, "O I\0#", 5);
    tsubu_move moves[] = {-1, -1, -1};
    assert_int_equal(tsubu_moves(game, NULL, 0), 9);
    assert_int_equal(tsubu_moves(game, moves, 2), 9);
    assert_true(moves[1] >= 0 && moves[2] == -1);
    assert_int_equal(tsubu_moves(game, moves, -1), TSUBU_ERROR_RANGE);
    tsubu_free(game);
}

TEST(text_is_cut_between_characters) {
    char whole[TSUBU_MESSAGE_SIZE];
    char cut[TSUBU_MESSAGE_SIZE];
    tsubu_game *game = NULL;
    tsubu_new(&game, "粒", NULL, NULL, SEED, whole, sizeof whole);
    assert_contains(whole, "粒");
    size_t before = (size_t)(strstr(whole, "粒") - whole);
    for (size_t room = before; room <= before + strlen("粒"); room++) {
        tsubu_new(&game, "粒", NULL, NULL, SEED, cut, room + 1);
        assert_int_equal(strlen(cut), room == before + strlen("粒") ? room : before);
    }
}

static void check_names_outlast_their_moves(const Game *kind) {
    tsubu_game *game = start(kind->name, NULL, NULL, SEED);
    tsubu_move moves[TSUBU_MAX_MOVES];
    while (tsubu_moves(game, moves, TSUBU_MAX_MOVES) > 0) {
        char name[TSUBU_MOVE_NAME_SIZE];
        assert_int_equal(tsubu_play(game, moves[0]), TSUBU_OK);
        assert_true(tsubu_move_name(game, moves[0], name, sizeof name) > 0);
        assert_string_equal(name, kind->notation->name_move((Move)moves[0]).text);
    }
    // Numbers of every length, of which a few happen to be moves.
    Random random = random_new(SEED, STREAM_PLAYER);
    for (int i = 0; i < STRAY_NUMBERS; i++) {
        tsubu_move number = random_below(&random, INT32_MAX >> i % 31);
        char name[TSUBU_MOVE_NAME_SIZE];
        Move read = 0;
        if (tsubu_move_name(game, number, name, sizeof name) != TSUBU_ERROR_ILLEGAL_MOVE) {
            assert_true(kind->notation->read_move(span_of(name), &read));
            assert_int_equal(read, number);
        }
    }
    tsubu_free(game);
}

TEST(a_move_can_be_named_after_it_is_played) {
    for (int i = 0; i < GAME_COUNT; i++) {
        check_names_outlast_their_moves(GAMES[i]);
    }
}

static void check_illegal_moves(const Setup *setup) {
    tsubu_game *game = start_like(setup);
    Printed before = read_text(tsubu_replay, game);
    const tsubu_move wrong[] = {-1, INT32_MIN, INT32_MAX, 0xFFFFFF};
    for (int i = 0; i < 2 * COUNT_OF(wrong); i++) {
        tsubu_move move = wrong[i % COUNT_OF(wrong)];
        assert_int_equal(tsubu_play(game, move), TSUBU_ERROR_ILLEGAL_MOVE);
        assert_int_equal(tsubu_move_name(game, move, NULL, 0), TSUBU_ERROR_ILLEGAL_MOVE);
        assert_int_equal(tsubu_move_fact(game, move, "score"), TSUBU_ERROR_ILLEGAL_MOVE);
        // The second time round, the game remembers its legal moves.
        assert_true(i + 1 != COUNT_OF(wrong) || tsubu_moves(game, NULL, 0) > 0);
    }
    assert_int_equal(tsubu_find_move(game, "sideways"), TSUBU_ERROR_TEXT);
    assert_reads(tsubu_replay, game, before.text);
    tsubu_free(game);
}

TEST(an_illegal_move_changes_nothing) {
    setups_for_each(check_illegal_moves);
    tsubu_game *game = load("game: blocks\nqueue: O\nboard:\n", SEED);
    assert_int_equal(tsubu_find_move(game, "O1u5"), TSUBU_ERROR_ILLEGAL_MOVE);
    tsubu_move move = tsubu_find_move(game, "O1u1");
    play_at_random(game, 1, INT32_MAX);
    assert_int_equal(tsubu_play(game, move), TSUBU_ERROR_GAME_OVER);
    assert_verifies(game);
    tsubu_free(game);
}

TEST(a_refused_game_is_null_and_says_why) {
    char why[TSUBU_MESSAGE_SIZE];
    tsubu_game *kept = start("cube", NULL, NULL, SEED);
    tsubu_game *game = kept;
    assert_int_equal(tsubu_new(&game, "chess", NULL, NULL, 1, why, sizeof why), TSUBU_ERROR_NAME);
    assert_null(game);
    assert_contains(why, "the games are stones, blocks, cube");
    assert_int_equal(tsubu_new(&game, "cube", "hard", "4x4x1", 1, why, sizeof why),
                     TSUBU_ERROR_NAME);
    assert_contains(why, "the modes are classic");
    assert_int_equal(tsubu_load(&game, "game: stones\nboard:\nR?....", 1, why, sizeof why),
                     TSUBU_ERROR_TEXT);
    assert_contains(why, "line 3: unknown cell");
    assert_int_equal(tsubu_load(&game, "", 1, why, 5), TSUBU_ERROR_TEXT);
    assert_string_equal(why, "line");
    assert_int_equal(tsubu_load(&game, NULL, 1, why, sizeof why), TSUBU_ERROR_NULL);
    assert_contains(why, "null");
    tsubu_free(kept);
}

TEST(null_pointers_are_errors) {
    tsubu_game *game = load(TWO_CHAIN, SEED);
    tsubu_game *made = NULL;
    tsubu_move move = tsubu_find_move(game, "3r");
    int64_t value = 0;
    const int64_t results[] = {
        tsubu_new(NULL, "cube", NULL, NULL, 1, NULL, 0),
        tsubu_new(&made, NULL, NULL, NULL, 1, NULL, 0),
        tsubu_new(&made, "cube", NULL, NULL, 1, NULL, 1),
        tsubu_load(NULL, TWO_CHAIN, 1, NULL, 0),
        tsubu_copy(NULL, game),
        tsubu_copy(&made, NULL),
        tsubu_moves(NULL, NULL, 0),
        tsubu_moves(game, NULL, 1),
        tsubu_play(NULL, move),
        tsubu_move_name(NULL, move, NULL, 0),
        tsubu_move_name(game, move, NULL, 1),
        tsubu_find_move(NULL, "3r"),
        tsubu_find_move(game, NULL),
        tsubu_move_fact(NULL, move, "score"),
        tsubu_move_fact(game, move, NULL),
        tsubu_sketch(NULL, game),
        tsubu_sketch(game, NULL),
        tsubu_imagine(NULL, 1),
        tsubu_score(NULL),
        tsubu_is_over(NULL),
        tsubu_fact(NULL, "score"),
        tsubu_fact(game, NULL),
        tsubu_board(NULL, NULL, 0),
        tsubu_board(game, NULL, 1),
        tsubu_queue(NULL, NULL, 0),
        tsubu_held(NULL, NULL, 0),
        tsubu_position(NULL, NULL, 0),
        tsubu_replay(NULL, NULL, 0),
        tsubu_replay(game, NULL, 1),
        tsubu_coach_new(NULL),
        tsubu_coach_ask(NULL, game, TSUBU_EFFORT_FAST),
        tsubu_coach_move(NULL, 0),
        tsubu_coach_value(NULL, 0, &value),
        tsubu_coach_why(NULL, 0, TSUBU_ENGLISH, NULL, 0),
    };
    for (int i = 0; i < COUNT_OF(results); i++) {
        assert_int_equal(results[i], TSUBU_ERROR_NULL);
    }
    tsubu_free(NULL);
    tsubu_coach_free(NULL);
    tsubu_free(game);
}

TEST(each_error_has_words_of_its_own) {
    for (int32_t code = TSUBU_ERROR_TOO_LONG; code <= TSUBU_OK; code++) {
        assert_string_not_equal(tsubu_error_text(code), tsubu_error_text(code - 1));
    }
    assert_string_equal(tsubu_error_text(INT32_MIN), "unknown error");
}

static void check_answer(tsubu_coach *coach, tsubu_game *game) {
    int32_t count = tsubu_coach_ask(coach, game, TSUBU_EFFORT_FAST);
    assert_int_equal(count, tsubu_moves(game, NULL, 0));
    int64_t best = 0;
    int64_t worst = 0;
    assert_int_equal(tsubu_coach_value(coach, 0, &best), TSUBU_OK);
    assert_int_equal(tsubu_coach_value(coach, count - 1, &worst), TSUBU_OK);
    assert_true(best > worst);
    assert_int_equal(tsubu_coach_move(coach, count), TSUBU_ERROR_RANGE);
    Printed english;
    Printed japanese;
    assert_true(tsubu_coach_why(coach, 0, TSUBU_ENGLISH, english.text, sizeof english.text) > 0);
    assert_true(tsubu_coach_why(coach, 0, TSUBU_JAPANESE, japanese.text, sizeof japanese.text) > 0);
    assert_string_not_equal(english.text, japanese.text);
    assert_int_equal(tsubu_coach_why(coach, 0, 2, NULL, 0), TSUBU_ERROR_RANGE);
    assert_int_equal(tsubu_play(game, tsubu_coach_move(coach, 0)), TSUBU_OK);
}

TEST(one_coach_answers_for_every_game) {
    tsubu_coach *coach = NULL;
    assert_int_equal(tsubu_coach_new(&coach), TSUBU_OK);
    assert_int_equal(tsubu_coach_move(coach, 0), TSUBU_ERROR_RANGE);
    for (int i = 0; i < GAME_COUNT; i++) {
        tsubu_game *game = start(GAMES[i]->name, NULL, NULL, SEED);
        play_at_random(game, 1, 5);
        check_answer(coach, game);
        assert_int_equal(tsubu_coach_ask(coach, game, 3), TSUBU_ERROR_RANGE);
        play_at_random(game, 1, INT32_MAX);
        assert_int_equal(tsubu_coach_ask(coach, game, TSUBU_EFFORT_DEEP), 0);
        tsubu_free(game);
    }
    tsubu_coach_free(coach);
}

static void check_outcomes(const Setup *setup) {
    enum {
        ROOM = 9
    };
    tsubu_game *game = start_like(setup);
    play_at_random(game, SEED, 5);
    tsubu_game *sketch = copy_of(game);
    tsubu_move moves[ROOM];
    int8_t boards[ROOM * TSUBU_MAX_CELLS];
    int64_t facts[ROOM][3];
    const char *own = game_has_queue(setup->game) ? "height" : "empty";
    char names[32];
    snprintf(names, sizeof names, "over %s score", own);
    int count = tsubu_outcomes(game, names, moves, boards, &facts[0][0], ROOM);
    assert_int_equal(count, tsubu_moves(game, NULL, 0));
    assert_true(count > 0);
    for (int i = 0; i < min_int(count, ROOM); i++) {
        assert_int_equal(facts[i][0], tsubu_move_fact(game, moves[i], "over"));
        assert_int_equal(facts[i][1], tsubu_move_fact(game, moves[i], own));
        assert_int_equal(facts[i][2], tsubu_move_fact(game, moves[i], "score"));
        tsubu_sketch(sketch, game);
        assert_int_equal(tsubu_play(sketch, moves[i]), TSUBU_OK);
        int8_t board[TSUBU_MAX_CELLS];
        size_t cells = (size_t)tsubu_board(sketch, board, TSUBU_MAX_CELLS);
        assert_memory_equal(boards + (size_t)i * cells, board, cells);
    }
    assert_int_equal(tsubu_outcomes(game, NULL, NULL, NULL, NULL, ROOM), count);
    assert_int_equal(tsubu_outcomes(game, "over x", NULL, NULL, facts[0], 1), TSUBU_ERROR_NAME);
    assert_int_equal(tsubu_outcomes(game, NULL, NULL, NULL, facts[0], 1), TSUBU_ERROR_NULL);
    assert_int_equal(tsubu_outcomes(game, "", moves, NULL, NULL, -1), TSUBU_ERROR_RANGE);
    const char *many =
        "over over over over over over over over over over over over over over over over over";
    assert_int_equal(tsubu_outcomes(game, many, NULL, NULL, facts[0], 1), TSUBU_ERROR_RANGE);
    tsubu_free(sketch);
    tsubu_free(game);
}

TEST(one_call_gives_what_playing_each_move_would) {
    setups_for_each(check_outcomes);
}

TEST(a_link_loads_as_its_position) {
    tsubu_game *game = load("https://www.puyop.com/s/g0o818k4o_hC6a", SEED);
    assert_contains(read_text(tsubu_position, game).text, "game: stones");
    tsubu_free(game);
    game = load("v115@9gF8DeF8DeF8DeF8NeAgH", SEED);
    assert_contains(read_text(tsubu_position, game).text, "board:\nXXXXXX....\n");
    tsubu_free(game);
    char why[TSUBU_MESSAGE_SIZE];
    assert_int_equal(tsubu_load(&game, "v115@9gF8De", SEED, why, sizeof why), TSUBU_ERROR_TEXT);
    assert_contains(why, "cut off");
}

TEST(the_coachs_line_starts_with_its_move_and_can_be_played) {
    tsubu_game *game = start("blocks", "ultra", NULL, SEED);
    tsubu_coach *coach = NULL;
    assert_int_equal(tsubu_coach_new(&coach), TSUBU_OK);
    int ranked = tsubu_coach_ask(coach, game, TSUBU_EFFORT_FAST);
    tsubu_move line[MAX_LINE_MOVES];
    int length = tsubu_coach_line(coach, 0, line, MAX_LINE_MOVES);
    assert_in_range(length, 2, MAX_LINE_MOVES);
    assert_int_equal(line[0], tsubu_coach_move(coach, 0));
    tsubu_sketch(game, game);
    for (int i = 0; i < length; i++) {
        assert_int_equal(tsubu_play(game, line[i]), TSUBU_OK);
    }
    assert_int_equal(tsubu_coach_line(coach, ranked, NULL, 0), TSUBU_ERROR_RANGE);
    tsubu_coach_free(coach);
    tsubu_free(game);
}

static void check_viewing(const char *name, bool has_clock) {
    Text file = golden_file(name);
    Session session;
    assert_true(replay_read(file.data, file.length, &session, &(Refusal){0}));
    tsubu_viewer *viewer = NULL;
    assert_int_equal(tsubu_viewer_open(&viewer, file.data, NULL, 0), TSUBU_OK);
    tsubu_game *seen = NULL;
    assert_int_equal(tsubu_viewer_sketch(&seen, viewer), TSUBU_OK);
    MoveIterator moves;
    for (move_iterator_begin(&moves, &session); move_iterator_next(&moves);) {
        const Play *played = &moves.run.play;
        Position before = position_as_seen(played->game, &played->before);
        assert_int_equal(tsubu_fact(seen, "moves"), before.moves);
        assert_int_equal(tsubu_viewer_step(viewer), played->last_move);
        tsubu_free(seen);
        assert_int_equal(tsubu_viewer_sketch(&seen, viewer), TSUBU_OK);
        Position after = position_as_seen(played->game, &played->position);
        assert_reads(tsubu_position, seen, position_text(played->game, &after).text);
        assert_int_equal(tsubu_viewer_time(viewer) > 0, has_clock);
    }
    assert_int_equal(tsubu_viewer_step(viewer), TSUBU_ERROR_GAME_OVER);
    assert_int_equal(tsubu_fact(seen, "moves"), session.run.play.position.moves);
    assert_int_equal(tsubu_score(seen), session.run.play.position.score);
    assert_int_equal(tsubu_replay(seen, NULL, 0), TSUBU_ERROR_SKETCH);
    tsubu_free(seen);
    tsubu_viewer_free(viewer);
    session_close(&session);
    text_free(&file);
}

TEST(a_replay_is_read_move_by_move) {
    check_viewing("stones-standard.tsubu", true);
    check_viewing("blocks-sprint.tsubu", true);
    check_viewing("blocks-ultra-bot.tsubu", false);
    check_viewing("cube-3x3x3-hard-bot.tsubu", false);
}

TEST(a_damaged_replay_is_refused_at_its_line) {
    Text file = golden_file("blocks-sprint.tsubu");
    Text damaged = text_replacing(&file, "seed: ", "seed: 1");
    tsubu_viewer *viewer = NULL;
    char why[TSUBU_MESSAGE_SIZE];
    assert_int_equal(tsubu_viewer_open(&viewer, damaged.data, why, sizeof why), TSUBU_ERROR_TEXT);
    assert_contains(why, "line 8: ");
    assert_null(viewer);
    assert_int_equal(tsubu_viewer_open(&viewer, NULL, NULL, 0), TSUBU_ERROR_NULL);
    assert_int_equal(tsubu_viewer_step(NULL), TSUBU_ERROR_NULL);
    assert_int_equal(tsubu_viewer_time(NULL), TSUBU_ERROR_NULL);
    text_free(&damaged);
    text_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_plays_as_in_the_core_and_its_replay_verifies),
        cmocka_unit_test(a_copy_has_the_same_past_and_future_and_outlives_its_original),
        cmocka_unit_test(a_sketch_knows_nothing_that_a_player_cannot_see),
        cmocka_unit_test(a_sketch_deals_only_what_it_imagines_and_once_a_move),
        cmocka_unit_test(the_queue_shows_the_previews_or_all_that_the_text_gave),
        cmocka_unit_test(a_board_is_numbers_from_the_floor_up),
        cmocka_unit_test(the_facts_of_a_move_are_what_playing_it_does),
        cmocka_unit_test(text_and_arrays_are_cut_to_fit),
        cmocka_unit_test(text_is_cut_between_characters),
        cmocka_unit_test(a_move_can_be_named_after_it_is_played),
        cmocka_unit_test(an_illegal_move_changes_nothing),
        cmocka_unit_test(a_refused_game_is_null_and_says_why),
        cmocka_unit_test(null_pointers_are_errors),
        cmocka_unit_test(each_error_has_words_of_its_own),
        cmocka_unit_test(one_coach_answers_for_every_game),
        cmocka_unit_test(one_call_gives_what_playing_each_move_would),
        cmocka_unit_test(a_link_loads_as_its_position),
        cmocka_unit_test(the_coachs_line_starts_with_its_move_and_can_be_played),
        cmocka_unit_test(a_replay_is_read_move_by_move),
        cmocka_unit_test(a_damaged_replay_is_refused_at_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
