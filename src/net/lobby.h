// What everyone in a room is told about it, in the line "room".
#pragma once

#include "net/protocol.h"

// Of the matches to come.
typedef struct {
    const Game *game;
    int wins;
    bool has_seed; // otherwise the server draws one for each match
    uint64_t seed;
} Terms;

typedef enum {
    PRESENCE_VACANT,
    PRESENCE_AWAY,
    PRESENCE_HERE,
    PRESENCE_COUNT,
} Presence;

extern const char *const PRESENCE_NAMES[PRESENCE_COUNT];

typedef struct {
    Presence presence;
    bool is_ready;
    int matches_won;
    PlayerName name;
} LobbySeat;

typedef struct {
    Terms terms;
    int watchers;
    bool is_tallied; // the running score counts the room's last match
    LobbySeat seats[SIDE_COUNT];
} Lobby;

// Adds their words to a line.
void terms_write(const Terms *terms, Text *out);
Terms terms_take(Line *line);

void lobby_write(const Lobby *lobby, Text *out);
// False, with the lobby as it was, if the line is wrong.
bool lobby_read(Lobby *lobby, Line *line);
