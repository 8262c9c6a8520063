// The viewer: any seek equals straight playback, and watching changes nothing.
#include "app/replay/viewer.h"
#include "app/session_json.h"
#include "formats/replay.h"
#include "games/stones/game.h"
#include "sim/records.h"
#include "support/games.h"
#include "support/scene_checks.h"
#include "support/seat.h"
#include "tools/simulate.h"

static const char *const REPLAYS[] = {
    "stones-rush.tsubu",      "stones-classic-bot.tsubu", "stones-unfinished.tsubu",
    "blocks-marathon.tsubu",  "blocks-sprint.tsubu",      "blocks-ultra-bot.tsubu",
    "cube-3x3x3-party.tsubu", "cube-position.tsubu",      "cube-4x4x4-classic-bot.tsubu",
};

typedef struct {
    Session session;
    Viewer *viewer;
    Position end; // as the replay verified
} Screen;

static void open_text(Screen *screen, Text text) {
    Refusal refusal;
    assert_true(replay_read(text.data, text.length, &screen->session, &refusal));
    text_free(&text);
    screen->end = screen->session.run.play.position;
    screen->viewer = viewer_new(&screen->session);
}

static void open_golden(Screen *screen, const char *name) {
    open_text(screen, golden_file(name));
}

static void close_screen(Screen *screen) {
    free(screen->viewer);
    session_close(&screen->session);
}

static Millis time_on(const Screen *screen) {
    return screen->session.run.play.clock;
}

static int moving(const Screen *screen) {
    Scene scene;
    session_draw(&screen->session, &scene);
    return scene.moving;
}

static void assert_same_picture(const Screen *a, const Screen *b) {
    static Scene scenes[2];
    session_draw(&a->session, &scenes[0]);
    session_draw(&b->session, &scenes[1]);
    assert_scene_in_bounds(&scenes[0]);
    assert_int_equal(scenes[0].count, scenes[1].count);
    assert_memory_equal(scenes[0].sprites, scenes[1].sprites,
                        (size_t)scenes[0].count * sizeof(Sprite));
    assert_same_game(&a->session, &b->session);
}

TEST(any_seek_equals_straight_playback) {
    Random random = {1};
    for (int i = 0; i < COUNT_OF(REPLAYS); i++) {
        Screen straight;
        Screen seeking;
        open_golden(&straight, REPLAYS[i]);
        open_golden(&seeking, REPLAYS[i]);
        Millis now = 5000;
        viewer_play(straight.viewer, now);
        while (!straight.session.paused) {
            viewer_set_speed(straight.viewer, random_below(&random, 1500));
            now += random_below(&random, 200);
            viewer_advance(straight.viewer, now);
            viewer_seek(seeking.viewer, random_below(&random, (int)seeking.viewer->duration));
            viewer_seek(seeking.viewer, time_on(&straight));
            assert_null(effects_take_cue(&seeking.session.run.play.effects));
            assert_same_picture(&straight, &seeking);
        }
        const Play *play = &straight.session.run.play;
        assert_string_equal(position_text(play->game, &play->position).text,
                            position_text(play->game, &straight.end).text);
        assert_int_equal(play->position.score, straight.end.score);
        assert_int_equal(moving(&straight), 0);
        close_screen(&straight);
        close_screen(&seeking);
    }
}

TEST(a_step_stops_where_the_next_move_is_to_be_chosen) {
    for (int i = 0; i < COUNT_OF(REPLAYS); i++) {
        Screen screen;
        open_golden(&screen, REPLAYS[i]);
        const Play *play = &screen.session.run.play;
        Millis later = NEVER;
        for (int move = screen.end.moves; move >= 0; move--) {
            viewer_seek_move(screen.viewer, move);
            assert_int_equal(play->position.moves, move);
            assert_true(time_on(&screen) < later);
            assert_true(play->has_piece || play->game->motion == NULL || move == screen.end.moves);
            later = time_on(&screen);
        }
        viewer_seek_move(screen.viewer, -1);
        assert_int_equal(time_on(&screen), 0);
        viewer_seek_move(screen.viewer, INT32_MAX);
        assert_int_equal(time_on(&screen), screen.viewer->duration);
        close_screen(&screen);
    }
}

TEST(two_moves_in_one_millisecond_are_two_steps) {
    seat_load("game: blocks\nboard:");
    seat_tap(BUTTON_DROP);
    seat_tap(BUTTON_DROP);
    Screen screen;
    open_text(&screen, replay_of(seat_session()));
    for (int move = 0; move <= 2; move++) {
        viewer_seek_move(screen.viewer, move);
        assert_int_equal(screen.session.run.play.position.moves, move);
    }
    close_screen(&screen);
}

TEST(speed_is_exact_and_a_long_gap_does_not_wind_on) {
    Screen screen;
    open_golden(&screen, "blocks-sprint.tsubu");
    assert_int_equal(moving(&screen), 0);
    viewer_set_speed(screen.viewer, 25);
    viewer_play(screen.viewer, 1000);
    for (Millis now = 1001; now <= 2000; now++) {
        viewer_advance(screen.viewer, now);
    }
    assert_int_equal(time_on(&screen), 250);
    assert_int_equal(moving(&screen), 1);
    viewer_advance(screen.viewer, 480 * MINUTE_MS);
    assert_in_range(time_on(&screen), 250, 350);
    viewer_seek(screen.viewer, NEVER);
    viewer_play(screen.viewer, 0);
    assert_int_equal(time_on(&screen), 0);
    close_screen(&screen);
}

TEST(a_viewer_takes_no_input_and_sets_no_record) {
    for (int i = 0; i < COUNT_OF(REPLAYS); i++) {
        Screen screen;
        open_golden(&screen, REPLAYS[i]);
        viewer_seek_move(screen.viewer, 5);
        viewer_play(screen.viewer, 0);
        Printed before = session_state(&screen.session);
        for (Button button = 0; button < BUTTON_COUNT; button++) {
            session_press(&screen.session, button, 100);
        }
        session_undo(&screen.session);
        assert_string_equal(session_state(&screen.session).text, before.text);
        assert_int_equal(record_after(&screen.session, NO_RECORD), NO_RECORD);

        Text original = golden_file(REPLAYS[i]);
        Text written = {0};
        replay_write(&screen.session, screen.viewer->recorded_clock, &written);
        assert_string_equal(written.data, original.data);
        text_free(&original);
        text_free(&written);
        close_screen(&screen);
    }
}

TEST(a_bot_is_watched_past_the_time_limit_that_it_never_had) {
    Simulation simulation = {.game = &STONES, .variant = 1, .max_moves = 400};
    Text text = {0};
    Position end = {0};
    for (uint64_t seed = 1; end.moves < 150; seed++) {
        text_clear(&text);
        assert_true(simulate_and_record(&simulation, seed, &end, &text));
    }
    Screen screen;
    open_text(&screen, text);
    viewer_seek(screen.viewer, NEVER);
    assert_int_equal(screen.session.run.play.position.moves, screen.end.moves);
    assert_true(summary_clock(&screen.session) > STONES.variants[1].time_limit_ms);
    close_screen(&screen);
}

static void assert_best_mark(const char *name, const char *kind, int amount) {
    Screen screen;
    open_golden(&screen, name);
    int best = -1;
    for (const Mark *mark = screen.viewer->marks; mark < screen.viewer->marks + MAX_MARKS; mark++) {
        if (mark->highlight != NULL && strcmp(mark->highlight->name, kind) == 0) {
            best = max_int(best, mark->amount);
            viewer_seek(screen.viewer, mark->time);
            assert_int_equal(screen.session.run.play.position.moves, mark->move);
        }
    }
    assert_int_equal(best, amount);
    close_screen(&screen);
}

TEST(the_timeline_marks_what_each_game_finds_notable) {
    assert_best_mark("stones-standard.tsubu", "chain", 3);
    assert_best_mark("blocks-marathon.tsubu", "four_lines", 4);
    assert_best_mark("blocks-position.tsubu", "perfect_clear", 0);
    assert_best_mark("blocks-spin.tsubu", "spin", 0);
    assert_best_mark("cube-4x4x4-party.tsubu", "merge", 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_seek_equals_straight_playback),
        cmocka_unit_test(a_step_stops_where_the_next_move_is_to_be_chosen),
        cmocka_unit_test(two_moves_in_one_millisecond_are_two_steps),
        cmocka_unit_test(speed_is_exact_and_a_long_gap_does_not_wind_on),
        cmocka_unit_test(a_viewer_takes_no_input_and_sets_no_record),
        cmocka_unit_test(a_bot_is_watched_past_the_time_limit_that_it_never_had),
        cmocka_unit_test(the_timeline_marks_what_each_game_finds_notable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
