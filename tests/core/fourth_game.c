// A game that the shared layers have never heard of gets all that they offer.
#include "analysis/compare.h"
#include "analysis/solve.h"
#include "app/practice/arena.h"
#include "app/practice/editor.h"
#include "app/replay/viewer.h"
#include "formats/replay.h"
#include "formats/save.h"
#include "jars/jars.h"
#include "sim/records.h"
#include "support/games.h"
#include "support/puzzles.h"
#include "support/seat.h"
#include "tools/simulate.h"

enum {
    THOUGHT_MS = 700,
    SOME_MOVES = 12,
};

static void play_until(int moves) {
    static const Button BUTTONS[] = {BUTTON_LEFT, BUTTON_DOWN, BUTTON_RIGHT};
    for (int turn = 0; seat_moves() < moves && seat_phase() == PHASE_PLAYING; turn++) {
        seat_wait(THOUGHT_MS);
        seat_tap(BUTTONS[turn % COUNT_OF(BUTTONS)]);
    }
}

static void start_new_game(void) {
    Setup setup = setup_new(&JARS, 1, 1, 7);
    seat_start(&setup);
}

static void read_back(const Text *replay, Session *session) {
    Refusal refusal;
    assert_true(replay_read(replay->data, replay->length, session, &refusal));
    assert_ptr_equal(session->setup.game, &JARS);
}

TEST(a_session_plays_it_and_takes_moves_back) {
    seat_load("game: jars\nqueue: 2 3 3\nboard:\n34.\n");
    seat_tap(BUTTON_DOWN);
    assert_int_equal(seat_moves(), 0);
    seat_tap(BUTTON_LEFT);
    assert_int_equal(seat_score(), 5);
    assert_int_equal(scene_find_cell(seat_scene(), 1, 0, 0)->value, 4);
    assert_contains(session_status(seat_session()).text, "\"live_buttons\":[\"left\",\"right\"]");
    session_undo(seat_session());
    assert_string_equal(seat_rows().text, "34.");
}

TEST(a_whole_game_sets_a_record_and_its_replay_is_verified) {
    start_new_game();
    play_until(INT32_MAX);
    assert_true(seat_score() > 0);
    assert_int_equal(record_after(seat_session(), NO_RECORD), seat_score());
    Text replay = replay_of(seat_session());
    Session read;
    read_back(&replay, &read);
    assert_same_game(seat_session(), &read);
    assert_int_equal(session_phase(&read), PHASE_OVER);
    session_close(&read);

    Text forged = text_replacing(&replay, "\na b ", "\nb a ");
    Refusal refusal;
    assert_false(replay_read(forged.data, forged.length, &read, &refusal));
    assert_int_equal(refusal.fault, FAULT_DAMAGED);
    session_close(&read);
    text_free(&forged);
    text_free(&replay);
}

TEST(a_save_goes_on_where_it_stopped) {
    start_new_game();
    Text stored = {0};
    play_until(2);
    assert_int_equal(save_write_chunk(seat_session(), &stored), CHUNK_FIRST);
    session_undo(seat_session());
    play_until(4);
    assert_int_equal(save_write_chunk(seat_session(), &stored), CHUNK_NEXT);
    Session resumed;
    Refusal refusal;
    bool was_cut = true;
    assert_true(save_resume(stored.data, stored.length, 0, &resumed, &was_cut, &refusal));
    assert_false(was_cut);
    assert_true(resumed.assisted);
    assert_same_game(seat_session(), &resumed);
    session_close(&resumed);
    text_free(&stored);
}

TEST(the_viewer_seeks_its_moves_and_marks_its_highlights) {
    seat_load("game: jars\nqueue: 1 2 3 1 1\nboard:\n.3.\n");
    play_until(3);
    Text replay = replay_of(seat_session());
    Session watched;
    read_back(&replay, &watched);
    Viewer *viewer = viewer_new(&watched);
    viewer_seek_move(viewer, 1);
    assert_string_equal(position_rows(&JARS, &watched.run.play.position).text, "13.");
    viewer_seek(viewer, viewer->duration);
    assert_string_equal(position_rows(&JARS, &watched.run.play.position).text, "1.3");
    int marked_moves = 0;
    for (int i = 0; i < MAX_MARKS; i++) {
        marked_moves |= viewer->marks[i].highlight != NULL ? 1 << viewer->marks[i].move : 0;
    }
    assert_int_equal(marked_moves, 1 << 2);
    free(viewer);
    session_close(&watched);
    text_free(&replay);
}

TEST(a_simple_player_records_it) {
    Simulation simulation = {.game = &JARS, .player = PLAYER_RANDOM, .max_moves = SOME_MOVES};
    Position end;
    Text replay = {0};
    assert_true(simulate_and_record(&simulation, 3, &end, &replay));
    Session read;
    read_back(&replay, &read);
    assert_true(end.moves > 0);
    assert_string_equal(position_text(&JARS, &read.run.play.position).text,
                        position_text(&JARS, &end).text);
    session_close(&read);
    text_free(&replay);
}

TEST(compare_has_a_row_for_each_move) {
    Board board = board_read("game: jars\nqueue: 2 3\nboard:\n341\n");
    Comparison comparison;
    compare_begin(&comparison, &JARS, &board.position);
    Text table = {0};
    compare_write_json(&comparison, &table);
    assert_string_equal(printed_from(&table).text,
                        "\"moves\":[{\"move\":\"a\",\"legal\":true,\"score\":5,\"over\":false,"
                        "\"filled\":true,\"board\":\".41\"},"
                        "{\"move\":\"c\",\"legal\":true,\"score\":0,\"over\":true,"
                        "\"filled\":false,\"board\":\"343\"}]");
}

static Printed solved(const char *text) {
    Attempt attempt = attempt_read(text);
    Solution solution = solve_puzzle(&attempt.puzzle, NULL, DEFAULT_NODE_BUDGET);
    Text json = {0};
    solution_write_json(&JARS, &solution, &json);
    return printed_from(&json);
}

TEST(the_solver_meets_its_goals_or_proves_that_nothing_does) {
    assert_contains(solved("game: jars\nqueue: 1 3 2 2\ngoal: fill\nboard:\n12.\n").text,
                    "\"moves\":[\"a\",\"a\"]");
    assert_contains(solved("game: jars\nqueue: 1 1 3 2\ngoal: filled 2, dry\nboard:\n12.\n").text,
                    "\"moves\":[\"a\",\"a\",\"b\",\"a\"]");
    assert_contains(solved("game: jars\nqueue: 1 1 3 1\ngoal: dry\nboard:\n12.\n").text,
                    "\"no_solution\"");
}

TEST(the_arena_judges_edits_and_deals_it) {
    Puzzle puzzle = attempt_read("game: jars\nqueue: 2\ngoal: fill\nboard:\n...\n").puzzle;
    Error error;
    assert_true(editor_paint(&puzzle, (EditorCell){2, 0, 0}, "3", &error));
    Session session = {0};
    Arena arena;
    assert_true(arena_open(&arena, &session, &puzzle, 1, 0));
    arena_press(&arena, BUTTON_RIGHT, 0);
    assert_int_equal(arena_verdict(&arena), VERDICT_SOLVED);
    arena_undo(&arena, 0);
    arena_press(&arena, BUTTON_LEFT, 0);
    assert_int_equal(arena_verdict(&arena), VERDICT_OUT_OF_PIECES);
    arena_set_options(&arena, (ArenaOptions){.dealing = true}, 0);
    assert_int_equal(session.run.play.position.queue.length, 2);
    assert_int_equal(arena_verdict(&arena), VERDICT_OPEN);
    arena_close(&arena);
    session_close(&session);
}

TEST(a_refusal_lists_all_of_its_modes) {
    int variant = 0;
    Error error;
    assert_false(game_find_variant(&JARS, span_of("fancy"), span_of(""), &variant, &error));
    assert_contains(error.message, "the modes are plainer, plain");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_session_plays_it_and_takes_moves_back),
        cmocka_unit_test(a_whole_game_sets_a_record_and_its_replay_is_verified),
        cmocka_unit_test(a_save_goes_on_where_it_stopped),
        cmocka_unit_test(the_viewer_seeks_its_moves_and_marks_its_highlights),
        cmocka_unit_test(a_simple_player_records_it),
        cmocka_unit_test(compare_has_a_row_for_each_move),
        cmocka_unit_test(the_solver_meets_its_goals_or_proves_that_nothing_does),
        cmocka_unit_test(the_arena_judges_edits_and_deals_it),
        cmocka_unit_test(a_refusal_lists_all_of_its_modes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
