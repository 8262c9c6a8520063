// Keeps a page's two boards in time during a round. The player's own runs by the page's clock, and
// waits only when it would be more than LONGEST_LEAD_MS past what is known of the other. A board
// that is played elsewhere is shown a little in the past, so that it moves smoothly.
#pragma once

#include "net/live_round.h"
#include "net/server_clock.h"

typedef struct {
    bool is_going;
    Millis origin; // the page's time at which the round's clock read 0
    Millis go_at;  // the server's time at which it was to read `go_clock`
    Millis go_clock;
    bool has_moved;  // since then
    Side held_for;   // SIDE_NONE unless the server has stopped the round
    Millis deadline; // the server's time at which that side forfeits
    Millis now;
    Millis shown;      // the clock of a board that is played elsewhere
    Millis lag;        // of the rival's inputs, lately
    Millis waited;     // in all
    Millis stall;      // of that, with no long stretch of play between
    Millis stalled_at; // when it last waited
} Pacer;

// Stopped, until the server says go.
Pacer pacer_new(Millis now);
void pacer_go(Pacer *pacer, Millis go_at, Millis go_clock);
void pacer_hold(Pacer *pacer, Side side, Millis deadline);

// `own` is SIDE_NONE for a watcher. It extends the player's own track.
void pacer_advance(Pacer *pacer, const ServerClock *clock, Transcript *transcript, LiveRound *live,
                   Side own, Millis now);
// The rival's inputs are now known up to this time.
void pacer_note_arrival(Pacer *pacer, Millis known);

// How long until a board whose clock reads so much goes on. It must be going.
Millis pacer_time_to_start(const Pacer *pacer, Millis clock);
// Whether a wait has been long enough to be noticed.
bool pacer_is_stalled(const Pacer *pacer);
// How long inputs may be kept back, to be sent together.
Millis pacer_beat(const Pacer *pacer);
