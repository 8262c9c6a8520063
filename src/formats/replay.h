// A game as text that plays it again, in this and every later version. docs/formats.md has the
// format.
#pragma once

#include "formats/document.h"
#include "sim/session.h"

extern const Format REPLAY_FORMAT;

// False for practice with any option set, which the journal does not record.
bool replay_is_possible(const Session *session);

// The game from its start until `clock`, which is run_clock() for a game in progress. It reads the
// session's setup, journal and `assisted`, and plays the game again for the checksums.
void replay_write(const Session *session, Millis clock, Text *out);

// Verifies a replay and gives the session as it stood at the end. Call session_close() afterwards,
// whether or not this succeeds; after a refusal, `setup.game` is null or the replay's game.
bool replay_read(const char *bytes, size_t count, Session *session, Refusal *refusal);
