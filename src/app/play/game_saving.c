#include "app/play/game_saving.h"

#include "app/profile/past_games.h"
#include "app/profile/profile.h"
#include "sim/records.h"

static GameProgress progress_of_game(const SavedGame *saved) {
    const Session *session = &saved->session;
    return (GameProgress){session_phase(session), saved_game_moves(saved), session->assisted};
}

static int64_t record_of(const GameController *game) {
    return record_after(&game->current.saved.session, NO_RECORD);
}

void game_saving_read_best(GameController *game) {
    const Setup *setup = &game->request.setup;
    game->stored_best = profile_best(game->base.app, setup->game, setup->start.variant);
}

int64_t game_controller_best(const GameController *game) {
    const Variant *variant = play_variant(controller_play(&game->base));
    return record_better(variant, game->stored_best, record_of(game));
}

bool game_controller_holds_best(const GameController *game) {
    return game->current.beat_best && game_controller_best(game) == record_of(game);
}

Standing game_controller_standing(const GameController *game) {
    const SavedGame *saved = &game->current.saved;
    const Session *session = &saved->session;
    Millis began_at = session->began_at != 0 ? session->began_at : game->base.app->host->date();
    Day day = saved->info.request.day;
    return (Standing){
        .is_ranked = record_is_ranked(session),
        .earned = session->earned,
        .day = day,
        .is_closed = day != NO_DAY && !daily_counts(day, began_at),
    };
}

void game_saving_begin(GameController *game) {
    const SavedGame *saved = &game->current.saved;
    game->saved_progress =
        saved->info.id.text[0] != '\0' ? progress_of_game(saved) : (GameProgress){0};
    game->has_past_game = false;
    game->has_noted_mode = false;
    game_saving_read_best(game);
}

void game_saving_close_interrupted(GameController *game) {
    if (game->has_interrupted) {
        saved_game_close(game->base.app, &game->interrupted.saved);
        game->has_interrupted = false;
    }
}

// A game begins when its clock starts, or if it has none, with its first move. One that was saved
// without that time stays so, since it is part of what a game is known by.
static void note_beginning(App *app, SavedGame *saved) {
    Session *session = &saved->session;
    bool has_begun =
        session->setup.game->motion != NULL ? session->started : saved_game_moves(saved) > 0;
    if (has_begun && session->began_at == 0 && saved->info.moves == 0) {
        session->began_at = app_timestamp(app);
    }
}

// The player has chosen this game, so the one before it is no longer the one to come back to.
static void note_play(GameController *game) {
    App *app = game->base.app;
    if (game->has_interrupted) {
        saved_game_park(app, &game->interrupted.saved);
    }
    if (!game->has_noted_mode) {
        const Setup *setup = &game->request.setup;
        profile_touch_mode(app, setup->game, setup->start.variant);
        game->has_noted_mode = true;
    }
}

// After an undo at the end, the game is in progress again and no longer a past one.
static void withdraw_from_history(GameController *game) {
    Store *store = game->base.app->store;
    if (game->has_past_game && !game->current.saved.is_behind) {
        store->history->remove(store, &game->past_game);
        game->has_past_game = false;
    }
}

static void save(GameController *game) {
    App *app = game->base.app;
    SavedGame *saved = &game->current.saved;
    bool has_moved = saved_game_moves(saved) > game->saved_progress.moves;
    game_saving_read_best(game);
    game->current.beat_best |= game_controller_best(game) != game->stored_best;
    saved_game_write(app, saved);
    withdraw_from_history(game);
    game->saved_progress = progress_of_game(saved);
    if (has_moved) {
        note_play(game);
    }
    if (game->saved_progress.phase == PHASE_OVER) {
        game->past_game = saved_game_finish(app, saved);
        game->has_past_game = saved_game_has_play(saved);
        game_saving_close_interrupted(game);
    }
    game_saving_read_best(game);
}

void game_saving_update(GameController *game, bool is_urgent) {
    SavedGame *saved = &game->current.saved;
    GameProgress progress = progress_of_game(saved);
    if (game->is_watched || progress.phase == PHASE_TITLE) {
        return;
    }
    note_beginning(game->base.app, saved);
    GameProgress before = game->saved_progress;
    bool has_turned = progress.phase != before.phase || progress.assisted != before.assisted;
    bool has_progress = has_turned || progress.moves != before.moves;
    Millis due_at = game->saved_at + game->base.app->host->save_gap_ms;
    if (has_progress && (is_urgent || has_turned || game->base.now >= due_at)) {
        game->saved_at = game->base.now;
        save(game);
    } else if (has_progress) {
        controller_wake_at(&game->base, due_at);
    } else if (is_urgent) {
        saved_game_retry(game->base.app, saved);
    }
}
