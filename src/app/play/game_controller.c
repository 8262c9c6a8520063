#include "app/play/game_controller.h"

#include "app/play/game_saving.h"
#include "app/profile/profile.h"
#include "app/profile/saves.h"

#include <string.h>

static Session *session_of(GameController *game) {
    return &game->current.saved.session;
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
    game_saving_update(game, false);
}

static void advance(Controller *controller, Millis now) {
    session_advance(controller->session, now);
    autoplay_advance(&((GameController *)controller)->autoplay, now);
}

static bool catch_up(GameController *game, Millis now);

static void press(Controller *controller, Button button, Millis now) {
    GameController *game = (GameController *)controller;
    // A game with a clock is paused while the player is in another tab.
    if (controller_game(controller)->motion == NULL && catch_up(game, now)) {
        return;
    }
    session_press(controller->session, button, now);
    hint_check_reach(&game->hints);
}

// Pauses the game on the board. False, and the game is closed, if it is not worth going back to.
static bool leave_current(GameController *game) {
    SavedGame *saved = &game->current.saved;
    if (!saved_game_has_play(saved)) {
        saved_game_retire(game->base.app, saved);
        return false;
    }
    session_pause(&saved->session, game->base.now);
    game_saving_update(game, true);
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
    game_saving_close_interrupted(game);
    run_log_free(&game->log);
    app_set_music(controller->app, (MusicChoice){0});
}

static const ControllerKind KIND = {
    .advance = advance, .press = press, .update = update, .close = close_game};

// Call once another game is on the board.
static void start_afresh(GameController *game) {
    game_saving_begin(game);
    run_log_free(&game->log);
    game->serial++;
    game->ended_at = NEVER;
    autoplay_stop(&game->autoplay);
    hint_reset(&game->hints);
}

static void init(GameController *game, App *app, const GameRequest *request, Millis now) {
    controller_init(&game->base, &KIND, app, session_of(game), now);
    game->request = *request;
    game->saved_at = LONG_AGO;
    game->follows_today = request->day != NO_DAY && !game_controller_standing(game).is_closed;
    hint_init(&game->hints, &game->base);
    autoplay_init(&game->autoplay, &game->base, USUAL_PACE);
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

// Gives the save that it has loaded, or null.
static const SaveInfo *load_current(GameController *game, App *app, const SaveList *saves,
                                    const GameRequest *request, const char *id, Millis now) {
    const SaveInfo *asked = id != NULL ? saves_find(saves, id) : NULL;
    asked = asked != NULL && request_matches(request, asked) ? asked : NULL;
    bool is_in_use = false;
    for (size_t i = 0; i < saves->count; i++) {
        const SaveInfo *save = &saves->list[i];
        if (asked != NULL ? save == asked : !save->parked && request_matches(request, save)) {
            LoadResult result = load(app, save, now, &game->current);
            if (result == LOAD_DONE) {
                return save;
            }
            is_in_use |= result == LOAD_IN_USE;
        }
    }
    if (is_in_use) {
        app_notify(app, NOTICE_IN_USE, NULL, NULL);
    }
    return NULL;
}

// So that a restart can still be taken back after a reload.
static void load_interrupted(GameController *game, App *app, const SaveList *saves,
                             const SaveInfo *current, Millis now) {
    for (size_t i = 0; i < saves->count && !game->has_interrupted; i++) {
        const SaveInfo *save = &saves->list[i];
        if (save != current && save_has_play(save) && request_matches(&game->request, save)) {
            game->has_interrupted = load(app, save, now, &game->interrupted) == LOAD_DONE;
        }
    }
}

void game_controller_open(GameController *game, App *app, const GameRequest *request,
                          GameChoice choice, Millis now) {
    memset(game, 0, sizeof *game);
    game->request = *request;
    saves_tidy(app);
    SaveList saves = saves_list(app);
    const SaveInfo *current =
        choice.is_new ? NULL : load_current(game, app, &saves, request, choice.save, now);
    if (current != NULL) {
        load_interrupted(game, app, &saves, current, now);
        saved_game_take_over(app, &game->current.saved);
    } else {
        game->current = (OpenGame){0};
        saved_game_begin(app, request, now, &game->current.saved);
    }
    free(saves.list);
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

// The game that was interrupted before stays in progress, with its save.
static void interrupt_current(GameController *game) {
    game_saving_close_interrupted(game);
    game->interrupted = game->current;
    game->has_interrupted = true;
    game->interruptions++;
}

// Sets up a new game without starting it.
static void renew(GameController *game, Millis now) {
    game->base.now = max_millis(game->base.now, now);
    View view = session_of(game)->view;
    if (leave_current(game)) {
        interrupt_current(game);
    }
    if (game->follows_today) {
        game->request = game_request_daily(game->request.setup.game, app_today(game->base.app));
    }
    game->current = (OpenGame){0};
    saved_game_begin(game->base.app, &game->request, now, &game->current.saved);
    if (game->is_watched) {
        session_set_piloted(session_of(game), true, now);
    }
    put_on_board(game, view);
}

// Another tab may have played on from a game since this one last wrote it.
static bool load_later(App *app, OpenGame *open, Millis now) {
    const SaveInfo *info = &open->saved.info;
    SaveInfo stored;
    OpenGame later;
    if (save_ownership(app, info) != SAVE_PLAYED_ELSEWHERE ||
        !app->store->saves->look_up(app->store, &info->id, &stored) ||
        load(app, &stored, now, &later) != LOAD_DONE) {
        return false;
    }
    saved_game_close(app, &open->saved);
    *open = later;
    return true;
}

// If it is the storage that has been cleared, this tab has the only copy, and keeps it at hand.
static bool drop_interrupted_if_ended(GameController *game) {
    App *app = game->base.app;
    const SaveInfo *info = &game->interrupted.saved.info;
    const Setup *setup = &info->request.setup;
    bool has_ended = game->has_interrupted && !game->interrupted.saved.is_behind &&
                     save_ownership(app, info) == SAVE_GONE &&
                     profile_has_touched_mode(app, setup->game, setup->start.variant);
    if (has_ended) {
        game_saving_close_interrupted(game);
    }
    return has_ended;
}

// Returns whether that has changed the board. Moves that only this tab has are never dropped.
static bool catch_up(GameController *game, Millis now) {
    App *app = game->base.app;
    SavedGame *saved = &game->current.saved;
    View view = saved->session.view;
    if (saved->is_behind || saved_game_moves(saved) != saved->info.moves) {
        return false;
    }
    if (load_later(app, &game->current, now)) {
        put_on_board(game, view);
        app_notify(app, NOTICE_CAUGHT_UP, NULL, NULL);
        return true;
    }
    if (saved->info.moves == 0 || save_ownership(app, &saved->info) != SAVE_GONE) {
        return false;
    }
    renew(game, now);
    drop_interrupted_if_ended(game);
    app_notify(app, NOTICE_ENDED_ELSEWHERE, NULL, NULL);
    return true;
}

void game_controller_catch_up(GameController *game, Millis now) {
    catch_up(game, now);
    game_saving_read_best(game);
    controller_update(&game->base, now);
}

void game_controller_restart(GameController *game, Millis now) {
    bool is_playing = session_phase(session_of(game)) == PHASE_PLAYING;
    KeysDown keys = is_playing ? session_of(game)->keys : (KeysDown){0};
    renew(game, now);
    // The tune starts again too.
    app_set_music(game->base.app, (MusicChoice){0});
    session_start_holding(session_of(game), &keys, now);
    controller_update(&game->base, now);
}

void game_controller_proceed(GameController *game, Millis now) {
    Phase phase = session_phase(session_of(game));
    bool has_missed_the_day = game->follows_today && game_controller_standing(game).is_closed;
    if (phase == PHASE_OVER || (phase == PHASE_TITLE && has_missed_the_day)) {
        game_controller_restart(game, now);
    } else if (catch_up(game, now)) {
        controller_update(&game->base, now);
    } else {
        session_start(session_of(game), now);
        controller_resume(&game->base, now);
    }
}

void game_controller_take_back(GameController *game, Millis now) {
    controller_advance(&game->base, now);
    if (drop_interrupted_if_ended(game)) {
        app_notify(game->base.app, NOTICE_ENDED_ELSEWHERE, NULL, NULL);
    }
    if (!game->has_interrupted) {
        return;
    }
    load_later(game->base.app, &game->interrupted, now);
    View view = session_of(game)->view;
    OpenGame before = game->interrupted;
    // So that leaving the game on the board does not park the one that is coming back.
    game->has_interrupted = false;
    if (leave_current(game)) {
        interrupt_current(game);
    }
    game->current = before;
    saved_game_take_over(game->base.app, &game->current.saved);
    put_on_board(game, view);
    controller_update(&game->base, now);
}

void game_controller_undo(GameController *game, Millis now) {
    if (!catch_up(game, now)) {
        session_undo(session_of(game));
    }
    controller_update(&game->base, now);
}

void game_controller_set_piloted(GameController *game, bool piloted, Millis now) {
    // First, so that what the player has earned by now still counts.
    controller_advance(&game->base, now);
    hint_put_away(&game->hints);
    session_set_piloted(session_of(game), piloted, now);
    controller_update(&game->base, now);
}

void game_controller_copy_deal(GameController *game, const Setup *setup, Millis now) {
    const Session *session = session_of(game);
    bool is_under_way = session->assisted && session->setup.seed == setup->seed;
    game->request = (GameRequest){*setup, .has_seed = true, .day = NO_DAY, .is_known_deal = true};
    game->follows_today = false;
    if (!is_under_way) {
        renew(game, now);
    }
    controller_update(&game->base, now);
}

const RunLog *game_controller_log(GameController *game) {
    // Until the game starts, its handling may change without an input to say so.
    if (game->log.count == 0) {
        run_log_free(&game->log);
        run_log_begin(&game->log, session_of(game));
    }
    run_log_follow(&game->log);
    return &game->log;
}

int game_controller_start_levels(const GameController *game) {
    const Variant *variant = play_variant(controller_play(&game->base));
    return game_request_has_levels(&game->request) ? variant->start_levels : 0;
}

void game_controller_set_level(GameController *game, int level, Millis now) {
    game_request_set_level(&game->request, level);
    if (game_controller_start_levels(game) > 0 && !session_of(game)->started) {
        renew(game, now);
        controller_update(&game->base, now);
    }
}

bool game_controller_guards_result(const GameController *game, Millis now) {
    return game->ended_at != NEVER && now - game->ended_at < RESULT_GUARD_MS;
}
