// A room as its player has it: keys, the countdown, the history, and what the screen is told.
#include "app/online/room_json.h"
#include "app/profile/past_games.h"
#include "app/support/faults.h"
#include "app/support/fields.h"
#include "app/support/player.h"
#include "base/json.h"
#include "games/cube/game.h"
#include "games/stones/game.h"
#include "net/ticket.h"
#include "support/network.h"
#include "support/testing.h"

enum {
    FRAME_MS = 16,
    THIRD = SIDE_COUNT, // a page beside the two players'
};

static Network *network;
static RoomController *rooms[THIRD + 1];

static void enter_with(int page, RoomRequest request) {
    Error error;
    rooms[page] = malloc(sizeof(RoomController));
    assert_true(room_controller_open(rooms[page], &tab->app, &request, network->now, &error));
    network->wires[page] = (Wire){.client = &rooms[page]->client, .delay = 30};
}

static void enter(int page, const char *code, const char *ticket) {
    enter_with(page, (RoomRequest){code, ticket, "", {.game = "blocks", .wins = "2", .seed = "5"}});
}

static void leave(int page) {
    network_cut(network, &network->wires[page]);
    network->wires[page].client = NULL;
    room_controller_close(rooms[page]);
    free(rooms[page]);
    rooms[page] = NULL;
}

static Controller *board(Side side) {
    return &rooms[side]->table.seats[side].base;
}

static void pass(Millis time) {
    for (Millis end = network->now + time; network->now < end;) {
        network_step(network, FRAME_MS);
        for (int page = 0; page <= THIRD; page++) {
            if (rooms[page] != NULL) {
                controller_advance(&rooms[page]->table.seats[SIDE_LEFT].base, network->now);
            }
        }
        tab_settle(tab);
    }
}

static void tap(Side side, Button button) {
    controller_press(board(side), button, network->now);
    controller_release(board(side), button, network->now);
}

static void meet(void) {
    network = network_new(1);
    enter(SIDE_LEFT, "", "");
    client_set_ready(&rooms[SIDE_LEFT]->client, true);
    network_run(network, 500);
    enter(SIDE_RIGHT, rooms[SIDE_LEFT]->client.code.text, "");
    client_set_ready(&rooms[SIDE_RIGHT]->client, true);
    pass(500);
}

static void part(void) {
    for (int page = 0; page <= THIRD; page++) {
        if (rooms[page] != NULL) {
            leave(page);
        }
    }
    network_free(network);
}

static void lose_round(Side side) {
    pass(6000);
    while (rooms[side]->stage == STAGE_ROUND) {
        tap(side, BUTTON_DROP);
        pass(50);
    }
    pass(200);
}

static void assert_says(Side side, void (*write)(const RoomController *, Text *),
                        const char *part) {
    Text out = {0};
    json_open_object(&out, NULL);
    write(rooms[side], &out);
    assert_contains(text_string(&out), part);
    text_free(&out);
}

TEST(both_count_down_together_and_a_key_held_meanwhile_has_its_charge) {
    meet();
    Millis left = room_controller_countdown(rooms[SIDE_LEFT]);
    assert_in_range(left, 2000, 3000);
    assert_in_range(room_controller_countdown(rooms[SIDE_RIGHT]), left - FRAME_MS, left + FRAME_MS);
    tap(SIDE_RIGHT, BUTTON_DROP);
    controller_set_handling(board(SIDE_RIGHT), ARR_MS, 0);
    controller_press(board(SIDE_RIGHT), BUTTON_LEFT, network->now);
    pass(left + 2 * (Millis)FRAME_MS);
    assert_int_equal(moves_of(board(SIDE_RIGHT)), 0);
    assert_says(SIDE_RIGHT, room_write_state, "[0,");
    part();
}

TEST(a_key_shows_at_once_and_only_on_the_players_own_board) {
    meet();
    pass(3000);
    network->wires[SIDE_RIGHT].delay = 900;
    pass(4000);
    assert_int_equal(room_controller_awaited(rooms[SIDE_LEFT]), SIDE_RIGHT);
    assert_int_equal(room_controller_awaited(rooms[SIDE_RIGHT]), SIDE_RIGHT);
    tap(SIDE_RIGHT, BUTTON_DROP);
    assert_int_equal(moves_of(board(SIDE_RIGHT)), 1);
    controller_press(&rooms[SIDE_RIGHT]->table.seats[SIDE_LEFT].base, BUTTON_DROP, network->now);
    pass(3000);
    assert_int_equal(moves_of(board(SIDE_LEFT)), 0);
    assert_int_equal(moves_of(&rooms[SIDE_LEFT]->table.seats[SIDE_RIGHT].base), 1);
    part();
}

TEST(nobody_moves_while_the_round_is_held) {
    meet();
    pass(4000);
    client_set_away(&rooms[SIDE_RIGHT]->client, true);
    pass(10000);
    assert_says(SIDE_LEFT, room_write_status, "\"awaited\":\"right\",\"forfeits_in\":21");
    tap(SIDE_LEFT, BUTTON_DROP);
    client_set_away(&rooms[SIDE_RIGHT]->client, false);
    pass(500);
    assert_says(SIDE_LEFT, room_write_status, "\"resumes_in\":2");
    tap(SIDE_LEFT, BUTTON_DROP);
    assert_int_equal(moves_of(board(SIDE_LEFT)), 0);
    pass(2000);
    tap(SIDE_LEFT, BUTTON_DROP);
    assert_int_equal(moves_of(board(SIDE_LEFT)), 1);
    part();
}

static void assert_history(int left_wins, int right_wins, bool is_over) {
    PastGames games = past_games_list(&tab->app);
    assert_int_equal(games.count, 1);
    MatchScore score = result_match_score(&games.list[0].result);
    assert_true(score.is_online && score.level == 0 && games.list[0].result.over == is_over);
    assert_true(score.wins[SIDE_LEFT] == left_wins && score.wins[SIDE_RIGHT] == right_wins);
    Recording recording;
    assert_true(past_game_read(&tab->app, &games.list[0], &recording));
    recording_close(&recording);
    free(games.list);
}

TEST(the_history_has_one_row_with_every_finished_round_through_a_reload) {
    meet();
    lose_round(SIDE_RIGHT);
    assert_history(1, 0, false);

    Text ticket = {0};
    ticket_write(&rooms[SIDE_RIGHT]->client, &ticket);
    leave(SIDE_RIGHT);
    enter(SIDE_RIGHT, rooms[SIDE_LEFT]->client.code.text, text_string(&ticket));
    text_free(&ticket);
    lose_round(SIDE_LEFT);
    assert_history(1, 1, false);
    lose_round(SIDE_LEFT);
    assert_history(1, 2, true);
    assert_says(SIDE_LEFT, room_write_state, "\"winner\":\"right\"");
    assert_true(room_controller_guards_result(rooms[SIDE_LEFT]));
    part();
}

static const char *room_code(void) {
    return rooms[SIDE_LEFT]->client.code.text;
}

static void assert_link(int page, const char *link, const char *entered) {
    room_write_lobby(rooms[page], fields_open());
    assert_field("link", link);
    assert_field("entered", entered);
}

static void assert_terms(int page, const char *game, int wins) {
    room_write_lobby(rooms[page], fields_open());
    assert_field("game", game);
    assert_int_equal(number_at("wins"), wins);
    assert_string_equal(controller_game(&rooms[page]->table.seats[SIDE_LEFT].base)->name, game);
    assert_int_equal(room_controller_setup(rooms[page])->wins, wins);
}

TEST(whoever_opens_the_room_chooses_the_game_and_the_length) {
    network = network_new(1);
    enter(SIDE_LEFT, "", "");
    assert_link(SIDE_LEFT, "connecting", "false");
    room_write_state(rooms[SIDE_LEFT], fields_open());
    assert_field("room", "null");
    pass(500);
    assert_link(SIDE_LEFT, "joined", "true");
    assert_field("right.presence", "vacant");
    enter_with(SIDE_RIGHT, (RoomRequest){room_code(), "", "", {"stones", "", "7", ""}});
    assert_terms(SIDE_RIGHT, "stones", 7);
    assert_field("seed", "missing");
    pass(500);
    assert_terms(SIDE_RIGHT, "blocks", 2);
    assert_field("side", "right");
    assert_field("left.presence", "here");
    room_controller_set_terms(rooms[SIDE_LEFT], &STONES, 2);
    pass(200);
    room_controller_set_terms(rooms[SIDE_RIGHT], &STONES, 5);
    room_controller_set_terms(rooms[SIDE_LEFT], &STONES, MOST_WINS + 1);
    room_controller_set_terms(rooms[SIDE_LEFT], &CUBE, 1);
    room_controller_set_terms(rooms[SIDE_LEFT], NULL, 1);
    pass(200);
    assert_terms(SIDE_RIGHT, "stones", 2);
    assert_field("seed", "5");
    tap(SIDE_LEFT, BUTTON_DROP);
    room_write_status(rooms[SIDE_LEFT], fields_open());
    assert_field("stage", "title");
    assert_field("awaited", "null");
    assert_int_equal(moves_of(board(SIDE_LEFT)), 0);
    part();
}

TEST(a_link_that_is_cut_short_or_leads_to_no_room_says_so) {
    static RoomController room;
    Error error;
    RoomRequest request = {"abc", "", "", {"blocks", "", "", ""}};
    assert_false(room_controller_open(&room, &tab->app, &request, 0, &error));
    assert_contains(error.message, "cut short");
    request.match.game = "cube";
    assert_false(room_controller_open(&room, &tab->app, &request, 0, &error));
    assert_contains(error.message, "a game for one");

    network = network_new(1);
    enter(SIDE_RIGHT, "", "");
    Secret unopened = rooms[SIDE_RIGHT]->client.code;
    leave(SIDE_RIGHT);
    enter(SIDE_RIGHT, unopened.text, "");
    pass(MINUTE_MS);
    assert_link(SIDE_RIGHT, "ended", "false");
    assert_field("denial", "gone");
    Text file = {0};
    room_controller_write_file(rooms[SIDE_RIGHT], &file);
    assert_int_equal(file.length, 0);
    part();
}

TEST(a_lost_server_is_unreachable_after_a_few_tries_and_the_round_goes_on_when_it_is_back) {
    meet();
    pass(3000);
    network_kill_server(network);
    assert_link(SIDE_LEFT, "reconnecting", "true");
    assert_int_equal(room_controller_awaited(rooms[SIDE_LEFT]), SIDE_NONE);
    pass(3000);
    assert_link(SIDE_LEFT, "unreachable", "true");
    network->is_down = false;
    while (rooms[SIDE_LEFT]->client.state < LINK_GREETED) {
        pass(FRAME_MS);
    }
    assert_link(SIDE_LEFT, "reconnecting", "true");
    pass(6000);
    assert_link(SIDE_LEFT, "joined", "true");
    tap(SIDE_LEFT, BUTTON_DROP);
    assert_int_equal(moves_of(board(SIDE_LEFT)), 1);
    part();
}

TEST(a_match_is_void_if_only_one_player_is_back_after_a_restart) {
    meet();
    lose_round(SIDE_RIGHT);
    network_kill_server(network);
    leave(SIDE_RIGHT);
    network->is_down = false;
    pass(35 * SECOND_MS);
    assert_link(SIDE_LEFT, "joined", "true");
    assert_field("void", "true");
    assert_int_equal(rooms[SIDE_LEFT]->stage, STAGE_TITLE);
    assert_history(1, 0, false);
    part();
}

TEST(a_tab_whose_seat_another_has_taken_is_out_of_the_room) {
    meet();
    Text ticket = {0};
    ticket_write(&rooms[SIDE_RIGHT]->client, &ticket);
    enter(THIRD, room_code(), text_string(&ticket));
    text_free(&ticket);
    pass(500);
    assert_link(SIDE_RIGHT, "ended", "false");
    assert_field("denial", "replaced");
    assert_link(THIRD, "joined", "true");
    assert_field("side", "right");
    part();
}

TEST(a_watcher_comes_in_mid_round_moves_nothing_and_keeps_no_match) {
    meet();
    pass(3000);
    tap(SIDE_LEFT, BUTTON_DROP);
    enter(THIRD, room_code(), "");
    pass(1000);
    Controller *watched = &rooms[THIRD]->table.seats[SIDE_LEFT].base;
    controller_press(watched, BUTTON_DROP, network->now);
    controller_set_handling(watched, DAS_MS, 41);
    client_set_away(&rooms[SIDE_RIGHT]->client, true);
    pass(500);
    assert_int_equal(moves_of(watched), 1);
    assert_int_not_equal(controller_play(watched)->handling.values[DAS_MS], 41);
    assert_int_equal(room_controller_awaited(rooms[THIRD]), SIDE_RIGHT);
    client_set_away(&rooms[SIDE_RIGHT]->client, false);
    lose_round(SIDE_RIGHT);
    room_write_status(rooms[THIRD], fields_open());
    assert_field("round_winner", "left");
    assert_true(rooms[SIDE_LEFT]->has_past_game && !rooms[THIRD]->has_past_game);
    room_write_lobby(rooms[SIDE_LEFT], fields_open());
    assert_field("watchers", "1");
    part();
}

TEST(a_silent_connection_is_the_players_own_and_a_lost_focus_lets_go_of_the_keys) {
    meet();
    room_write_status(rooms[SIDE_LEFT], fields_open());
    assert_field("resumes_in", "0");
    pass(3000);
    controller_press(board(SIDE_LEFT), BUTTON_LEFT, network->now);
    pass(FRAME_MS);
    assert_int_not_equal(board(SIDE_LEFT)->session->run.auto_repeat.held, 0);
    room_controller_let_go(rooms[SIDE_LEFT], network->now);
    pass(FRAME_MS);
    assert_int_equal(board(SIDE_LEFT)->session->run.auto_repeat.held, 0);
    network->wires[SIDE_LEFT].is_jammed = true;
    pass(3000);
    assert_int_equal(room_controller_awaited(rooms[SIDE_LEFT]), SIDE_LEFT);
    part();
}

TEST(between_rounds_the_result_is_guarded_for_a_moment_and_the_file_has_the_match_so_far) {
    meet();
    assert_false(room_controller_guards_result(rooms[SIDE_LEFT]));
    lose_round(SIDE_RIGHT);
    Millis left = room_controller_countdown(rooms[SIDE_LEFT]);
    pass(50 * (Millis)FRAME_MS);
    assert_int_equal(room_controller_countdown(rooms[SIDE_LEFT]), left - 50 * (Millis)FRAME_MS);
    assert_false(room_controller_guards_result(rooms[SIDE_LEFT]));
    Text file = {0};
    Recording recording;
    Refusal refusal;
    room_controller_write_file(rooms[SIDE_LEFT], &file);
    assert_true(recording_read(file.data, file.length, &recording, &refusal));
    assert_int_equal(match_log_wins(&recording.match, SIDE_LEFT), 1);
    recording_close(&recording);
    text_free(&file);
    part();
}

TEST(a_match_that_is_resigned_before_any_move_is_lost_and_not_kept) {
    meet();
    client_resign(&rooms[SIDE_LEFT]->client);
    pass(500);
    room_write_status(rooms[SIDE_RIGHT], fields_open());
    assert_field("winner", "right");
    assert_field("forfeited", "left");
    assert_int_equal(count_past_games(), 0);
    part();
}

TEST(a_round_that_cannot_be_stored_comes_with_the_next) {
    meet();
    faults_set_full(true);
    lose_round(SIDE_RIGHT);
    assert_notice(NOTICE_UNWRITABLE);
    assert_int_equal(count_past_games(), 0);
    faults_set_full(false);
    lose_round(SIDE_RIGHT);
    assert_history(2, 0, true);
    part();
}

TEST(a_round_whose_journals_differ_after_a_restart_says_that_it_starts_anew) {
    meet();
    pass(4000);
    Text stale = {0};
    ticket_write(&rooms[SIDE_RIGHT]->client, &stale);
    tap(SIDE_RIGHT, BUTTON_DROP);
    pass(500);
    network_kill_server(network);
    network->is_down = false;
    leave(SIDE_RIGHT);
    enter(SIDE_RIGHT, room_code(), text_string(&stale));
    text_free(&stale);
    pass(2000);
    assert_says(SIDE_LEFT, room_write_status, "\"repeated\":true");
    pass(6000);
    assert_says(SIDE_LEFT, room_write_status, "\"repeated\":false");
    assert_int_equal(moves_of(board(SIDE_RIGHT)), 0);
    part();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(both_count_down_together_and_a_key_held_meanwhile_has_its_charge),
        device_test(a_key_shows_at_once_and_only_on_the_players_own_board),
        device_test(nobody_moves_while_the_round_is_held),
        device_test(the_history_has_one_row_with_every_finished_round_through_a_reload),
        device_test(whoever_opens_the_room_chooses_the_game_and_the_length),
        device_test(a_link_that_is_cut_short_or_leads_to_no_room_says_so),
        device_test(
            a_lost_server_is_unreachable_after_a_few_tries_and_the_round_goes_on_when_it_is_back),
        device_test(a_match_is_void_if_only_one_player_is_back_after_a_restart),
        device_test(a_tab_whose_seat_another_has_taken_is_out_of_the_room),
        device_test(a_watcher_comes_in_mid_round_moves_nothing_and_keeps_no_match),
        device_test(a_silent_connection_is_the_players_own_and_a_lost_focus_lets_go_of_the_keys),
        device_test(
            between_rounds_the_result_is_guarded_for_a_moment_and_the_file_has_the_match_so_far),
        device_test(a_match_that_is_resigned_before_any_move_is_lost_and_not_kept),
        device_test(a_round_whose_journals_differ_after_a_restart_says_that_it_starts_anew),
    };
    const struct CMUnitTest on_disk[] = {
        device_test(a_round_that_cannot_be_stored_comes_with_the_next),
    };
    return run_in_both(tests) + run_in_terminal(on_disk);
}
