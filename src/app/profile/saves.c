#include "app/profile/saves.h"

#include "app/profile/unsaved_games.h"

#include <stdio.h>
#include <string.h>

enum {
    // A tab that is closed may leave the save of a game without a move, and one that is open
    // needs its own for a reload.
    UNPLAYED_SAVES_KEPT = 24,
};

static int latest_first(const void *first, const void *second) {
    const SaveInfo *a = first;
    const SaveInfo *b = second;
    if (a->updated_at == b->updated_at) {
        return strcmp(b->id.text, a->id.text);
    }
    return a->updated_at < b->updated_at ? 1 : -1;
}

const SaveInfo *saves_find(const SaveList *saves, const char *id) {
    for (size_t i = 0; i < saves->count; i++) {
        if (strcmp(saves->list[i].id.text, id) == 0) {
            return &saves->list[i];
        }
    }
    return NULL;
}

static void keep_those(SaveList *saves, bool (*is_kept)(const void *, const SaveInfo *),
                       const void *context) {
    size_t kept = 0;
    for (size_t i = 0; i < saves->count; i++) {
        if (is_kept(context, &saves->list[i])) {
            saves->list[kept++] = saves->list[i];
        }
    }
    saves->count = kept;
}

// Neither on its way to the history, nor behind a copy in memory.
static bool is_current(const void *context, const SaveInfo *save) {
    const App *app = context;
    return saves_find(&app->finished_saves, save->id.text) == NULL &&
           unsaved_games_find(app, &save->id) == NULL;
}

SaveList saves_list(App *app) {
    SaveList saves = {0};
    app->store->saves->list(app->store, &saves);
    keep_those(&saves, is_current, app);
    for (size_t i = 0; i < app->unsaved_count; i++) {
        SaveInfo save = saved_game_describe(&app->unsaved[i]);
        save_list_add(app, &saves, &save);
    }
    if (saves.count > 0) {
        qsort(saves.list, saves.count, sizeof(SaveInfo), latest_first);
    }
    return saves;
}

static bool is_in_progress(const void *context, const SaveInfo *save) {
    (void)context;
    return save_has_play(save) && !save->over;
}

SaveList saves_in_progress(App *app) {
    SaveList saves = saves_list(app);
    keep_those(&saves, is_in_progress, NULL);
    return saves;
}

static bool is_of_game(const void *game, const SaveInfo *save) {
    return game == NULL || save->request.setup.game == game;
}

void saves_keep_game(SaveList *saves, const Game *game) {
    keep_those(saves, is_of_game, game);
}

bool saves_look_up(App *app, const char *id, SaveInfo *save) {
    SaveId wanted;
    snprintf(wanted.text, sizeof wanted.text, "%s", id);
    const SavedGame *unsaved = unsaved_games_find(app, &wanted);
    if (unsaved != NULL) {
        *save = saved_game_describe(unsaved);
    }
    return unsaved != NULL || app->store->saves->look_up(app->store, &wanted, save);
}

bool request_matches(const GameRequest *request, const SaveInfo *save) {
    bool has_its_seed = save->knows_seed && save->request.setup.seed == request->setup.seed;
    return !save->over && (!request->has_seed || has_its_seed) &&
           game_request_same_start(request, &save->request);
}

const SaveInfo *saves_find_resumed(const SaveList *saves, const GameRequest *request) {
    for (size_t i = 0; i < saves->count; i++) {
        const SaveInfo *save = &saves->list[i];
        if (!save->parked && request_matches(request, save)) {
            return save_has_play(save) ? save : NULL;
        }
    }
    return NULL;
}

void saves_tidy(App *app) {
    unsaved_games_retry(app);
    SaveList saves = saves_list(app);
    int unplayed = 0;
    for (size_t i = 0; i < saves.count; i++) {
        const SaveInfo *save = &saves.list[i];
        bool is_litter = !save_has_play(save) && ++unplayed > UNPLAYED_SAVES_KEPT;
        SavedGame game;
        if (!(save->over || is_litter) || saved_game_load(app, save, 0, &game) != LOAD_DONE) {
            continue;
        }
        if (save->over || !saved_game_has_play(&game)) {
            saved_game_retire(app, &game);
        } else {
            saved_game_close(app, &game);
        }
    }
    free(saves.list);
}

void saves_give_up_parked(App *app, const Game *game) {
    SaveList saves = saves_in_progress(app);
    saves_keep_game(&saves, game);
    for (size_t i = 0; i < saves.count; i++) {
        SavedGame left;
        if (saves.list[i].parked && saved_game_load(app, &saves.list[i], 0, &left) == LOAD_DONE) {
            saved_game_retire(app, &left);
        }
    }
    free(saves.list);
}

SaveOwnership save_ownership(App *app, const SaveInfo *save) {
    const SaveStorage *saves = app->store->saves;
    SaveInfo stored;
    if (saves->look_up == NULL || !save->is_stored) {
        return SAVE_OURS;
    }
    if (!saves->look_up(app->store, &save->id, &stored)) {
        return SAVE_GONE;
    }
    if (strcmp(stored.owner.text, save->owner.text) == 0) {
        return SAVE_OURS;
    }
    bool is_unchanged = stored.moves == save->moves && stored.score == save->score;
    return is_unchanged ? SAVE_OPENED_ELSEWHERE : SAVE_PLAYED_ELSEWHERE;
}

bool save_erase(App *app, const SaveInfo *save) {
    unsaved_games_drop(app, &save->id);
    return !save->is_stored || save_ownership(app, save) == SAVE_PLAYED_ELSEWHERE ||
           app->store->saves->erase(app->store, save);
}
