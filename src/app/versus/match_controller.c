#include "app/versus/match_controller.h"

#include "app/profile/saves.h"
#include "app/versus/opponent.h"

#include <string.h>

enum {
    SAVE_GAP_MS = 2000,
};

static MatchController *match_of(Controller *controller) {
    return (MatchController *)((Seat *)controller)->table;
}

static Session *session_at(MatchController *match, Side side) {
    return &match->table.seats[side].session;
}

static bool is_person(const MatchController *match, Side side) {
    return match_controller_log(match)->setup.contestants[side].kind == CONTESTANT_PERSON;
}

static void take_input(Table *table, Side side, Input input) {
    MatchLog *log = match_controller_log((MatchController *)table);
    if (!match_is_over(&log->match)) {
        match_log_perform(log, side, input.kind, input.subject, input.value);
    }
}

static void save(MatchController *match) {
    if (saved_game_has_play(&match->saved) && !match->has_past_game) {
        saved_game_write(match->app, &match->saved);
    }
    match->saved_at = match->now;
}

static void pause_match(MatchController *match) {
    if (match->paused || match->stage == STAGE_TITLE || match->stage == STAGE_OVER) {
        return;
    }
    match->paused = true;
    session_pause(session_at(match, SIDE_LEFT), match->now);
    session_pause(session_at(match, SIDE_RIGHT), match->now);
    save(match);
}

static void open_round(MatchController *match) {
    MatchLog *log = match_controller_log(match);
    table_open_round(&match->table, &log->setup, log->round_count - 1, &log->match, match->now);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        match->table.seats[side].is_heard = is_person(match, side);
    }
    opponent_begin_round(match);
}

static void start_round(MatchController *match) {
    KeysDown keys[SIDE_COUNT] = {session_at(match, SIDE_LEFT)->keys,
                                 session_at(match, SIDE_RIGHT)->keys};
    open_round(match);
    match->stage = STAGE_ROUND;
    match->paused = false;
    int countdown = match->table.seats[SIDE_LEFT].base.preferences.values[COUNTDOWN_SECONDS];
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (is_person(match, side)) {
            seat_apply_handling(&match->table.seats[side]);
        }
        seat_start_round(&match->table.seats[side], &keys[side], countdown, match->now);
    }
}

static void start_next_round(MatchController *match) {
    match_log_next_round(match_controller_log(match));
    start_round(match);
}

static void halt(MatchController *match) {
    match->stage = match_log_is_over(match_controller_log(match)) ? STAGE_OVER : STAGE_BETWEEN;
    match->stage_ms = 0;
    table_halt(&match->table);
}

static void end_round(MatchController *match) {
    halt(match);
    // Between two people, the loser's board has made the sound already.
    if (match_log_round(match_controller_log(match))->winner == SIDE_LEFT &&
        opponent_bots(match) > 0) {
        table_cheer(&match->table);
    }
    save(match);
    if (match->stage == STAGE_OVER) {
        match->past_game = saved_game_finish(match->app, &match->saved);
        match->has_past_game = saved_game_has_play(&match->saved);
    }
}

static void play_round(MatchController *match) {
    MatchLog *log = match_controller_log(match);
    const Session *left = session_at(match, SIDE_LEFT);
    session_advance(session_at(match, SIDE_LEFT), match->now);
    session_advance(session_at(match, SIDE_RIGHT), match->now);
    Millis until = match->now - left->origin;
    if (left->paused || until - match_clock(&log->match) > PAUSING_GAP_MS) {
        pause_match(match);
    } else if (left->countdown == 0) {
        bots_play(&match->opponent.bot, opponent_bots(match), log, until);
    }
    table_follow(&match->table);
}

static void advance_match(MatchController *match, Millis now) {
    Millis time = max_millis(now - match->now, 0);
    match->now += time;
    if (match->paused || match->stage == STAGE_TITLE) {
        return;
    }
    if (match->stage == STAGE_ROUND) {
        play_round(match);
        return;
    }
    match->stage_ms += time;
    table_linger(&match->table, time);
    if (match->stage == STAGE_BETWEEN && match->stage_ms >= BETWEEN_ROUNDS_MS) {
        start_next_round(match);
    }
}

static void advance(Controller *controller, Millis now) {
    advance_match(match_of(controller), now);
}

static void press(Controller *controller, Button button, Millis now) {
    MatchController *match = match_of(controller);
    advance_match(match, now);
    if (is_person(match, ((Seat *)controller)->side) && !match->paused) {
        session_press(controller->session, button, now);
    }
}

static void set_paused(Controller *controller, bool paused, Millis now) {
    MatchController *match = match_of(controller);
    advance_match(match, now);
    if (paused) {
        pause_match(match);
    } else {
        match->paused = false;
        session_resume(session_at(match, SIDE_LEFT), match->now);
        session_resume(session_at(match, SIDE_RIGHT), match->now);
    }
}

static void update_match(MatchController *match, Millis now) {
    controller_update(&match->table.seats[SIDE_LEFT].base, now);
}

// Without its mind a rival would only stand and lose, so the match waits.
static void take_answer(void *owner, const Answer *answer, Millis now) {
    MatchController *match = owner;
    advance_match(match, now);
    if (answer != NULL) {
        opponent_take_move(match, match->opponent.asked_luck, answer->choice);
    } else {
        match->opponent.has_failed = true;
        pause_match(match);
    }
    update_match(match, now);
}

static void think(MatchController *match) {
    Opponent *opponent = &match->opponent;
    if (!opponent->has_failed && !opponent_think(match, take_answer)) {
        opponent->has_failed = true;
        pause_match(match);
    }
}

static void update(Controller *controller) {
    MatchController *match = match_of(controller);
    if (match->stage == STAGE_ROUND && match_is_over(&match_controller_log(match)->match)) {
        table_follow(&match->table);
        end_round(match);
    }
    bool is_running = match->stage == STAGE_ROUND && !match->paused;
    if (is_running && match->now >= match->saved_at + SAVE_GAP_MS) {
        save(match);
    }
    // It tries again when the player goes on.
    match->opponent.has_failed &= !is_running;
    think(match);
    app_set_music(match->app, table_music(&match->table, match->stage, match->paused));
    Millis wake_at = NEVER;
    if (match->stage == STAGE_BETWEEN && !match->paused) {
        wake_at = match->now + BETWEEN_ROUNDS_MS - match->stage_ms;
    }
    match->table.seats[SIDE_LEFT].base.wake_at = wake_at;
}

static const ControllerKind KIND = {
    .advance = advance, .press = press, .set_paused = set_paused, .update = update};

static bool load(MatchController *match, const SaveInfo *save, bool is_named) {
    App *app = match->app;
    LoadResult result = saved_game_load(app, save, match->now, &match->saved);
    if (result == LOAD_IN_USE && is_named) {
        app_notify(app, NOTICE_IN_USE, NULL, NULL);
    }
    if (result != LOAD_DONE) {
        return false;
    }
    const MatchLog *log = match_controller_log(match);
    if (log == NULL || !(is_named || match_request_fits(&match->request, &log->setup))) {
        saved_game_close(app, &match->saved);
        return false;
    }
    match->request.setup.contestants[SIDE_RIGHT] = log->setup.contestants[SIDE_RIGHT];
    match->request.setup.wins = log->setup.wins;
    saved_game_take_over(app, &match->saved);
    return true;
}

static bool take_up(MatchController *match, const char *id) {
    const Game *game = match->request.setup.game;
    saves_tidy(match->app);
    SaveList saves = saves_in_progress(match->app);
    saves_keep_game(&saves, game);
    const SaveInfo *named = id != NULL ? saves_find(&saves, id) : NULL;
    bool is_loaded = named != NULL && load(match, named, true);
    for (size_t i = 0; i < saves.count && !is_loaded; i++) {
        const SaveInfo *save = &saves.list[i];
        is_loaded =
            save->request.setup.start.variant == game->versus->variant && load(match, save, false);
    }
    free(saves.list);
    return is_loaded;
}

static bool begin(MatchController *match, SavedGame *saved) {
    MatchSetup setup = match->request.setup;
    setup.seed = match->request.has_seed ? setup.seed : match->app->host->seed();
    setup.began_at = app_timestamp(match->app);
    return saved_game_begin_match(match->app, &setup, saved);
}

static void go_on_from_save(MatchController *match) {
    const Round *round = match_log_round(match_controller_log(match));
    for (Side side = 0; side < SIDE_COUNT; side++) {
        seat_take_up(&match->table.seats[side], &round->journals[side], match->now);
    }
    match->stage = STAGE_ROUND;
    match->paused = true;
    if (match_is_over(&match_controller_log(match)->match)) {
        halt(match);
    }
}

bool match_controller_open(MatchController *match, App *app, const MatchRequest *request,
                           const char *save, Millis now) {
    memset(match, 0, sizeof *match);
    match->app = app;
    match->request = *request;
    match->now = now;
    bool is_taken_up = take_up(match, save);
    if (!is_taken_up && !begin(match, &match->saved)) {
        return false;
    }
    open_round(match);
    table_init(&match->table, &KIND, app, take_input, now);
    if (is_taken_up) {
        go_on_from_save(match);
    }
    update_match(match, now);
    return true;
}

void match_controller_close(MatchController *match, Millis now) {
    set_paused(&match->table.seats[SIDE_LEFT].base, true, now);
    update_match(match, now);
    search_cancel(match->app, &match->opponent.search);
    saved_game_close(match->app, &match->saved);
    app_set_music(match->app, (MusicChoice){0});
}

void match_controller_restart(MatchController *match, Millis now) {
    controller_advance(&match->table.seats[SIDE_LEFT].base, now);
    SavedGame next;
    if (!begin(match, &next)) {
        store_report_no_memory(match->app);
        return;
    }
    save(match);
    if (match->has_past_game) {
        saved_game_close(match->app, &match->saved);
    } else {
        saved_game_retire(match->app, &match->saved);
    }
    match->saved = next;
    match->has_past_game = false;
    match->serial++;
    start_round(match);
    update_match(match, now);
}

void match_controller_proceed(MatchController *match, Millis now) {
    Controller *left = &match->table.seats[SIDE_LEFT].base;
    controller_advance(left, now);
    if (match->stage == STAGE_OVER) {
        match_controller_restart(match, now);
    } else if (match->stage == STAGE_TITLE) {
        start_round(match);
    } else if (match->stage == STAGE_BETWEEN && !match_controller_guards_result(match)) {
        start_next_round(match);
    }
    controller_resume(left, now);
}

bool match_controller_guards_result(const MatchController *match) {
    return match->stage >= STAGE_BETWEEN && !match->paused && match->stage_ms < RESULT_GUARD_MS;
}

void match_controller_take_move(MatchController *match, const RivalView *view, Move move,
                                Millis now) {
    advance_match(match, now);
    opponent_take_move(match, view->luck, move);
    update_match(match, now);
}

void match_controller_forfeit(MatchController *match, Millis now) {
    advance_match(match, now);
    if (match->stage == STAGE_ROUND) {
        match_log_forfeit(match_controller_log(match), SIDE_RIGHT);
    }
    update_match(match, now);
}
