#include "app/play/game_controller.h"

#include "app/profile/profile.h"
#include "app/profile/retention.h"
#include "app/profile/saves.h"
#include "sim/records.h"

#include <string.h>

enum {
    RESULT_GUARD_MS = 700,
};

static Session *session_of(GameController *game) {
    return &game->current.saved.session;
}

static GameProgress progress_of_game(const OpenGame *open) {
    const Session *session = &open->saved.session;
    return (GameProgress){session_phase(session), saved_game_moves(&open->saved),
                          session->assisted};
}

void game_controller_read_best(GameController *game) {
    const Setup *setup = &game->request.setup;
    game->stored_best = profile_best(game->base.app, setup->game, setup->start.variant);
}

int64_t game_controller_best(const GameController *game) {
    const Variant *variant = play_variant(controller_play(&game->base));
    return record_better(variant, game->stored_best, game->current.record);
}

bool game_controller_holds_best(const GameController *game) {
    const OpenGame *current = &game->current;
    return record_is_ranked(&current->saved.session) && current->beat_best &&
           game_controller_best(game) == current->record;
}

static void retire_interrupted(GameController *game) {
    if (game->has_interrupted) {
        saved_game_retire(game->base.app, &game->interrupted.saved);
        game->has_interrupted = false;
    }
}

static void save_record(GameController *game) {
    OpenGame *current = &game->current;
    Millis lasted = run_time(&current->saved.session.run);
    current->beat_best |=
        profile_offer_record(game->base.app, &game->request, current->record, lasted);
    game->saved_record = current->record;
    game_controller_read_best(game);
}

static void save_progress(GameController *game) {
    SavedGame *saved = &game->current.saved;
    saved_game_write(game->base.app, saved);
    game->saved_progress = progress_of_game(&game->current);
    game->has_past_game = false;
    if (game->saved_progress.phase == PHASE_OVER) {
        game->past_game = saved_game_finish(game->base.app, saved);
        game->has_past_game = game->past_game.result.moves > 0;
        retire_interrupted(game);
    }
}

// A change of phase is saved at once, and so is anything if `is_urgent`. Moves may wait a moment.
static void save(GameController *game, bool is_urgent) {
    OpenGame *current = &game->current;
    current->record = record_after(&current->saved.session, current->record);
    GameProgress progress = progress_of_game(current);
    GameProgress saved = game->saved_progress;
    bool has_turned = progress.phase != saved.phase || progress.assisted != saved.assisted;
    bool has_progress = has_turned || progress.moves != saved.moves;
    bool has_record = current->record != game->saved_record;
    if (game->is_watched || progress.phase == PHASE_TITLE || !(has_progress || has_record)) {
        return;
    }
    Millis due_at = game->saved_at + game->base.app->host->save_gap_ms;
    if (!is_urgent && !has_turned && game->base.now < due_at) {
        controller_wake_at(&game->base, due_at);
        return;
    }
    game->saved_at = game->base.now;
    if (has_record) {
        save_record(game);
    }
    if (has_progress) {
        save_progress(game);
    }
}

static MusicChoice music_of(const GameController *game, Phase phase) {
    if (phase == PHASE_OVER) {
        return (MusicChoice){0};
    }
    int level = phase == PHASE_TITLE ? 0 : game->base.drawn_level;
    return (MusicChoice){controller_game(&game->base), level, phase == PHASE_PAUSED};
}

static void update(Controller *controller) {
    GameController *game = (GameController *)controller;
    hint_update(&game->hints);
    autoplay_update(&game->autoplay);
    Phase phase = session_phase(controller->session);
    game->is_watched &= controller->session->piloted;
    game->ended_at = phase == PHASE_OVER ? min_millis(game->ended_at, controller->now) : NEVER;
    controller_play_sounds(controller, music_of(game, phase));
    save(game, false);
}

static void advance(Controller *controller, Millis now) {
    session_advance(controller->session, now);
    autoplay_advance(&((GameController *)controller)->autoplay, now);
}

static void press(Controller *controller, Button button, Millis now) {
    session_press(controller->session, button, now);
    hint_check_reach(&((GameController *)controller)->hints);
}

static void pause_and_save(GameController *game) {
    session_pause(session_of(game), game->base.now);
    save(game, true);
    SavedGame *saved = &game->current.saved;
    if (saved->is_behind) {
        saved_game_write(game->base.app, saved);
    }
}

// Pauses the game on the board. False, and the game is closed, if it is not worth going back to.
static bool leave_current(GameController *game) {
    SavedGame *saved = &game->current.saved;
    if (saved_game_moves(saved) == 0) {
        save(game, true);
        saved_game_retire(game->base.app, saved);
        return false;
    }
    pause_and_save(game);
    if (game->is_watched || session_phase(&saved->session) == PHASE_OVER) {
        saved_game_close(game->base.app, saved);
        return false;
    }
    return true;
}

static void close_game(Controller *controller) {
    GameController *game = (GameController *)controller;
    hint_close(&game->hints);
    autoplay_stop(&game->autoplay);
    if (leave_current(game)) {
        saved_game_close(controller->app, &game->current.saved);
    }
    if (game->has_interrupted) {
        saved_game_close(controller->app, &game->interrupted.saved);
    }
    app_set_music(controller->app, (MusicChoice){0});
}

static const ControllerKind KIND = {
    .advance = advance, .press = press, .update = update, .close = close_game};

// Call once another game is on the board.
static void start_afresh(GameController *game) {
    bool is_stored = game->current.saved.info.id.text[0] != '\0';
    game->saved_progress = is_stored ? progress_of_game(&game->current) : (GameProgress){0};
    game->saved_record = NO_RECORD;
    game->serial++;
    game->has_past_game = false;
    game->ended_at = NEVER;
    autoplay_stop(&game->autoplay);
    hint_reset(&game->hints);
}

static void init(GameController *game, App *app, const GameRequest *request, Millis now) {
    controller_init(&game->base, &KIND, app, session_of(game), now);
    game->request = *request;
    game->saved_at = LONG_AGO;
    hint_init(&game->hints, &game->base);
    autoplay_init(&game->autoplay, &game->base, USUAL_PACE);
    game_controller_read_best(game);
    start_afresh(game);
}

// A game that turns out to have ended goes to the history instead.
static LoadResult load(App *app, const SaveInfo *save, Millis now, OpenGame *open) {
    *open = (OpenGame){0};
    LoadResult result = saved_game_load(app, save, now, &open->saved);
    if (result == LOAD_DONE && open->saved.session.run.play.position.over) {
        saved_game_retire(app, &open->saved);
        return LOAD_FAILED;
    }
    return result;
}

// The latest game that the request resumes, and the latest with a move before that.
static bool load_games(GameController *game, App *app, const GameRequest *request, Millis now) {
    SaveList saves = saves_list(app);
    bool has_current = false;
    bool is_in_use = false;
    for (size_t i = 0; i < saves.count && !game->has_interrupted; i++) {
        const SaveInfo *save = &saves.list[i];
        if (!request_resumes(request, save)) {
            continue;
        }
        if (!has_current) {
            LoadResult result = load(app, save, now, &game->current);
            has_current = result == LOAD_DONE;
            is_in_use |= result == LOAD_IN_USE;
        } else if (save->moves > 0) {
            game->has_interrupted = load(app, save, now, &game->interrupted) == LOAD_DONE;
        }
    }
    free(saves.list);
    if (!has_current && is_in_use) {
        app_notify(app, NOTICE_IN_USE, NULL, NULL);
    }
    return has_current;
}

void game_controller_open(GameController *game, App *app, const GameRequest *request, Millis now) {
    memset(game, 0, sizeof *game);
    retention_trim_saves(app);
    if (load_games(game, app, request, now)) {
        saved_game_take_over(app, &game->current.saved);
    } else {
        game->current = (OpenGame){0};
        saved_game_begin(app, request, now, &game->current.saved);
    }
    init(game, app, request, now);
    controller_update(&game->base, now);
}

void game_controller_watch(GameController *game, App *app, const GameRequest *request, Millis now) {
    memset(game, 0, sizeof *game);
    saved_game_begin(app, request, now, &game->current.saved);
    init(game, app, request, now);
    game->is_watched = true;
    session_set_piloted(session_of(game), true, now);
    session_start(session_of(game), now);
    controller_update(&game->base, now);
}

// The player goes on looking from where they were.
static void put_on_board(GameController *game, View view) {
    session_of(game)->view = view;
    controller_apply_handling(&game->base);
    start_afresh(game);
}

// Sets up a new game without starting it.
static void renew(GameController *game, Millis now) {
    game->base.now = max_millis(game->base.now, now);
    View view = session_of(game)->view;
    if (leave_current(game)) {
        retire_interrupted(game);
        game->interrupted = game->current;
        game->has_interrupted = true;
        game->interruptions++;
    }
    game->current = (OpenGame){0};
    saved_game_begin(game->base.app, &game->request, now, &game->current.saved);
    if (game->is_watched) {
        session_set_piloted(session_of(game), true, now);
    }
    put_on_board(game, view);
}

void game_controller_restart(GameController *game, Millis now) {
    renew(game, now);
    // The tune starts again too.
    app_set_music(game->base.app, (MusicChoice){0});
    session_start(session_of(game), now);
    controller_update(&game->base, now);
}

void game_controller_proceed(GameController *game, Millis now) {
    if (session_phase(session_of(game)) == PHASE_OVER) {
        game_controller_restart(game, now);
        return;
    }
    session_start(session_of(game), now);
    controller_resume(&game->base, now);
}

// Another tab may have played on from the interrupted game since it was put aside.
static void catch_up(GameController *game, Millis now) {
    App *app = game->base.app;
    const SaveInfo *info = &game->interrupted.saved.info;
    SaveInfo stored;
    OpenGame later;
    if (save_ownership(app, info) == SAVE_PLAYED_ELSEWHERE &&
        app->store->saves->look_up(app->store, &info->id, &stored) &&
        load(app, &stored, now, &later) == LOAD_DONE) {
        saved_game_close(app, &game->interrupted.saved);
        game->interrupted = later;
    }
}

void game_controller_take_back(GameController *game, Millis now) {
    // A game that ends just now has sent the interrupted one to the history.
    controller_advance(&game->base, now);
    if (!game->has_interrupted) {
        return;
    }
    catch_up(game, now);
    View view = session_of(game)->view;
    OpenGame before = game->interrupted;
    game->has_interrupted = leave_current(game);
    game->interruptions += game->has_interrupted;
    game->interrupted = game->current;
    game->current = before;
    saved_game_take_over(game->base.app, &game->current.saved);
    put_on_board(game, view);
    controller_update(&game->base, now);
}

void game_controller_undo(GameController *game, Millis now) {
    session_undo(session_of(game));
    controller_update(&game->base, now);
}

void game_controller_set_piloted(GameController *game, bool piloted, Millis now) {
    // First, so that what the player has earned by now still counts.
    controller_advance(&game->base, now);
    hint_put_away(&game->hints);
    session_set_piloted(session_of(game), piloted, now);
    controller_update(&game->base, now);
}

int game_controller_start_levels(const GameController *game) {
    const Session *session = game->base.session;
    bool is_open = game_request_has_levels(&game->request) && !session->started;
    return is_open ? play_variant(&session->run.play)->start_levels : 0;
}

void game_controller_set_level(GameController *game, int level, Millis now) {
    game_request_set_level(&game->request, level);
    if (game_controller_start_levels(game) > 0) {
        renew(game, now);
        controller_update(&game->base, now);
    }
}

bool game_controller_guards_result(const GameController *game, Millis now) {
    return game->ended_at != NEVER && now - game->ended_at < RESULT_GUARD_MS;
}
