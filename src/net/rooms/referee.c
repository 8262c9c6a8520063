#include "net/rooms/referee.h"

#include "formats/document.h"
#include "net/transcript_lines.h"

static RoundRecord *round_of(const Referee *referee) {
    return transcript_round(&referee->transcript);
}

// When the side forfeits if it stays away.
static Millis deadline(const Referee *referee, Side side) {
    Millis since = referee->away_since[side];
    Millis spent_at = referee->now + MOST_DELAY_MS - referee->delays[side];
    return since == NEVER ? NEVER : min_millis(since + AWAY_MS, spent_at);
}

void referee_write_pace(const Referee *referee, Text *out) {
    if (!transcript_is_live(&referee->transcript)) {
        return;
    }
    if (referee->held_for == SIDE_NONE) {
        line_begin(VERB_GO, out);
        line_put_time(referee->origin + round_settled(round_of(referee)), out);
        line_put_time(round_settled(round_of(referee)), out);
    } else {
        line_begin(VERB_HOLD, out);
        line_put_side(referee->held_for, out);
        line_put_time(deadline(referee, referee->held_for), out);
    }
    line_end(out);
}

// Returns how long it is until play goes on.
static Millis set_going(Referee *referee) {
    Millis settled = round_settled(round_of(referee));
    Millis countdown = settled == 0 ? START_COUNTDOWN_MS : RESUME_COUNTDOWN_MS;
    referee->held_for = SIDE_NONE;
    referee->origin = referee->now + countdown - settled;
    referee->lateness = FREE_LATENESS_MS;
    return countdown;
}

// Inputs that were made before the hold may still be on their way.
static void hold(Referee *referee, Side side) {
    referee->held_for = side;
    referee->granted = round_settled(round_of(referee)) + 2 * (Millis)LONGEST_LEAD_MS;
}

static void open_round(Referee *referee) {
    live_round_begin(&referee->live, &referee->transcript);
    referee->granted = 0;
    referee->delays[SIDE_LEFT] = referee->delays[SIDE_RIGHT] = 0;
    set_going(referee);
}

static void begin_round(Referee *referee, Text *news) {
    transcript_add_round(&referee->transcript);
    open_round(referee);
    transcript_write_round(&referee->transcript, news);
    referee_write_pace(referee, news);
}

static void end_round(Referee *referee, Decision decision, Text *news) {
    round_of(referee)->decision = decision;
    referee->ended_at = referee->now;
    transcript_write_result(&referee->transcript, news);
}

void referee_begin(Referee *referee, const MatchSetup *setup, Millis now, Text *news) {
    referee->now = now;
    referee->away_since[SIDE_LEFT] = referee->away_since[SIDE_RIGHT] = NEVER;
    transcript_begin(&referee->transcript, setup);
    transcript_write_match(&referee->transcript, news);
    begin_round(referee, news);
}

void referee_take_up(Referee *referee, Transcript *transcript, Millis now) {
    *referee = (Referee){.transcript = *transcript, .now = now, .ended_at = now};
    *transcript = (Transcript){0};
    referee->away_since[SIDE_LEFT] = referee->away_since[SIDE_RIGHT] = now;
    open_round(referee);
    live_round_catch_up(&referee->live, &referee->transcript);
    hold(referee, SIDE_LEFT);
}

void referee_forfeit(Referee *referee, Side side, Text *news) {
    Transcript *transcript = &referee->transcript;
    while (transcript_is_under_way(transcript)) {
        if (!transcript_is_live(transcript)) {
            transcript_add_round(transcript);
            transcript_write_round(transcript, news);
        }
        end_round(referee, decision_of_forfeit(round_of(referee), side), news);
    }
}

// Whoever is behind holds the other up.
static void charge_lateness(Referee *referee) {
    const RoundRecord *round = round_of(referee);
    Millis settled = round_settled(round);
    Millis excess = referee->now - referee->origin - settled - referee->lateness;
    if (excess <= 0) {
        return;
    }
    referee->lateness += excess;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        referee->delays[side] += round->tracks[side].known == settled ? excess : 0;
    }
}

static void charge_delays(Referee *referee, Millis time) {
    if (referee->held_for == SIDE_NONE) {
        charge_lateness(referee);
        return;
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        referee->delays[side] += referee->away_since[side] != NEVER ? time : 0;
    }
}

// The one whose time runs out first, or SIDE_NONE if both are here.
static Side awaited(const Referee *referee) {
    Millis left = deadline(referee, SIDE_LEFT);
    Millis right = deadline(referee, SIDE_RIGHT);
    if (left == NEVER && right == NEVER) {
        return SIDE_NONE;
    }
    return left <= right ? SIDE_LEFT : SIDE_RIGHT;
}

static void keep_pace(Referee *referee, Text *news) {
    Side side = awaited(referee);
    if (side == referee->held_for) {
        return;
    }
    if (side != SIDE_NONE) {
        hold(referee, side);
    } else {
        Side late = referee->held_for;
        referee->delays[late] += set_going(referee);
    }
    referee_write_pace(referee, news);
}

static Side defaulter(const Referee *referee) {
    Side away = awaited(referee);
    if (away != SIDE_NONE && deadline(referee, away) <= referee->now) {
        return away;
    }
    Side slower = referee->delays[SIDE_LEFT] > referee->delays[SIDE_RIGHT] ? SIDE_LEFT : SIDE_RIGHT;
    return referee->delays[slower] >= MOST_DELAY_MS ? slower : SIDE_NONE;
}

void referee_advance(Referee *referee, const Millis away_for[SIDE_COUNT], Millis now, Text *news) {
    Millis time = now - referee->now;
    referee->now = now;
    if (!transcript_is_under_way(&referee->transcript)) {
        return;
    }
    if (transcript_is_live(&referee->transcript)) {
        charge_delays(referee, time);
    } else if (now >= referee->ended_at + BETWEEN_ROUNDS_MS) {
        begin_round(referee, news);
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        referee->away_since[side] = away_for[side] < 0 ? NEVER : now - away_for[side];
    }
    if (!transcript_is_live(&referee->transcript)) {
        return;
    }
    keep_pace(referee, news);
    Side lost = defaulter(referee);
    if (lost != SIDE_NONE) {
        referee_forfeit(referee, lost, news);
    }
}

static bool is_ahead(const Referee *referee, Side side, Millis known, Millis now) {
    Millis by_clock = max_millis(now - referee->origin + CLOCK_SLACK_MS, referee->granted);
    Millis by_rival = round_of(referee)->tracks[side_other(side)].known + LONGEST_LEAD_MS;
    return known >
           max_millis(min_millis(by_clock, by_rival), round_of(referee)->tracks[side].known);
}

Denial referee_take_play(Referee *referee, Side side, Line *line, Millis now, Text *relayed,
                         Text *news) {
    Transcript *transcript = &referee->transcript;
    int number = (int)line_take_number(line, MOST_ROUNDS);
    Millis known = line_take_time(line);
    Checksum check = (Checksum)line_take_number(line, UINT32_MAX);
    if (line->is_bad || number > transcript->round_count) {
        return line->is_bad ? DENIAL_MALFORMED : DENIAL_OUT_OF_ORDER;
    }
    // Its sender had yet to hear that the round was over.
    if (number < transcript->round_count || !transcript_is_live(transcript)) {
        return DENIAL_NONE;
    }
    Track *track = &round_of(referee)->tracks[side];
    TrackCursor from = track_end(track);
    Denial denial = is_ahead(referee, side, known, now)
                        ? DENIAL_AHEAD
                        : track_extend(track, &transcript->rules, line->rest, known);
    if (denial != DENIAL_NONE) {
        return denial;
    }
    transcript_write_keys(transcript, side, from, relayed);
    live_round_catch_up(&referee->live, transcript);
    Decision decision = live_round_decision(&referee->live, transcript);
    if (decision.is_over) {
        end_round(referee, decision, news);
    } else if (transcript_size(transcript, side) > MOST_TRACK_BYTES) {
        referee_forfeit(referee, side, news);
    }
    return claim_holds(check, live_round_check(&referee->live, side)) ? DENIAL_NONE
                                                                      : DENIAL_DIVERGED;
}
