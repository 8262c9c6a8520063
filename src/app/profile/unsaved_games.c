#include "app/profile/unsaved_games.h"

#include "base/array.h"

#include <string.h>

bool unsaved_games_add(App *app, const SavedGame *game) {
    SavedGame *games = array_grow(app->unsaved, app->unsaved_count, sizeof *games);
    if (games != NULL) {
        app->unsaved = games;
        games[app->unsaved_count++] = *game;
    }
    return games != NULL;
}

const SavedGame *unsaved_games_find(const App *app, const SaveId *id) {
    for (size_t i = 0; i < app->unsaved_count; i++) {
        if (strcmp(app->unsaved[i].info.id.text, id->text) == 0) {
            return &app->unsaved[i];
        }
    }
    return NULL;
}

bool unsaved_games_take(App *app, const SaveId *id, SavedGame *game) {
    const SavedGame *found = unsaved_games_find(app, id);
    if (found != NULL) {
        *game = *found;
        app->unsaved[found - app->unsaved] = app->unsaved[--app->unsaved_count];
    }
    return found != NULL;
}

void unsaved_games_drop(App *app, const SaveId *id) {
    SavedGame game;
    if (unsaved_games_take(app, id, &game)) {
        game.is_behind = false;
        saved_game_close(app, &game);
    }
}

bool unsaved_games_retry(App *app) {
    SavedGame *games = app->unsaved;
    size_t count = app->unsaved_count;
    app->unsaved = NULL;
    app->unsaved_count = 0;
    for (size_t i = 0; i < count; i++) {
        saved_game_retry(app, &games[i]);
        saved_game_close(app, &games[i]);
    }
    free(games);
    return app->unsaved_count == 0;
}

void unsaved_games_free(App *app) {
    for (size_t i = 0; i < app->unsaved_count; i++) {
        saved_game_free(&app->unsaved[i]);
    }
    free(app->unsaved);
}
