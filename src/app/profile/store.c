#include "app/profile/store.h"

#include "base/array.h"

void save_list_add(SaveList *saves, const SaveInfo *save) {
    SaveInfo *list = array_grow(saves->list, saves->count, sizeof *list);
    if (list != NULL) {
        saves->list = list;
        list[saves->count++] = *save;
    }
}

void past_games_append(PastGames *games, const PastGame *game) {
    PastGame *list = array_grow(games->list, games->count, sizeof *list);
    if (list != NULL) {
        games->list = list;
        list[games->count++] = *game;
    }
}
