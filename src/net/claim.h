// All that a player knows of a room. A server that has no such room is sent this, to open it or to
// bring it back, and a page stores the same lines to outlive a reload.
#pragma once

#include "net/lobby.h"
#include "net/transcript.h"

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
