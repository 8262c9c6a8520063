#include "app/profile/saved_game.h"

#include "app/profile/past_games.h"
#include "app/profile/profile.h"
#include "app/profile/save_text.h"
#include "app/profile/saves.h"
#include "app/profile/unsaved_games.h"
#include "formats/replay.h"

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
    setup_allow_half_turns(setup);
    session_open(&game->session, setup, now);
    game->session.assisted = request->is_known_deal;
}

bool saved_game_begin_match(App *app, const MatchSetup *setup, SavedGame *game) {
    GameRequest request = {match_setup_side(setup, 0, SIDE_LEFT), .has_seed = true, .day = NO_DAY};
    saved_game_begin(app, &request, 0, game);
    game->session.began_at = setup->began_at;
    game->match = malloc(sizeof *game->match);
    if (game->match != NULL) {
        match_log_open(game->match, setup);
    }
    return game->match != NULL;
}

Result saved_game_result(const SavedGame *game) {
    return game->match != NULL ? result_of_match(game->match) : result_of(&game->session);
}

void saved_game_free(SavedGame *game) {
    if (game->match != NULL) {
        match_log_close(game->match);
        free(game->match);
    }
    match_draft_free(&game->draft);
    session_close(&game->session);
    text_free(&game->text);
}

static bool read_game(App *app, const SaveInfo *save, Millis now, SavedGame *game) {
    *game = (SavedGame){.info = *save, .played_at = save->updated_at};
    // Until it takes the game over, this tab adds to no save that another may be adding to.
    game->info.owner = new_owner(app);
    const SavedGame *unsaved = unsaved_games_find(app, &save->id);
    if (unsaved != NULL) {
        text_add(&game->text, text_string(&unsaved->text));
    }
    Refusal refusal;
    bool ok = unsaved != NULL || app->store->saves->read(app->store, &game->info, &game->text);
    if (ok && !save_text_read(game, span_of(text_string(&game->text)), now, &refusal)) {
        app_notify_refusal(app, &refusal, save->id.text);
        ok = false;
    }
    if (!ok) {
        saved_game_free(game);
    }
    return ok;
}

bool saved_game_peek(App *app, const SaveInfo *save, SavedGame *game) {
    return read_game(app, save, 0, game);
}

static bool lock(App *app, const SaveInfo *save) {
    return app->store->saves->lock == NULL || app->store->saves->lock(app->store, save);
}

static void unlock(App *app, const SaveInfo *save) {
    if (app->store->saves->lock != NULL && save->id.text[0] != '\0') {
        app->store->saves->unlock(app->store, save);
    }
}

bool saved_game_is_in_use(App *app, const SaveInfo *save) {
    if (unsaved_games_find(app, &save->id) != NULL) {
        return false;
    }
    bool is_free = lock(app, save);
    unlock(app, save);
    return !is_free;
}

LoadResult saved_game_load(App *app, const SaveInfo *save, Millis now, SavedGame *game) {
    if (unsaved_games_take(app, &save->id, game)) {
        return LOAD_DONE;
    }
    if (!lock(app, save)) {
        return LOAD_IN_USE;
    }
    if (!read_game(app, save, now, game)) {
        unlock(app, save);
        return LOAD_FAILED;
    }
    // Even without a clock: a key meant for a new game must not move in an old one.
    if (saved_game_has_play(game)) {
        session_pause(&game->session, now);
    }
    return LOAD_DONE;
}

SaveInfo saved_game_describe(const SavedGame *game) {
    const Session *session = &game->session;
    SaveInfo info = game->info;
    info.began_at = session->began_at;
    info.updated_at = game->played_at;
    Result result = saved_game_result(game);
    info.moves = result.moves;
    info.score = result.score;
    info.record = result.record;
    info.over = game->match != NULL ? result.over : session->run.play.finished;
    info.parked = session->parked;
    return info;
}

bool saved_game_has_play(const SavedGame *game) {
    SaveInfo info = saved_game_describe(game);
    return save_has_play(&info);
}

PastGame saved_game_row(const SavedGame *game) {
    return (PastGame){
        .began_at = game->session.began_at,
        .played_at = game->played_at,
        .day = game->info.request.day,
        .result = saved_game_result(game),
    };
}

// The next write makes another save, of the whole game.
static void leave_save(SavedGame *game) {
    game->info.id = (SaveId){""};
    game->info.is_stored = false;
    game->was_cut = false;
    game->is_behind = false;
    save_text_start_over(game);
}

static void store(App *app, SavedGame *game) {
    Text chunk = {0};
    bool is_rewritten = save_text_write_chunk(game, &chunk) == CHUNK_FIRST;
    if (is_rewritten) {
        text_free(&game->text);
    }
    text_add(&game->text, text_string(&chunk));
    SaveInfo info = saved_game_describe(game);
    Span text = {text_string(&game->text), game->text.length};
    game->is_behind = chunk.failed || game->text.failed ||
                      !app->store->saves->write(app->store, &info, text, is_rewritten);
    text_free(&chunk);
    if (game->is_behind) {
        game->info.id = info.id;
        save_text_start_over(game);
    } else {
        game->info = info;
        game->info.is_stored = true;
    }
}

// Makes sure that a write overwrites nothing that another tab has played.
static void claim(App *app, SavedGame *game) {
    SaveOwnership ownership = save_ownership(app, &game->info);
    if (ownership == SAVE_OPENED_ELSEWHERE) {
        save_text_start_over(game);
    } else if (ownership != SAVE_OURS) {
        if (game->info.moves > 0) {
            app_notify(app, NOTICE_FORKED, NULL, NULL);
        }
        leave_save(game);
    }
    if (game->was_cut) {
        app_notify(app, NOTICE_SAVE_CUT, NULL, NULL);
        app->store->saves->keep_copy(app->store, &game->info, span_of(text_string(&game->text)));
        game->was_cut = false;
    }
}

// The game is stored before its record, so that a crash leaves no best without its game.
static void write_out(App *app, SavedGame *game) {
    claim(app, game);
    game->played_at = app_timestamp(app);
    store(app, game);
    if (saved_game_has_play(game)) {
        PastGame row = saved_game_row(game);
        profile_take_in(app, &row);
    }
}

void saved_game_take_over(App *app, SavedGame *game) {
    game->session.parked = false;
    write_out(app, game);
}

bool saved_game_erase(App *app, SavedGame *game) {
    if (!save_erase(app, &game->info)) {
        return false;
    }
    unlock(app, &game->info);
    leave_save(game);
    return true;
}

void saved_game_write(App *app, SavedGame *game) {
    bool has_moved = saved_game_moves(game) != game->info.moves;
    if (!saved_game_has_play(game) && !app->host->can_reload) {
        saved_game_erase(app, game);
    } else if (has_moved || save_ownership(app, &game->info) == SAVE_OURS) {
        // Only a move takes a game back from the tab that has opened it since.
        saved_game_take_over(app, game);
    }
}

bool saved_game_retry(App *app, SavedGame *game) {
    if (game->is_behind) {
        claim(app, game);
        store(app, game);
    }
    return !game->is_behind;
}

void saved_game_park(App *app, SavedGame *game) {
    if (!game->session.parked && save_ownership(app, &game->info) == SAVE_OURS) {
        game->session.parked = true;
        store(app, game);
    }
}

bool saved_game_store_entry(App *app, const Entry *entry, const SaveInfo *replaced) {
    SavedGame game = {.played_at = entry->value};
    Refusal refusal;
    if (!save_text_read(&game, entry->text, 0, &refusal)) {
        app_notify_refusal(app, &refusal, NULL);
        saved_game_free(&game);
        return false;
    }
    game.was_cut = false;
    session_pause(&game.session, 0);
    save_text_start_over(&game);
    if (replaced != NULL) {
        unsaved_games_drop(app, &replaced->id);
    }
    if (replaced != NULL && lock(app, replaced)) {
        game.info = *replaced;
    } else {
        game.info.request =
            (GameRequest){game.session.setup, entry->day != NO_DAY, .day = entry->day};
        game.info.knows_seed = true;
    }
    game.info.owner = new_owner(app);
    store(app, &game);
    bool is_stored = !game.is_behind;
    saved_game_close(app, &game);
    return is_stored;
}

Entry saved_game_entry(SavedGame *game) {
    // Written afresh, it has no moves that were taken back and no line that was cut.
    save_text_start_over(game);
    text_free(&game->text);
    save_text_write_chunk(game, &game->text);
    PastGame row = saved_game_row(game);
    Entry entry = past_game_entry(&row, (Span){text_string(&game->text), game->text.length});
    entry.kind = ENTRY_PLAYING;
    return entry;
}

void saved_game_write_replay(const SavedGame *game, Text *out) {
    if (game->match != NULL) {
        match_file_write(game->match, out);
    } else {
        replay_write(&game->session, run_clock(&game->session.run), out);
    }
}

PastGame saved_game_finish(App *app, SavedGame *game) {
    PastGame past = saved_game_row(game);
    if (!saved_game_has_play(game)) {
        saved_game_erase(app, game);
        return past;
    }
    profile_take_in(app, &past);
    Text replay = {0};
    saved_game_write_replay(game, &replay);
    SaveInfo save = game->info;
    if (!replay.failed && past_games_add(app, &past, text_string(&replay), &save)) {
        unlock(app, &save);
        leave_save(game);
    }
    text_free(&replay);
    return past;
}

void saved_game_close(App *app, SavedGame *game) {
    if (!saved_game_has_play(game) || !game->is_behind || !unsaved_games_add(app, game)) {
        unlock(app, &game->info);
        saved_game_free(game);
    }
}

void saved_game_retire(App *app, SavedGame *game) {
    SaveOwnership ownership = save_ownership(app, &game->info);
    if (ownership == SAVE_OURS || ownership == SAVE_OPENED_ELSEWHERE) {
        saved_game_finish(app, game);
    }
    saved_game_close(app, game);
}
