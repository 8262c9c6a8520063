// A game for one or a match, as it is read from a file or a save, for whatever takes either.
#pragma once

#include "formats/match_file.h"
#include "formats/replay.h"
#include "sim/result.h"

typedef struct {
    bool is_match;
    Session session; // of a replay
    MatchLog match;
} Recording;

// Verifies it. Call recording_close() afterwards, whether or not this succeeds.
bool recording_read(const char *bytes, size_t count, Recording *recording, Refusal *refusal);
// Likewise, for what is in progress: a save, or the draft of a match.
bool recording_read_save(const char *bytes, size_t count, Recording *recording, Refusal *refusal);
void recording_close(Recording *recording);

// Null after a refusal that came before the game's name.
const Game *recording_game(const Recording *recording);

Result recording_result(const Recording *recording);
// In UTC. 0 if it does not say.
Millis recording_began_at(const Recording *recording);
// Of a match, that of its left side's first round.
Setup recording_setup(const Recording *recording);
