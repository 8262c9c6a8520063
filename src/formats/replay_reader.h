// Reads a replay or a save, and plays it through.
//
// The text is read to its end before anything is played, so that a move which a save takes back
// costs nothing, and the time taken is in proportion to the length.
#pragma once

#include "formats/document.h"
#include "sim/session.h"

typedef enum {
    READ_REPLAY, // it must have its ending
    READ_SAVE,   // it has none, may set the clock and take moves back, and may stop at any line
} ReadMode;

// Reads what follows the first line into a zeroed session, which the caller closes either way.
bool replay_reader_run(Document *document, ReadMode reading, Session *session, Refusal *refusal);
