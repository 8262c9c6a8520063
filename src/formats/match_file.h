// A match as text that plays it again. It holds both sides' inputs, and garbage is derived.
// docs/formats.md has the format.
#pragma once

#include "formats/document.h"
#include "sim/match_log.h"

extern const Format MATCH_FORMAT;

// Whether the text says that it is one.
bool match_file_is_recognised(const char *bytes, size_t count);

// The match so far. It plays every round again for the checks.
void match_file_write(const MatchLog *log, Text *out);

// Verifies a match file, and gives the match as it stood at the end. Call match_log_close()
// afterwards, whether or not this succeeds; after a refusal, `setup.game` is null or its game.
bool match_file_read(const char *bytes, size_t count, MatchLog *log, Refusal *refusal);

// Reads only its header, and plays nothing.
bool match_file_read_setup(const char *bytes, size_t count, MatchSetup *setup, Refusal *refusal);

// One side of a round, from 0, as a replay of its own, for a review.
void match_file_write_side(const MatchLog *log, int round, Side side, Text *out);

// For a match that is saved as it goes: its file, less the ending, only ever grows. Start from {0}.
typedef struct {
    Text text;
    Writer writer;
    int round; // the one that the text has got to
    size_t inputs[SIDE_COUNT];
    Millis clock;
    bool has_result; // of that round
} MatchDraft;

// Adds what has happened since the last call. False if that is nothing.
bool match_draft_update(MatchDraft *draft, const MatchLog *log);
void match_draft_free(MatchDraft *draft);
// Like match_file_read(), for a draft's text. A line that is cut short is left out.
bool match_draft_read(const char *bytes, size_t count, MatchLog *log, Refusal *refusal);
