#include "app/profile/deletion.h"

#include "app/profile/entries.h"
#include "app/profile/import.h"
#include "app/profile/past_games.h"
#include "app/profile/profile.h"
#include "app/profile/saved_game.h"
#include "app/profile/saves.h"
#include "app/profile/studies.h"
#include "base/array.h"
#include "sim/records.h"

#include <string.h>

// The entries own their strings.
struct Deletion {
    App *app;
    Entry *entries;
    size_t count;
    int games;
    Deletion *earlier;
};

static Span copy_of(Span text) {
    return (Span){strndup(text.length > 0 ? text.start : "", text.length), text.length};
}

static void free_entry(const Entry *entry) {
    free((char *)entry->name.start);
    free((char *)entry->text.start);
}

// False if memory runs out, and then the thing must not be deleted.
static bool keep(Deletion *deletion, Entry entry) {
    entry.name = copy_of(entry.name);
    entry.text = copy_of(entry.text);
    Entry *entries = array_grow(deletion->entries, deletion->count, sizeof *entries);
    deletion->entries = entries != NULL ? entries : deletion->entries;
    if (entries == NULL || entry.name.start == NULL || entry.text.start == NULL) {
        free_entry(&entry);
        store_report_no_memory(deletion->app);
        return false;
    }
    entries[deletion->count++] = entry;
    deletion->games += entry_is_game(&entry);
    return true;
}

// For a game that the store has failed to remove.
static void forget_last_game(Deletion *deletion) {
    free_entry(&deletion->entries[--deletion->count]);
    deletion->games--;
}

// Without knowing all that is there, it could leave a record without its game, or the reverse.
static bool can_be_listed(App *app) {
    int failures = app->notice_counts[NOTICE_READ_FAILED];
    app->store->entries->refresh(app->store);
    free(past_games_list(app).list);
    free(saves_list(app).list);
    return app->notice_counts[NOTICE_READ_FAILED] == failures;
}

static void free_entries(Deletion *deletion) {
    for (size_t i = 0; i < deletion->count; i++) {
        free_entry(&deletion->entries[i]);
    }
    free(deletion->entries);
}

// Gives the number of games.
static int file_away(Deletion *deletion) {
    App *app = deletion->app;
    Deletion *kept = deletion->count > 0 ? malloc(sizeof *kept) : NULL;
    if (kept == NULL) {
        free_entries(deletion);
        return deletion->games;
    }
    *kept = *deletion;
    kept->earlier = app->deletions;
    app->deletions = kept;
    return kept->games;
}

static void remove_past_game(Deletion *deletion, const PastGame *game) {
    Store *store = deletion->app->store;
    Text replay = {0};
    Text place = {0};
    if (store->history->read(store, game, &replay, &place) &&
        keep(deletion, past_game_entry(game, (Span){text_string(&replay), replay.length})) &&
        !store->history->remove(store, game)) {
        forget_last_game(deletion);
    }
    text_free(&replay);
    text_free(&place);
}

static void remove_save(Deletion *deletion, const SaveInfo *save) {
    App *app = deletion->app;
    SavedGame game;
    LoadResult result = saved_game_load(app, save, 0, &game);
    if (result == LOAD_IN_USE) {
        app_notify(app, NOTICE_IN_USE, NULL, NULL);
    }
    if (result != LOAD_DONE) {
        return;
    }
    if (!saved_game_has_play(&game)) {
        saved_game_erase(app, &game);
    } else if (keep(deletion, saved_game_entry(&game)) && !saved_game_erase(app, &game)) {
        forget_last_game(deletion);
    }
    saved_game_close(app, &game);
}

// Removes a record if it is the one that a deleted game set. Returns whether it did.
static bool remove_record(Deletion *deletion, Entry record) {
    Store *store = deletion->app->store;
    if (entry_stored_value(deletion->app, record) != record.value || !keep(deletion, record)) {
        return false;
    }
    store->entries->remove(store, &record, 1);
    return true;
}

static bool remove_records_of_games(Deletion *deletion) {
    bool has_removed = false;
    for (int i = 0; i < deletion->games; i++) {
        PastGame game = past_game_of_entry(&deletion->entries[i]);
        const Result *result = &game.result;
        if (result->record == NO_RECORD) {
            continue;
        }
        has_removed |=
            remove_record(deletion, best_entry(result->game, result->variant, result->record));
        if (past_game_counts_for_day(&game)) {
            has_removed |=
                remove_record(deletion, daily_entry(result->game, game.day, result->record));
        }
    }
    return has_removed;
}

static void take_in_remaining_games(App *app, const Game *game, int variant) {
    PastGames past = past_games_list(app);
    past_games_keep_mode(&past, game, variant);
    for (size_t i = 0; i < past.count; i++) {
        if (past.list[i].is_best || past.list[i].day != NO_DAY) {
            profile_take_in(app, &past.list[i]);
        }
    }
    free(past.list);
    SaveList saves = saves_list(app);
    for (size_t i = 0; i < saves.count; i++) {
        const SaveInfo *save = &saves.list[i];
        const Setup *setup = &save->request.setup;
        SavedGame saved;
        if (setup->game == game && setup->start.variant == variant && save_has_play(save) &&
            saved_game_peek(app, save, &saved)) {
            PastGame row = saved_game_row(&saved);
            profile_take_in(app, &row);
            saved_game_free(&saved);
        }
    }
    free(saves.list);
}

// For a deletion that so far holds only games, all of one mode.
static int settle_records(Deletion *deletion) {
    if (remove_records_of_games(deletion)) {
        const Result *result = &deletion->entries[0].result;
        take_in_remaining_games(deletion->app, result->game, result->variant);
    }
    return file_away(deletion);
}

int delete_past_game(App *app, const PastGame *game) {
    Deletion deletion = {.app = app};
    if (can_be_listed(app)) {
        remove_past_game(&deletion, game);
    }
    return settle_records(&deletion);
}

int delete_save(App *app, const SaveInfo *save) {
    Deletion deletion = {.app = app};
    if (can_be_listed(app)) {
        remove_save(&deletion, save);
    }
    return settle_records(&deletion);
}

static bool holds_record(App *app, const PastGame *game) {
    const Result *result = &game->result;
    return game->is_best || (result->record != NO_RECORD && past_game_counts_for_day(game) &&
                             result->record == profile_daily_result(app, result->game, game->day));
}

int delete_mode_history(App *app, const Game *game, int variant, bool spares_records) {
    if (!can_be_listed(app)) {
        return 0;
    }
    Deletion deletion = {.app = app};
    PastGames past = past_games_list(app);
    past_games_keep_mode(&past, game, variant);
    for (size_t i = 0; i < past.count; i++) {
        if (!spares_records || !holds_record(app, &past.list[i])) {
            remove_past_game(&deletion, &past.list[i]);
        }
    }
    free(past.list);
    return spares_records ? file_away(&deletion) : settle_records(&deletion);
}

bool delete_study(App *app, const char *id) {
    Deletion deletion = {.app = app};
    Text text = {0};
    Millis changed_at = 0;
    app->store->entries->refresh(app->store);
    bool ok = studies_read_text(app, id, &text, &changed_at) &&
              keep(&deletion, study_entry(id, (Span){text.data, text.length}, changed_at));
    if (ok) {
        app->store->entries->remove(app->store, deletion.entries, 1);
    }
    text_free(&text);
    file_away(&deletion);
    return ok;
}

static void keep_entry(void *deletion, const Entry *entry) {
    keep(deletion, *entry);
}

int delete_everything(App *app) {
    Store *store = app->store;
    Deletion deletion = {.app = app};
    if (!can_be_listed(app)) {
        return 0;
    }
    for (EntryKind kind = 0; kind < ENTRY_KIND_COUNT; kind++) {
        if (kind != ENTRY_SETTING && !entry_is_game(&(Entry){.kind = kind})) {
            store->entries->visit(store, kind, keep_entry, &deletion);
        }
    }
    if (deletion.count > 0) {
        store->entries->remove(store, deletion.entries, (int)deletion.count);
    }
    PastGames past = past_games_list(app);
    for (size_t i = 0; i < past.count; i++) {
        remove_past_game(&deletion, &past.list[i]);
    }
    free(past.list);
    SaveList saves = saves_list(app);
    for (size_t i = 0; i < saves.count; i++) {
        remove_save(&deletion, &saves.list[i]);
    }
    free(saves.list);
    return file_away(&deletion);
}

static void drop_latest(App *app) {
    Deletion *latest = app->deletions;
    app->deletions = latest->earlier;
    free_entries(latest);
    free(latest);
}

// As an import, since some of it may have come back by another way.
bool deletion_undo(App *app) {
    const Deletion *deletion = app->deletions;
    ImportCounts counts;
    if (deletion == NULL ||
        !import_file(app, &(ExportFile){deletion->entries, .count = (int)deletion->count},
                     &counts)) {
        return false;
    }
    drop_latest(app);
    return true;
}

void deletions_free(App *app) {
    while (app->deletions != NULL) {
        drop_latest(app);
    }
}
