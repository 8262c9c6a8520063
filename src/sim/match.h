// One round of versus: two runs on one clock, and the garbage between them. It is a pure function
// of its setup and both sides' inputs, and flat, like a run.
//
// A side owes whatever the rival had paid GARBAGE_DELAY_MS ago, less what it has paid itself. So an
// attack first cancels, attacks that cross cancel, and the two sides never both owe.
#pragma once

#include "sim/run.h"

typedef enum {
    SIDE_LEFT,
    SIDE_RIGHT,
    SIDE_COUNT,
    SIDE_NONE = SIDE_COUNT,
} Side;

extern const char *const SIDE_NAMES[SIDE_COUNT];

static inline Side side_other(Side side) {
    return side == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT;
}

enum {
    GARBAGE_DELAY_MS = 500,
    // No hand makes so many attacks in that time. Any more wait for room.
    MOST_IN_FLIGHT = 32,
    // How far one side can be played past the other, since nothing that is sent arrives sooner.
    LONGEST_LEAD_MS = GARBAGE_DELAY_MS - 1,
    KEPT_PARCELS = 2 * MOST_IN_FLIGHT, // enough for a sender that leads by that much
};

// What a side had paid, on its way to the rival.
typedef struct {
    Millis sent_at;
    int paid;
    int attack;    // by which that had just risen
    bool is_ready; // it can land, since no chain is adding to it
} Parcel;

typedef struct {
    int sent;
    int received;
    Parcel parcels[KEPT_PARCELS]; // parcel n is at n % KEPT_PARCELS
    int attack;                   // all that has been sent
    bool is_open;                 // the last parcel was not ready
} Flight;

typedef struct {
    Run runs[SIDE_COUNT];
    Flight flights[SIDE_COUNT]; // from each side
    Side forfeited;
} Match;

// Each setup is of its game's versus variant.
void match_begin(Match *match, const Setup setups[SIDE_COUNT]);

// It stops when the round ends.
static inline Millis match_clock(const Match *match) {
    return match->runs[SIDE_LEFT].play.clock;
}

// How long until something happens without input. At least 1.
Millis match_time_to_event(const Match *match);

// Lets time pass. How the time is divided among calls makes no difference.
void match_advance(Match *match, Millis until);
// One step of that, in which each side is handed its garbage as inputs of its run. They are added
// to `received` if that is not null. False if memory runs out.
bool match_step(Match *match, Millis until, Journal received[SIDE_COUNT]);

// Whether an input at the present clock would count. One in the round's last millisecond still
// does, so the order of the two sides' inputs never matters.
bool match_takes_input(const Match *match, Side side);
// Advances to the input's time, and acts on it if it counts.
void match_apply(Match *match, Side side, Input input);
void match_forfeit(Match *match, Side side);

// Online, each side is played as far as its inputs are known, with the same outcome as on one
// clock. `until` is at most LONGEST_LEAD_MS past the other side, and the round's end stops neither.
void match_advance_side(Match *match, Side side, Millis until);
void match_apply_side(Match *match, Side side, Input input);

static inline Millis match_side_clock(const Match *match, Side side) {
    return match->runs[side].play.clock;
}

bool match_is_over(const Match *match);
// SIDE_NONE in a draw, and until the round is over.
Side match_winner(const Match *match);

// What a side is to pay, as its player is shown it.
typedef struct {
    int ready;  // it can land now
    int later;  // it is owed, but the chain that makes it goes on
    int flying; // it will be owed within GARBAGE_DELAY_MS
} GarbageMeter;

GarbageMeter match_meter(const Match *match, Side side);

// What that side's player can see of the other board. `move_ms` is left 0.
Threat match_threat(const Match *match, Side side);
