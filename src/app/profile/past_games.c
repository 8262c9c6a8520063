#include "app/profile/past_games.h"

#include "app/profile/profile.h"
#include "app/profile/saves.h"
#include "sim/records.h"

static int compare_numbers(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

// Games of one millisecond still have an order, so that every listing agrees.
static int latest_first(const void *first, const void *second) {
    const PastGame *a = first;
    const PastGame *b = second;
    int order = compare_numbers(b->played_at, a->played_at);
    order = order != 0 ? order : games_index(a->result.game) - games_index(b->result.game);
    order = order != 0 ? order : a->result.variant - b->result.variant;
    order = order != 0 ? order : a->result.moves - b->result.moves;
    return order != 0 ? order : compare_numbers(a->result.score, b->result.score);
}

// From the earliest on, so that of equals, the first holds the best.
static void mark_bests(App *app, PastGames *games, const Game *game, int variant) {
    PastGame *holder = NULL;
    int64_t best = NO_RECORD;
    for (size_t i = games->count; i-- > 0;) {
        PastGame *past = &games->list[i];
        if (past->result.game == game && past->result.variant == variant) {
            past->best_so_far = record_better(&game->variants[variant], best, past->result.record);
            holder = past->best_so_far != best ? past : holder;
            best = past->best_so_far;
        }
    }
    // The best may be that of a game in progress.
    if (holder != NULL) {
        int64_t stored = profile_best(app, game, variant);
        holder->is_best = record_better(&game->variants[variant], stored, best) == best;
    }
}

PastGames past_games_list(App *app) {
    PastGames games = {0};
    app->store->history->list(app->store, &games);
    if (games.count > 0) {
        qsort(games.list, games.count, sizeof(PastGame), latest_first);
    }
    for (int game = 0; game < GAME_COUNT; game++) {
        for (int variant = 0; variant < GAMES[game]->variant_count; variant++) {
            mark_bests(app, &games, GAMES[game], variant);
        }
    }
    return games;
}

const PastGame *past_games_find(const PastGames *games, const PastGame *game) {
    if (games->count == 0) {
        return NULL;
    }
    return bsearch(game, games->list, games->count, sizeof *game, latest_first);
}

void past_games_keep_mode(PastGames *games, const Game *game, int variant) {
    size_t kept = 0;
    for (size_t i = 0; i < games->count; i++) {
        const Result *result = &games->list[i].result;
        if (result->game == game && (variant < 0 || result->variant == variant)) {
            games->list[kept++] = games->list[i];
        }
    }
    games->count = kept;
}

void past_games_latest_mode(App *app, const PastGames *games, const Game **game, int *variant) {
    const Game *wanted = *game;
    Millis latest = LONG_AGO;
    *game = wanted != NULL ? wanted : GAMES[0];
    *variant = 0;
    for (size_t i = 0; i < games->count && latest == LONG_AGO; i++) {
        const PastGame *past = &games->list[i];
        if (wanted == NULL || past->result.game == wanted) {
            latest = past->played_at;
            *game = past->result.game;
            *variant = past->result.variant;
        }
    }
    SaveList saves = saves_in_progress(app);
    saves_keep_game(&saves, wanted);
    if (saves.count > 0 && saves.list[0].updated_at > latest) {
        *game = saves.list[0].request.setup.game;
        *variant = saves.list[0].request.setup.start.variant;
    }
    free(saves.list);
}

bool past_game_read(App *app, const PastGame *game, Recording *recording) {
    *recording = (Recording){0};
    Text replay = {0};
    Text place = {0};
    Refusal refusal;
    bool ok = app->store->history->read(app->store, game, &replay, &place);
    if (ok && !recording_read(text_string(&replay), replay.length, recording, &refusal)) {
        app_notify_refusal(app, &refusal, text_string(&place));
        ok = false;
    }
    text_free(&replay);
    text_free(&place);
    return ok;
}

PastGame past_game_of_entry(const Entry *entry) {
    return (PastGame){.began_at = entry->began_at,
                      .played_at = entry->value,
                      .day = entry->day,
                      .result = entry->result};
}

Entry past_game_entry(const PastGame *game, Span replay) {
    return (Entry){.kind = ENTRY_HISTORY,
                   .day = game->day,
                   .value = game->played_at,
                   .text = replay,
                   .began_at = game->began_at,
                   .result = game->result};
}

bool past_game_counts_for_day(const PastGame *game) {
    return daily_counts(game->day, game->began_at != 0 ? game->began_at : game->played_at);
}

bool past_game_counts_in_part(const PastGame *game) {
    const Result *result = &game->result;
    return result->record != NO_RECORD && result->record != result->score &&
           !result->game->variants[result->variant].is_race;
}

bool past_games_add(App *app, const PastGame *game, const char *replay, const SaveInfo *save) {
    WriteResult result = app->store->history->add(app->store, game, replay);
    if (save != NULL && result == WRITE_PENDING) {
        save_list_add(app, &app->finished_saves, save);
    } else if (save != NULL && result == WRITE_DONE) {
        save_erase(app, save);
    }
    return result != WRITE_FAILED;
}

void past_games_written(App *app) {
    for (size_t i = 0; i < app->finished_saves.count; i++) {
        save_erase(app, &app->finished_saves.list[i]);
    }
    free(app->finished_saves.list);
    app->finished_saves = (SaveList){0};
}
