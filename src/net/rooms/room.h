// A room on the server: two seats, those who watch, and the match. It shares nothing with others.
#pragma once

#include "net/rooms/peer.h"
#include "net/rooms/referee.h"

enum {
    MOST_WATCHERS = 50,
    SILENCE_MS = 3000, // in a match, after which a player counts as away
};

typedef struct {
    bool is_taken;
    Secret token; // empty until its player has come back to a room that was lost
    Peer *peer;
    Millis left_at; // NEVER from "back" until "away", or until the connection is lost
} RoomSeat;

struct Room {
    const ServerHost *host;
    Secret code;
    Secret pact;
    Lobby lobby;
    RoomSeat seats[SIDE_COUNT];
    Peer *peers;       // the earliest first
    Millis emptied_at; // when the last of them left
    Referee referee;
    Text news;    // for everyone
    Text relayed; // for all but one
};

// With the terms, names and running score of the claim. A seat that was taken is kept for whoever
// has the pact. Null if memory runs out.
Room *room_new(const ServerHost *host, const Secret *code, const Claim *claim, Millis now);
// Nobody may be in it.
void room_free(Room *room);
// Keeps a seat for the bearer of a token.
void room_reserve(Room *room, Side side, const Secret *token, Millis now);
// Takes over a match that has been restored. Both seats are reserved.
void room_take_up(Room *room, Transcript *transcript, bool is_tallied, Millis now);

// To their own seat, a vacant one, or among the watchers, and tells them all that has happened.
void room_admit(Room *room, Peer *peer, Millis now);
void room_remove(Room *room, Peer *peer, Millis now);
Denial room_take_line(Room *room, Peer *peer, Line *line, Millis now);
void room_advance(Room *room, Millis now);
