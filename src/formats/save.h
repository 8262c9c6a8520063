// A game in progress as chunks of text that are only ever appended, so that saving costs the same
// at any length. docs/formats.md has the format.
#pragma once

#include "formats/document.h"
#include "sim/session.h"

extern const Format SAVE_FORMAT;

typedef enum {
    CHUNK_NONE,  // nothing has changed, or this is no game to save
    CHUNK_FIRST, // the whole game so far: it replaces whatever is stored
    CHUNK_NEXT,  // it goes after the chunks before
} Chunk;

// Writes what has happened since the last call, and the clock.
Chunk save_write_chunk(Session *session, Text *out);

// Makes the next chunk a first one, as when a chunk could not be stored.
void save_start_over(Session *session);

// Takes a save's chunks, joined. A game with a clock comes back paused, with nothing held. If the
// text stops in the middle of a chunk, that chunk is left out, `was_cut` is set, and the next chunk
// is a first one. Call session_close() afterwards, whether or not this succeeds.
bool save_resume(const char *bytes, size_t count, Millis now, Session *session, bool *was_cut,
                 Refusal *refusal);
