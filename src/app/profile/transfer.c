#include "app/profile/transfer.h"

#include "app/profile/past_games.h"
#include "app/profile/retention.h"
#include "app/profile/saved_game.h"
#include "app/profile/saves.h"
#include "formats/export_entry.h"

typedef struct {
    App *app;
    ExportWriter *writer;
    Refusal *refusal;
    bool has_failed;
} Export;

static void add_entry(void *context, const Entry *entry) {
    Export *export = context;
    if (export->has_failed || export_file_add(export->writer, *entry, export->refusal)) {
        return;
    }
    // If the entry is sound, it is the file that has outgrown its limits.
    Entry checked = *entry;
    Refusal refusal;
    export->has_failed = entry_check(&checked, &refusal);
    if (!export->has_failed) {
        app_notify_refusal(export->app, &refusal, NULL);
    }
}

static void add_replay(Export *export, Millis played_at, Day day, const Text *replay) {
    if (replay->failed) {
        export->has_failed = !refuse_no_memory(export->refusal);
        return;
    }
    Span text = {text_string(replay), replay->length};
    add_entry(export,
              &(Entry){.kind = ENTRY_HISTORY, .day = day, .value = played_at, .text = text});
}

static void add_past_games(Export *export) {
    Store *store = export->app->store;
    PastGames games = past_games_list(export->app);
    for (size_t i = 0; i < games.count && !export->has_failed; i++) {
        const PastGame *game = &games.list[i];
        Text replay = {0};
        if (store->history->read(store, game, &replay)) {
            add_replay(export, game->played_at, game->day, &replay);
        }
        text_free(&replay);
    }
    free(games.list);
}

static void add_games_in_progress(Export *export) {
    SaveList saves = saves_list(export->app);
    for (size_t i = 0; i < saves.count && !export->has_failed; i++) {
        const SaveInfo *save = &saves.list[i];
        SavedGame game;
        if (save->moves > 0 && saved_game_peek(export->app, save, &game)) {
            Text replay = {0};
            saved_game_write_replay(&game, &replay);
            add_replay(export, save->updated_at, save->request.day, &replay);
            text_free(&replay);
            saved_game_close(export->app, &game);
        }
    }
    free(saves.list);
}

bool transfer_export(App *app, ExportWriter *writer, Refusal *refusal) {
    Export export = {app, writer, refusal, false};
    for (EntryKind kind = 0; kind < ENTRY_KIND_COUNT; kind++) {
        if (kind != ENTRY_HISTORY) {
            app->store->entries->visit(app->store, kind, add_entry, &export);
        }
    }
    add_past_games(&export);
    add_games_in_progress(&export);
    return !export.has_failed && export_file_finish(writer, refusal);
}

static bool import_games(App *app, const ExportFile *file) {
    WriteResult result = WRITE_DONE;
    for (int i = 0; i < file->count && result != WRITE_FAILED; i++) {
        const Entry *entry = &file->entries[i];
        if (entry->kind == ENTRY_HISTORY) {
            PastGame game = {.played_at = entry->value, .day = entry->day, .result = entry->result};
            result = app->store->history->add(app->store, &game, entry->text.start);
        }
    }
    if (result == WRITE_DONE) {
        retention_trim_history(app);
    }
    return result != WRITE_FAILED;
}

bool transfer_import(App *app, const ExportFile *file, ImportCounts *counts) {
    *counts = (ImportCounts){0};
    for (int i = 0; i < file->count; i++) {
        counts->games += file->entries[i].kind == ENTRY_HISTORY;
        counts->bests += file->entries[i].kind == ENTRY_BEST;
        counts->lessons += file->entries[i].kind == ENTRY_LESSON;
    }
    return app->store->entries->merge(app->store, file->entries, file->count) &&
           import_games(app, file);
}
