// The practice arena and its editor.
#include "app/practice/arena.h"
#include "app/practice/arena_json.h"
#include "app/practice/editor.h"
#include "games/list.h"
#include "sim/records.h"
#include "support/seat.h"

#include <string.h>

static const char TWO_CHAIN[] = "game: stones\nqueue: RG BB YY\ngoal: chain 2\nmoves: 2\nboard:\n"
                                "B.....\nRB....\nRB....\n";
static const char WELL[] = "game: blocks\nqueue: O I T\nboard:\nXXXXXXXXX.\n";
static const char FLAT[] = "game: cube\nboard:\n2 2 . .\n. . . .\n. . . .\n. . . .\n";

static Session session;
static Arena arena;
static Millis now;

static Puzzle puzzle_from(const char *text) {
    Puzzle puzzle;
    Error error;
    assert_true(puzzle_read(text, strlen(text), &puzzle, &error));
    return puzzle;
}

static int leave(void **state) {
    (void)state;
    arena_close(&arena);
    session_close(&session);
    session = (Session){0};
    return 0;
}

static void enter(const char *text) {
    leave(NULL);
    Puzzle puzzle = puzzle_from(text);
    assert_true(arena_open(&arena, &session, &puzzle, 1, now));
}

static void wait_for(Millis time) {
    for (Millis end = now + time; now < end;) {
        now += 100;
        arena_advance(&arena, now);
    }
}

static void tap(Button button) {
    arena_press(&arena, button, now);
    session_release(&session, button, now);
}

static bool choose(const char *name) {
    Move move = 0;
    assert_true(session.setup.game->notation->read_move(span_of(name), &move));
    return arena_play(&arena, move, now);
}

static const Position *position(void) {
    return &session.run.play.position;
}

static Printed text_of(const Puzzle *puzzle) {
    Text text = {0};
    puzzle_write(puzzle, &text);
    return printed_from(&text);
}

#define assert_board(rows)                                                                         \
    assert_string_equal(position_rows(session.setup.game, position()).text, rows)

TEST(nothing_falls_until_gravity_is_switched_on) {
    const char *const texts[] = {TWO_CHAIN, WELL};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        enter(texts[i]);
        wait_for(60000);
        assert_int_equal(position()->moves, 0);
        assert_int_equal(session_phase(&session), PHASE_PLAYING);
        arena_set_options(&arena, (ArenaOptions){.gravity = true}, now);
        wait_for(60000);
        assert_true(position()->moves >= 2);
        assert_int_equal(arena.study.current, position()->moves);
    }
}

TEST(an_idle_board_draws_no_frames_and_does_not_pause) {
    enter(WELL);
    wait_for(1000);
    Scene scene;
    session_draw(&session, &scene);
    assert_false(scene.moving);
    now += 8 * 60 * MINUTE_MS;
    tap(BUTTON_DROP);
    assert_int_equal(position()->moves, 1);
}

TEST(nothing_is_dealt_until_dealing_is_switched_on) {
    enter(FLAT);
    tap(BUTTON_LEFT);
    assert_board("4 . . ./. . . ./. . . ./. . . .");
    arena_set_options(&arena, (ArenaOptions){.dealing = true}, now);
    assert_board("4 . . ./. . . ./. . . ./. . . .");
    tap(BUTTON_RIGHT);
    Printed dealt = position_rows(session.setup.game, position());
    assert_string_not_equal(dealt.text, ". . . 4/. . . ./. . . ./. . . .");
    arena_undo(&arena, now);
    tap(BUTTON_RIGHT);
    assert_board(dealt.text);
}

TEST(play_stops_when_the_queue_runs_out_and_dealing_refills_it) {
    enter(WELL);
    for (int i = 0; i < 5; i++) {
        tap(BUTTON_DROP);
    }
    assert_int_equal(position()->moves, 3);
    assert_int_equal(arena_verdict(&arena), VERDICT_OUT_OF_PIECES);
    arena_set_options(&arena, (ArenaOptions){.dealing = true}, now);
    tap(BUTTON_DROP);
    assert_int_equal(position()->moves, 4);
}

TEST(undo_redo_and_reset_walk_the_steps) {
    enter(WELL);
    assert_true(choose("hold-I10r1"));
    assert_true(choose("T1u1"));
    assert_board(".........I/.T.......I/TTT......I");
    arena_undo(&arena, now);
    assert_board(".........I/.........I/.........I");
    arena_reset(&arena, now);
    assert_board("XXXXXXXXX.");
    arena_redo(&arena, now);
    assert_true(choose("T4u1"));
    arena_redo(&arena, now);
    assert_board(".........I/....T....I/...TTT...I");
    assert_false(choose("T4u1"));
}

TEST(a_goal_is_judged_once_the_chain_has_been_shown) {
    enter(TWO_CHAIN);
    assert_true(choose("3u"));
    assert_true(choose("6u"));
    assert_int_equal(arena_verdict(&arena), VERDICT_OUT_OF_MOVES);
    assert_false(choose("1u"));

    Puzzle puzzle =
        puzzle_from("game: stones\nqueue: RG BB\ngoal: chain 2\nboard:\n.B....\nBRR...\n"
                    "BYY...\n");
    arena_replace(&arena, &puzzle, now);
    assert_true(choose("3r"));
    assert_int_equal(arena_verdict(&arena), VERDICT_OPEN);
    wait_for(3000);
    assert_int_equal(arena_verdict(&arena), VERDICT_SOLVED);
    assert_false(session.run.play.has_piece);
    assert_int_equal(record_after(&session, NO_RECORD), NO_RECORD);
}

static int64_t shown_chain(void) {
    Facts gauges = {0};
    session.setup.game->painter->read_gauges(&session.run.play, &gauges);
    return facts_find(&gauges, "chain")->number;
}

TEST(a_chain_can_be_stepped_link_by_link) {
    enter("game: stones\nqueue: RG BB\nboard:\n.B....\nBRR...\nBYY...\n");
    arena_set_options(&arena, (ArenaOptions){.stepwise = true}, now);
    assert_true(choose("3r"));
    for (int link = 0; link < 2; link++) {
        wait_for(5000);
        assert_true(session.run.play.waiting);
        assert_int_equal(shown_chain(), link);
        tap(BUTTON_DOWN);
    }
    wait_for(5000);
    assert_int_equal(shown_chain(), 2);
    assert_true(session.run.play.has_piece);
}

TEST(every_brush_paints_its_own_cell) {
    for (int i = 0; i < GAME_COUNT; i++) {
        Span brushes = span_of(GAMES[i]->brushes);
        for (Span word; (word = span_take_word(&brushes)).length > 0;) {
            Name brush = {{0}};
            memcpy(brush.text, word.start, word.length);
            Sprite sprite;
            bool paints = editor_brush_sprite(GAMES[i], brush.text, &sprite);
            assert_string_equal(paints ? GAMES[i]->notation->name_cell(&sprite).text : ".",
                                brush.text);
        }
    }
}

TEST(the_editor_changes_only_what_it_is_asked_to) {
    Puzzle puzzle = puzzle_from(TWO_CHAIN);
    Error error;
    assert_true(editor_paint(&puzzle, (EditorCell){5, 3, 0}, "P", &error));
    assert_true(editor_paint(&puzzle, (EditorCell){0, 0, 0}, ".", &error));
    assert_true(editor_set_field(&puzzle, "queue", "gg", &error));
    assert_true(editor_set_field(&puzzle, "moves", "", &error));
    Puzzle expected = puzzle_from("game: stones\nqueue: GG\ngoal: chain 2\nboard:\n"
                                  ".....P\nB.....\nRB....\n.B....\n");
    assert_string_equal(text_of(&puzzle).text, text_of(&expected).text);

    assert_false(editor_set_field(&puzzle, "queue", "RQ", &error));
    assert_non_null(strstr(error.message, "\"Q\""));
    assert_false(editor_paint(&puzzle, (EditorCell){0, 12, 0}, "R", &error));
    assert_string_equal(text_of(&puzzle).text, text_of(&expected).text);

    editor_clear_board(&puzzle);
    assert_string_equal(position_rows(puzzle.game, &puzzle.position).text, "");
    assert_int_equal(puzzle.goal.count, 1);
}

static Printed summary(void) {
    Text text = {0};
    arena_write_summary(&arena, &text);
    return printed_from(&text);
}

TEST(the_summary_follows_moves_swaps_and_undo) {
    enter("game: blocks\nqueue: I O\ngoal: lines 1\nboard:\nXXXXXXXXX.\n");
    assert_contains(summary().text, "\"can_undo\":false");
    tap(BUTTON_HOLD);
    assert_contains(summary().text, "\"can_undo\":true");
    arena_undo(&arena, now);
    assert_contains(summary().text, "\"holds\":[false]");
    assert_false(choose("I1u9"));
    assert_true(choose("I10r1"));
    wait_for(2000);
    assert_contains(summary().text, "\"verdict\":\"solved\"");
    assert_contains(summary().text, "\"holds\":[true]");
    assert_contains(summary().text, "\"last_move\":\"I10r1\"");
    arena_undo(&arena, now);
    assert_contains(summary().text, "\"can_undo\":false,\"can_redo\":true");
}

TEST(a_puzzle_shared_midway_asks_only_for_what_is_left) {
    enter("game: blocks\nqueue: I O T\ngoal: lines 3\nmoves: 3\nboard:\nXXXXXXXXX.\n");
    assert_true(choose("I10r1"));
    Puzzle rest = arena_puzzle(&arena);
    assert_contains(text_of(&rest).text,
                    "queue: O T\ncombo: 1\nscore: 100\ngoal: lines 2\nmoves: 2\n");
}

TEST(nothing_is_played_or_dealt_while_editing) {
    enter(FLAT);
    arena_set_options(&arena, (ArenaOptions){.dealing = true, .editing = true}, now);
    tap(BUTTON_LEFT);
    assert_false(session_awaits_move(&session));
    assert_int_equal(arena_verdict(&arena), VERDICT_OPEN);
    assert_board("2 2 . ./. . . ./. . . ./. . . .");
}

TEST(practice_takes_up_a_lost_game_before_its_last_move) {
    Board board =
        board_read("game: stones\nqueue: RB GY\nboard:\n%s", repeat_row("..X...", 11).text);
    Play play;
    play_init(&play, board.game, &board.position, 1, (PracticeOptions){0});
    assert_int_equal(arena_position_of(&play).moves, 0);
    play_move(&play, board_find_move(&board, "3u"));
    assert_true(play.position.over);
    Position taken_up = arena_position_of(&play);
    assert_false(taken_up.over);
    assert_string_equal(position_rows(board.game, &taken_up).text,
                        position_rows(board.game, &board.position).text);
}

TEST(without_gravity_a_soft_drop_stops_at_the_stack_and_locks_nothing) {
    enter(WELL);
    arena_press(&arena, BUTTON_DOWN, now);
    wait_for(10000);
    assert_int_equal(position()->moves, 0);
    assert_int_equal(run_time_to_event(&session.run), NEVER);
    assert_contains(session_state(&session).text, "\"piece\":[[4,1],");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_falls_until_gravity_is_switched_on),
        cmocka_unit_test(an_idle_board_draws_no_frames_and_does_not_pause),
        cmocka_unit_test(nothing_is_dealt_until_dealing_is_switched_on),
        cmocka_unit_test(play_stops_when_the_queue_runs_out_and_dealing_refills_it),
        cmocka_unit_test(undo_redo_and_reset_walk_the_steps),
        cmocka_unit_test(a_goal_is_judged_once_the_chain_has_been_shown),
        cmocka_unit_test(a_chain_can_be_stepped_link_by_link),
        cmocka_unit_test(every_brush_paints_its_own_cell),
        cmocka_unit_test(the_editor_changes_only_what_it_is_asked_to),
        cmocka_unit_test(the_summary_follows_moves_swaps_and_undo),
        cmocka_unit_test(a_puzzle_shared_midway_asks_only_for_what_is_left),
        cmocka_unit_test(nothing_is_played_or_dealt_while_editing),
        cmocka_unit_test(practice_takes_up_a_lost_game_before_its_last_move),
        cmocka_unit_test(without_gravity_a_soft_drop_stops_at_the_stack_and_locks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, leave);
}
