#include "app/profile/past_games.h"

#include "app/profile/retention.h"
#include "app/profile/saves.h"
#include "formats/replay.h"
#include "sim/records.h"

static int compare_numbers(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

// Games of one millisecond still have an order, so that every listing agrees on which are kept.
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
static void mark_bests(PastGames *games, const Game *game, int variant) {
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
    if (holder != NULL) {
        holder->is_best = true;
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
            mark_bests(&games, GAMES[game], variant);
        }
    }
    return games;
}

bool past_game_read(App *app, const PastGame *game, Session *session) {
    *session = (Session){0};
    Text replay = {0};
    Refusal refusal;
    bool ok = app->store->history->read(app->store, game, &replay);
    if (ok && !replay_read(text_string(&replay), replay.length, session, &refusal)) {
        app_notify_refusal(app, &refusal, NULL);
        ok = false;
    }
    text_free(&replay);
    return ok;
}

bool past_games_add(App *app, const PastGame *game, const char *replay, const SaveInfo *save) {
    WriteResult result = app->store->history->add(app->store, game, replay);
    if (result == WRITE_PENDING) {
        save_list_add(&app->finished_saves, save);
    } else if (result == WRITE_DONE) {
        save_erase(app, save);
        retention_trim_history(app);
    }
    return result != WRITE_FAILED;
}

void past_games_written(App *app, bool succeeded) {
    SaveList finished = app->finished_saves;
    app->finished_saves = (SaveList){0};
    for (size_t i = 0; i < finished.count && succeeded; i++) {
        save_erase(app, &finished.list[i]);
    }
    free(finished.list);
    if (succeeded) {
        retention_trim_history(app);
    }
}
