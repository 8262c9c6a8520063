// Against the clock: the countdown, the guards on keys, live figures, and ghosts.
#include "app/play/ghost.h"
#include "app/support/player.h"
#include "formats/replay.h"
#include "support/games.h"

static GameController *start(GameRequest request, int countdown) {
    GameController *game = player_open(tab, request);
    controller_set_preference(&game->base, COUNTDOWN_SECONDS, countdown);
    game_controller_proceed(game, now);
    return game;
}

static int column_of(const GameController *game) {
    const Play *play = controller_play(&game->base);
    Position seen;
    Facts facts = {0};
    play->game->motion->observe(play, &seen, &facts);
    const Fact *piece = facts_find(&facts, "piece");
    int column = piece->items[0];
    for (int i = 2; i < piece->item_count; i += 2) {
        column = min_int(column, piece->items[i]);
    }
    return column;
}

static void assert_replays(const GameController *game) {
    Text replay = replay_of(game->base.session);
    Session read;
    Refusal refusal;
    assert_true(replay_read(replay.data, replay.length, &read, &refusal));
    assert_same_game(&read, game->base.session);
    session_close(&read);
    text_free(&replay);
}

TEST(the_clock_waits_for_the_countdown_and_so_does_a_drop) {
    GameController *game = start(request_of("blocks", "sprint"), 3);
    const Session *session = game->base.session;
    player_tap(&game->base, BUTTON_DROP);
    player_wait(&game->base, 1000);
    controller_pause(&game->base, now);
    player_wait(&game->base, 5000);
    Millis left = session->countdown;
    Run spare;
    assert_in_range(left, 1900, 2000);
    assert_false(session_shown_play(session, &spare)->has_piece);
    game_controller_proceed(game, now);
    player_wait(&game->base, left + 250);
    assert_int_equal(run_time(&session->run), 250);
    assert_moves(game, 0);
    player_leave(game);
    game = start(request_of("blocks", "marathon"), 3);
    assert_int_equal(game->base.session->countdown, 0);
    player_leave(game);
}

TEST(a_direction_held_through_a_restart_and_its_countdown_is_charged) {
    GameController *game = start(request_of("blocks", "sprint"), 1);
    controller_set_handling(&game->base, ARR_MS, 0);
    player_wait(&game->base, 1500);
    controller_press(&game->base, BUTTON_LEFT, now);
    game_controller_restart(game, now);
    player_wait(&game->base, 1002);
    assert_int_equal(column_of(game), 0);
    controller_release(&game->base, BUTTON_LEFT, now);
    controller_press(&game->base, BUTTON_RIGHT, now);
    player_wait(&game->base, 100);
    assert_int_equal(column_of(game), 1);
    assert_replays(game);
    player_leave(game);
}

TEST(a_drop_that_bounces_is_one_drop) {
    GameController *game = start(request_of("blocks"), 0);
    controller_set_preference(&game->base, DROP_GAP_MS, PREFERENCE_RANGES[DROP_GAP_MS].usual);
    for (int i = 0; i < 2; i++) {
        controller_press(&game->base, BUTTON_DROP, now);
        controller_release(&game->base, BUTTON_DROP, now);
        player_wait(&game->base, 15);
    }
    assert_moves(game, 1);
    player_wait(&game->base, 50);
    player_tap(&game->base, BUTTON_DROP);
    assert_moves(game, 2);
    player_leave(game);
}

TEST(a_held_soft_drop_can_be_made_to_stop_at_the_next_piece) {
    for (int ends = 0; ends <= 1; ends++) {
        GameController *game =
            player_choose(tab, request_of("stones"), (GameChoice){.is_new = true});
        controller_set_handling(&game->base, SOFT_DROP_ENDS, ends);
        game_controller_proceed(game, now);
        controller_press(&game->base, BUTTON_DOWN, now);
        player_wait(&game->base, 2000);
        assert_int_equal(moves_of(&game->base) == 1, ends);
        assert_replays(game);
        player_leave(game);
    }
}

TEST(stones_drop_at_once_only_in_classic_and_by_choice) {
    const struct {
        const char *mode;
        int is_wanted;
        int moves;
    } cases[] = {{"classic", 0, 0}, {"standard", 1, 0}, {"classic", 1, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        GameController *game = start(request_of("stones", cases[i].mode), 0);
        controller_set_preference(&game->base, INSTANT_DROP, cases[i].is_wanted);
        player_tap(&game->base, BUTTON_DROP);
        assert_moves(game, cases[i].moves);
        assert_replays(game);
        player_leave(game);
    }
}

TEST(the_figures_count_keys_faults_and_pace) {
    GameController *game = start(request_of("blocks", "sprint"), 0);
    player_tap(&game->base, BUTTON_LEFT);
    player_tap(&game->base, BUTTON_RIGHT);
    for (int i = 1; i <= 2; i++) {
        player_wait(&game->base, 400 * i - run_time(&game->base.session->run));
        player_tap(&game->base, BUTTON_DROP);
        game_controller_log(game);
    }
    Facts figures = {0};
    run_log_add_figures(game_controller_log(game), &figures);
    assert_int_equal(facts_find(&figures, "pace")->number, 250);
    assert_int_equal(facts_find(&figures, "keys_a_piece")->number, 200);
    assert_int_equal(facts_find(&figures, "finesse_faults")->number, 2);
    int paces[3];
    run_log_pace(game_controller_log(game), paces, COUNT_OF(paces));
    assert_in_range(paces[1], 245, 255);
    player_leave(game);
}

static void open_ghost(Ghost *ghost, GameController *game, const char *file) {
    Text replay = golden_file(file);
    Refusal refusal;
    assert_true(ghost_open(ghost, game, span_of(replay.data), &refusal));
    text_free(&replay);
}

TEST(a_ghost_keeps_to_the_clock_and_a_player_who_waits_falls_behind) {
    GameController *game = start(request_of("blocks", "sprint"), 0);
    Ghost ghost;
    open_ghost(&ghost, game, "blocks-sprint.tsubu");
    Millis first_line = run_log_time_of(&ghost.log, 1);
    player_wait(&game->base, first_line + 700);
    ghost_follow(&ghost);
    Lead lead = ghost_lead(&ghost);
    assert_int_equal(ghost.session.run.play.clock, first_line + 700);
    assert_true(lead.has_time && lead.progress < 0);
    assert_int_equal(lead.time, -700);
    Text splits = {0};
    run_log_write_splits_json(&ghost.log, NULL, &splits);
    assert_contains(printed_from(&splits).text, "},{\"progress\":40,\"time\":");
    ghost_close(&ghost);
    player_leave(game);
}

TEST(on_the_ghosts_deal_the_same_moves_tie_and_set_no_record) {
    GameRequest request = request_of("cube");
    GameController *game = player_open(tab, request);
    Ghost ghost;
    open_ghost(&ghost, game, "cube-3x3x3-classic.tsubu");
    ghost_share_deal(&ghost, now);
    game_controller_restart(game, now);
    assert_false(game_controller_standing(game).is_ranked);
    for (int i = 0; i < 20; i++) {
        session_place(game->base.session, ghost.session.journal.inputs[i].subject, now);
        ghost_follow(&ghost);
        assert_int_equal(ghost_lead(&ghost).progress, 0);
    }
    assert_true(score_of(game) > 0);
    ghost_close(&ghost);
    player_leave(game);
    assert_int_equal(best_of(request), 0);
}

TEST(a_replay_of_another_mode_or_without_a_clock_is_no_ghost) {
    const char *const files[] = {"blocks-ultra.tsubu", "blocks-sprint-bot.tsubu"};
    GameController *game = player_open(tab, request_of("blocks", "sprint"));
    for (int i = 0; i < COUNT_OF(files); i++) {
        Text replay = golden_file(files[i]);
        Ghost ghost;
        Refusal refusal;
        assert_false(ghost_open(&ghost, game, span_of(replay.data), &refusal));
        text_free(&replay);
    }
    player_leave(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(the_clock_waits_for_the_countdown_and_so_does_a_drop),
        device_test(a_direction_held_through_a_restart_and_its_countdown_is_charged),
        device_test(a_drop_that_bounces_is_one_drop),
        device_test(a_held_soft_drop_can_be_made_to_stop_at_the_next_piece),
        device_test(stones_drop_at_once_only_in_classic_and_by_choice),
        device_test(the_figures_count_keys_faults_and_pace),
        device_test(a_ghost_keeps_to_the_clock_and_a_player_who_waits_falls_behind),
        device_test(on_the_ghosts_deal_the_same_moves_tie_and_set_no_record),
        device_test(a_replay_of_another_mode_or_without_a_clock_is_no_ghost),
    };
    return run_in_browser(tests);
}
