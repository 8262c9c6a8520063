// The coach in a live game: the stopped clock, its own moves, what is still possible, and the line
// on the board.
#include "analysis/hint.h"
#include "app/line_preview.h"
#include "formats/replay.h"
#include "formats/save.h"
#include "games/blocks/game.h"
#include "games/stones/game.h"
#include "sim/records.h"
#include "support/games.h"
#include "support/seat.h"

#define EMPTY_STAGE "game: blocks\nqueue: T I O S Z\nboard:\n"

static Move move_named(const char *name) {
    Move move = 0;
    assert_true(seat_play()->game->notation->read_move(span_of(name), &move));
    return move;
}

static bool is_offered(const char *name) {
    Situation situation;
    situation_of_play(&situation, seat_play());
    return move_list_has(&situation.offered, move_named(name));
}

static void check_thinking(const Setup *setup) {
    seat_start(setup);
    assert_true(record_is_ranked(seat_session()));
    session_think(seat_session(), seat_now());
    assert_false(record_is_ranked(seat_session()));
    if (setup->game->motion == NULL) {
        return;
    }
    seat_skip(10 * MINUTE_MS);
    seat_wait(100);
    assert_int_equal(seat_phase(), PHASE_PLAYING);
    assert_int_equal(seat_play()->clock, 0);
    assert_false(seat_scene()->moving);
    int column = seat_piece().x;
    seat_tap(BUTTON_LEFT);
    seat_wait(100);
    assert_int_equal(seat_piece().x, column - 1);
    assert_int_equal(seat_play()->clock, 100);
}

TEST(a_hint_costs_the_record_and_stops_the_clock_until_the_next_press) {
    solo_setups_for_each(check_thinking);
}

TEST(a_hint_lets_go_of_held_keys) {
    seat_load(EMPTY_STAGE);
    seat_press(BUTTON_LEFT);
    session_think(seat_session(), seat_now());
    seat_tap(BUTTON_CLOCKWISE);
    int column = seat_piece().x;
    seat_wait(600);
    assert_int_equal(seat_piece().x, column);
}

TEST(no_piece_locks_by_itself_while_the_coach_plays) {
    Setup setup = setup_new(&BLOCKS, 0, 15, 1);
    seat_start(&setup);
    session_set_piloted(seat_session(), true, seat_now());
    seat_wait(20000);
    assert_int_equal(seat_moves(), 0);
    seat_tap(BUTTON_LEFT);
    assert_false(seat_session()->piloted);
    seat_wait(1000);
    assert_true(seat_moves() > 0);
}

static void place_first_move(void) {
    while (!session_awaits_move(seat_session())) {
        seat_wait(50);
    }
    MoveList legal;
    seat_play()->game->rules->list_moves(&seat_play()->position, MOVES_ALL, &legal);
    session_place(seat_session(), legal.moves[0], seat_now());
}

static void check_recording(const Setup *setup) {
    seat_start(setup);
    for (int i = 0; i < 3; i++) {
        seat_wait(130);
        seat_tap(BUTTON_RIGHT);
        place_first_move();
    }
    assert_true(seat_moves() >= 3);
    Text replay = replay_of(seat_session());
    Text save = {0};
    save_write_chunk(seat_session(), &save);
    Session copies[2];
    Refusal refusal;
    assert_true(replay_read(replay.data, replay.length, &copies[0], &refusal));
    assert_true(save_resume(save.data, save.length, 0, &copies[1], &(bool){0}, &refusal));
    for (int i = 0; i < COUNT_OF(copies); i++) {
        assert_true(copies[i].assisted);
        assert_string_equal(position_text(setup->game, &copies[i].run.play.position).text,
                            position_text(setup->game, &seat_play()->position).text);
        session_close(&copies[i]);
    }
    text_free(&replay);
    text_free(&save);
}

TEST(a_game_shared_with_the_coach_replays_and_resumes) {
    solo_setups_for_each(check_recording);
}

TEST(a_replay_cannot_pass_the_coachs_moves_off_as_unaided) {
    Setup setup = setup_new(&STONES, 0, 1, 1);
    seat_start(&setup);
    place_first_move();
    seat_session()->assisted = false;
    Text replay = replay_of(seat_session());
    assert_contains(replay.data, "unaided");
    Session copy;
    assert_true(replay_read(replay.data, replay.length, &copy, &(Refusal){0}));
    assert_false(record_is_ranked(&copy));
    session_close(&copy);
    text_free(&replay);
}

TEST(a_move_is_placed_only_if_it_is_legal_and_awaited) {
    seat_load("game: stones\nqueue: RR GG\nboard:\nR.....\n");
    session_place(seat_session(), move_named("1l"), seat_now());
    assert_int_equal(seat_moves(), 0);
    session_place(seat_session(), move_named("1u"), seat_now());
    session_place(seat_session(), move_named("6u"), seat_now());
    assert_int_equal(seat_moves(), 1);
}

TEST(after_a_hold_only_the_new_piece_is_advised) {
    seat_load(EMPTY_STAGE);
    assert_true(is_offered("T1u1") && is_offered("hold-I1u1"));
    seat_tap(BUTTON_HOLD);
    assert_true(!is_offered("T1u1") && is_offered("hold-I1u1"));
    seat_load("game: blocks\nqueue: T I\nhold: T\nboard:\n");
    seat_tap(BUTTON_HOLD);
    assert_true(is_offered("T1u1"));
}

TEST(a_place_that_the_piece_has_fallen_past_is_not_advised) {
    seat_load("game: blocks\nqueue: O I\nboard:\n%s", repeat_row("..X.......", 12).text);
    assert_true(is_offered("O1u1"));
    seat_wait(12000);
    assert_true(!is_offered("O1u1") && is_offered("O9u1") && is_offered("hold-I1r1"));
    seat_load("game: stones\nqueue: RG BB\nboard:\n%s", repeat_row("....R.\n....Y.", 4).text);
    assert_true(is_offered("6u"));
    seat_wait(6000);
    assert_true(!is_offered("6u") && is_offered("1u"));
}

static int count_sprites(const Scene *scene, Layer layer, int flags) {
    int count = 0;
    for (int i = 0; i < scene->count; i++) {
        const Sprite *sprite = &scene->sprites[i];
        int look = sprite->flags & (IS_GHOST | IS_ADVISED | IS_FALLING);
        count += sprite->kind == SPRITE_GRAIN && sprite->layer == (int)layer && look == flags;
    }
    return count;
}

static const Scene *foreseen(const char *line, int step) {
    static Scene scene;
    LinePreview line_preview = line_preview_read(seat_play()->game, span_of(line), step);
    line_preview_draw(&line_preview, seat_session(), &scene);
    return &scene;
}

TEST(a_line_is_shown_step_by_step_and_never_played) {
    seat_load(EMPTY_STAGE);
    for (int step = 0; step <= 2; step++) {
        const Scene *scene = foreseen("T1u1 I7u1", step);
        assert_int_equal(count_sprites(scene, LAYER_BOARD, 0), 4 * step);
        assert_int_equal(count_sprites(scene, LAYER_BOARD, IS_GHOST | IS_ADVISED),
                         step < 2 ? 4 : 0);
        // Marathon shows three pieces, and looking ahead uncovers no more.
        assert_int_equal(count_sprites(scene, LAYER_NEXT, 0), 4 * (3 - step));
    }
    assert_int_equal(count_sprites(foreseen("T1u1", 0), LAYER_BOARD, IS_GHOST), 4);
    assert_int_equal(seat_moves(), 0);
}

TEST(the_coach_leaves_a_finished_game_its_record) {
    Setup setup = setup_new(&BLOCKS, 0, 15, 3);
    seat_start(&setup);
    seat_wait(MINUTE_MS);
    assert_int_equal(seat_phase(), PHASE_OVER);
    session_think(seat_session(), seat_now());
    session_set_piloted(seat_session(), true, seat_now());
    assert_true(record_is_ranked(seat_session()));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_costs_the_record_and_stops_the_clock_until_the_next_press),
        cmocka_unit_test(a_hint_lets_go_of_held_keys),
        cmocka_unit_test(no_piece_locks_by_itself_while_the_coach_plays),
        cmocka_unit_test(a_game_shared_with_the_coach_replays_and_resumes),
        cmocka_unit_test(a_replay_cannot_pass_the_coachs_moves_off_as_unaided),
        cmocka_unit_test(a_move_is_placed_only_if_it_is_legal_and_awaited),
        cmocka_unit_test(after_a_hold_only_the_new_piece_is_advised),
        cmocka_unit_test(a_place_that_the_piece_has_fallen_past_is_not_advised),
        cmocka_unit_test(a_line_is_shown_step_by_step_and_never_played),
        cmocka_unit_test(the_coach_leaves_a_finished_game_its_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
