#include "app/profile/store.h"

#include "app/app.h"
#include "base/array.h"

void store_report_no_memory(App *app) {
    Refusal refusal;
    refuse_no_memory(&refusal);
    app_notify(app, NOTICE_READ_FAILED, NULL, &refusal.error);
}

void save_list_add(App *app, SaveList *saves, const SaveInfo *save) {
    SaveInfo *list = array_grow(saves->list, saves->count, sizeof *list);
    if (list == NULL) {
        store_report_no_memory(app);
        return;
    }
    saves->list = list;
    list[saves->count++] = *save;
}

void past_games_append(App *app, PastGames *games, const PastGame *game) {
    PastGame *list = array_grow(games->list, games->count, sizeof *list);
    if (list == NULL) {
        store_report_no_memory(app);
        return;
    }
    games->list = list;
    list[games->count++] = *game;
}
