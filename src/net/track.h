// One side's inputs in one round, as far as they are known. They are kept as a replay's words,
// which are a fifth the size of a journal, and are what is sent.
#pragma once

#include "net/protocol.h"

#define LONGEST_ROUND_MS (240 * MINUTE_MS)

enum {
    // Of the game's time, which stands still while a player waits. So 100 inputs a second are
    // taken, and 200 at once.
    INPUT_COST_MS = 10,
    INPUT_CREDIT_MS = 2000,
};

// Start from {0}.
typedef struct {
    Text words;
    Millis last;       // the time of the last input
    Millis known;      // no input before this time is missing
    Millis paid_until; // by when the inputs so far are paid for
    unsigned held;     // a bit for each button that is down
} Track;

// A place between two inputs. {0} is the start.
typedef struct {
    size_t offset;
    Millis time; // of the input before
} TrackCursor;

void track_free(Track *track);

// How many more inputs it would take at the time up to which it is known.
int track_room(const Track *track);

// These leave the track as it was if they refuse. `setup` is that of either side of any round.
Denial track_add(Track *track, const Setup *setup, Input input);
// Adds the words, after which nothing is missing before `known`.
Denial track_extend(Track *track, const Setup *setup, Span words, Millis known);

// False at the end.
bool track_next(const Track *track, const Setup *setup, TrackCursor *cursor, Input *input);

static inline TrackCursor track_end(const Track *track) {
    return (TrackCursor){track->words.length, track->last};
}

// The words from there on, each with a space after it.
Span track_words_from(const Track *track, TrackCursor cursor);

// Whether `later` is what `earlier` could have grown into.
bool track_leads_to(const Track *earlier, const Track *later, const Setup *setup);
