// A room as its player has it: keys, the countdown, the history, and what the screen is told.
#include "app/online/room_json.h"
#include "app/profile/past_games.h"
#include "app/support/player.h"
#include "base/json.h"
#include "net/ticket.h"
#include "support/network.h"
#include "support/testing.h"

enum {
    FRAME_MS = 16,
};

static Network *network;
static RoomController *rooms[SIDE_COUNT];

static void enter(Side side, const char *code, const char *ticket) {
    RoomRequest request = {code, ticket, "", {.game = "blocks", .wins = "2", .seed = "5"}};
    Error error;
    rooms[side] = malloc(sizeof(RoomController));
    assert_true(room_controller_open(rooms[side], &tab->app, &request, network->now, &error));
    network->wires[side] = (Wire){.client = &rooms[side]->client, .delay = 30};
}

static void leave(Side side) {
    network_cut(network, &network->wires[side]);
    network->wires[side].client = NULL;
    room_controller_close(rooms[side]);
    free(rooms[side]);
}

static Controller *board(Side side) {
    return &rooms[side]->table.seats[side].base;
}

static void pass(Millis time) {
    for (Millis end = network->now + time; network->now < end;) {
        network_step(network, FRAME_MS);
        controller_advance(board(SIDE_LEFT), network->now);
        controller_advance(board(SIDE_RIGHT), network->now);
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
    leave(SIDE_LEFT);
    leave(SIDE_RIGHT);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(both_count_down_together_and_a_key_held_meanwhile_has_its_charge),
        device_test(a_key_shows_at_once_and_only_on_the_players_own_board),
        device_test(nobody_moves_while_the_round_is_held),
        device_test(the_history_has_one_row_with_every_finished_round_through_a_reload),
    };
    return run_in_both(tests);
}
