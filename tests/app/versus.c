// A match as a player has it: rounds, pauses, reloads, the history, and the rating.
#include "app/support/versus.h"
#include "app/profile/deletion.h"
#include "app/profile/past_games.h"
#include "app/replay/viewer_controller.h"
#include "app/versus/match_json.h"
#include "base/glicko.h"
#include "formats/match_file.h"
#include "formats/replay.h"
#include "games/blocks/game.h"
#include "games/stones/game.h"
#include "sim/match_playback.h"
#include "support/matches.h"

#include <jansson.h>

enum {
    FRAME_MS = 50,
};

static json_t *state_of(const MatchController *match) {
    Text text = {0};
    text_add_char(&text, '{');
    match_write_state(match, &text);
    text_add_char(&text, '}');
    json_t *state = json_loads(text.data, 0, NULL);
    text_free(&text);
    return state;
}

static void assert_state(const MatchController *match, const char *key, const char *expected) {
    json_t *state = state_of(match);
    char *found = json_dumps(json_object_get(state, key), JSON_ENCODE_ANY);
    assert_string_equal(found, expected);
    free(found);
    json_decref(state);
}

static Millis clock_of(const MatchController *match) {
    return match_log_round(match_controller_log(match))->clock;
}

TEST(a_match_counts_down_plays_its_rounds_and_goes_to_the_history) {
    MatchController *match = versus_open("blocks", "level:1", "");
    assert_state(match, "phase", "\"title\"");
    match_controller_proceed(match, now);
    assert_state(match, "countdown", "1000");
    assert_state(match, "piece", "null");
    versus_lose_round(match, SIDE_LEFT);
    assert_int_equal(match->stage, STAGE_BETWEEN);
    assert_state(match, "phase", "\"playing\"");
    assert_state(match, "winner", "null");
    match_controller_proceed(match, now);
    assert_int_equal(match->stage, STAGE_BETWEEN);
    versus_wait(match, BETWEEN_ROUNDS_MS);
    assert_state(match, "moves", "0");
    versus_lose_round(match, SIDE_LEFT);
    assert_state(match, "phase", "\"over\"");
    assert_state(match, "winner", "\"right\"");
    tab_settle(tab);
    assert_int_equal(count_past_games(), 1);
    assert_int_equal(count_saves(), 0);

    Recording recording;
    assert_true(past_game_read(&tab->app, &match->past_game, &recording));
    assert_int_equal(match_log_wins(&recording.match, SIDE_RIGHT), 2);
    recording_close(&recording);
    match_controller_proceed(match, now);
    assert_int_equal(match->stage, STAGE_ROUND);
    versus_leave(match);
    assert_int_equal(count_past_games(), 1);
    assert_no_notice();
}

TEST(a_rival_keeps_its_pace_and_stands_still_in_a_pause) {
    MatchController *match = versus_open("blocks", "level:3", "1");
    Millis move_ms = BLOCKS.versus->rivals[2].move_ms;
    match_controller_proceed(match, now);
    versus_wait(match, SECOND_MS + 10 * move_ms);
    assert_in_range(moves_of(versus_seat(match, SIDE_RIGHT)), 8, 11);
    Millis clock = clock_of(match);
    controller_pause(versus_seat(match, SIDE_LEFT), now);
    versus_wait(match, 5 * SECOND_MS);
    match_controller_proceed(match, now);
    versus_wait(match, 100);
    assert_int_equal(clock_of(match), clock + 100);
    now += MINUTE_MS;
    versus_wait(match, FRAME_MS);
    assert_state(match, "phase", "\"paused\"");
    assert_int_equal(clock_of(match), clock + 100);
    versus_leave(match);
}

TEST(a_late_answer_is_dropped_and_its_search_is_not_cancelled) {
    MatchController *match = versus_open("stones", "level:2", "1");
    match_controller_proceed(match, now);
    while (moves_of(versus_seat(match, SIDE_RIGHT)) == 0 ||
           !controller_play(versus_seat(match, SIDE_RIGHT))->has_piece) {
        player_wait(versus_seat(match, SIDE_LEFT), FRAME_MS);
    }
    assert_searches(1);
    int late = tab->searches[0].id;
    tab_answer(1);
    assert_searches(1);
    assert_int_not_equal(tab->searches[0].id, late);
    assert_true(bot_needs_move(&match->opponent.bot, match_controller_log(match)));
    versus_leave(match);
}

TEST(a_match_waits_for_a_rival_whose_mind_has_failed) {
    MatchController *match = versus_open("blocks", "level:2", "1");
    match_controller_proceed(match, now);
    tab_fail_search();
    assert_true(match->paused);
    assert_notice(NOTICE_COACH_FAILED);
    assert_searches(0);
    match_controller_proceed(match, now);
    versus_wait(match, 6 * SECOND_MS);
    assert_true(moves_of(versus_seat(match, SIDE_RIGHT)) > 0);
    versus_leave(match);
}

TEST(a_match_survives_a_reload_in_a_round_and_between_rounds) {
    MatchController *match = versus_open("blocks", "level:2", "");
    match_controller_proceed(match, now);
    versus_lose_round(match, SIDE_LEFT);
    versus_leave(match);
    match = versus_open("blocks", "level:2", "");
    assert_true(match->paused && match->stage == STAGE_BETWEEN);
    match_controller_proceed(match, now);
    versus_wait(match, 5 * SECOND_MS);
    player_tap(versus_seat(match, SIDE_LEFT), BUTTON_DROP);
    controller_press(versus_seat(match, SIDE_LEFT), BUTTON_LEFT, now);
    versus_wait(match, 2 * SECOND_MS + FRAME_MS);
    Printed rival = board_of(versus_seat(match, SIDE_RIGHT));
    versus_leave(match);

    MatchController *other = versus_open("blocks", "level:3", "");
    assert_int_equal(other->stage, STAGE_TITLE);
    versus_leave(other);
    match = versus_open("blocks", "level:2", "");
    assert_state(match, "phase", "\"paused\"");
    assert_state(match, "moves", "1");
    assert_string_equal(board_of(versus_seat(match, SIDE_RIGHT)).text, rival.text);
    assert_int_equal(match->table.seats[SIDE_LEFT].session.run.auto_repeat.held, 0);
    versus_lose_match(match, SIDE_LEFT);
    assert_int_equal(match_controller_log(match)->round_count, 2);
    versus_leave(match);
    assert_int_equal(count_past_games(), 1);
    assert_int_equal(count_saves(), 0);
    assert_no_notice();
}

TEST(two_on_one_screen_have_their_own_keys_and_handling) {
    MatchController *match = versus_open("blocks", "local", "1");
    controller_set_handling(versus_seat(match, SIDE_RIGHT), DAS_MS, 40);
    match_controller_proceed(match, now);
    versus_wait(match, SECOND_MS);
    player_tap(versus_seat(match, SIDE_RIGHT), BUTTON_DROP);
    assert_int_equal(moves_of(versus_seat(match, SIDE_LEFT)), 0);
    assert_int_equal(moves_of(versus_seat(match, SIDE_RIGHT)), 1);
    assert_int_equal(controller_play(versus_seat(match, SIDE_RIGHT))->handling.values[DAS_MS], 40);
    assert_int_not_equal(controller_play(versus_seat(match, SIDE_LEFT))->handling.values[DAS_MS],
                         40);
    player_tap(versus_seat(match, SIDE_LEFT), BUTTON_DROP);
    versus_lose_match(match, SIDE_RIGHT);
    assert_state(match, "winner", "\"left\"");
    assert_searches(0);
    versus_leave(match);
    assert_int_equal(standings_of(&tab->app, &BLOCKS).matches, 0);
}

static int cues_while_standing(MatchController *match) {
    static Scene scene;
    controller_draw(versus_seat(match, SIDE_LEFT), &scene);
    int before = tab->cues;
    versus_wait(match, 400);
    return tab->cues - before;
}

TEST(a_high_stack_sounds_an_alarm) {
    MatchController *match = versus_open("blocks", "local", "1");
    match_controller_proceed(match, now);
    versus_wait(match, 3 * SECOND_MS);
    assert_int_equal(cues_while_standing(match), 0);
    int alarms = 0;
    while (alarms == 0 && match->stage == STAGE_ROUND) {
        player_tap(versus_seat(match, SIDE_LEFT), BUTTON_DROP);
        alarms = cues_while_standing(match);
    }
    assert_int_equal(alarms, 1);
    assert_in_range(moves_of(versus_seat(match, SIDE_LEFT)), 7, 12);
    assert_int_equal(match->stage, STAGE_ROUND);
    versus_leave(match);
}

TEST(a_restart_keeps_the_match_that_it_ends) {
    MatchController *match = versus_open("blocks", "level:1", "");
    match_controller_proceed(match, now);
    versus_wait(match, SECOND_MS);
    player_tap(versus_seat(match, SIDE_LEFT), BUTTON_DROP);
    match_controller_restart(match, now);
    versus_leave(match);
    assert_int_equal(count_past_games(), 1);
    assert_int_equal(standings_of(&tab->app, &BLOCKS).matches, 0);
}

TEST(matches_and_the_rating_go_into_an_export_and_come_in_once) {
    MatchController *match = versus_open("blocks", "level:1", "");
    versus_lose_match(match, SIDE_LEFT);
    match_controller_proceed(match, now);
    versus_wait(match, SECOND_MS);
    player_tap(versus_seat(match, SIDE_LEFT), BUTTON_DROP);
    versus_leave(match);
    Standings before = standings_of(&tab->app, &BLOCKS);
    assert_int_equal(before.records[0].lost, 1);
    assert_true(before.rating < BLOCKS.versus->rivals[0].rating);
    Text export = player_export();

    device_replace();
    ImportCounts counts = player_import(&export);
    assert_int_equal(counts.added[TALLY_GAMES], 1);
    assert_int_equal(counts.added[TALLY_PLAYING], 1);
    assert_int_equal(standings_of(&tab->app, &BLOCKS).rating, before.rating);
    match = versus_open("blocks", "level:1", "");
    assert_state(match, "moves", "1");
    versus_lose_match(match, SIDE_LEFT);
    versus_leave(match);
    counts = player_import(&export);
    assert_int_equal(counts.added[TALLY_GAMES] + counts.added[TALLY_PLAYING], 0);
    assert_int_equal(delete_everything(&tab->app), 2);
    assert_true(deletion_undo(&tab->app));
    tab_settle(tab);
    assert_int_equal(standings_of(&tab->app, &BLOCKS).records[0].lost, 2);
    text_free(&export);
}

static void assert_shows(ViewerController *viewer, const MatchPlayback *playback, Side side) {
    const Play *shown = controller_play(&viewer->base);
    const Play *played = &playback->match.runs[side].play;
    assert_int_equal(shown->clock, played->clock);
    assert_memory_equal(&shown->position, &played->position, sizeof(Position));
}

TEST(the_viewer_shows_both_boards_as_the_match_had_them) {
    for (const Game *const *game = VERSUS_GAMES; *game != NULL; game++) {
        MatchLog log = match_played(*game, 3, 2, 5, 1);
        Millis length = log.rounds[0].clock;
        ViewerController right;
        ViewerController left;
        assert_true(
            viewer_controller_open_round(&right, &left, &tab->app, &log, 0, SIDE_RIGHT, now));
        viewer_controller_toggle(&right, now);
        for (int step = 0; step < 12; step++) {
            viewer_controller_seek(&right, length * (step * 5 % 12) / 13);
            player_wait(&right.base, FRAME_MS);
            controller_advance(&left.base, now + SECOND_MS);
            MatchPlayback playback;
            match_playback_begin(&playback, &log, 0);
            match_playback_advance(&playback, controller_play(&right.base)->clock);
            assert_shows(&right, &playback, SIDE_RIGHT);
            assert_shows(&left, &playback, SIDE_LEFT);
        }
        controller_close(&right.base, now);
        controller_close(&left.base, now);
        match_log_close(&log);
    }
}

TEST(a_side_of_a_match_is_a_replay_with_its_garbage) {
    for (const Game *const *game = VERSUS_GAMES; *game != NULL; game++) {
        MatchLog log = match_played(*game, 4, 4, 5, 1);
        for (Side side = 0; side < SIDE_COUNT; side++) {
            Text text = {0};
            Session session;
            Refusal refusal;
            match_file_write_side(&log, 0, side, &text);
            assert_true(replay_read(text.data, text.length, &session, &refusal));
            assert_int_equal(session.run.play.garbage.taken, log.rounds[0].totals[side].taken);
            assert_int_equal(session.run.play.position.moves, log.rounds[0].totals[side].moves);
            session_close(&session);
            text_free(&text);
        }
        match_log_close(&log);
    }
}

TEST(a_narrow_first_win_gives_about_the_rating_of_the_rival) {
    for (int level = 1; level <= 8; level++) {
        PastGame won = {
            .result = {&STONES, STONES.versus->variant, .score = 100 * level + 32, .over = true}};
        int rating = standings_in(&(PastGames){&won, 1}, &STONES).rating;
        int theirs = STONES.versus->rivals[level - 1].rating;
        assert_in_range(rating, theirs, theirs + 200);
    }
}

TEST(the_rating_leads_a_player_to_the_rival_of_their_strength) {
    const Rival *rivals = STONES.versus->rivals;
    PastGame list[30];
    PastGames games = {list + COUNT_OF(list), 0};
    assert_int_equal(standings_in(&games, &STONES).suggested, 1);
    while (games.list > list) {
        int level = standings_in(&games, &STONES).suggested;
        int score = 100 * level + (level < 6 ? 20 : level == 6 && games.count % 2 == 0 ? 21 : 12);
        *--games.list =
            (PastGame){.result = {&STONES, STONES.versus->variant, .score = score, .over = true}};
        games.count++;
    }
    Standings standings = standings_in(&games, &STONES);
    assert_in_range(standings.rating, rivals[4].rating, rivals[6].rating);
    assert_in_range(standings.suggested, 5, 7);
}

TEST(glicko_agrees_with_its_authors_example) {
    GlickoGames games[] = {{1400, 30, 1, 0}, {1550, 100, 0, 1}, {1700, 300, 0, 1}};
    Glicko after = glicko_update((Glicko){1500, 200, 0.06}, games, COUNT_OF(games));
    assert_float_equal(after.rating, 1464.06, 0.02);
    assert_float_equal(after.deviation, 151.52, 0.01);
    assert_float_equal(after.volatility, 0.05999, 0.00001);
}

TEST(a_bad_request_names_its_fault) {
    static const struct {
        MatchRequestText text;
        const char *cause;
    } CASES[] = {
        {{"cube", "", "", ""}, "a game for one"},   {{"blocks", "level:11", "", ""}, "no rival"},
        {{"blocks", "person", "", ""}, "no rival"}, {{"blocks", "local", "8", ""}, "1 to 7 wins"},
        {{"blocks", "local", "", "x"}, "seed"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        MatchRequest request;
        Error error;
        assert_false(match_request_read(&tab->app, &CASES[i].text, &request, &error));
        assert_contains(error.message, CASES[i].cause);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(a_match_counts_down_plays_its_rounds_and_goes_to_the_history),
        device_test(a_rival_keeps_its_pace_and_stands_still_in_a_pause),
        device_test(a_late_answer_is_dropped_and_its_search_is_not_cancelled),
        device_test(a_match_waits_for_a_rival_whose_mind_has_failed),
        device_test(a_match_survives_a_reload_in_a_round_and_between_rounds),
        device_test(two_on_one_screen_have_their_own_keys_and_handling),
        device_test(a_high_stack_sounds_an_alarm),
        device_test(a_restart_keeps_the_match_that_it_ends),
        device_test(matches_and_the_rating_go_into_an_export_and_come_in_once),
        device_test(the_viewer_shows_both_boards_as_the_match_had_them),
        device_test(a_side_of_a_match_is_a_replay_with_its_garbage),
        device_test(a_narrow_first_win_gives_about_the_rating_of_the_rival),
        device_test(the_rating_leads_a_player_to_the_rival_of_their_strength),
        device_test(glicko_agrees_with_its_authors_example),
        device_test(a_bad_request_names_its_fault),
    };
    return run_in_both(tests);
}
