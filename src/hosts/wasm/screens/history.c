// Past games, deleting them, and the export file. The page loads from IndexedDB first what each
// call reads: all of them read the rows.
#include "app/profile/backup.h"
#include "app/profile/deletion.h"
#include "app/profile/import.h"
#include "app/profile/past_games.h"
#include "app/profile/profile.h"
#include "app/profile/saves.h"
#include "base/json.h"
#include "hosts/wasm/page/page.h"
#include "hosts/wasm/store/browser_store.h"
#include "sim/records.h"

#include <string.h>

enum {
    MOST_DOTS = 400,
};

static void write_row(const PastGame *game, Text *out) {
    json_open_object(out, NULL);
    browser_past_game_write_json(game, out);
    json_put_bool(out, "is_best", game->is_best);
    json_put_bool(out, "in_part", past_game_counts_in_part(game));
    json_put_bool(out, "closed", game->day != NO_DAY && !past_game_counts_for_day(game));
    json_close_object(out);
}

// "counted" games have a record. "dots" has, from the earliest on, the record and the best so far
// of an even sample of them, and of the best.
static void write_progress(const PastGames *games, Text *out) {
    size_t counted = 0;
    for (size_t i = 0; i < games->count; i++) {
        counted += games->list[i].result.record != NO_RECORD;
    }
    json_put_unsigned(out, "counted", counted);
    json_open_array(out, "dots");
    size_t step = counted / MOST_DOTS + 1;
    for (size_t i = games->count; i-- > 0;) {
        const PastGame *game = &games->list[i];
        if (game->result.record != NO_RECORD && (--counted % step == 0 || game->is_best)) {
            json_open_array(out, NULL);
            json_put_number(out, NULL, game->result.record);
            json_put_number(out, NULL, game->best_so_far);
            json_close_array(out);
        }
    }
    json_close_array(out);
}

// One mode's "total" of games, its progress, and the latest `count` of its "rows". With an empty
// `name` or a variant of -1, it is the mode that was played last.
char *EXPORT(page_history)(Page *page, const char *name, int variant, int count) {
    int failures = app_failures(&page->app);
    saves_tidy(&page->app);
    PastGames games = past_games_list(&page->app);
    const Game *game = games_named(span_of(name));
    if (game == NULL || variant < 0) {
        past_games_latest_mode(&page->app, &games, &game, &variant);
    }
    past_games_keep_mode(&games, game, variant);
    Text reply = reply_begin();
    result_write_variant(game, variant, &reply);
    json_put_bool(&reply, "is_whole", app_failures(&page->app) == failures);
    json_put_unsigned(&reply, "total", games.count);
    write_progress(&games, &reply);
    json_open_array(&reply, "rows");
    for (size_t i = 0; i < games.count && i < (size_t)count; i++) {
        write_row(&games.list[i], &reply);
    }
    json_close_array(&reply);
    free(games.list);
    return reply_end(&reply);
}

// Each of these gives how many games it deleted, and reads their replays.

int EXPORT(page_delete_game)(Page *page, const char *id) {
    PastGame game;
    return browser_find_past_game(&page->app, id, &game) ? delete_past_game(&page->app, &game) : 0;
}

int EXPORT(page_delete_save)(Page *page, const char *id) {
    SaveList saves = saves_list(&page->app);
    const SaveInfo *save = saves_find(&saves, id);
    int deleted = save != NULL ? delete_save(&page->app, save) : 0;
    free(saves.list);
    return deleted;
}

int EXPORT(page_delete_mode)(Page *page, const char *game, int variant, bool spares_records) {
    return delete_mode_history(&page->app, games_named(span_of(game)), variant, spares_records);
}

int EXPORT(page_delete_everything)(Page *page) {
    return delete_everything(&page->app);
}

bool EXPORT(page_can_undo_deletion)(const Page *page) {
    return deletion_can_be_undone(&page->app);
}

bool EXPORT(page_undo_deletion)(Page *page) {
    return deletion_undo(&page->app);
}

void EXPORT(page_give_up_parked)(Page *page) {
    saves_give_up_parked(&page->app, NULL);
}

// The file's "text", and whether it "is_whole". It reads the replays.
char *EXPORT(page_export)(Page *page, int past_games) {
    ExportWriter writer = {0};
    Refusal refusal;
    Text reply = reply_begin();
    BackupResult result = backup_write(&page->app, &writer, &refusal);
    if (result == BACKUP_WHOLE) {
        profile_note_backup(&page->app, past_games);
    }
    if (result != BACKUP_REFUSED) {
        json_put_string(&reply, "text", text_string(&writer.text));
        json_put_bool(&reply, "is_whole", result == BACKUP_WHOLE);
    } else {
        error_write_json(&refusal.error, &reply);
    }
    text_free(&writer.text);
    return reply_end(&reply);
}

static void write_tallies(const char *key, const int *counts, Text *out) {
    json_open_object(out, key);
    for (ImportTally tally = 0; tally < TALLY_COUNT; tally++) {
        json_put_number(out, TALLY_NAMES[tally], counts[tally]);
    }
    json_close_object(out);
}

// What was "added", what was "known" already, and whether it "is_whole". A refused file changes
// nothing. It reads the replays.
char *EXPORT(page_import)(Page *page, const uint8_t *bytes, size_t count) {
    ExportFile file;
    Refusal refusal;
    if (!export_file_read((const char *)bytes, count, &file, &refusal)) {
        return reply_error(&refusal.error);
    }
    ImportCounts counts;
    Text reply = reply_begin();
    json_put_bool(&reply, "is_whole", import_file(&page->app, &file, &counts));
    export_file_free(&file);
    write_tallies("added", counts.added, &reply);
    write_tallies("known", counts.known, &reply);
    return reply_end(&reply);
}
