#include "sim/session.h"

#include "sim/records.h"

enum {
    LONGEST_EASING_MS = 200,
};

static bool has_clock(const Session *session) {
    return session->setup.game->motion != NULL;
}

void session_open(Session *session, const Setup *setup, Millis now) {
    *session = (Session){.setup = *setup, .view = view_default(), .dropped_at = LONG_AGO};
    run_init(&session->run, setup);
    if (!has_clock(session)) {
        session_start(session, now);
    }
}

void session_close(Session *session) {
    journal_free(&session->journal);
}

Phase session_phase(const Session *session) {
    if (!session->started) {
        return PHASE_TITLE;
    }
    if (session->run.play.finished) {
        return PHASE_OVER;
    }
    return session->paused ? PHASE_PAUSED : PHASE_PLAYING;
}

// An input that cannot be recorded is not played, so the journal is always the whole game.
static void perform(Session *session, InputKind kind, uint32_t subject, int value) {
    Input input = {session->run.play.clock, kind, subject, value};
    bool is_open = !session->watched && !session->run.play.finished &&
                   (session->countdown == 0 || kind == INPUT_HANDLING);
    if (is_open && session->relay.send != NULL) {
        session->relay.send(session->relay.target, input);
    } else if (is_open && journal_add(&session->journal, input)) {
        run_apply(&session->run, input);
    }
}

// A direction that was pressed before the clock started has only the rest of its DAS to wait.
static void press_charged(Session *session, Button button) {
    int delay = session->run.play.handling.values[DAS_MS];
    Millis held = session->origin - session->keys.pressed_at[button];
    session_set_handling(session, DAS_MS, delay - (int)min_millis(max_millis(held, 0), delay));
    perform(session, INPUT_PRESS, button, 0);
    session_set_handling(session, DAS_MS, delay);
}

static void start_clock(Session *session) {
    static const Button FIRST[] = {BUTTON_HOLD, BUTTON_CLOCKWISE, BUTTON_ANTICLOCKWISE,
                                   BUTTON_HALF_TURN, BUTTON_DOWN};
    const KeysDown *keys = &session->keys;
    play_cue(&session->run.play, CUE_START, 0);
    for (int i = 0; i < COUNT_OF(FIRST); i++) {
        if (keys->counts[FIRST[i]] > 0) {
            perform(session, INPUT_PRESS, FIRST[i], 0);
        }
    }
    bool is_left_later = keys->pressed_at[BUTTON_LEFT] > keys->pressed_at[BUTTON_RIGHT];
    Button directions[] = {is_left_later ? BUTTON_RIGHT : BUTTON_LEFT,
                           is_left_later ? BUTTON_LEFT : BUTTON_RIGHT};
    for (int i = 0; i < COUNT_OF(directions); i++) {
        if (keys->counts[directions[i]] > 0) {
            press_charged(session, directions[i]);
        }
    }
}

void session_start(Session *session, Millis now) {
    session_start_holding(session, &(KeysDown){0}, now);
}

void session_start_holding(Session *session, const KeysDown *keys, Millis now) {
    if (session->started) {
        return;
    }
    Play *play = &session->run.play;
    bool counts_down = play_variant(play)->counts_down && !session->piloted;
    session->started = true;
    session->countdown =
        counts_down ? session->preferences.values[COUNTDOWN_SECONDS] * SECOND_MS : 0;
    session->origin = now + session->countdown;
    session->keys = (KeysDown){0};
    for (Button button = BUTTON_LEFT; button <= BUTTON_RIGHT; button++) {
        session->keys.counts[button] = keys->counts[button];
        session->keys.pressed_at[button] = keys->pressed_at[button];
    }
    run_begin(&session->run);
    if (session->countdown > 0) {
        play_cue(play, CUE_COUNT_DOWN, 0);
    } else if (has_clock(session)) {
        start_clock(session);
    }
}

static void release_all(Session *session) {
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        if (session->keys.counts[button] > 0) {
            session->keys.counts[button] = 0;
            perform(session, INPUT_RELEASE, button, 0);
        }
    }
}

static void pause_here(Session *session) {
    release_all(session);
    session->paused = true;
}

// False, with nothing changed, if a piece would lock by itself on the way.
static bool advance_without_a_move(Run *run, Millis until) {
    Run ahead = *run;
    run_advance(&ahead, until);
    if (ahead.play.position.moves != run->play.position.moves) {
        return false;
    }
    *run = ahead;
    return true;
}

static void count_down(Session *session, Millis now) {
    Millis before = session->countdown;
    Millis left = min_millis(session->origin - now, before);
    if (before - left > PAUSING_GAP_MS) {
        pause_here(session);
        return;
    }
    session->countdown = max_millis(left, 0);
    if (session->countdown == 0) {
        start_clock(session);
    } else if ((left - 1) / SECOND_MS != (before - 1) / SECOND_MS) {
        play_cue(&session->run.play, CUE_COUNT_DOWN, 0);
    }
}

void session_advance(Session *session, Millis now) {
    if (session->countdown > 0 && !session->paused) {
        count_down(session, now);
    }
    if (!session->started || session->paused || session->watched || session->countdown > 0 ||
        session->relay.send != NULL) {
        return;
    }
    Millis until = now - session->origin;
    bool running = has_clock(session) && session_phase(session) == PHASE_PLAYING;
    bool waits = running && session->thinking;
    if (running && !waits && until - session->run.play.clock > PAUSING_GAP_MS) {
        pause_here(session);
    } else if (!waits && !session->piloted) {
        run_advance(&session->run, until);
    } else if (waits || !advance_without_a_move(&session->run, until)) {
        session->origin = now - session->run.play.clock;
    }
}

void session_pause(Session *session, Millis now) {
    session_advance(session, now);
    if (session_phase(session) == PHASE_PLAYING) {
        pause_here(session);
    }
}

void session_pause_as_recorded(Session *session, const Journal *journal, Millis now) {
    for (size_t i = 0; i < journal->count; i++) {
        Input input = journal->inputs[i];
        if (input.kind == INPUT_PRESS || input.kind == INPUT_RELEASE) {
            session->keys.counts[input.subject] = input.kind == INPUT_PRESS;
        }
    }
    session_pause(session, now);
}

void session_resume(Session *session, Millis now) {
    if (session->paused) {
        session->paused = false;
        session->origin = now - session->run.play.clock + session->countdown;
    }
}

bool session_offers_drop(const Session *session) {
    const Play *play = &session->run.play;
    // With no gravity, a piece would take a dozen taps to land.
    bool is_wanted = session->preferences.values[INSTANT_DROP] || play->practice.no_gravity;
    return game_always_has_button(play->game, BUTTON_DROP) ||
           (is_wanted && play_has_instant_drop(play));
}

static bool takes_drop(Session *session, Millis now) {
    const int *wanted = session->preferences.values;
    // A clock that a browser has coarsened gives two real presses the same time.
    bool is_bounce = now > session->dropped_at && now - session->dropped_at < wanted[DROP_GAP_MS];
    return session_offers_drop(session) && !is_bounce && session->countdown == 0;
}

void session_press(Session *session, Button button, Millis now) {
    const Game *game = session->setup.game;
    session_advance(session, now);
    if (session_phase(session) != PHASE_PLAYING || !game_has_button(game, button) ||
        (button == BUTTON_DROP && !takes_drop(session, now))) {
        return;
    }
    session->thinking = false;
    session->piloted = false;
    if (has_clock(session)) {
        session->keys.counts[button]++;
        session->keys.pressed_at[button] = now;
        session->dropped_at = button == BUTTON_DROP ? now : LONG_AGO;
        perform(session, INPUT_PRESS, button, 0);
        return;
    }
    const Position *position = &session->run.play.position;
    Move move = game->turns->move_for(position, &session->view, button);
    if (!session->run.play.halted && game_allows(game, position, move)) {
        perform(session, INPUT_MOVE, move, 0);
    }
}

void session_release(Session *session, Button button, Millis now) {
    session_advance(session, now);
    if (!game_has_button(session->setup.game, button) || session->keys.counts[button] == 0) {
        return;
    }
    if (--session->keys.counts[button] == 0) {
        perform(session, INPUT_RELEASE, button, 0);
    }
}

bool session_awaits_move(const Session *session) {
    const Play *play = &session->run.play;
    return session_phase(session) == PHASE_PLAYING && !session->watched && !play->halted &&
           session->countdown == 0 && (play->has_piece || !has_clock(session));
}

static void assist(Session *session) {
    session->earned = record_after(session, NO_RECORD);
    session->assisted = true;
}

void session_think(Session *session, Millis now) {
    session_advance(session, now);
    if (session_awaits_move(session)) {
        release_all(session);
        assist(session);
        session->piloted = false;
        session->thinking = has_clock(session);
    }
}

void session_set_piloted(Session *session, bool piloted, Millis now) {
    session_advance(session, now);
    release_all(session);
    if (piloted && !session->run.play.finished) {
        assist(session);
    }
    session->piloted = piloted;
    session->thinking = false;
}

void session_place(Session *session, Move move, Millis now) {
    session_advance(session, now);
    if (session_awaits_move(session) &&
        game_allows(session->setup.game, &session->run.play.position, move)) {
        assist(session);
        perform(session, INPUT_MOVE, move, 0);
    }
}

bool session_set_handling(Session *session, int setting, int value) {
    if (!has_clock(session) || !handling_is_valid(setting, value)) {
        return false;
    }
    if (!session->started) {
        session->setup.handling.values[setting] = value;
        session->run.play.handling = session->setup.handling;
    } else if (session->run.play.handling.values[setting] != value) {
        perform(session, INPUT_HANDLING, (uint32_t)setting, value);
    }
    return true;
}

bool session_can_undo(const Session *session) {
    return !has_clock(session) && !session->paused && !session->watched &&
           session->journal.count > 0;
}

void session_undo(Session *session) {
    if (!session_can_undo(session)) {
        return;
    }
    Run *run = &session->run;
    Millis clock = run->play.clock;
    assist(session);
    session->journal.count--;
    if (session->saved.standing > session->journal.count) {
        session->saved.standing = session->journal.count;
    }
    run_init(run, &session->setup);
    run_begin(run);
    for (size_t i = 0; i < session->journal.count; i++) {
        run_apply(run, session->journal.inputs[i]);
    }
    run_advance(run, clock);
    play_skip_effects(&run->play);
    play_cue(&run->play, CUE_HOLD, 0);
}

// Whether a piece may move with no further input.
static bool may_move(const Session *session) {
    const Play *play = &session->run.play;
    const Journal *journal = &session->journal;
    Millis last_input = journal->count > 0 ? journal->inputs[journal->count - 1].time : LONG_AGO;
    bool is_moving = !play->practice.no_gravity || play->clock - last_input < LONGEST_EASING_MS;
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        is_moving |= session->keys.counts[button] > 0;
    }
    return is_moving && !play->halted;
}

const Play *session_shown_play(const Session *session, Run *spare) {
    if (session->countdown == 0) {
        return &session->run.play;
    }
    run_init(spare, &session->setup);
    return &spare->play;
}

void session_draw(const Session *session, Scene *scene) {
    Run spare;
    const Play *play = session_shown_play(session, &spare);
    play->game->painter->draw_play(play, &session->view, scene);
    effects_draw(&play->effects, play->clock, &session->view, scene);
    Phase phase = session_phase(session);
    if (session->countdown > 0 && phase == PHASE_PLAYING) {
        effects_draw_countdown(session->countdown, &session->view, scene);
        scene->moving = 1;
    } else if (session->watched) {
        scene->moving = !session->paused;
    } else if (phase == PHASE_TITLE || phase == PHASE_PAUSED || session->thinking) {
        scene->moving = 0;
    } else if (phase == PHASE_PLAYING && has_clock(session) && may_move(session)) {
        scene->moving = 1;
    }
}
