#include "app/versus/seat.h"

enum {
    ALARMING_DANGER = 2 * UNIT / 3,
    ALARM_GAP_MS = 900,
};

static MatchLog *log_of(const Seat *seat) {
    return match_controller_log(seat->match);
}

bool seat_is_person(const Seat *seat) {
    return log_of(seat)->setup.contestants[seat->side].kind == CONTESTANT_PERSON;
}

// A computer's board is silent, so that every sound is about the player's own.
static void play_cues(Seat *seat, Play *play) {
    if (seat_is_person(seat)) {
        app_play_cues(seat->match->app, play);
    }
    effects_drop_cues(&play->effects);
}

static void note_attack(Seat *seat, const Play *play) {
    MatchController *match = seat->match;
    int attack = play->garbage.attack - play->garbage.unshown;
    int made = attack - seat->shown_attack;
    if (made > 0) {
        match->volleys[match->volley_count++ % KEPT_VOLLEYS] =
            (Volley){seat->side, made, min_int(made, seat->shown_owed)};
    }
    seat->shown_attack = attack;
    seat->shown_owed = play_owed(play) + match_meter(&log_of(seat)->match, seat->side).flying;
}

static void note_danger(Seat *seat, Play *play) {
    if (seat->base.drawn_danger >= ALARMING_DANGER && play->has_piece &&
        play->clock >= seat->alarm_at) {
        seat->alarm_at = play->clock + ALARM_GAP_MS;
        play_cue(play, CUE_DANGER, 0);
    }
}

void seat_follow(Seat *seat) {
    Run *run = &log_of(seat)->match.runs[seat->side];
    // The countdown's sounds are the session's own, and one seat's are enough.
    if (seat->side == SIDE_LEFT) {
        play_cues(seat, &seat->session.run.play);
    }
    note_danger(seat, &run->play);
    play_cues(seat, &run->play);
    note_attack(seat, &run->play);
    seat->session.run = *run;
}

static void relay(void *target, Input input) {
    Seat *seat = target;
    if (!match_is_over(&log_of(seat)->match)) {
        match_log_perform(log_of(seat), seat->side, input.kind, input.subject, input.value);
        seat_follow(seat);
    }
}

void seat_open_round(Seat *seat, Millis now) {
    const MatchLog *log = log_of(seat);
    Setup setup = match_setup_side(&log->setup, log->round_count - 1, seat->side);
    View view = seat->base.session != NULL ? seat->session.view : view_default();
    session_open(&seat->session, &setup, now);
    seat->session.view = view;
    seat->session.preferences = seat->base.preferences;
    seat->session.relay = (InputRelay){relay, seat};
    seat->shown_attack = match_log_round(log)->totals[seat->side].attack;
    seat->shown_owed = 0;
    seat->alarm_at = ALARM_GAP_MS; // by when the last round's picture is gone
}

void seat_start_round(Seat *seat, const KeysDown *keys, Millis now) {
    Session *session = &seat->session;
    const Preferences *host = &seat->match->seats[SIDE_LEFT].base.preferences;
    session->preferences.values[COUNTDOWN_SECONDS] = host->values[COUNTDOWN_SECONDS];
    Run *run = &log_of(seat)->match.runs[seat->side];
    for (uint32_t setting = 0; setting < HANDLING_COUNT && seat_is_person(seat); setting++) {
        int value = seat->base.handling.values[setting];
        if (value != run->play.handling.values[setting]) {
            match_log_perform(log_of(seat), seat->side, INPUT_HANDLING, setting, value);
        }
    }
    session->run.play.handling = run->play.handling;
    session_start_holding(session, keys, now);
    seat_follow(seat);
}

void seat_take_up(Seat *seat, Millis now) {
    Session *session = &seat->session;
    session->started = true;
    seat_follow(seat);
    session->origin = now - session->run.play.clock;
    session_pause_as_recorded(session, &match_log_round(log_of(seat))->journals[seat->side], now);
}

void seat_halt(Seat *seat) {
    Play *play = &seat->session.run.play;
    play->halted = true;
    play->has_piece = false;
    play->position.garbage_later = play->position.garbage;
}

void seat_linger(Seat *seat, Millis time) {
    Run *run = &seat->session.run;
    run_advance(run, run->play.clock + time);
    play_cues(seat, &run->play);
}
