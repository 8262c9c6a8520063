// Whole matches over a network that delays, splits and cuts. An argument sets how many.
#include "support/matches.h"
#include "support/online.h"
#include "support/testing.h"
#include "tools/duel.h"

#include <stdio.h>

enum {
    USUAL_MATCHES = 200,
    SCRIPTS = 6,
};

static int match_count = USUAL_MATCHES;

// What rivals would press if they had a person's handling, so that much garbage is sent.
static MatchLog script_of(int index) {
    const Game *game = VERSUS_GAMES[index % 2];
    MatchSetup setup = match_setup_new(game, 1 + index / 4);
    setup.seed = (uint64_t)index + 1;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        setup.contestants[side].kind = CONTESTANT_RIVAL;
        setup.contestants[side].level = index / 2 == (int)side ? 3 : 7;
    }
    MatchLog log;
    match_log_open(&log, &setup);
    for (;;) {
        assert_true(duel_play_round(&log, &(DuelOptions){.move_ms = 350}));
        if (match_log_is_over(&log)) {
            return log;
        }
        match_log_next_round(&log);
    }
}

static Terms terms_of(const MatchLog *script) {
    return (Terms){script->setup.game, script->setup.wins, true, script->setup.seed};
}

TEST(at_a_round_trip_of_400_ms_nobody_waits_and_the_match_is_that_of_one_screen) {
    for (int index = 0; index < SCRIPTS; index++) {
        MatchLog script = script_of(index);
        Terms terms = terms_of(&script);
        // Each player is that far from the server, and a round trip varies by 50 ms.
        Party party = party_open((uint64_t)index, &terms, 200, 25);
        party.script = &script;
        party.step_ms = 1;
        party_begin(&party);
        Millis waited = 0;
        while (transcript_is_under_way(&network_room(party.network)->referee.transcript)) {
            party_frame(&party);
            waited += party_client(&party, SIDE_LEFT)->pacer.waited;
            waited += party_client(&party, SIDE_RIGHT)->pacer.waited;
        }
        party_finish(&party);
        assert_int_equal(waited, 0);
        assert_int_equal(party.network->denials, 0);

        Text online = party_assert_agreement(&party);
        script.setup = network_room(party.network)->referee.transcript.setup;
        Text local = match_text(&script);
        assert_string_equal(text_string(&online), text_string(&local));
        assert_true(match_log_totals(&script, SIDE_LEFT).taken +
                        match_log_totals(&script, SIDE_RIGHT).taken >
                    0);
        text_free(&online);
        text_free(&local);
        party_close(&party);
        match_log_close(&script);
    }
}

typedef enum {
    MISHAP_CUT,
    MISHAP_JAM,
    MISHAP_RELOAD,
    MISHAP_HIDE,
    MISHAP_RESTART,
    MISHAP_LAG,
    MISHAP_COUNT,
} Mishap;

static void suffer(Party *party, Mishap mishap) {
    Network *network = party->network;
    Random *random = &network->random;
    Wire *wire = party_wire(party, (unsigned)random_below(random, WATCHER + 1));
    Millis spell =
        random_below(random, 4) > 0 ? random_below(random, 3000) : random_below(random, 40000);
    if (mishap == MISHAP_CUT) {
        network_cut(network, wire);
    } else if (mishap == MISHAP_JAM) {
        wire->is_jammed = true;
        party_play(party, spell);
        wire->is_jammed = false;
    } else if (mishap == MISHAP_RELOAD && network_room(network) != NULL) {
        wire_reload(network, wire, NULL);
    } else if (mishap == MISHAP_HIDE) {
        client_set_away(wire->client, true);
        party_play(party, spell);
        client_set_away(wire->client, false);
    } else if (mishap == MISHAP_RESTART) {
        network_kill_server(network);
        party_play(party, spell / 8);
        network->is_down = false;
    } else if (mishap == MISHAP_LAG) {
        wire->delay = random_below(random, 700);
    }
}

typedef struct {
    int rounds;
    int forfeits;
    int voids;
    int mishaps;
} Totals;

static void play_with_mishaps(Party *party, Totals *totals) {
    Random *random = &party->network->random;
    for (int count = random_below(random, 5); count > 0; count--, totals->mishaps++) {
        party_play(party, random_below(random, 9000));
        suffer(party, (Mishap)random_below(random, MISHAP_COUNT));
    }
    // A watcher who came while the room was lost was told that there is none.
    if (party_client(party, WATCHER)->state != LINK_JOINED) {
        wire_leave(party->network, party_wire(party, WATCHER));
    }
    party_finish(party);
    party_play(party, 3000);
    const Transcript *transcript = &network_room(party->network)->referee.transcript;
    if (!transcript_has_match(transcript)) {
        totals->voids++;
        assert_false(transcript_has_match(&party_client(party, SIDE_LEFT)->room.transcript));
        assert_false(transcript_has_match(&party_client(party, SIDE_RIGHT)->room.transcript));
        return;
    }
    Text file = party_assert_agreement(party);
    text_free(&file);
    totals->rounds += transcript->round_count;
    totals->forfeits += transcript_round(transcript)->decision.forfeited != SIDE_NONE;
}

TEST(whatever_the_network_does_both_sides_and_the_server_agree) {
    MatchLog *scripts = malloc(SCRIPTS * sizeof *scripts);
    for (int index = 0; index < SCRIPTS; index++) {
        scripts[index] = script_of(index);
    }
    Totals totals = {0};
    for (int seed = 0; seed < match_count; seed++) {
        Random random = random_new((uint64_t)seed, STREAM_EFFECTS);
        const MatchLog *script = seed % 4 == 0 ? &scripts[seed / 4 % SCRIPTS] : NULL;
        Terms terms = script != NULL
                          ? terms_of(script)
                          : (Terms){.game = VERSUS_GAMES[seed % 2], .wins = 1 + seed % 3};
        Party party = party_open((uint64_t)seed, &terms, random_below(&random, 300),
                                 random_below(&random, 200));
        party.script = script;
        for (unsigned who = 0; who <= WATCHER; who++) {
            party_wire(&party, who)->splits = random_below(&random, 2) == 0;
        }
        party_begin(&party);
        play_with_mishaps(&party, &totals);
        // An honest player is never refused anything.
        assert_int_equal(party.network->denials, 0);
        party_close(&party);
    }
    printf("%d matches, %d rounds, %d mishaps, %d forfeited, %d void\n", match_count, totals.rounds,
           totals.mishaps, totals.forfeits, totals.voids);
    assert_in_range(totals.voids, 0, match_count / 100);
    assert_in_range(totals.forfeits, 1, match_count / 5);
    for (int index = 0; index < SCRIPTS; index++) {
        match_log_close(&scripts[index]);
    }
    free(scripts);
}

int main(int argc, char **argv) {
    uint64_t count = 0;
    if (argc > 1 && span_to_number(span_of(argv[1]), &count)) {
        match_count = (int)count;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            at_a_round_trip_of_400_ms_nobody_waits_and_the_match_is_that_of_one_screen),
        cmocka_unit_test(whatever_the_network_does_both_sides_and_the_server_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
