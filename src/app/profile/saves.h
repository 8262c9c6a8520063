// The games in progress that a store holds, and which of them a request takes up.
#pragma once

#include "app/app.h"

// Every save, the latest first.
SaveList saves_list(App *app);
// Those that a player would want to find: with a move in them, and not over.
SaveList saves_in_progress(App *app);
// Drops the others from the list. A null game stands for any.
void saves_keep_game(SaveList *saves, const Game *game);
// Null if there is none.
const SaveInfo *saves_find(const SaveList *saves, const char *id);

// One save, without listing the others, in a store that has owners. False if it is gone.
bool saves_look_up(App *app, const char *id, SaveInfo *save);

// A request without a seed matches a game of its mode whatever that game's seed was.
bool request_matches(const GameRequest *request, const SaveInfo *save);
// The game that a request would take up, if it has a move in it. Null otherwise.
const SaveInfo *saves_find_resumed(const SaveList *saves, const GameRequest *request);

// Finishes what a failure or a crash left undone: stores the games that are only in memory, and
// moves those that have ended to the history.
void saves_tidy(App *app);
// Moves the games that were left for new ones to the history, where they cannot be continued.
// A null game stands for any.
void saves_give_up_parked(App *app, const Game *game);

// What another tab has done with a save since this one last read or wrote it.
typedef enum {
    SAVE_OURS,
    SAVE_OPENED_ELSEWHERE,
    SAVE_PLAYED_ELSEWHERE,
    SAVE_GONE,
} SaveOwnership;

SaveOwnership save_ownership(App *app, const SaveInfo *save);

// Does nothing to a save that was never written, or that another tab has played on from.
// False if the store fails.
bool save_erase(App *app, const SaveInfo *save);
