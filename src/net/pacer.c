#include "net/pacer.h"

enum {
    QUICK_BEAT_MS = 15, // every frame
    SLOW_BEAT_MS = 60,
    QUICK_FROM_LAG_MS = 250,
    // What has arrived but is not shown yet. Beyond the first the board hurries, and beyond the
    // second it jumps.
    USUAL_BACKLOG_MS = 120,
    MOST_BACKLOG_MS = 1000,
    NOTICED_STALL_MS = 150,
    STALL_MEMORY_MS = 700,
};

Pacer pacer_new(Millis now) {
    return (Pacer){.held_for = SIDE_NONE, .now = now, .lag = LONGEST_LEAD_MS};
}

void pacer_go(Pacer *pacer, Millis go_at, Millis go_clock) {
    pacer->is_going = true;
    pacer->go_at = go_at;
    pacer->go_clock = go_clock;
    pacer->has_moved = false;
    pacer->held_for = SIDE_NONE;
}

void pacer_hold(Pacer *pacer, Side side, Millis deadline) {
    pacer->is_going = false;
    pacer->held_for = side;
    pacer->deadline = deadline;
    pacer->stall = 0;
}

// The time that is spent waiting is not made up afterwards.
static void run_own_clock(Pacer *pacer, RoundRecord *round, Side own) {
    Track *track = &round->tracks[own];
    Millis due = pacer->now - pacer->origin;
    Millis limit =
        min_millis(round->tracks[side_other(own)].known + LONGEST_LEAD_MS, LONGEST_ROUND_MS);
    if (due > limit) {
        bool is_new = pacer->now - pacer->stalled_at > STALL_MEMORY_MS;
        pacer->stall = (is_new ? 0 : pacer->stall) + due - limit;
        pacer->stalled_at = pacer->now;
        pacer->waited += due - limit;
        pacer->origin += due - limit;
    }
    pacer->has_moved |= due > track->known;
    track->known = max_millis(track->known, min_millis(due, limit));
}

static void run_shown_clock(Pacer *pacer, Millis known, Millis time) {
    Millis backlog = known - pacer->shown - time;
    pacer->shown += backlog > USUAL_BACKLOG_MS ? time + (time + 3) / 4 : time;
    pacer->shown = backlog > MOST_BACKLOG_MS ? known : min_millis(pacer->shown, known);
}

void pacer_advance(Pacer *pacer, const ServerClock *clock, Transcript *transcript, LiveRound *live,
                   Side own, Millis now) {
    RoundRecord *round = transcript_round(transcript);
    Millis time = max_millis(now - pacer->now, 0);
    pacer->now += time;
    // Until play goes on, a better reckoning of the server's time can still be used.
    if (pacer->is_going && !pacer->has_moved) {
        pacer->origin = server_clock_to_local(clock, pacer->go_at) - pacer->go_clock;
    }
    if (round->decision.is_over) {
        pacer->shown = round->decision.counted - 1;
    } else if (own == SIDE_NONE) {
        run_shown_clock(pacer, round_settled(round), time);
    } else {
        if (pacer->is_going) {
            run_own_clock(pacer, round, own);
        }
        run_shown_clock(pacer, round->tracks[side_other(own)].known, time);
    }
    if (own != SIDE_NONE) {
        pacer->shown = max_millis(pacer->shown, round->tracks[own].known - LONGEST_LEAD_MS);
    }
    Millis until[SIDE_COUNT] = {pacer->shown, pacer->shown};
    if (own != SIDE_NONE) {
        until[own] = NEVER;
    }
    live_round_advance(live, transcript, until);
}

void pacer_note_arrival(Pacer *pacer, Millis known) {
    if (pacer->is_going && pacer->has_moved) {
        Millis lag = pacer->now - pacer->origin - known;
        pacer->lag = max_millis(lag, (15 * pacer->lag + lag) / 16);
    }
}

Millis pacer_time_to_start(const Pacer *pacer, Millis clock) {
    ASSERT(pacer->is_going);
    return pacer->has_moved ? 0 : max_millis(pacer->origin + clock - pacer->now, 0);
}

bool pacer_is_stalled(const Pacer *pacer) {
    return pacer->stall >= NOTICED_STALL_MS && pacer->now - pacer->stalled_at <= STALL_MEMORY_MS;
}

Millis pacer_beat(const Pacer *pacer) {
    return pacer->lag >= QUICK_FROM_LAG_MS ? QUICK_BEAT_MS : SLOW_BEAT_MS;
}
