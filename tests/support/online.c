#include "support/online.h"

#include "support/matches.h"
#include "support/testing.h"

enum {
    FRAME_MS = 16,
    LONGEST_WAIT_MS = 30 * 60 * 1000,
};

static void wait_until_joined(Party *party, unsigned who) {
    for (int i = 0; i < 100 && party_client(party, who)->state != LINK_JOINED; i++) {
        network_run(party->network, 100);
    }
    assert_int_equal(party_client(party, who)->state, LINK_JOINED);
}

Party party_open(uint64_t seed, const Terms *terms, Millis delay, Millis jitter) {
    static const PlayerName NAMES[] = {{"Aoi"}, {"蓮"}, {""}};
    Party party = {.network = network_new(seed), .step_ms = FRAME_MS};
    for (unsigned who = 0; who <= WATCHER; who++) {
        Wire *wire = party_wire(&party, who);
        wire->delay = delay;
        wire->jitter = jitter;
        wire->skew = random_below(&party.network->random, 1000000);
        Client *client = wire_enter(party.network, wire, THE_ROOM);
        client_set_name(client, &NAMES[who]);
        if (who == SIDE_LEFT) {
            client_offer(client, terms);
        }
        wait_until_joined(&party, who);
        assert_int_equal(client->room.side, who);
    }
    return party;
}

void party_close(Party *party) {
    for (unsigned i = 0; i < MOST_WIRES; i++) {
        wire_leave(party->network, party_wire(party, i));
    }
    network_free(party->network);
}

static bool has_begun(const Party *party) {
    return client_is_running(party_client(party, SIDE_LEFT)) &&
           client_is_running(party_client(party, SIDE_RIGHT));
}

void party_begin(Party *party) {
    client_set_ready(party_client(party, SIDE_LEFT), true);
    client_set_ready(party_client(party, SIDE_RIGHT), true);
    party->rounds[SIDE_LEFT] = party->rounds[SIDE_RIGHT] = 0;
    for (int i = 0; i < 1000 && !has_begun(party); i++) {
        party_frame(party);
    }
    assert_true(has_begun(party));
}

static void press_at_random(Party *party, Client *client) {
    Random *random = &party->network->random;
    Button button = (Button)random_below(random, BUTTON_COUNT);
    if (client_is_running(client) && game_has_button(client->room.transcript.setup.game, button)) {
        client_perform(client, random_below(random, 3) > 0 ? INPUT_PRESS : INPUT_RELEASE, button,
                       0);
    }
}

// Each input is made at the very time that the script has it, unless the board is waiting.
static void follow_script(Party *party, Side side, Millis now) {
    Client *client = party_client(party, side);
    const Transcript *transcript = &client->room.transcript;
    if (!transcript_is_live(transcript) || !client->pacer.is_going ||
        transcript->round_count > party->script->round_count) {
        return;
    }
    if (party->rounds[side] != transcript->round_count) {
        party->rounds[side] = transcript->round_count;
        party->played[side] = 0;
    }
    const Journal *journal = &party->script->rounds[transcript->round_count - 1].journals[side];
    for (size_t *next = &party->played[side]; *next < journal->count; ++*next) {
        Input input = journal->inputs[*next];
        if (client->pacer.origin + input.time > now) {
            return;
        }
        client_advance(client, max_millis(client->pacer.origin + input.time, client->pacer.now));
        if (!client_is_running(client) ||
            transcript_round(transcript)->tracks[side].known < input.time) {
            return;
        }
        client_perform(client, input.kind, input.subject, input.value);
    }
}

void party_frame(Party *party) {
    Network *network = party->network;
    for (Millis time = 0; time < FRAME_MS; time += party->step_ms) {
        network_step(network, party->step_ms);
    }
    for (unsigned who = 0; who < MOST_WIRES; who++) {
        Wire *wire = party_wire(party, who);
        if (wire->client == NULL) {
            continue;
        }
        if (party->script != NULL && who < SIDE_COUNT) {
            follow_script(party, (Side)who, wire_now(network, wire));
        }
        client_advance(wire->client, wire_now(network, wire));
        if (party->script == NULL) {
            press_at_random(party, wire->client);
        }
    }
}

void party_play(Party *party, Millis time) {
    for (Millis end = party->network->now + time; party->network->now < end;) {
        party_frame(party);
    }
}

static bool is_finished(const Party *party) {
    for (unsigned who = 0; who < MOST_WIRES; who++) {
        const Client *client = party_client(party, who);
        if (client != NULL &&
            (client->state != LINK_JOINED || transcript_is_under_way(&client->room.transcript))) {
            return false;
        }
    }
    return true;
}

void party_finish(Party *party) {
    Millis end = party->network->now + LONGEST_WAIT_MS;
    while (!is_finished(party) && party->network->now < end) {
        party_frame(party);
    }
    assert_true(is_finished(party));
}

static Text file_of(const Transcript *transcript) {
    MatchLog log;
    assert_true(transcript_play(transcript, transcript->round_count, &log));
    assert_int_equal(log.round_count, transcript->round_count);
    for (int i = 0; i < log.round_count; i++) {
        assert_int_equal(log.rounds[i].is_over, transcript->rounds[i].decision.is_over);
        assert_int_equal(log.rounds[i].winner, transcript->rounds[i].decision.winner);
    }
    assert_int_equal(match_log_winner(&log), transcript_winner(transcript));
    Text file = match_text(&log);
    match_log_close(&log);
    return file;
}

Text party_assert_agreement(const Party *party) {
    Text servers = file_of(&network_room(party->network)->referee.transcript);
    for (unsigned who = 0; who < MOST_WIRES; who++) {
        if (party_client(party, who) != NULL) {
            Text own = file_of(&party_client(party, who)->room.transcript);
            assert_string_equal(text_string(&own), text_string(&servers));
            text_free(&own);
        }
    }
    MatchLog log;
    Refusal refusal;
    assert_true(match_file_read(servers.data, servers.length, &log, &refusal));
    match_log_close(&log);
    return servers;
}
