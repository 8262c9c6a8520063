// The only way in which a game, a record or a study is thrown away: the player asks. What is
// deleted stays in memory, so that it can be put back until the program ends.
#pragma once

#include "app/app.h"

// A best or a daily result that was a deleted game's becomes that of the best game that is left.
// Each returns how many games it deleted, and deletes nothing if the store cannot be read.
int delete_past_game(App *app, const PastGame *game);
// None, with the player told, if another program has it open.
int delete_save(App *app, const SaveInfo *save);
// A mode's past games; if it `spares_records`, only those that hold no best and no daily result.
int delete_mode_history(App *app, const Game *game, int variant, bool spares_records);
// All but the settings.
int delete_everything(App *app);

// False if there is no such study.
bool delete_study(App *app, const char *id);

static inline bool deletion_can_be_undone(const App *app) {
    return app->deletions != NULL;
}

// Puts back what was deleted last. False if the store fails; it can then be tried again.
bool deletion_undo(App *app);
void deletions_free(App *app);
