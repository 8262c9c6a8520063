// A room online, for one who plays or watches in it. An event at either seat moves it all on.
//
// Its host carries the client's bytes (see net/client.h), and calls controller_advance() after each
// thing that it tells the client.
#pragma once

#include "app/versus/match_request.h"
#include "app/versus/table.h"
#include "net/client.h"

typedef struct {
    const char *code;   // of the room to join; empty for a new one, on the terms of `match`
    const char *ticket; // as this tab last stored it, or empty
    const char *spares; // the first lines of those that any tab has stored, the latest first
    MatchRequestText match;
} RoomRequest;

typedef struct {
    Table table;
    Client client;
    MatchStage stage;
    Millis now;
    Millis stage_ms; // how long the stage after a round has lasted
    int epoch;       // the client's, when the boards were last set up
    MatchSetup idle_setup;
    Match idle;   // on show until there is a match
    bool has_log; // of the finished rounds
    MatchLog log;
    bool has_past_game; // the history has them
    PastGame past_game;
    int ticket_serial; // rises whenever the host should store the ticket again
} RoomController;

// It must stay where it is while open. There is nothing to close if the request is refused.
bool room_controller_open(RoomController *room, App *app, const RoomRequest *request, Millis now,
                          Error *error);
// The seat is kept, so the player can come back before they forfeit.
void room_controller_close(RoomController *room);

// Of the match on show, or else of the one to come.
const MatchSetup *room_controller_setup(const RoomController *room);

// For whoever opened the room. The seed stays as it is.
void room_controller_set_terms(RoomController *room, const Game *game, int wins);
// As when the window loses the focus. The round goes on.
void room_controller_let_go(RoomController *room, Millis now);
// Just after the end, a key that was meant for the last move must not answer the result card.
bool room_controller_guards_result(const RoomController *room);

// How long until the near board is played, or 0.
Millis room_controller_countdown(const RoomController *room);
// Whose connection or absence the round is waiting for, or SIDE_NONE.
Side room_controller_awaited(const RoomController *room);

// The match file so far. Nothing if there is no match.
void room_controller_write_file(const RoomController *room, Text *out);
