// Past games, and the export file. The page loads from IndexedDB first what each call reads.
#include "app/profile/past_games.h"
#include "app/profile/transfer.h"
#include "base/json.h"
#include "hosts/wasm/page/page.h"
#include "hosts/wasm/store/browser_store.h"

// The latest first, each with "is_best" and "best_so_far". It reads the rows.
char *EXPORT(page_history)(Page *page) {
    PastGames games = past_games_list(&page->app);
    Text reply = {0};
    json_open_array(&reply, NULL);
    for (size_t i = 0; i < games.count; i++) {
        json_open_object(&reply, NULL);
        browser_past_game_write_json(&games.list[i], &reply);
        json_bool(&reply, "is_best", games.list[i].is_best);
        json_number(&reply, "best_so_far", games.list[i].best_so_far);
        json_close_object(&reply);
    }
    json_close_array(&reply);
    free(games.list);
    return reply_text(&reply);
}

// Call once no write to the history is pending. It reads the rows.
void EXPORT(page_history_written)(Page *page, bool succeeded) {
    past_games_written(&page->app, succeeded);
}

// The file's "text". It reads the rows and the replays.
char *EXPORT(page_export)(Page *page) {
    ExportWriter writer = {0};
    Refusal refusal;
    Text reply = reply_begin();
    if (transfer_export(&page->app, &writer, &refusal)) {
        json_string(&reply, "text", text_string(&writer.text));
    } else {
        error_write_json(&refusal.error, &reply);
    }
    text_free(&writer.text);
    return reply_end(&reply);
}

// How many "games", "bests" and "lessons" the file has. A refused file changes nothing.
char *EXPORT(page_import)(Page *page, const uint8_t *bytes, size_t count) {
    ExportFile file;
    Refusal refusal;
    if (!export_file_read((const char *)bytes, count, &file, &refusal)) {
        return reply_error(&refusal.error);
    }
    // What storage will not take is kept for the visit, and the player is told.
    ImportCounts counts;
    transfer_import(&page->app, &file, &counts);
    export_file_free(&file);
    Text reply = reply_begin();
    json_number(&reply, "games", counts.games);
    json_number(&reply, "bests", counts.bests);
    json_number(&reply, "lessons", counts.lessons);
    return reply_end(&reply);
}
