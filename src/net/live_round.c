#include "net/live_round.h"

#include "formats/replay_tokens.h"

#include <string.h>

void live_round_begin(LiveRound *live, const Transcript *transcript) {
    *live = (LiveRound){0};
    match_setup_begin(&transcript->setup, transcript->round_count - 1, &live->match);
}

// Returns whether its clock moved.
static bool advance_side(LiveRound *live, const Transcript *transcript, Side side, Millis until) {
    Match *match = &live->match;
    const Track *track = &transcript_round(transcript)->tracks[side];
    Millis before = match_side_clock(match, side);
    until = min_millis(min_millis(until, track->known),
                       match_side_clock(match, side_other(side)) + LONGEST_LEAD_MS);
    TrackCursor next = live->played[side];
    Input input;
    while (track_next(track, &transcript->rules, &next, &input) && input.time <= until) {
        match_apply_side(match, side, input);
        live->played[side] = next;
    }
    match_advance_side(match, side, until);
    return match_side_clock(match, side) > before;
}

void live_round_advance(LiveRound *live, const Transcript *transcript,
                        const Millis until[SIDE_COUNT]) {
    for (bool has_moved = true; has_moved;) {
        has_moved = advance_side(live, transcript, SIDE_LEFT, until[SIDE_LEFT]);
        has_moved |= advance_side(live, transcript, SIDE_RIGHT, until[SIDE_RIGHT]);
    }
}

void live_round_catch_up(LiveRound *live, const Transcript *transcript) {
    live_round_advance(live, transcript, (Millis[]){NEVER, NEVER});
}

Decision live_round_decision(const LiveRound *live, const Transcript *transcript) {
    Millis left = live->match.runs[SIDE_LEFT].ended_at;
    Millis right = live->match.runs[SIDE_RIGHT].ended_at;
    Decision decision = {.winner = SIDE_NONE, .forfeited = SIDE_NONE};
    if (min_millis(left, right) < round_settled(transcript_round(transcript))) {
        decision.is_over = true;
        decision.counted = min_millis(left, right) + 1;
        if (left != right) {
            decision.winner = left > right ? SIDE_LEFT : SIDE_RIGHT;
        }
    }
    return decision;
}

// Padding that differs costs only a check that was not needed.
static bool has_same_bytes(const void *one, const void *other, size_t size) {
    return memcmp(one, other, size) == 0;
}

Checksum live_round_check(LiveRound *live, Side side) {
    const Play *play = &live->match.runs[side].play;
    BoardCheck *last = &live->checks[side];
    if (!last->is_set || !has_same_bytes(&last->position, &play->position, sizeof(Position)) ||
        !has_same_bytes(&last->garbage, &play->garbage, sizeof(GarbageCount))) {
        *last = (BoardCheck){false, play->position, play->garbage, CHECKSUM_START};
        // If memory runs out the check fails, and the page is sent the round afresh.
        last->is_set = token_checksum(&last->checksum, play);
    }
    return last->checksum;
}

Decision decision_of_forfeit(const RoundRecord *round, Side side) {
    return (Decision){true, round_settled(round), side_other(side), side};
}
