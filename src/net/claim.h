// All that a player knows of a room. A server that has no such room is sent this, to open it or to
// bring it back, and a page stores the same lines to outlive a reload.
#pragma once

#include "net/lobby.h"
#include "net/transcript.h"

// What shows that a seat is somebody's. The token holds it while the server has the room, and the
// pact once that has had to be brought back.
typedef struct {
    Secret token;
    Side side; // SIDE_NONE if there is no such seat
    Secret pact;
} SeatKey;

// Adds its words to a line.
void seat_key_write(const SeatKey *key, Text *out);
SeatKey seat_key_take(Line *line);

// Start from {0}.
typedef struct {
    Side side;   // SIDE_NONE for a watcher, who claims nothing
    Secret pact; // the server tells it to the two players alone, so they know each other's claims
    Lobby lobby;
    Transcript transcript;
} Claim;

// From "claim" to "claimed".
void claim_write(const Claim *claim, Text *out);
// Reads one of those lines. False if it is wrong, or if the last comes before there are terms.
bool claim_read(Claim *claim, Line *line);
