// Past games in IndexedDB: a row of figures for each, and its replay.
#include "app/profile/past_games.h"
#include "base/json.h"
#include "hosts/wasm/store/browser_storage.h"
#include "hosts/wasm/store/browser_store.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    ROW_VERSION = 1,
};

static const char ROW[] = "game:";
static const char REPLAY[] = "replay:";

PastGameId browser_past_game_id(const PastGame *game) {
    const Result *result = &game->result;
    PastGameId id;
    snprintf(id.text, sizeof id.text, "%" PRId64 "-%s-%d-%d-%" PRId64, game->played_at,
             result->game->name, result->variant, result->moves, result->score);
    return id;
}

static StorageKey key_of(const char *prefix, const PastGame *game) {
    return storage_key("%s%s", prefix, browser_past_game_id(game).text);
}

bool browser_find_past_game(App *app, const char *id, PastGame *game) {
    PastGames games = past_games_list(app);
    size_t at = 0;
    while (at < games.count &&
           !span_equals(span_of(id), browser_past_game_id(&games.list[at]).text)) {
        at++;
    }
    if (at < games.count) {
        *game = games.list[at];
    }
    free(games.list);
    return at < games.count;
}

void browser_past_game_write_json(const PastGame *game, Text *out) {
    const Result *result = &game->result;
    json_put_number(out, "version", ROW_VERSION);
    json_put_string(out, "id", browser_past_game_id(game).text);
    json_put_number(out, "beganAt", game->began_at);
    json_put_number(out, "playedAt", game->played_at);
    json_put_string(out, "date", game->day != NO_DAY ? day_name(game->day).text : NULL);
    result_write_variant(result->game, result->variant, out);
    json_put_number(out, "score", result->score);
    json_put_number(out, "moves", result->moves);
    json_put_number(out, "time", result->time);
    json_put_bool(out, "over", result->over);
    json_put_bool(out, "ranked", result->ranked);
    json_put_number(out, "record", result->record);
    result_write_match_json(result, out);
}

static const char ROW_FIELDS[] =
    "version playedAt variant moves score time record beganAt game over ranked date";

// It takes all of the row's fields, whatever they hold.
static bool read_figures(char **fields, PastGame *game) {
    Result *result = &game->result;
    int64_t variant = 0;
    int64_t moves = 0;
    int64_t *numbers[] = {&game->played_at, &variant,      &moves,
                          &result->score,   &result->time, &result->record};
    bool ok = true;
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        ok &= read_whole_number(take_field(fields), numbers[i]);
    }
    read_whole_number(take_field(fields), &game->began_at);
    result->game = games_named(span_of(take_field(fields)));
    result->variant = (int)(variant & INT32_MAX);
    result->moves = (int)(moves & INT32_MAX);
    result->over = take_flag(fields);
    result->ranked = take_flag(fields);
    game->day = day_read(span_of(take_field(fields)));
    return ok && result->game != NULL && variant < result->game->variant_count;
}

static void list_games(Store *store, PastGames *games) {
    char *rows = history_rows(ROW_FIELDS);
    if (rows == NULL || !history_is_loaded()) {
        app_notify(store->app, NOTICE_READ_FAILED, NULL, NULL);
    }
    for (char *rest = rows; rest != NULL && *rest != '\0';) {
        int64_t version = 0;
        PastGame game = {0};
        read_whole_number(take_field(&rest), &version);
        if (read_figures(&rest, &game) && version == ROW_VERSION) {
            past_games_append(store->app, games, &game);
        } else {
            app_notify(store->app, version > ROW_VERSION ? NOTICE_NEWER : NOTICE_UNREADABLE, NULL,
                       NULL);
        }
    }
    free(rows);
}

// A row that has lost its replay has an empty one, which is then found to be damaged.
static bool read_game(Store *store, const PastGame *game, Text *replay, Text *place) {
    (void)store, (void)place;
    char *stored = history_get(key_of(REPLAY, game).text);
    text_add(replay, stored != NULL ? stored : "");
    free(stored);
    return !replay->failed;
}

static WriteResult add_game(Store *store, const PastGame *game, const char *replay) {
    (void)store;
    Text row = {0};
    json_open_object(&row, NULL);
    browser_past_game_write_json(game, &row);
    json_close_object(&row);
    WriteResult result = row.failed ? WRITE_FAILED : WRITE_PENDING;
    if (result == WRITE_PENDING) {
        history_add(key_of(ROW, game).text, text_string(&row), key_of(REPLAY, game).text, replay);
    }
    text_free(&row);
    return result;
}

static bool remove_game(Store *store, const PastGame *game) {
    (void)store;
    history_remove(key_of(ROW, game).text);
    history_remove(key_of(REPLAY, game).text);
    return true;
}

const HistoryStorage BROWSER_HISTORY = {list_games, read_game, add_game, remove_game};
