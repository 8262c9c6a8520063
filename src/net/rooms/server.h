// A server's core: its connections and its rooms, with no sockets. A host gives it bytes and the
// time, which is in milliseconds from any origin and never goes back.
#pragma once

#include "net/rooms/room.h"

enum {
    MOST_PEERS = 8000,
    MOST_ROOMS = 3000,
    SERVER_TICK_MS = 100,
    // What a peer may send. Each line counts for a little more than its length.
    BYTES_A_SECOND = 32000,
    BYTES_AT_ONCE = 64000,
    LINE_COST_BYTES = 100,
    // For how long it may say nothing. A hidden tab may be woken only once a minute.
    IDLE_MS = 150000,
    GREETING_MS = 10000,     // in which it must name a room
    EMPTY_ROOM_MS = 1800000, // for which a room is kept with nobody in it
};

// Start from {host, most_peers}.
typedef struct {
    const ServerHost *host;
    size_t most_peers; // no more than MOST_PEERS
    Peer **peers;
    size_t peer_count;
    Room **rooms;
    size_t room_count;
    int64_t denials; // so far
} Server;

// Null if memory runs out. One too many is told so.
Peer *server_connect(Server *server, void *link, Millis now);
void server_receive(Server *server, Peer *peer, Span bytes, Millis now);
// However the connection has ended. It frees the peer.
void server_disconnect(Server *server, Peer *peer, Millis now);
// Every SERVER_TICK_MS.
void server_advance(Server *server, Millis now);

// Tells every peer to come back later.
void server_stop(Server *server);
// Once every peer has been disconnected.
void server_free(Server *server);

// The counts, as fields of the JSON object that is open in `out`. It names no room.
void server_write_health(const Server *server, Text *out);
