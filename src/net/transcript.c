#include "net/transcript.h"

#include <string.h>

void transcript_free(Transcript *transcript) {
    for (int i = 0; i < transcript->round_count; i++) {
        track_free(&transcript->rounds[i].tracks[SIDE_LEFT]);
        track_free(&transcript->rounds[i].tracks[SIDE_RIGHT]);
    }
    memset(transcript, 0, sizeof *transcript);
}

void transcript_begin(Transcript *transcript, const MatchSetup *setup) {
    transcript_free(transcript);
    transcript->setup = *setup;
    transcript->setup.is_online = true;
    transcript->rules = match_setup_side(setup, 0, SIDE_LEFT);
}

RoundRecord *transcript_add_round(Transcript *transcript) {
    ASSERT(transcript->round_count < MOST_ROUNDS && !transcript_is_live(transcript));
    RoundRecord *round = &transcript->rounds[transcript->round_count++];
    *round = (RoundRecord){.decision = {.winner = SIDE_NONE, .forfeited = SIDE_NONE}};
    return round;
}

RoundRecord *transcript_round(const Transcript *transcript) {
    ASSERT(transcript_has_match(transcript));
    return (RoundRecord *)&transcript->rounds[transcript->round_count - 1];
}

bool transcript_is_live(const Transcript *transcript) {
    return transcript_has_match(transcript) && !transcript_round(transcript)->decision.is_over;
}

int transcript_finished_rounds(const Transcript *transcript) {
    return transcript->round_count - transcript_is_live(transcript);
}

int transcript_wins(const Transcript *transcript, Side side) {
    int wins = 0;
    for (int i = 0; i < transcript->round_count; i++) {
        wins += transcript->rounds[i].decision.winner == side;
    }
    return wins;
}

bool transcript_is_under_way(const Transcript *transcript) {
    int wins[SIDE_COUNT] = {transcript_wins(transcript, SIDE_LEFT),
                            transcript_wins(transcript, SIDE_RIGHT)};
    return transcript_has_match(transcript) &&
           !match_setup_is_decided(&transcript->setup, transcript_finished_rounds(transcript),
                                   wins);
}

Side transcript_winner(const Transcript *transcript) {
    bool is_over = transcript_has_match(transcript) && !transcript_is_under_way(transcript);
    Side last = is_over ? transcript_round(transcript)->decision.winner : SIDE_NONE;
    return transcript_wins(transcript, last) >= transcript->setup.wins ? last : SIDE_NONE;
}

bool transcript_is_of_same_match(const Transcript *one, const Transcript *other) {
    return transcript_has_match(one) && transcript_has_match(other) &&
           one->setup.game == other->setup.game && one->setup.wins == other->setup.wins &&
           one->setup.seed == other->setup.seed && one->setup.began_at == other->setup.began_at;
}

size_t transcript_size(const Transcript *transcript, Side side) {
    size_t size = 0;
    for (int i = 0; i < transcript->round_count; i++) {
        size += transcript->rounds[i].tracks[side].words.length;
    }
    return size;
}

Millis round_settled(const RoundRecord *round) {
    return min_millis(round->tracks[SIDE_LEFT].known, round->tracks[SIDE_RIGHT].known);
}

// Its time is NEVER at the track's end.
static Input next_input(const Transcript *transcript, const Track *track, TrackCursor *cursor) {
    Input input;
    return track_next(track, &transcript->rules, cursor, &input) ? input : (Input){.time = NEVER};
}

static bool play_round(const Transcript *transcript, const RoundRecord *round, MatchLog *log) {
    const Decision *decision = &round->decision;
    Millis counted = decision->is_over ? decision->counted : round_settled(round);
    TrackCursor cursors[SIDE_COUNT] = {{0}};
    Input next[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++) {
        next[side] = next_input(transcript, &round->tracks[side], &cursors[side]);
    }
    for (;;) {
        Side side = next[SIDE_RIGHT].time < next[SIDE_LEFT].time ? SIDE_RIGHT : SIDE_LEFT;
        Input input = next[side];
        match_log_advance(log, min_millis(input.time, counted - 1));
        if (input.time >= counted || input.time != match_clock(&log->match)) {
            break;
        }
        if (match_takes_input(&log->match, side) &&
            !match_log_perform(log, side, input.kind, input.subject, input.value)) {
            return false;
        }
        next[side] = next_input(transcript, &round->tracks[side], &cursors[side]);
    }
    if (decision->forfeited != SIDE_NONE) {
        match_log_forfeit(log, decision->forfeited);
    }
    return true;
}

bool transcript_play(const Transcript *transcript, int rounds, MatchLog *log) {
    ASSERT(is_index(rounds - 1, transcript->round_count));
    match_log_open(log, &transcript->setup);
    bool ok = play_round(transcript, &transcript->rounds[0], log);
    // A server's decisions are not taken on trust: the log stops where the inputs do not bear one
    // out.
    for (int i = 1; ok && i < rounds && match_log_round(log)->is_over && !match_log_is_over(log);
         i++) {
        match_log_next_round(log);
        ok = play_round(transcript, &transcript->rounds[i], log);
    }
    return ok;
}
