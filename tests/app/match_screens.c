// Around a match: the lobby, which match is taken up, and what the screen and the card are told.
#include "app/support/browser.h"
#include "app/support/fields.h"
#include "app/support/versus.h"
#include "app/versus/match_json.h"
#include "games/blocks/game.h"
#include "games/stones/game.h"

static void add_match(const Game *game, int level, int wins, int losses) {
    player_add_past_game(game_request_mode(game, game->versus->variant), 40,
                         100 * level + 10 * wins + losses);
}

static int suggested_level(void) {
    MatchRequest request;
    Error error;
    assert_true(
        match_request_read(&tab->app, &(MatchRequestText){"blocks", "", "", ""}, &request, &error));
    assert_false(request.has_seed);
    return request.setup.contestants[SIDE_RIGHT].level;
}

TEST(the_lobby_has_the_record_against_each_rival_of_its_own_game) {
    add_match(&BLOCKS, 2, 2, 0);
    add_match(&BLOCKS, 2, 2, 1);
    add_match(&BLOCKS, 2, 0, 2);
    add_match(&BLOCKS, 3, 1, 1);
    add_match(&STONES, 2, 2, 0);
    player_add_past_game(request_of("blocks"), 40, 220);
    Standings standings = standings_of(&tab->app, &BLOCKS);
    standings_write_json(&standings, &BLOCKS, fields_open());
    assert_field("matches", "3");
    assert_field("rivals.1.level", "2");
    assert_field("rivals.1.won", "2");
    assert_field("rivals.1.lost", "1");
    assert_field("rivals.9.won", "0");
    assert_field("rivals.10", "missing");
}

TEST(a_newcomer_meets_the_first_rival_and_a_champion_the_last) {
    assert_int_equal(suggested_level(), 1);
    for (int i = 0; i < 10; i++) {
        add_match(&BLOCKS, 10, 7, 0);
    }
    assert_int_equal(suggested_level(), 10);
}

TEST(an_unknown_game_and_a_length_that_is_no_count_are_refused) {
    static const MatchRequestText CASES[] = {
        {"chess", "", "", ""}, {"blocks", "", "0", ""}, {"blocks", "", "two", ""}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        MatchRequest request;
        Error error;
        assert_false(match_request_read(&tab->app, &CASES[i], &request, &error));
        assert_contains(error.message, i == 0 ? "unknown game" : "1 to 7 wins");
    }
}

// First to two, with one piece placed on the left.
static MatchController *begin_match(const char *against) {
    MatchController *match = versus_open("blocks", against, "2");
    match_controller_proceed(match, now);
    versus_wait(match, SECOND_MS);
    player_tap(versus_seat(match, SIDE_LEFT), BUTTON_DROP);
    return match;
}

static bool takes_up(MatchRequestText text, const char *save) {
    MatchController *match = versus_resume(text, save);
    bool is_taken_up = match->stage != STAGE_TITLE;
    versus_leave(match);
    return is_taken_up;
}

TEST(an_address_takes_up_only_a_match_on_its_own_terms_or_the_one_that_it_names) {
    player_play(request_of("blocks"), 1);
    SaveId solo = latest_save().id;
    versus_leave(begin_match("local"));
    SaveId id = latest_save().id;
    assert_false(takes_up((MatchRequestText){"blocks", "local", "3", ""}, NULL));
    assert_false(takes_up((MatchRequestText){"blocks", "local", "2", "4"}, NULL));
    assert_false(takes_up((MatchRequestText){"blocks", "level:1", "2", ""}, solo.text));
    assert_true(takes_up((MatchRequestText){"blocks", "local", "2", ""}, NULL));
    assert_true(takes_up((MatchRequestText){"blocks", "level:1", "3", ""}, id.text));
    assert_int_equal(count_in_progress(), 2);
}

TEST(a_match_that_another_program_has_open_is_left_alone) {
    MatchController *match = begin_match("local");
    controller_pause(versus_seat(match, SIDE_LEFT), now);
    SaveId id = latest_save().id;
    tab = tab_open();
    MatchRequestText text = {"blocks", "local", "2", ""};
    assert_false(takes_up(text, NULL));
    assert_no_notice();
    assert_false(takes_up(text, id.text));
    assert_notice(NOTICE_IN_USE);
    versus_leave(match);
}

static void garble_all_but_the_first_line(char *value) {
    browser_garble(strchr(value, '\n') + 1);
}

TEST(a_damaged_match_is_reported_and_kept) {
    versus_leave(begin_match("local"));
    browser_damage("save.", garble_all_but_the_first_line);
    assert_false(takes_up((MatchRequestText){"blocks", "local", "2", ""}, NULL));
    assert_notice(NOTICE_UNREADABLE);
    assert_int_equal(count_saves(), 1);
}

TEST(keys_move_neither_a_rivals_board_nor_a_paused_one) {
    MatchController *match = begin_match("level:1");
    player_tap(versus_seat(match, SIDE_RIGHT), BUTTON_DROP);
    assert_int_equal(moves_of(versus_seat(match, SIDE_RIGHT)), 0);
    controller_pause(versus_seat(match, SIDE_LEFT), now);
    player_tap(versus_seat(match, SIDE_LEFT), BUTTON_DROP);
    assert_int_equal(moves_of(versus_seat(match, SIDE_LEFT)), 1);
    match_write_status(match, fields_open());
    assert_field("paused", "true");
    assert_field("against", "level:1");
    versus_leave(match);
}

TEST(a_long_gap_in_the_countdown_pauses_the_match) {
    MatchController *match = versus_open("blocks", "local", "2");
    match_controller_proceed(match, now);
    now += MINUTE_MS;
    versus_wait(match, 1);
    assert_true(match->paused);
    assert_int_equal(match_log_time(match_controller_log(match)), 0);
    versus_leave(match);
}

TEST(enter_skips_the_wait_between_rounds_once_the_result_has_been_seen) {
    MatchController *match = begin_match("local");
    assert_false(match_controller_guards_result(match));
    versus_lose_round(match, SIDE_RIGHT);
    // A bot that fails now has no round to give up.
    match_controller_forfeit(match, now);
    versus_wait(match, RESULT_GUARD_MS);
    match_controller_proceed(match, now);
    match_write_status(match, fields_open());
    assert_field("against", "local");
    assert_field("stage", "round");
    assert_field("round", "2");
    assert_field("left.wins", "1");
    versus_leave(match);
}

TEST(the_result_card_has_each_rounds_winner_and_the_score) {
    MatchController *match = begin_match("local");
    versus_lose_round(match, SIDE_LEFT);
    versus_wait(match, BETWEEN_ROUNDS_MS);
    versus_lose_round(match, SIDE_RIGHT);
    versus_wait(match, BETWEEN_ROUNDS_MS);
    versus_lose_round(match, SIDE_RIGHT);
    match_write_summary(match_controller_log(match), fields_open());
    assert_field("over", "true");
    assert_field("winner", "left");
    assert_field("wins", "{\"needed\":2,\"left\":2,\"right\":1}");
    assert_field("rounds.0.winner", "right");
    assert_field("rounds.2.winner", "left");
    assert_field("hundredths.left.attack_a_minute", "0");
    Millis time = number_at("rounds.0.time") + number_at("rounds.1.time");
    assert_int_equal(number_at("time"), time + number_at("rounds.2.time"));
    versus_leave(match);
}

TEST(an_outside_bots_move_is_dropped_if_it_is_not_legal) {
    static MatchController match;
    MatchRequest request =
        match_request_new(&BLOCKS, contestant_new(&BLOCKS, CONTESTANT_PROGRAM, 0), 1);
    assert_true(match_controller_open(&match, &tab->app, &request, NULL, now));
    RivalView view;
    assert_true(match_controller_wants_move(&match, &view));
    Board other = board_read("game: blocks\nqueue: T\nboard:\nXXXXXXXXX.\nXXXXXXXXX.\n");
    // On the bot's empty board this would hang in the air.
    match_controller_take_move(&match, &view, board_find_move(&other, "T4u3"), now);
    assert_true(match_controller_wants_move(&match, &view));
    match_controller_close(&match, now);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(the_lobby_has_the_record_against_each_rival_of_its_own_game),
        device_test(a_newcomer_meets_the_first_rival_and_a_champion_the_last),
        device_test(an_unknown_game_and_a_length_that_is_no_count_are_refused),
        device_test(an_address_takes_up_only_a_match_on_its_own_terms_or_the_one_that_it_names),
        device_test(keys_move_neither_a_rivals_board_nor_a_paused_one),
        device_test(a_long_gap_in_the_countdown_pauses_the_match),
        device_test(enter_skips_the_wait_between_rounds_once_the_result_has_been_seen),
        device_test(the_result_card_has_each_rounds_winner_and_the_score),
        device_test(an_outside_bots_move_is_dropped_if_it_is_not_legal),
    };
    const struct CMUnitTest in_browser[] = {
        device_test(a_damaged_match_is_reported_and_kept),
    };
    const struct CMUnitTest in_terminal[] = {
        device_test(a_match_that_another_program_has_open_is_left_alone),
    };
    return run_in_both(tests) + run_in_browser(in_browser) + run_in_terminal(in_terminal);
}
