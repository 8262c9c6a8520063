#include "app/profile/import.h"

#include "app/profile/drills.h"
#include "app/profile/entries.h"
#include "app/profile/known_games.h"
#include "app/profile/past_games.h"
#include "app/profile/saved_game.h"
#include "app/profile/saves.h"
#include "app/profile/studies.h"
#include "app/profile/unsaved_games.h"

const char *const TALLY_NAMES[TALLY_COUNT] = {
    [TALLY_GAMES] = "games",       [TALLY_PLAYING] = "playing", [TALLY_BESTS] = "bests",
    [TALLY_DAILIES] = "dailies",   [TALLY_LESSONS] = "lessons", [TALLY_DRILLS] = "drills",
    [TALLY_SETTINGS] = "settings", [TALLY_STUDIES] = "studies", [TALLY_TRAINING] = "training",
};

static void count(ImportCounts *counts, const Entry *entry, bool is_added) {
    static const ImportTally TALLIES[ENTRY_KIND_COUNT] = {
        [ENTRY_BEST] = TALLY_BESTS,        [ENTRY_SETTING] = TALLY_SETTINGS,
        [ENTRY_LESSON] = TALLY_LESSONS,    [ENTRY_DAILY] = TALLY_DAILIES,
        [ENTRY_HISTORY] = TALLY_GAMES,     [ENTRY_DRILL] = TALLY_DRILLS,
        [ENTRY_PLAYING] = TALLY_PLAYING,   [ENTRY_SOLVED] = TALLY_COUNT,
        [ENTRY_MARK] = TALLY_COUNT,        [ENTRY_STUDY] = TALLY_STUDIES,
        [ENTRY_TRAINING] = TALLY_TRAINING,
    };
    ImportTally tally = TALLIES[entry->kind];
    if (tally != TALLY_COUNT) {
        (is_added ? counts->added : counts->known)[tally]++;
    }
}

static bool import_entries(App *app, const ExportFile *file, ImportCounts *counts) {
    Entry *news = malloc(((size_t)file->count + 1) * sizeof *news);
    if (news == NULL) {
        store_report_no_memory(app);
        return false;
    }
    int news_count = 0;
    bool has_solved = false;
    ImportCounts tallied = *counts;
    for (int i = 0; i < file->count; i++) {
        const Entry *entry = &file->entries[i];
        if (entry_is_game(entry) || entry->kind == ENTRY_STUDY) {
            continue;
        }
        bool is_news = entry_is_news(app, entry) &&
                       !(entry->kind == ENTRY_DRILL && drill_is_solved(app, entry));
        if (is_news) {
            news[news_count++] = *entry;
            has_solved |= entry->kind == ENTRY_SOLVED;
        }
        count(&tallied, entry, is_news);
    }
    bool ok = news_count == 0 || app->store->entries->merge(app->store, news, news_count);
    free(news);
    if (ok && has_solved) {
        drills_drop_solved(app);
    }
    *counts = ok ? tallied : *counts;
    return ok;
}

static bool import_studies(App *app, const ExportFile *file, ImportCounts *counts) {
    for (int i = 0; i < file->count; i++) {
        const Entry *entry = &file->entries[i];
        bool is_news = false;
        if (entry->kind != ENTRY_STUDY) {
            continue;
        }
        if (!studies_import(app, entry, &is_news)) {
            return false;
        }
        count(counts, entry, is_news);
    }
    return true;
}

// The earlier copy goes only once the later one is stored.
static bool store_game(App *app, const Entry *entry, KnownGame *earlier) {
    const SaveInfo *save = earlier != NULL ? earlier->save : NULL;
    // One that waits in memory is ahead of its save, which would pass for another tab's play.
    const SavedGame *unsaved = save != NULL ? unsaved_games_find(app, &save->id) : NULL;
    SaveInfo as_stored;
    if (unsaved != NULL) {
        as_stored = unsaved->info;
        save = &as_stored;
    }
    bool ok = false;
    if (entry->kind == ENTRY_PLAYING) {
        ok = saved_game_store_entry(app, entry, save);
    } else {
        PastGame game = past_game_of_entry(entry);
        ok = past_games_add(app, &game, entry->text.start, save);
    }
    if (ok && earlier != NULL) {
        earlier->is_replaced = true;
        ok = save != NULL || app->store->history->remove(app->store, &earlier->row);
    }
    return ok;
}

// A game that another program has open is passed over, and the import is then not whole.
static bool import_games(KnownGames *known, const ExportFile *file, ImportCounts *counts) {
    bool is_whole = true;
    for (int i = 0; i < file->count; i++) {
        const Entry *entry = &file->entries[i];
        if (!entry_is_game(entry)) {
            continue;
        }
        KnownGame *earlier = NULL;
        if (known_games_find(known, entry, &earlier) == COPY_AS_LATE) {
            count(counts, entry, false);
        } else if (earlier != NULL && earlier->save != NULL &&
                   saved_game_is_in_use(known->app, earlier->save)) {
            app_notify(known->app, NOTICE_IN_USE, NULL, NULL);
            is_whole = false;
        } else if (store_game(known->app, entry, earlier)) {
            count(counts, entry, true);
        } else {
            return false;
        }
    }
    return is_whole;
}

bool import_file(App *app, const ExportFile *file, ImportCounts *counts) {
    *counts = (ImportCounts){0};
    saves_tidy(app);
    int failures = app->notice_counts[NOTICE_READ_FAILED];
    app->store->entries->refresh(app->store);
    KnownGames known = known_games_open(app);
    // Without knowing what is there, it might add a game twice.
    bool ok = app->notice_counts[NOTICE_READ_FAILED] == failures &&
              import_entries(app, file, counts) && import_studies(app, file, counts) &&
              import_games(&known, file, counts);
    known_games_close(&known);
    app_keep_storage(app);
    return ok;
}
