#include "app/versus/table.h"

enum {
    ALARMING_DANGER = 2 * UNIT / 3,
    ALARM_GAP_MS = 900,
};

static Run *run_of(const Seat *seat) {
    return &seat->table->match->runs[seat->side];
}

static int shown_attack(const Play *play) {
    return play->garbage.attack - play->garbage.unshown;
}

static void play_cues(Seat *seat, Play *play) {
    if (seat->is_heard) {
        app_play_cues(seat->table->app, play);
    }
    effects_drop_cues(&play->effects);
}

static void note_attack(Seat *seat, const Play *play) {
    Table *table = seat->table;
    int made = shown_attack(play) - seat->shown_attack;
    if (made > 0) {
        table->volleys[table->volley_count++ % KEPT_VOLLEYS] =
            (Volley){seat->side, made, min_int(made, seat->shown_owed)};
    }
    seat->shown_attack = shown_attack(play);
    seat->shown_owed = play_owed(play) + match_meter(table->match, seat->side).flying;
}

static void note_danger(Seat *seat, Play *play) {
    if (seat->base.drawn_danger >= ALARMING_DANGER && play->has_piece &&
        play->clock >= seat->alarm_at) {
        seat->alarm_at = play->clock + ALARM_GAP_MS;
        play_cue(play, CUE_DANGER, 0);
    }
}

static void follow(Seat *seat) {
    Run *run = run_of(seat);
    // The countdown's sounds are the session's own, and one seat's are enough.
    if (seat->side == seat->table->near) {
        play_cues(seat, &seat->session.run.play);
    }
    note_danger(seat, &run->play);
    play_cues(seat, &run->play);
    note_attack(seat, &run->play);
    seat->session.run = *run;
}

void table_follow(Table *table) {
    follow(&table->seats[SIDE_LEFT]);
    follow(&table->seats[SIDE_RIGHT]);
}

static void relay(void *target, Input input) {
    Seat *seat = target;
    if (!seat->session.run.play.halted) {
        seat->table->take_input(seat->table, seat->side, input);
        follow(seat);
    }
}

void table_open_round(Table *table, const MatchSetup *setup, int round, Match *match, Millis now) {
    table->match = match;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Seat *seat = &table->seats[side];
        Setup own = match_setup_side(setup, round, side);
        View view = seat->table != NULL ? seat->session.view : view_default();
        session_open(&seat->session, &own, now);
        seat->session.view = view;
        seat->session.preferences = seat->base.preferences;
        seat->session.relay = (InputRelay){relay, seat};
        seat->table = table;
        seat->side = side;
        seat->shown_attack = shown_attack(&match->runs[side].play);
        seat->shown_owed = 0;
        seat->alarm_at = ALARM_GAP_MS; // by when the last round's picture is gone
    }
}

void table_init(Table *table, const ControllerKind *kind, App *app, InputTaker *take_input,
                Millis now) {
    table->app = app;
    table->take_input = take_input;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Seat *seat = &table->seats[side];
        controller_init(&seat->base, kind, app, &seat->session, now);
    }
}

void table_halt(Table *table) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Play *play = &table->seats[side].session.run.play;
        play->halted = true;
        play->has_piece = false;
        play->position.garbage_later = play->position.garbage;
    }
}

void table_linger(Table *table, Millis time) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Run *run = &table->seats[side].session.run;
        run_advance(run, run->play.clock + time);
        play_cues(&table->seats[side], &run->play);
    }
}

void table_cheer(Table *table) {
    play_cue(&table->seats[table->near].session.run.play, CUE_WIN, 0);
    table_linger(table, 0);
}

MusicChoice table_music(const Table *table, MatchStage stage, bool paused) {
    const Controller *near = &table->seats[table->near].base;
    if (stage >= STAGE_BETWEEN) {
        return (MusicChoice){0};
    }
    return (MusicChoice){controller_game(near), stage == STAGE_TITLE ? 0 : near->drawn_level,
                         paused};
}

void seat_apply_handling(Seat *seat) {
    const Play *play = &run_of(seat)->play;
    for (uint32_t setting = 0; setting < HANDLING_COUNT; setting++) {
        Input change = {play->clock, INPUT_HANDLING, setting, seat->base.handling.values[setting]};
        if (change.value != play->handling.values[setting]) {
            seat->table->take_input(seat->table, seat->side, change);
        }
    }
    seat->session.run.play.handling = play->handling;
}

void seat_start_round(Seat *seat, const KeysDown *keys, int countdown_seconds, Millis now) {
    seat->session.preferences.values[COUNTDOWN_SECONDS] = countdown_seconds;
    session_start_holding(&seat->session, keys, now);
    follow(seat);
}

void seat_take_up(Seat *seat, const Journal *journal, Millis now) {
    Session *session = &seat->session;
    session->started = true;
    follow(seat);
    session->origin = now - session->run.play.clock;
    session_pause_as_recorded(session, journal, now);
}
