// One connection to the server.
#pragma once

#include "net/claim.h"

enum {
    // All of the longest match, for someone who joins late, and then some.
    MOST_UNREAD_BYTES = SIDE_COUNT * MOST_TRACK_BYTES + 256 * 1024,
};

typedef struct Peer Peer;
typedef struct Room Room;

// What a server's core needs of its host.
typedef struct {
    Millis (*date)(void);     // since 1970 began, in UTC
    uint64_t (*random)(void); // which nobody can predict
    // The peer has something in `out`, or is to be closed. It may not call back.
    void (*wake)(Peer *peer);
} ServerHost;

struct Peer {
    const ServerHost *host;
    void *link; // the host's own
    // The host sends this and drops it from the front. Once `denial` is set it closes the
    // connection, as soon as all is sent or it has waited a few seconds.
    Text out;
    Denial denial;

    LineJoiner in;
    Millis opened_at;
    Millis heard_at;
    int64_t paid_until; // by when what it has sent is paid for, in bytes since time 0
    Secret code;        // empty until it has said hello
    Secret token;
    SeatKey former; // of the seat that it has had, or else that another tab of its browser has
    Claim *claim;   // null unless it has been told that the room is missing
    bool is_whole;  // that claim
    Room *room;
    Side side; // in the room; SIDE_NONE for a watcher
    Peer *next_in_room;
    size_t index; // among the server's peers
};

// Call after adding to `out`. One who does not read is sent no more.
void peer_flush(Peer *peer);
void peer_send(Peer *peer, const Text *lines);
// Says why, and has the connection closed. Nothing more is read from it.
void peer_deny(Peer *peer, Denial denial);
void peer_drop_claim(Peer *peer);
