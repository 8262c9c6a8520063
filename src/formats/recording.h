// A replay or a match file, for whatever takes either.
#pragma once

#include "formats/match_file.h"
#include "formats/replay.h"

typedef struct {
    bool is_match;
    Session session; // of a replay
    MatchLog match;
} Recording;

// Verifies it. Call recording_close() afterwards, whether or not this succeeds.
bool recording_read(const char *bytes, size_t count, Recording *recording, Refusal *refusal);
void recording_close(Recording *recording);

// Null after a refusal that came before the game's name.
const Game *recording_game(const Recording *recording);
