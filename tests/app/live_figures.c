// The figures beside a game outside a race, and ghosts that have little to show.
#include "app/play/ghost.h"
#include "app/support/player.h"
#include "support/games.h"

static GameController *start(GameRequest request) {
    GameController *game = player_choose(tab, request, (GameChoice){.is_new = true});
    game_controller_proceed(game, now);
    return game;
}

// Free it afterwards.
static Text record(GameRequest request, int moves) {
    GameController *game = start(request);
    player_move(game, moves);
    Text replay = replay_of(game->base.session);
    player_leave(game);
    return replay;
}

static void open_ghost(Ghost *ghost, GameController *game, Text replay) {
    Refusal refusal;
    assert_true(ghost_open(ghost, game, span_of(replay.data), &refusal));
    text_free(&replay);
}

static Facts figures_after_a_move(const char *name) {
    GameController *game = start(request_of(name));
    player_move(game, 1);
    Facts figures = {0};
    run_log_add_figures(game_controller_log(game), &figures);
    player_leave(game);
    return figures;
}

TEST(stones_has_a_pace_but_no_finesse_and_the_cube_has_neither) {
    Facts stones = figures_after_a_move("stones");
    assert_true(facts_find(&stones, "pace")->number > 0);
    assert_null(facts_find(&stones, "finesse_faults"));
    assert_null(facts_find(&stones, "attack_rate"));
    assert_int_equal(figures_after_a_move("cube").count, 0);
}

TEST(outside_a_race_progress_is_the_score) {
    GameController *game = start(request_of("blocks", "marathon"));
    player_move(game, 2);
    assert_true(score_of(game) > 0);
    assert_int_equal(run_log_progress(game_controller_log(game)), score_of(game));
    player_leave(game);
}

TEST(a_race_with_no_move_has_no_split_and_no_pace) {
    GameController *game = start(request_of("blocks", "sprint"));
    const RunLog *log = game_controller_log(game);
    Text splits = {0};
    run_log_write_splits_json(log, NULL, &splits);
    assert_string_equal(printed_from(&splits).text, "[]");
    int pace = -1;
    run_log_pace(log, &pace, 1);
    assert_int_equal(pace, 0);
    player_leave(game);
}

TEST(a_player_who_has_passed_the_ghosts_last_line_leads_by_lines_and_not_by_time) {
    Text replay = record(request_of("blocks", "sprint"), 1);
    const char *position = "game: blocks\nmode: sprint\nqueue: I\nboard:\nXXX....XXX";
    GameController *game = start(request_of("blocks", .position = position));
    Ghost ghost;
    open_ghost(&ghost, game, replay);
    Lead level = ghost_lead(&ghost);
    assert_true(level.has_time && level.time == 0 && level.progress == 0);
    player_move(game, 1);
    ghost_follow(&ghost);
    Lead lead = ghost_lead(&ghost);
    assert_int_equal(lead.progress, 1);
    assert_false(lead.has_time);
    ghost_close(&ghost);
    player_leave(game);
}

TEST(a_cubes_ghost_stays_at_its_last_move) {
    Text replay = record(request_of("cube"), 2);
    GameController *game = start(request_of("cube"));
    Ghost ghost;
    open_ghost(&ghost, game, replay);
    for (int moves = 1; moves <= 3; moves++) {
        player_move(game, 1);
        ghost_follow(&ghost);
        assert_int_equal(ghost.session.run.play.position.moves, min_int(moves, 2));
    }
    ghost_close(&ghost);
    player_leave(game);
}

TEST(a_replay_of_another_game_or_a_cut_one_is_no_ghost) {
    Text replay = record(request_of("stones"), 1);
    GameController *game = start(request_of("blocks"));
    Ghost ghost;
    Refusal refusal;
    assert_false(ghost_open(&ghost, game, span_of(replay.data), &refusal));
    assert_contains(refusal.error.message, "another game");
    assert_false(ghost_open(&ghost, game, (Span){replay.data, replay.length / 2}, &refusal));
    text_free(&replay);
    player_leave(game);
}

TEST(taking_the_ghosts_deal_restarts_only_a_game_that_is_not_on_it_yet) {
    GameController *game = start(request_of("cube"));
    const char *const seeds[] = {"7", "7", "8"};
    const int moves_kept[] = {0, 1, 0};
    for (int i = 0; i < COUNT_OF(seeds); i++) {
        player_move(game, 1 - moves_of(&game->base));
        Setup setup = request_of("cube", .seed = seeds[i]).setup;
        game_controller_copy_deal(game, &setup, now);
        assert_moves(game, moves_kept[i]);
        assert_int_equal(game->base.session->setup.seed, setup.seed);
    }
    player_leave(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(stones_has_a_pace_but_no_finesse_and_the_cube_has_neither),
        device_test(outside_a_race_progress_is_the_score),
        device_test(a_race_with_no_move_has_no_split_and_no_pace),
        device_test(a_player_who_has_passed_the_ghosts_last_line_leads_by_lines_and_not_by_time),
        device_test(a_cubes_ghost_stays_at_its_last_move),
        device_test(a_replay_of_another_game_or_a_cut_one_is_no_ghost),
        device_test(taking_the_ghosts_deal_restarts_only_a_game_that_is_not_on_it_yet),
    };
    return run_in_browser(tests);
}
