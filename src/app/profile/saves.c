#include "app/profile/saves.h"

#include <string.h>

static int latest_first(const void *first, const void *second) {
    const SaveInfo *a = first;
    const SaveInfo *b = second;
    if (a->updated_at == b->updated_at) {
        return strcmp(b->id.text, a->id.text);
    }
    return a->updated_at < b->updated_at ? 1 : -1;
}

static bool is_on_its_way_to_the_history(const App *app, const SaveInfo *save) {
    for (size_t i = 0; i < app->finished_saves.count; i++) {
        if (strcmp(app->finished_saves.list[i].id.text, save->id.text) == 0) {
            return true;
        }
    }
    return false;
}

SaveList saves_list(App *app) {
    SaveList saves = {0};
    app->store->saves->list(app->store, &saves);
    size_t kept = 0;
    for (size_t i = 0; i < saves.count; i++) {
        if (!is_on_its_way_to_the_history(app, &saves.list[i])) {
            saves.list[kept++] = saves.list[i];
        }
    }
    saves.count = kept;
    if (saves.count > 0) {
        qsort(saves.list, saves.count, sizeof(SaveInfo), latest_first);
    }
    return saves;
}

bool request_resumes(const GameRequest *request, const SaveInfo *save) {
    bool has_its_seed = save->knows_seed && save->request.setup.seed == request->setup.seed;
    return !save->over && (!request->has_seed || has_its_seed) &&
           game_request_same_start(request, &save->request);
}

const SaveInfo *saves_find_resumed(const SaveList *saves, const GameRequest *request) {
    for (size_t i = 0; i < saves->count; i++) {
        const SaveInfo *save = &saves->list[i];
        if (request_resumes(request, save)) {
            return save->moves > 0 ? save : NULL;
        }
    }
    return NULL;
}

const SaveInfo *saves_find_unfinished(const SaveList *saves, const Game *game) {
    for (size_t i = 0; i < saves->count; i++) {
        const SaveInfo *save = &saves->list[i];
        if ((game == NULL || save->request.setup.game == game) &&
            saves_find_resumed(saves, &save->request) == save) {
            return save;
        }
    }
    return NULL;
}

SaveOwnership save_ownership(App *app, const SaveInfo *save) {
    const SaveStorage *saves = app->store->saves;
    SaveInfo stored;
    if (saves->look_up == NULL || save->id.text[0] == '\0') {
        return SAVE_OURS;
    }
    if (!saves->look_up(app->store, &save->id, &stored)) {
        return SAVE_PLAYED_ELSEWHERE;
    }
    if (strcmp(stored.owner.text, save->owner.text) == 0) {
        return SAVE_OURS;
    }
    bool is_unchanged = stored.moves == save->moves && stored.score == save->score;
    return is_unchanged ? SAVE_OPENED_ELSEWHERE : SAVE_PLAYED_ELSEWHERE;
}

void save_erase(App *app, const SaveInfo *save) {
    if (save->id.text[0] != '\0' && save_ownership(app, save) != SAVE_PLAYED_ELSEWHERE) {
        app->store->saves->erase(app->store, save);
    }
}
