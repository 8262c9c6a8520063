// Hints, a stage at a time, and the coach at the controls.
#include "app/profile/profile.h"
#include "app/support/player.h"
#include "sim/records.h"

enum {
    WHILE_MS = 3000,
};

// A well in the last column, so many rows deep.
static GameController *start_at_well(const char *fields, int rows) {
    Text text = {0};
    text_printf(&text, "game: blocks\n%s\nboard:\n%s", fields, repeat_row("XXXXXXXXX.", rows).text);
    GameController *game =
        player_open(tab, request_of("blocks", .seed = "1", .position = text_string(&text)));
    text_free(&text);
    game_controller_proceed(game, now);
    return game;
}

static void ask(GameController *game, int times) {
    for (int i = 0; i < times; i++) {
        hint_more(&game->hints, now);
    }
}

static Name advised_move(const GameController *game) {
    assert_non_null(hint_best(&game->hints));
    return controller_game(&game->base)->notation->name_move(hint_best(&game->hints)->plan.line[0]);
}

static Millis clock_of(const GameController *game) {
    return controller_play(&game->base)->clock;
}

TEST(a_hint_gives_an_idea_then_the_move_then_its_line) {
    GameController *game = start_at_well("queue: I T S O Z", 4);
    HintController *hints = &game->hints;
    ask(game, 1);
    tab_answer_all();
    assert_int_equal(hints->stage, HINT_IDEA);
    assert_int_equal(game->base.preview.length, 0);
    ask(game, 1);
    assert_int_equal(hints->stage, HINT_MOVE);
    assert_true(game->base.preview.length > 0);
    ask(game, 1);
    assert_int_equal(hints->stage, HINT_LINE);
    for (int step = 0; step < hint_best(hints)->plan.line_length; step++) {
        assert_int_equal(hints->step, step);
        ask(game, 1);
    }
    assert_true(hint_is_at_end(hints));
    ask(game, 1);
    assert_int_equal(hints->step, 0);
    assert_searches(0);
    player_leave(game);
}

TEST(the_clock_waits_until_the_player_steers_or_puts_the_hint_away) {
    GameController *game = start_at_well("queue: I T S O Z", 4);
    ask(game, 4);
    tab_answer_all();
    ask(game, 1);
    player_wait(&game->base, WHILE_MS);
    assert_int_equal(clock_of(game), 0);
    player_tap(&game->base, BUTTON_RIGHT);
    assert_int_equal(game->hints.step, 0);
    player_wait(&game->base, 100);
    assert_int_equal(clock_of(game), 100);
    ask(game, 1);
    hint_dismiss(&game->hints, now);
    player_wait(&game->base, 100);
    assert_int_equal(clock_of(game), 200);
    assert_int_equal(game->hints.stage, HINT_NONE);
    assert_int_equal(game->base.preview.length, 0);
    player_leave(game);
}

TEST(a_move_puts_the_hint_away_and_calls_off_its_search) {
    GameController *game = start_at_well("queue: I T S O Z", 4);
    ask(game, 2);
    assert_searches(1);
    player_tap(&game->base, BUTTON_DROP);
    assert_int_equal(game->hints.stage, HINT_NONE);
    assert_searches(0);
    player_leave(game);
}

TEST(a_hint_that_says_to_hold_outlasts_the_hold) {
    GameController *game = start_at_well("queue: S T O Z L\nhold: I", 12);
    ask(game, 2);
    tab_answer_all();
    assert_string_equal(advised_move(game).text, "hold-I10r1");
    player_tap(&game->base, BUTTON_HOLD);
    assert_searches(0);
    assert_string_equal(advised_move(game).text, "hold-I10r1");
    assert_true(game->base.preview.length > 0);
    player_leave(game);
}

TEST(a_hold_against_the_advice_gets_a_hint_for_the_new_piece) {
    for (int answers_first = 0; answers_first <= 1; answers_first++) {
        device_replace();
        GameController *game = start_at_well("queue: I T S O Z", 12);
        ask(game, 2);
        if (answers_first) {
            tab_answer_all();
            assert_string_equal(advised_move(game).text, "I10r1");
        }
        player_tap(&game->base, BUTTON_HOLD);
        tab_answer_all();
        assert_int_equal(game->hints.stage, HINT_MOVE);
        assert_contains(advised_move(game).text, "hold-T");
        player_leave(game);
    }
}

TEST(a_hint_can_be_asked_for_again_after_the_coach_has_failed) {
    GameController *game = start_at_well("queue: S T O Z L\nhold: I", 12);
    ask(game, 1);
    tab_fail_search();
    assert_notice(NOTICE_COACH_FAILED);
    assert_int_equal(game->hints.stage, HINT_NONE);
    ask(game, 2);
    tab_answer_all();
    assert_string_equal(advised_move(game).text, "hold-I10r1");
    player_leave(game);
}

TEST(a_deeper_answer_replaces_a_hint_unless_it_is_being_followed) {
    for (int steers = 0; steers <= 1; steers++) {
        device_replace();
        GameController *game = start_at_well("queue: I T S O Z", 4);
        ask(game, 2);
        tab_answer(1);
        assert_int_equal(game->hints.advice.effort, EFFORT_FAST);
        if (steers) {
            player_tap(&game->base, BUTTON_RIGHT);
        }
        tab_answer_all();
        assert_int_equal(game->hints.advice.effort, steers ? EFFORT_FAST : EFFORT_NORMAL);
        player_leave(game);
    }
}

static void watch_until(GameController *game, int moves) {
    while (moves_of(&game->base) < moves) {
        tab_answer_all();
        player_wait(&game->base, 50);
    }
}

static GameController *watch(GameRequest request) {
    GameController *game = malloc(sizeof *game);
    assert_non_null(game);
    game_controller_watch(game, &tab->app, &request, now);
    game->autoplay.pace = &PACES[PACE_COUNT - 1];
    return game;
}

TEST(the_coach_plays_until_the_player_takes_over) {
    for (int i = 0; i < GAME_COUNT; i++) {
        device_replace();
        GameController *game = watch(request_of(GAMES[i]->name, .seed = "2"));
        watch_until(game, 4);
        assert_int_equal(count_saves(), 0);
        game_controller_set_piloted(game, false, now);
        player_wait(&game->base, 500);
        assert_searches(0);
        assert_moves(game, 4);
        game_controller_set_piloted(game, true, now);
        watch_until(game, 5);
        player_tap(&game->base, BUTTON_LEFT);
        assert_false(game->base.session->piloted);
        int moves = moves_of(&game->base);
        game = player_reopen(game);
        assert_moves(game, moves);
        assert_int_equal(profile_best(&tab->app, GAMES[i], 0), NO_RECORD);
        player_leave(game);
    }
}

TEST(the_coach_shows_each_move_for_as_long_as_its_pace_says) {
    GameController *game = watch(request_of("blocks"));
    game->autoplay.pace = USUAL_PACE;
    tab_answer_all();
    assert_int_equal(game->base.preview.length, 1);
    assert_int_equal(controller_time_to_wake(&game->base, now), USUAL_PACE->delay_ms);
    player_wait(&game->base, USUAL_PACE->delay_ms - 1);
    assert_moves(game, 0);
    player_wait(&game->base, 1);
    assert_moves(game, 1);
    tab_fail_search();
    assert_false(game->base.session->piloted);
    player_leave(game);
}

TEST(watching_leaves_the_players_own_game_as_it_was) {
    GameController *game = player_open(tab, request_of("blocks"));
    player_move(game, 2);
    Printed board = board_of(&game->base);
    player_leave(game);
    game = watch(request_of("blocks"));
    watch_until(game, 3);
    game_controller_restart(game, now);
    watch_until(game, 1);
    game = player_reopen(game);
    assert_board(game, board);
    assert_false(game->has_interrupted);
    assert_int_equal(count_past_games(), 0);
    player_leave(game);
}

static GameController *start_flat_cube(void) {
    const char *position = "game: cube\nsize: 4x4x1\nboard:\n. . . .\n. . . .\n. . . .\n2 4 8 2";
    return player_open(tab, request_of("cube", .seed = "1", .position = position));
}

TEST(a_deeper_answer_replaces_a_cubes_hint_unless_its_line_is_being_walked) {
    for (int walks = 0; walks <= 1; walks++) {
        GameController *game = start_flat_cube();
        ask(game, 3);
        tab_answer(1);
        hint_show_step(&game->hints, walks, now);
        tab_answer_all();
        assert_int_equal(game->hints.advice.effort, walks ? EFFORT_FAST : EFFORT_NORMAL);
        player_leave(game);
    }
}

TEST(a_slide_that_moves_nothing_leaves_the_hint_where_it_is) {
    GameController *game = start_flat_cube();
    ask(game, 3);
    tab_answer(1);
    ask(game, 1);
    player_tap(&game->base, BUTTON_DOWN);
    assert_moves(game, 0);
    assert_int_equal(game->hints.stage, HINT_LINE);
    assert_int_equal(game->hints.step, 1);
    player_leave(game);
}

TEST(a_paused_game_gives_no_hint_and_still_counts) {
    GameController *game = player_open(tab, request_of("blocks"));
    player_move(game, 1);
    controller_pause(&game->base, now);
    ask(game, 1);
    hint_show_step(&game->hints, 1, now);
    assert_int_equal(game->hints.stage, HINT_NONE);
    assert_searches(0);
    assert_true(game_controller_standing(game).is_ranked);
    player_leave(game);
}

TEST(a_hint_goes_when_the_time_is_up) {
    GameController *game = player_open(tab, request_of("blocks", "ultra", .seed = "1"));
    controller_set_preference(&game->base, COUNTDOWN_SECONDS, 0);
    game_controller_proceed(game, now);
    Millis nearly_up = play_variant(controller_play(&game->base))->time_limit_ms - 10;
    while (clock_of(game) < nearly_up) {
        assert_phase(game, PHASE_PLAYING);
        // To each wall in turn, so that the stack stays low.
        player_tap(&game->base, moves_of(&game->base) % 2 == 0 ? BUTTON_LEFT : BUTTON_RIGHT);
        player_wait(&game->base, min_millis(SECOND_MS, nearly_up - clock_of(game)));
    }
    int moves = moves_of(&game->base);
    ask(game, 1);
    player_tap(&game->base, BUTTON_LEFT);
    assert_int_equal(game->hints.stage, HINT_IDEA);
    player_wait(&game->base, 20);
    assert_phase(game, PHASE_OVER);
    assert_moves(game, moves);
    assert_int_equal(game->hints.stage, HINT_NONE);
    assert_searches(0);
    player_leave(game);
}

TEST(the_coach_hides_no_cube_behind_a_ghost_and_hands_back_a_game_that_it_has_no_move_for) {
    GameController *game = watch(request_of("cube", .size = "4x4x1"));
    game->autoplay.pace = USUAL_PACE;
    tab_answer_all();
    assert_int_equal(game->autoplay.state, AUTOPLAY_SHOWING);
    assert_int_equal(game->base.preview.length, 0);
    player_wait(&game->base, USUAL_PACE->delay_ms);
    assert_moves(game, 1);
    static const Answer NO_MOVE = {.is_last = true};
    app_take_answer(&tab->app, game->autoplay.search.id, &NO_MOVE, now);
    assert_false(game->base.session->piloted);
    player_leave(game);
}

TEST(the_music_follows_the_phase) {
    GameController *game = player_open(tab, request_of("blocks"));
    player_move(game, 1);
    assert_ptr_equal(tab->music.game, controller_game(&game->base));
    assert_true(tab->cues > 0);
    controller_pause(&game->base, now);
    tab_settle(tab);
    assert_true(tab->music.paused);
    player_lose(game);
    assert_null(tab->music.game);
    player_leave(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(a_hint_gives_an_idea_then_the_move_then_its_line),
        device_test(the_clock_waits_until_the_player_steers_or_puts_the_hint_away),
        device_test(a_move_puts_the_hint_away_and_calls_off_its_search),
        device_test(a_hint_that_says_to_hold_outlasts_the_hold),
        device_test(a_hold_against_the_advice_gets_a_hint_for_the_new_piece),
        device_test(a_hint_can_be_asked_for_again_after_the_coach_has_failed),
        device_test(a_deeper_answer_replaces_a_hint_unless_it_is_being_followed),
        device_test(the_coach_plays_until_the_player_takes_over),
        device_test(the_coach_shows_each_move_for_as_long_as_its_pace_says),
        device_test(watching_leaves_the_players_own_game_as_it_was),
        device_test(the_music_follows_the_phase),
        device_test(a_deeper_answer_replaces_a_cubes_hint_unless_its_line_is_being_walked),
        device_test(a_slide_that_moves_nothing_leaves_the_hint_where_it_is),
        device_test(a_paused_game_gives_no_hint_and_still_counts),
        device_test(a_hint_goes_when_the_time_is_up),
        device_test(
            the_coach_hides_no_cube_behind_a_ghost_and_hands_back_a_game_that_it_has_no_move_for),
    };
    return run_in_browser(tests);
}
