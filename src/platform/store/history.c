#include "platform/store/history.h"

#include "formats/replay.h"
#include "games/list.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char ENDING[] = ".tsubu";
static const char NOTHING[] = "-";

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

static void list_file(void *context, const char *name) {
    History *history = context;
    PastGame game;
    if (!read_name(name, &game)) {
        return;
    }
    PastGame *grown = realloc(history->games, (history->count + 1) * sizeof game);
    if (grown != NULL) {
        history->games = grown;
        history->games[history->count++] = game;
    }
}

static int latest_first(const void *first, const void *second) {
    const PastGame *a = first;
    const PastGame *b = second;
    if (a->played_at == b->played_at) {
        return strcmp(name_of(a).text, name_of(b).text);
    }
    return a->played_at < b->played_at ? 1 : -1;
}

static void decide_fates(History *history) {
    Keepsake *keepsakes = calloc(history->count, sizeof *keepsakes);
    if (keepsakes == NULL) {
        return;
    }
    for (size_t i = 0; i < history->count; i++) {
        const Result *result = &history->games[i].result;
        keepsakes[i].variant = &result->game->variants[result->variant];
        keepsakes[i].record = result->record;
    }
    keeping_decide(keepsakes, history->count);
    for (size_t i = 0; i < history->count; i++) {
        history->games[i].fate = keepsakes[i].fate;
    }
    free(keepsakes);
}

History history_list(const Store *store) {
    History history = {0};
    folder_visit(store->history.text, ENDING, list_file, &history);
    if (history.count > 0) {
        qsort(history.games, history.count, sizeof(PastGame), latest_first);
        decide_fates(&history);
    }
    return history;
}

bool history_add(Store *store, const PastGame *game, const char *replay) {
    Text text = {0};
    text_add(&text, replay);
    bool ok = store_write(store, &store->history, name_of(game).text, &text, NULL);
    text_free(&text);
    return ok;
}

static Path path_of(const Store *store, const PastGame *game) {
    return path_join(store->history.text, name_of(game).text);
}

bool history_read(Store *store, const PastGame *game, Text *replay, Session *session) {
    *session = (Session){0};
    Path path = path_of(store, game);
    Refusal refusal;
    bool ok = store_read(path.text, &REPLAY_FORMAT, replay, &refusal) &&
              replay_read(text_string(replay), replay->length, session, &refusal);
    // Another instance may just have forgotten it.
    if (!ok && access(path.text, F_OK) == 0) {
        store_report_refusal(store, &refusal, path.text);
    }
    return ok;
}

// A file that cannot be read is never removed.
static void forget(Store *store, const PastGame *game) {
    Text replay = {0};
    Session session;
    if (history_read(store, game, &replay, &session)) {
        unlink(path_of(store, game).text);
    }
    session_close(&session);
    text_free(&replay);
}

void history_forget_old(Store *store) {
    History history = history_list(store);
    for (size_t i = 0; i < history.count; i++) {
        if (history.games[i].fate == FATE_FORGOTTEN) {
            forget(store, &history.games[i]);
        }
    }
    free(history.games);
}
