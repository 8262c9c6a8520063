// A match online, as far as it is known here: both sides' inputs in every round, and how the server
// ruled on each. The server keeps one, and so does every page in the room.
#pragma once

#include "net/track.h"

enum {
    // For each side. A fast player takes over an hour to send so much.
    MOST_TRACK_BYTES = 512 * 1024,
};

typedef struct {
    bool is_over;
    Millis counted; // the inputs before this time count, and the round's clock stops just short
    Side winner;
    Side forfeited;
} Decision;

typedef struct {
    Track tracks[SIDE_COUNT];
    Decision decision;
    bool is_repeated; // a first try at it was lost with the server, and is void
} RoundRecord;

// Start from {0}, which has no match.
typedef struct {
    MatchSetup setup;
    Setup rules; // for reading the tracks
    int round_count;
    RoundRecord rounds[MOST_ROUNDS];
} Transcript;

// In place of any other match. It has no round yet.
void transcript_begin(Transcript *transcript, const MatchSetup *setup);
void transcript_free(Transcript *transcript);
// The last round must be over, and the match not.
RoundRecord *transcript_add_round(Transcript *transcript);

static inline bool transcript_has_match(const Transcript *transcript) {
    return transcript->round_count > 0;
}

// The last. There must be a match.
RoundRecord *transcript_round(const Transcript *transcript);
// Whether a round is being played.
bool transcript_is_live(const Transcript *transcript);
// Whether it has a match that is not over.
bool transcript_is_under_way(const Transcript *transcript);
bool transcript_is_of_same_match(const Transcript *one, const Transcript *other);
int transcript_finished_rounds(const Transcript *transcript);
int transcript_wins(const Transcript *transcript, Side side);
// SIDE_NONE until a side has won enough rounds.
Side transcript_winner(const Transcript *transcript);
size_t transcript_size(const Transcript *transcript, Side side);

// The time before which both sides' inputs are known.
Millis round_settled(const RoundRecord *round);

// Plays the first `rounds`, each as far as it counts. Close the log afterwards, even if memory runs
// out, which gives false.
bool transcript_play(const Transcript *transcript, int rounds, MatchLog *log);
