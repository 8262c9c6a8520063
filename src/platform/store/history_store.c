// Past games. Each is a replay file whose name says what it came to, so that listing them reads
// nothing, and two programs never write to one file.
#include "formats/replay.h"
#include "platform/store/file_store.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char ENDING[] = ".tsubu";
static const char NOTHING[] = "-";

typedef struct {
    char text[NAME_MAX + 1];
} FileName;

static FileName name_of(const PastGame *game) {
    const Result *result = &game->result;
    const Variant *variant = &result->game->variants[result->variant];
    FileName name;
    snprintf(name.text, sizeof name.text, "%" PRId64 "_%s_%s_%s_%d_%" PRId64 "_%" PRId64 "_%s_%s%s",
             game->played_at, result->game->name, variant->size != NULL ? variant->size : NOTHING,
             variant->mode, result->moves, result->score, result->record,
             result->over ? "over" : "left",
             game->day != NO_DAY ? day_name(game->day).text : NOTHING, ENDING);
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
    game->day = day_read(span_take_until(&rest, '.'));
    // Writing it back refuses whatever was misread.
    return game_find_variant(result->game, mode, size, &result->variant, &error) &&
           strcmp(name_of(game).text, name) == 0;
}

static void list_file(void *games, const char *name) {
    PastGame game;
    if (read_name(name, &game)) {
        past_games_append(games, &game);
    }
}

static void list_games(Store *store, PastGames *games) {
    folder_visit(((FileStore *)store)->history.text, ENDING, list_file, games);
}

static Path path_of(const Store *store, const PastGame *game) {
    return path_join(((const FileStore *)store)->history.text, name_of(game).text);
}

// It verifies the replay, since only here can a complaint name the file.
static bool read_game(Store *store, const PastGame *game, Text *replay) {
    Path path = path_of(store, game);
    Session session = {0};
    Refusal refusal;
    bool ok = file_read_document(path.text, &REPLAY_FORMAT, replay, &refusal) &&
              replay_read(text_string(replay), replay->length, &session, &refusal);
    if (!ok) {
        file_store_report_refusal((FileStore *)store, &refusal, path.text);
    }
    session_close(&session);
    return ok;
}

static WriteResult add_game(Store *base, const PastGame *game, const char *replay) {
    FileStore *store = (FileStore *)base;
    bool ok = file_store_write(store, &store->history, name_of(game).text, span_of(replay), NULL);
    return ok ? WRITE_DONE : WRITE_FAILED;
}

// A file that cannot be read is never removed.
static void remove_game(Store *store, const PastGame *game) {
    Text replay = {0};
    if (read_game(store, game, &replay)) {
        unlink(path_of(store, game).text);
    }
    text_free(&replay);
}

const HistoryStorage FILE_HISTORY = {list_games, read_game, add_game, remove_game};
