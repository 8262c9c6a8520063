// A player's or a watcher's end of the protocol, with no sockets. Its host keeps open the
// connection that client_link() names, gives it what arrives and the time, and sends what is in
// `out`.
#pragma once

#include "net/claim.h"
#include "net/pacer.h"

typedef enum {
    LINK_DOWN, // until it is time to try again
    LINK_DIALLING,
    LINK_GREETED, // hello has been sent
    LINK_SYNCING, // the room is being sent
    LINK_JOINED,
    LINK_ENDED, // for good: see `denial`
} LinkState;

typedef struct {
    Secret code;
    Secret token;
    SeatKey spare; // of a seat that another tab of its browser has had
    PlayerName name;
    bool is_away;
    bool is_ready_unsaid; // its player said so before it had a seat
    Claim room;           // it has no terms until there is a room

    LinkState state;
    int link;        // another number for each connection
    Millis state_at; // when the state began
    int failures;    // in a row
    Denial denial;   // the last
    Millis opened_at;
    Millis lost_at; // when it was last in the room, or LONG_AGO
    Millis pinged_at;
    Millis asked_at; // of the first ping since anything was heard, or NEVER
    ServerClock clock;
    LineJoiner in;
    Text out;       // the host sends this, and clears it
    Claim incoming; // the room as the server has it, until all of that has come

    LiveRound live; // if there is a match
    Pacer pacer;
    int epoch;       // rises whenever `live` begins again
    bool is_void;    // the last match was lost with the server
    bool is_doubted; // the server has refused its inputs, so it takes the server's word for them
    TrackCursor sent;
    Millis sent_known;
    Millis sent_at;
} Client;

// To join a room. The token is new, or that of a seat in it.
void client_open(Client *client, const Secret *code, const Secret *token, Millis now);
// Then this makes it open the room, if there is none.
void client_offer(Client *client, const Terms *terms);
void client_close(Client *client);

// For its host.

// The connection that should be open, or 0.
int client_link(const Client *client);
void client_connected(Client *client, Millis now);
// It failed to open, or has been cut.
void client_disconnected(Client *client, Millis now);
void client_receive(Client *client, Span bytes, Millis now);
// After any of those, every frame, and a few times a second when there are no frames.
void client_advance(Client *client, Millis now);

// For its player.

void client_set_name(Client *client, const PlayerName *name);
void client_set_terms(Client *client, const Terms *terms);
void client_set_ready(Client *client, bool is_ready);
// As when its tab is hidden. The round waits, for a while.
void client_set_away(Client *client, bool is_away);
void client_resign(Client *client);

// Whether its own board is being played, even if that is waiting for the rival's inputs.
bool client_is_running(const Client *client);
// At its own board's clock, which shows it at once. False if it does not count.
bool client_perform(Client *client, InputKind kind, uint32_t subject, int value);

static inline bool client_is_player(const Client *client) {
    return client->room.side != SIDE_NONE;
}

static inline SeatKey client_seat_key(const Client *client) {
    return (SeatKey){client->token, client->room.side, client->room.pact};
}
