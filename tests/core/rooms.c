// What a room does when players go away, come back or misbehave, and when its server is lost.
#include "formats/player_name.h"
#include "games/blocks/game.h"
#include "games/stones/game.h"
#include "net/ticket.h"
#include "support/online.h"
#include "support/testing.h"

enum {
    DELAY_MS = 20,
    VISITOR = WATCHER + 1,
};

// Nobody presses a key, so a round lasts for minutes.
static const MatchLog IDLE_SCRIPT = {0};

static Party party_waiting(int wins) {
    Party party = party_open(1, &(Terms){.game = &BLOCKS, .wins = wins}, DELAY_MS, 0);
    party.script = &IDLE_SCRIPT;
    return party;
}

static Party party_playing(int wins) {
    Party party = party_waiting(wins);
    party_begin(&party);
    party_play(&party, 1000);
    return party;
}

static const Transcript *servers(const Party *party) {
    return &network_room(party->network)->referee.transcript;
}

static const Track *track_of(const Party *party, Side side) {
    return &transcript_round(servers(party))->tracks[side];
}

static void drop_piece(Party *party, Side side) {
    assert_true(client_perform(party_client(party, side), INPUT_PRESS, BUTTON_DROP, 0));
    client_perform(party_client(party, side), INPUT_RELEASE, BUTTON_DROP, 0);
    party_play(party, 100);
}

static int moves_of(const Party *party, unsigned who, Side side) {
    return party_client(party, who)->live.match.runs[side].play.position.moves;
}

static void lose_round(Party *party, Side side) {
    while (transcript_is_live(servers(party))) {
        drop_piece(party, side);
    }
}

// It closes the party.
static void assert_won_by(Party *party, Side winner) {
    party_finish(party);
    assert_int_equal(transcript_winner(servers(party)), winner);
    Text file = party_assert_agreement(party);
    text_free(&file);
    party_close(party);
}

TEST(a_player_who_is_away_for_thirty_seconds_forfeits_the_match) {
    Party party = party_playing(3);
    client_set_away(party_client(&party, SIDE_LEFT), true);
    party_play(&party, AWAY_MS - 500);
    assert_true(transcript_is_live(servers(&party)));
    assert_int_equal(party_client(&party, SIDE_RIGHT)->pacer.held_for, SIDE_LEFT);
    assert_false(client_is_running(party_client(&party, SIDE_RIGHT)));
    party_play(&party, 1000);
    assert_false(transcript_is_under_way(servers(&party)));
    assert_int_equal(party_client(&party, WATCHER)->room.lobby.seats[SIDE_RIGHT].matches_won, 1);
    assert_won_by(&party, SIDE_RIGHT);
}

TEST(a_line_that_falls_silent_counts_as_away_from_when_it_did) {
    Party party = party_playing(1);
    party_wire(&party, SIDE_RIGHT)->is_jammed = true;
    party_play(&party, AWAY_MS - 500);
    assert_true(transcript_is_live(servers(&party)));
    party_play(&party, 1000);
    assert_false(transcript_is_live(servers(&party)));
    party_wire(&party, SIDE_RIGHT)->is_jammed = false;
    assert_won_by(&party, SIDE_LEFT);
}

TEST(short_spells_away_add_up) {
    Party party = party_playing(1);
    int spells = 0;
    for (; transcript_is_live(servers(&party)); spells++) {
        client_set_away(party_client(&party, SIDE_RIGHT), true);
        party_play(&party, 19000);
        client_set_away(party_client(&party, SIDE_RIGHT), false);
        party_play(&party, 3000);
    }
    assert_int_equal(spells, 3);
    assert_won_by(&party, SIDE_LEFT);
}

TEST(a_player_whose_clock_runs_slow_forfeits_once_it_has_cost_a_minute) {
    Party party = party_playing(1);
    Millis began = party.network->now;
    while (transcript_is_live(servers(&party))) {
        party_client(&party, SIDE_LEFT)->pacer.origin += 8;
        party_frame(&party);
    }
    // It has lost half of every frame.
    assert_in_range(party.network->now - began, 2 * MOST_DELAY_MS, 2 * MOST_DELAY_MS + 4000);
    assert_int_equal(transcript_round(servers(&party))->decision.forfeited, SIDE_LEFT);
    assert_won_by(&party, SIDE_RIGHT);
}

TEST(keys_that_were_on_their_way_outlive_a_cut_and_a_reload) {
    Party party = party_playing(1);
    for (int moves = 1; moves <= 2; moves++) {
        Wire *wire = party_wire(&party, SIDE_RIGHT);
        wire->is_jammed = true;
        drop_piece(&party, SIDE_RIGHT);
        assert_true(client_perform(wire->client, INPUT_PRESS, BUTTON_LEFT, 0));
        wire->is_jammed = false;
        moves == 1 ? network_cut(party.network, wire) : wire_reload(party.network, wire, NULL);
        party_play(&party, 4000);
        assert_true(client_is_running(wire->client));
        assert_int_equal(moves_of(&party, SIDE_LEFT, SIDE_RIGHT), moves);
        assert_int_equal(track_of(&party, SIDE_RIGHT)->held, 0);
    }
    assert_int_equal(party.network->denials, 0);
    party_close(&party);
}

// Sends a line in the right side's name, which may have its round's clock plus `lead` as its "%d".
static Denial denial_of(const char *format, Millis lead) {
    Party party = party_playing(1);
    Wire *wire = party_wire(&party, SIDE_RIGHT);
    Text line = {0};
    text_printf(&line, format, (int)(track_of(&party, SIDE_RIGHT)->known + lead));
    text_add_char(&line, '\n');
    server_receive(&party.network->server, wire->peer, span_of(text_string(&line)),
                   party.network->now);
    Denial denial = wire->peer->denial;
    text_free(&line);
    // The page takes the server's word, and plays on.
    party_play(&party, 4000);
    assert_true(client_is_running(wire->client));
    lose_round(&party, SIDE_RIGHT);
    assert_won_by(&party, SIDE_LEFT);
    return denial;
}

TEST(inputs_that_are_out_of_order_illegal_or_early_are_refused) {
    assert_int_equal(denial_of("play 1 %d 0", -1), DENIAL_OUT_OF_ORDER);
    assert_int_equal(denial_of("play 1 %d 0 5L", 0), DENIAL_OUT_OF_ORDER);
    assert_int_equal(denial_of("play 1 %d 0 9000L", 10), DENIAL_OUT_OF_ORDER);
    assert_int_equal(denial_of("play 2 %d 0", 0), DENIAL_OUT_OF_ORDER);
    assert_int_equal(denial_of("play 1 1100 0 %d!9", 0), DENIAL_ILLEGAL);
    assert_int_equal(denial_of("play 1 1100 0 %dU", 0), DENIAL_ILLEGAL);
    assert_int_equal(denial_of("play 1 1100 0 %d:repeat_delay=999999", 0), DENIAL_ILLEGAL);
    assert_int_equal(denial_of("play 1 %d 0", 700), DENIAL_AHEAD);
    assert_int_equal(denial_of("play 1 %d 0", 0), DENIAL_DIVERGED);
    assert_int_equal(denial_of("play one %d", 0), DENIAL_MALFORMED);
    assert_int_equal(denial_of("terms stones 1 0 %d", 0), DENIAL_MALFORMED);
    assert_int_equal(denial_of("result %d right none", 0), DENIAL_MALFORMED);
    assert_int_equal(denial_of("ping %9000d", 0), DENIAL_FLOOD);
}

TEST(two_who_agree_to_run_fast_are_still_held_to_real_time) {
    Party party = party_playing(1);
    for (int frame = 0; frame < 100 && party.network->denials == 0; frame++) {
        party_client(&party, SIDE_LEFT)->pacer.origin -= 16;
        party_client(&party, SIDE_RIGHT)->pacer.origin -= 16;
        party_frame(&party);
    }
    assert_int_equal(party.network->denials, 1U << DENIAL_AHEAD);
    party_close(&party);
}

TEST(a_page_keeps_to_the_limit_on_inputs_however_it_is_pressed) {
    Party party = party_playing(1);
    Client *client = party_client(&party, SIDE_LEFT);
    int taken = 0;
    for (int i = 0; i < 1000; i++) {
        taken += client_perform(client, INPUT_PRESS, BUTTON_CLOCKWISE, 0);
        client_perform(client, INPUT_RELEASE, BUTTON_CLOCKWISE, 0);
    }
    party_play(&party, 500);
    assert_in_range(taken, 80, 100);
    assert_int_equal(track_of(&party, SIDE_LEFT)->held, 0);
    assert_int_equal(party.network->denials, 0);
    party_close(&party);
}

TEST(a_seat_is_held_by_its_token) {
    Party party = party_playing(1);
    Secret token = party_client(&party, SIDE_RIGHT)->token;
    Wire *visitor = party_wire(&party, VISITOR);

    // While its player is there, not even another tab of their browser gets it.
    wire_enter(party.network, visitor, THE_ROOM)->spare =
        (SeatKey){.token = token, .side = SIDE_RIGHT};
    party_play(&party, 500);
    assert_int_equal(visitor->client->room.side, SIDE_NONE);
    assert_string_equal(visitor->client->room.pact.text, "");

    wire_enter(party.network, visitor, THE_ROOM)->token = token;
    party_play(&party, 500);
    assert_int_equal(visitor->client->room.side, SIDE_RIGHT);
    assert_int_equal(party_client(&party, SIDE_RIGHT)->denial, DENIAL_REPLACED);
    assert_int_equal(client_link(party_client(&party, SIDE_RIGHT)), 0);

    wire_enter(party.network, visitor, THE_ROOM);
    party_play(&party, 500);
    assert_int_equal(visitor->client->room.side, SIDE_NONE);

    wire_enter(party.network, visitor, THE_ROOM)->spare =
        (SeatKey){.token = token, .side = SIDE_RIGHT};
    party_play(&party, 3000);
    assert_true(client_is_running(visitor->client));
    party_close(&party);
}

TEST(a_watcher_can_do_nothing_but_watch) {
    Party party = party_playing(1);
    Peer *peer = party_wire(&party, WATCHER)->peer;
    server_receive(&party.network->server, peer, span_of("resign\n"), party.network->now);
    assert_int_equal(peer->denial, DENIAL_ILLEGAL);
    assert_true(transcript_is_live(servers(&party)));
    party_close(&party);
}

TEST(a_seat_that_was_left_before_any_match_goes_to_a_watcher) {
    Party party = party_waiting(1);
    wire_leave(party.network, party_wire(&party, SIDE_RIGHT));
    party_play(&party, AWAY_MS - 1000);
    assert_int_equal(party_client(&party, WATCHER)->room.side, SIDE_NONE);
    party_play(&party, 2000);
    assert_int_equal(party_client(&party, WATCHER)->room.side, SIDE_RIGHT);
    assert_int_equal(party_client(&party, SIDE_LEFT)->room.lobby.watchers, 0);
    party_close(&party);
}

TEST(new_terms_need_both_to_say_ready_again) {
    Party party = party_waiting(1);
    client_set_ready(party_client(&party, SIDE_RIGHT), true);
    party_play(&party, 200);
    client_set_terms(party_client(&party, SIDE_LEFT), &(Terms){&STONES, 3, true, 9});
    client_set_ready(party_client(&party, SIDE_LEFT), true);
    party_play(&party, 200);
    assert_false(transcript_has_match(servers(&party)));
    party_begin(&party);
    const MatchSetup *setup = &party_client(&party, WATCHER)->room.transcript.setup;
    assert_true(setup->game == &STONES && setup->wins == 3 && setup->seed == 9);
    assert_string_equal(setup->contestants[SIDE_RIGHT].name.text, "蓮");
    party_close(&party);
}

static void restart_server(Party *party) {
    network_kill_server(party->network);
    party_play(party, 1000);
    party->network->is_down = false;
}

static Party party_in_second_round(void) {
    Party party = party_playing(2);
    lose_round(&party, SIDE_RIGHT);
    party_play(&party, 6000);
    return party;
}

TEST(the_players_bring_a_round_back_to_a_server_that_has_restarted) {
    Party party = party_in_second_round();
    drop_piece(&party, SIDE_LEFT);
    restart_server(&party);
    party_play(&party, 5000);
    assert_false(transcript_round(servers(&party))->is_repeated);
    assert_int_equal(moves_of(&party, WATCHER, SIDE_LEFT), 1);
    lose_round(&party, SIDE_RIGHT);

    // The running score counts the match once, however often the room is brought back.
    restart_server(&party);
    party_play(&party, 5000);
    assert_int_equal(party_client(&party, SIDE_RIGHT)->room.lobby.seats[SIDE_LEFT].matches_won, 1);
    assert_won_by(&party, SIDE_LEFT);
}

TEST(a_round_on_which_their_journals_differ_is_void_and_the_finished_ones_stand) {
    Party party = party_in_second_round();
    Text ticket = {0};
    ticket_write(party_client(&party, SIDE_RIGHT), &ticket);
    drop_piece(&party, SIDE_RIGHT);
    party_play(&party, 500);
    restart_server(&party);
    wire_reload(party.network, party_wire(&party, SIDE_RIGHT), &ticket);
    party_play(&party, 6000);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Transcript *own = &party_client(&party, side)->room.transcript;
        assert_true(own->round_count == 2 && transcript_round(own)->is_repeated);
        assert_int_equal(moves_of(&party, side, SIDE_RIGHT), 0);
    }
    lose_round(&party, SIDE_RIGHT);
    assert_won_by(&party, SIDE_LEFT);
    text_free(&ticket);
}

TEST(a_player_cannot_bring_back_a_result_that_the_inputs_do_not_bear_out) {
    Party party = party_in_second_round();
    restart_server(&party);
    party_client(&party, SIDE_RIGHT)->room.transcript.rounds[0].decision.winner = SIDE_RIGHT;
    party_play(&party, 3000);
    assert_false(transcript_has_match(servers(&party)));
    assert_true(party_client(&party, SIDE_LEFT)->is_void);
    assert_true(party_client(&party, SIDE_RIGHT)->is_void);
    party_close(&party);
}

TEST(a_match_is_void_if_only_one_player_comes_back_or_the_other_has_no_pact) {
    Party party = party_playing(1);
    restart_server(&party);
    party_client(&party, SIDE_RIGHT)->room.pact.text[0] ^= 1;
    party_play(&party, AWAY_MS - 1000);
    assert_null(network_room(party.network));
    party_play(&party, 4000);
    assert_false(transcript_has_match(servers(&party)));
    assert_true(party_client(&party, SIDE_LEFT)->is_void);
    party_close(&party);
}

TEST(a_link_that_is_opened_again_relieves_a_hidden_tab_but_never_of_the_only_seat) {
    Party party = party_playing(1);
    Wire *visitor = party_wire(&party, VISITOR);
    Text ticket = {0};
    ticket_write(party_client(&party, SIDE_RIGHT), &ticket);
    client_set_away(party_client(&party, SIDE_RIGHT), true);
    party_play(&party, 200);
    ticket_read_spares(wire_enter(party.network, visitor, THE_ROOM), span_of(ticket.data));
    party_play(&party, 3000);
    assert_true(client_is_running(visitor->client));

    client_offer(wire_enter(party.network, visitor, THE_ROOM + 1),
                 &(Terms){.game = &BLOCKS, .wins = 1});
    party_play(&party, 500);
    client_set_away(visitor->client, true);
    text_clear(&ticket);
    ticket_write(visitor->client, &ticket);
    ticket_read_spares(wire_enter(party.network, visitor + 1, THE_ROOM + 1), span_of(ticket.data));
    party_play(&party, 500);
    assert_int_equal(visitor[1].client->room.side, SIDE_RIGHT);
    text_free(&ticket);
    party_close(&party);
}

TEST(after_a_restart_a_seat_waits_for_its_player_and_keeps_their_score) {
    for (int matches = 0; matches <= 1; matches++) {
        Party party = party_waiting(1);
        if (matches > 0) {
            party_begin(&party);
            lose_round(&party, SIDE_RIGHT);
            party_play(&party, 500);
        }
        // The left's tab is closed, so it comes back with no more than a spare.
        Text ticket = {0};
        ticket_write(party_client(&party, SIDE_LEFT), &ticket);
        wire_leave(party.network, party_wire(&party, SIDE_LEFT));
        restart_server(&party);
        party_play(&party, 8000);
        assert_int_equal(party_client(&party, SIDE_RIGHT)->state, LINK_JOINED);
        assert_int_equal(party_client(&party, WATCHER)->state, LINK_JOINED);
        party_play(&party, 2 * (Millis)AWAY_MS);
        assert_int_equal(party_client(&party, WATCHER)->room.side, SIDE_NONE);

        Client *back = wire_enter(party.network, party_wire(&party, SIDE_LEFT), THE_ROOM);
        ticket_read_spares(back, span_of(ticket.data));
        party_play(&party, 500);
        assert_int_equal(back->room.side, SIDE_LEFT);
        assert_int_equal(back->room.lobby.seats[SIDE_LEFT].matches_won, matches);
        text_free(&ticket);
        party_close(&party);
    }
}

TEST(while_a_match_waits_to_be_brought_back_nobody_else_opens_its_room_or_is_turned_away) {
    Party party = party_playing(1);
    party_wire(&party, SIDE_RIGHT)->is_jammed = true;
    restart_server(&party);
    party_play(&party, 3000);
    Wire *visitor = party_wire(&party, VISITOR);
    client_offer(wire_enter(party.network, visitor, THE_ROOM),
                 &(Terms){.game = &STONES, .wins = 1});
    wire_enter(party.network, visitor + 1, THE_ROOM);
    party_play(&party, 3000);
    party_wire(&party, SIDE_RIGHT)->is_jammed = false;
    party_play(&party, 9000);
    assert_true(client_is_running(party_client(&party, SIDE_RIGHT)));
    assert_int_equal(network_room(party.network)->lobby.watchers, 3);
    party_close(&party);
}

TEST(a_name_is_short_text_with_nothing_hidden_in_it) {
    static const char *const NAMES[][2] = {
        {"  Ａｏｉ\u3000\n", "Aoi"},
        {"a\033[2J", "a<U+001B>[2J"},
        {"50% = <b>", "50% = <b>"},
        {"あいうえおかきくけこさしすせそたちつ", "あいうえおかきくけこさしすせそた"},
        {"\xC3", "\uFFFD"},
        {"", ""},
    };
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        PlayerName name = player_name_of(span_of(NAMES[i][0]));
        assert_string_equal(name.text, NAMES[i][1]);
        Text word = {0};
        player_name_write(&name, &word);
        assert_true(player_name_read(span_trim(span_of(text_string(&word))), &name));
        assert_string_equal(name.text, NAMES[i][1]);
        text_free(&word);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_who_is_away_for_thirty_seconds_forfeits_the_match),
        cmocka_unit_test(a_line_that_falls_silent_counts_as_away_from_when_it_did),
        cmocka_unit_test(short_spells_away_add_up),
        cmocka_unit_test(a_player_whose_clock_runs_slow_forfeits_once_it_has_cost_a_minute),
        cmocka_unit_test(keys_that_were_on_their_way_outlive_a_cut_and_a_reload),
        cmocka_unit_test(inputs_that_are_out_of_order_illegal_or_early_are_refused),
        cmocka_unit_test(two_who_agree_to_run_fast_are_still_held_to_real_time),
        cmocka_unit_test(a_page_keeps_to_the_limit_on_inputs_however_it_is_pressed),
        cmocka_unit_test(a_seat_is_held_by_its_token),
        cmocka_unit_test(a_watcher_can_do_nothing_but_watch),
        cmocka_unit_test(a_seat_that_was_left_before_any_match_goes_to_a_watcher),
        cmocka_unit_test(new_terms_need_both_to_say_ready_again),
        cmocka_unit_test(the_players_bring_a_round_back_to_a_server_that_has_restarted),
        cmocka_unit_test(
            a_round_on_which_their_journals_differ_is_void_and_the_finished_ones_stand),
        cmocka_unit_test(a_player_cannot_bring_back_a_result_that_the_inputs_do_not_bear_out),
        cmocka_unit_test(a_match_is_void_if_only_one_player_comes_back_or_the_other_has_no_pact),
        cmocka_unit_test(a_name_is_short_text_with_nothing_hidden_in_it),
        cmocka_unit_test(
            a_round_on_which_their_journals_differ_is_void_and_the_finished_ones_stand),
        cmocka_unit_test(
            a_link_that_is_opened_again_relieves_a_hidden_tab_but_never_of_the_only_seat),
        cmocka_unit_test(after_a_restart_a_seat_waits_for_its_player_and_keeps_their_score),
        cmocka_unit_test(
            while_a_match_waits_to_be_brought_back_nobody_else_opens_its_room_or_is_turned_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
