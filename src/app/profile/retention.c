#include "app/profile/retention.h"

#include "app/profile/past_games.h"
#include "app/profile/saved_game.h"
#include "app/profile/saves.h"

void retention_trim_history(App *app) {
    PastGames games = past_games_list(app);
    for (size_t i = GAMES_KEPT; i < games.count; i++) {
        if (!games.list[i].is_best) {
            app->store->history->remove(app->store, &games.list[i]);
        }
    }
    free(games.list);
}

void retention_trim_saves(App *app) {
    SaveList saves = saves_list(app);
    // Games that were only looked at are counted apart, so that they push out none that was played.
    int played = 0;
    int unplayed = 0;
    for (size_t i = 0; i < saves.count; i++) {
        const SaveInfo *save = &saves.list[i];
        int place = save->moves > 0 ? ++played : ++unplayed;
        SavedGame game;
        if ((place > SAVES_KEPT || save->over) &&
            saved_game_load(app, save, 0, &game) == LOAD_DONE) {
            saved_game_retire(app, &game);
        }
    }
    free(saves.list);
}
