// Past games. Each is a replay file whose name says what it came to, so that listing them reads
// nothing, and two programs never write to one file.
#include "app/profile/past_games.h"
#include "formats/replay.h"
#include "platform/store/file_store.h"
#include "sim/records.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char ENDING[] = ".tsubu";
static const char NOTHING[] = "-";

typedef struct {
    char text[NAME_MAX + 1];
} FileName;

static FileName name_of(const PastGame *game) {
    const Result *result = &game->result;
    const Variant *variant = &result->game->variants[result->variant];
    Name began = {""};
    if (game->began_at != 0) {
        snprintf(began.text, sizeof began.text, "_%" PRId64, game->began_at);
    }
    FileName name;
    snprintf(name.text, sizeof name.text,
             "%" PRId64 "_%s_%s_%s_%d_%" PRId64 "_%" PRId64 "_%s_%s%s%s", game->played_at,
             result->game->name, variant->size != NULL ? variant->size : NOTHING, variant->mode,
             result->moves, result->score, result->record, result->over ? "over" : "left",
             game->day != NO_DAY ? day_name(game->day).text : NOTHING, began.text, ENDING);
    return name;
}

static int64_t take_number(Span *rest) {
    uint64_t number = 0;
    span_to_number(span_take_until(rest, '_'), &number);
    return (int64_t)(number & INT64_MAX);
}

static bool read_name(const char *name, PastGame *game) {
    Span rest = span_of(name);
    Result *result = &game->result;
    Error error;
    *game = (PastGame){.played_at = take_number(&rest)};
    if (!games_find(span_take_until(&rest, '_'), &result->game, &error)) {
        return false;
    }
    Span size = span_take_until(&rest, '_');
    span_take_prefix(&size, NOTHING);
    Span mode = span_take_until(&rest, '_');
    result->moves = (int)(take_number(&rest) & INT32_MAX);
    result->score = take_number(&rest);
    result->record = take_number(&rest);
    result->over = span_equals(span_take_until(&rest, '_'), "over");
    rest = span_take_until(&rest, '.');
    game->day = day_read(span_take_until(&rest, '_'));
    game->began_at = take_number(&rest);
    if (!game_find_variant(result->game, mode, size, &result->variant, &error)) {
        return false;
    }
    result->ranked = result->record != NO_RECORD && !past_game_counts_in_part(game);
    // Writing it back refuses whatever was misread.
    return strcmp(name_of(game).text, name) == 0;
}

typedef struct {
    App *app;
    PastGames *games;
} Listing;

static void list_file(void *context, const char *name) {
    Listing *listing = context;
    PastGame game;
    if (read_name(name, &game)) {
        past_games_append(listing->app, listing->games, &game);
    }
}

static void list_games(Store *base, PastGames *games) {
    FileStore *store = (FileStore *)base;
    file_store_visit(store, &store->history, "*.tsubu", list_file, &(Listing){base->app, games});
}

static Path path_of(const Store *store, const PastGame *game) {
    return path_join(((const FileStore *)store)->history.text, name_of(game).text);
}

static bool read_game(Store *store, const PastGame *game, Text *replay, Text *place) {
    Path path = path_of(store, game);
    text_add(place, path.text);
    return file_store_read((FileStore *)store, path.text, &REPLAY_FORMAT, replay) == FILE_READ;
}

static WriteResult add_game(Store *base, const PastGame *game, const char *replay) {
    FileStore *store = (FileStore *)base;
    bool ok = file_store_write(store, &store->history, name_of(game).text, span_of(replay), NULL);
    return ok ? WRITE_DONE : WRITE_FAILED;
}

static bool remove_game(Store *store, const PastGame *game) {
    return file_store_remove((FileStore *)store, path_of(store, game).text);
}

const HistoryStorage FILE_HISTORY = {list_games, read_game, add_game, remove_game};
