#include "app/profile/backup.h"

#include "app/profile/past_games.h"
#include "app/profile/saved_game.h"
#include "app/profile/saves.h"
#include "formats/export_entry.h"

typedef struct {
    App *app;
    ExportWriter *writer;
    Refusal *refusal;
    Text place; // where the entry in hand is stored
    bool is_refused;
} Backup;

static void add_entry(void *context, const Entry *entry) {
    Backup *backup = context;
    if (backup->is_refused || export_file_add(backup->writer, *entry, backup->refusal)) {
        return;
    }
    // If the entry is sound, it is the file that has outgrown its limits.
    Entry checked = *entry;
    Refusal refusal;
    backup->is_refused = entry_check(&checked, &refusal);
    if (!backup->is_refused) {
        app_notify_refusal(backup->app, &refusal, text_string(&backup->place));
    }
}

static void add_past_games(Backup *backup) {
    Store *store = backup->app->store;
    PastGames games = past_games_list(backup->app);
    for (size_t i = 0; i < games.count && !backup->is_refused; i++) {
        Text replay = {0};
        text_clear(&backup->place);
        if (store->history->read(store, &games.list[i], &replay, &backup->place)) {
            Entry entry =
                past_game_entry(&games.list[i], (Span){text_string(&replay), replay.length});
            add_entry(backup, &entry);
        }
        text_free(&replay);
    }
    free(games.list);
}

static void add_games_in_progress(Backup *backup) {
    SaveList saves = saves_list(backup->app);
    for (size_t i = 0; i < saves.count && !backup->is_refused; i++) {
        SavedGame game;
        if (!saved_game_peek(backup->app, &saves.list[i], &game)) {
            continue;
        }
        if (saved_game_has_play(&game)) {
            Entry entry = saved_game_entry(&game);
            add_entry(backup, &entry);
        }
        saved_game_free(&game);
    }
    free(saves.list);
}

static int count_omissions(const App *app) {
    return app->notice_counts[NOTICE_UNREADABLE] + app->notice_counts[NOTICE_NEWER];
}

BackupResult backup_write(App *app, ExportWriter *writer, Refusal *refusal) {
    Backup backup = {app, writer, refusal, {0}, false};
    int failures = app_failures(app);
    int omissions = count_omissions(app);
    app->store->entries->refresh(app->store);
    for (EntryKind kind = 0; kind < ENTRY_KIND_COUNT; kind++) {
        if (!entry_is_game(&(Entry){.kind = kind})) {
            app->store->entries->visit(app->store, kind, add_entry, &backup);
        }
    }
    add_past_games(&backup);
    add_games_in_progress(&backup);
    text_free(&backup.place);
    if (backup.is_refused || !export_file_finish(writer, refusal)) {
        return BACKUP_REFUSED;
    }
    if (app_failures(app) != failures) {
        return BACKUP_UNREAD;
    }
    return count_omissions(app) != omissions ? BACKUP_INCOMPLETE : BACKUP_WHOLE;
}
