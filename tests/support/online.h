// Two players and a watcher in one room, on a simulated network.
#pragma once

#include "support/network.h"

enum {
    WATCHER = SIDE_COUNT, // the wire after the two players'
    THE_ROOM = 7,
};

typedef struct {
    Network *network;
    Millis step_ms;            // how finely the network is timed; it divides a frame
    const MatchLog *script;    // the inputs to play; if null, keys are pressed at random
    size_t played[SIDE_COUNT]; // of the script's round
    int rounds[SIDE_COUNT];    // in which those were counted
} Party;

// The left opens the room, and all three join it.
Party party_open(uint64_t seed, const Terms *terms, Millis delay, Millis jitter);
void party_close(Party *party);

static inline Wire *party_wire(const Party *party, unsigned who) {
    return &party->network->wires[who];
}

static inline Client *party_client(const Party *party, unsigned who) {
    return party_wire(party, who)->client;
}

// Both say ready, and it waits until both boards run.
void party_begin(Party *party);
// One frame, in which each player presses whatever is due.
void party_frame(Party *party);
void party_play(Party *party, Millis time);
// Until everyone knows that no match is under way.
void party_finish(Party *party);

// The server and every client have the same match file, which verifies, and names the winner of
// each round as the server did. Gives the file.
Text party_assert_agreement(const Party *party);
