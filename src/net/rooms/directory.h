// Finds a peer its room: one that is there, a new one, or one that the server has lost.
//
// A page draws its room's code itself, so that a proxy can choose a server by it from the start.
#pragma once

#include "net/rooms/server.h"

// For a peer that has said hello, and again once its claim is whole. A claim that has a match waits
// for the other player's.
void directory_direct(Server *server, Peer *peer, Millis now);
// Whether a whole claim has waited long enough for the other player's.
bool directory_has_waited(const Peer *peer, Millis now);
// Opens its room without its match. The other player's seat is kept for them.
void directory_open_alone(Server *server, Peer *peer, Millis now);

// Nobody may be in it.
void directory_remove(Server *server, size_t index);
