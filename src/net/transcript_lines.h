// A transcript as the lines "match", "round", "keys" and "result". The same lines carry a match as
// it is played, to someone who joins it late, and back to a server that has lost it.
#pragma once

#include "net/transcript.h"

void transcript_write(const Transcript *transcript, Text *out);

// What has just been added to it.
void transcript_write_match(const Transcript *transcript, Text *out);
void transcript_write_round(const Transcript *transcript, Text *out);
void transcript_write_keys(const Transcript *transcript, Side side, TrackCursor from, Text *out);
void transcript_write_result(const Transcript *transcript, Text *out);

static inline bool verb_is_of_transcript(Verb verb) {
    return verb >= VERB_MATCH && verb <= VERB_RESULT;
}

// False, with the transcript as it was, if the line does not follow from it.
bool transcript_read(Transcript *transcript, Line *line);
