#include "sim/match_playback.h"

void match_playback_begin(MatchPlayback *playback, const MatchLog *log, int round) {
    ASSERT(is_index(round, log->round_count));
    *playback = (MatchPlayback){.round = &log->rounds[round]};
    match_setup_begin(&log->setup, round, &playback->match);
}

static Millis next_input_time(const MatchPlayback *playback, Side side) {
    const Journal *journal = &playback->round->journals[side];
    size_t played = playback->played[side];
    return played < journal->count ? journal->inputs[played].time : NEVER;
}

static bool play_inputs(MatchPlayback *playback, Side side) {
    while (next_input_time(playback, side) == match_clock(&playback->match)) {
        Input input = playback->round->journals[side].inputs[playback->played[side]++];
        match_apply(&playback->match, side, input);
        if (playback->expanded != NULL && !journal_add(&playback->expanded[side], input)) {
            return false;
        }
    }
    return true;
}

bool match_playback_advance(MatchPlayback *playback, Millis until) {
    Match *match = &playback->match;
    until = min_millis(until, playback->round->clock);
    bool ok = play_inputs(playback, SIDE_LEFT) && play_inputs(playback, SIDE_RIGHT);
    while (ok && match_clock(match) < until && !match_is_over(match)) {
        Millis next =
            min_millis(next_input_time(playback, SIDE_LEFT), next_input_time(playback, SIDE_RIGHT));
        ok = match_step(match, min_millis(next, until), playback->expanded) &&
             play_inputs(playback, SIDE_LEFT) && play_inputs(playback, SIDE_RIGHT);
    }
    if (match_clock(match) == playback->round->clock && playback->round->forfeited != SIDE_NONE) {
        match_forfeit(match, playback->round->forfeited);
    }
    return ok;
}

bool match_log_expand(const MatchLog *log, int round, Side side, Session *session) {
    Setup setup = match_setup_side(&log->setup, round, side);
    session_open(session, &setup, 0);
    Journal journals[SIDE_COUNT] = {{0}};
    MatchPlayback playback;
    match_playback_begin(&playback, log, round);
    playback.expanded = journals;
    bool ok = match_playback_advance(&playback, NEVER);
    journal_free(&journals[side_other(side)]);
    session->journal = journals[side];
    session->run = playback.match.runs[side];
    session->started = true;
    effects_drop_cues(&session->run.play.effects);
    return ok;
}
