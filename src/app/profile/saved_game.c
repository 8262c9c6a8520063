#include "app/profile/saved_game.h"

#include "app/profile/past_games.h"
#include "app/profile/saves.h"
#include "formats/replay.h"
#include "formats/save.h"

#include <inttypes.h>
#include <stdio.h>

static Name new_owner(App *app) {
    Name owner;
    snprintf(owner.text, sizeof owner.text, "%" PRIx64 "%08" PRIx32, (uint64_t)app->host->date(),
             (uint32_t)app->host->seed());
    return owner;
}

void saved_game_begin(App *app, const GameRequest *request, Millis now, SavedGame *game) {
    *game = (SavedGame){.info = {.request = *request, .knows_seed = true, .owner = new_owner(app)}};
    Setup *setup = &game->info.request.setup;
    setup->seed = request->has_seed ? setup->seed : app->host->seed();
    session_open(&game->session, setup, now);
}

static void free_game(SavedGame *game) {
    session_close(&game->session);
    text_free(&game->text);
}

static bool read_game(App *app, const SaveInfo *save, Millis now, SavedGame *game) {
    *game = (SavedGame){.info = *save};
    Refusal refusal;
    bool ok = app->store->saves->read(app->store, &game->info, &game->text);
    if (ok && !save_resume(text_string(&game->text), game->text.length, now, &game->session,
                           &game->was_cut, &refusal)) {
        app_notify_refusal(app, &refusal, save->id.text);
        ok = false;
    }
    if (!ok) {
        free_game(game);
    }
    return ok;
}

bool saved_game_peek(App *app, const SaveInfo *save, SavedGame *game) {
    bool ok = read_game(app, save, 0, game);
    game->info.id = (SaveId){""};
    return ok;
}

static void unlock(App *app, const SaveInfo *save) {
    if (app->store->saves->lock != NULL && save->id.text[0] != '\0') {
        app->store->saves->unlock(app->store, save);
    }
}

LoadResult saved_game_load(App *app, const SaveInfo *save, Millis now, SavedGame *game) {
    const SaveStorage *saves = app->store->saves;
    if (saves->lock != NULL && !saves->lock(app->store, save)) {
        return LOAD_IN_USE;
    }
    if (!read_game(app, save, now, game)) {
        unlock(app, save);
        return LOAD_FAILED;
    }
    // Even without a clock: a key meant for a new game must not move in an old one.
    if (saved_game_moves(game) > 0) {
        session_pause(&game->session, now);
    }
    return LOAD_DONE;
}

// The next write makes another save, of the whole game.
static void leave_save(SavedGame *game) {
    game->info.id = (SaveId){""};
    game->was_cut = false;
    save_start_over(&game->session);
}

static void write_out(App *app, SavedGame *game) {
    Text chunk = {0};
    bool is_rewritten = save_write_chunk(&game->session, &chunk) == CHUNK_FIRST;
    if (is_rewritten) {
        text_free(&game->text);
    }
    text_add(&game->text, text_string(&chunk));
    bool has_memory = !chunk.failed && !game->text.failed;
    text_free(&chunk);
    if (!has_memory) {
        save_start_over(&game->session);
        game->is_behind = true;
        return;
    }
    const Position *position = &game->session.run.play.position;
    game->info.moves = position->moves;
    game->info.score = position->score;
    game->info.updated_at = app_timestamp(app);
    Span text = {text_string(&game->text), game->text.length};
    game->is_behind = !app->store->saves->write(app->store, &game->info, text, is_rewritten);
}

// The game goes on in a new save, and the old one is put aside only once that is stored.
static void mend(App *app, SavedGame *game) {
    SaveInfo cut = game->info;
    app_notify(app, NOTICE_SAVE_CUT, NULL, NULL);
    leave_save(game);
    write_out(app, game);
    if (!game->is_behind) {
        app->store->saves->set_aside(app->store, &cut);
    }
    unlock(app, &cut);
}

void saved_game_take_over(App *app, SavedGame *game) {
    SaveOwnership ownership = save_ownership(app, &game->info);
    game->info.owner = new_owner(app);
    if (game->was_cut) {
        mend(app, game);
        return;
    }
    if (ownership == SAVE_PLAYED_ELSEWHERE) {
        leave_save(game);
    } else if (ownership == SAVE_OPENED_ELSEWHERE) {
        save_start_over(&game->session);
    }
    write_out(app, game);
}

static void erase(App *app, SavedGame *game) {
    save_erase(app, &game->info);
    unlock(app, &game->info);
    leave_save(game);
}

void saved_game_write(App *app, SavedGame *game) {
    if (saved_game_moves(game) == 0 && !app->host->can_reload) {
        erase(app, game);
    } else if (save_ownership(app, &game->info) == SAVE_OURS) {
        write_out(app, game);
    } else if (saved_game_moves(game) != game->info.moves) {
        // Only a move takes a game back from the tab that has opened it since.
        saved_game_take_over(app, game);
    }
}

void saved_game_write_replay(const SavedGame *game, Text *out) {
    replay_write(&game->session, run_clock(&game->session.run), out);
}

PastGame saved_game_finish(App *app, SavedGame *game) {
    PastGame past = {
        .played_at = game->info.updated_at,
        .day = game->info.request.day,
        .result = result_of(&game->session),
    };
    if (past.result.moves == 0) {
        erase(app, game);
        return past;
    }
    Text replay = {0};
    saved_game_write_replay(game, &replay);
    if (!replay.failed && past_games_add(app, &past, text_string(&replay), &game->info)) {
        unlock(app, &game->info);
        leave_save(game);
    }
    text_free(&replay);
    return past;
}

void saved_game_close(App *app, SavedGame *game) {
    unlock(app, &game->info);
    free_game(game);
}

void saved_game_retire(App *app, SavedGame *game) {
    if (save_ownership(app, &game->info) != SAVE_PLAYED_ELSEWHERE) {
        saved_game_finish(app, game);
    }
    saved_game_close(app, game);
}
