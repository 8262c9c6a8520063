// The games in progress that a store holds, and which of them a request takes up.
#pragma once

#include "app/app.h"

// The latest first.
SaveList saves_list(App *app);

// A request without a seed takes up a game of its mode whatever that game's seed was.
bool request_resumes(const GameRequest *request, const SaveInfo *save);

// The game that a request would take up, if it has a move in it. Null otherwise.
const SaveInfo *saves_find_resumed(const SaveList *saves, const GameRequest *request);
// The game to offer as "Continue": the latest with a move in it that its own request takes up.
// Null if there is none. A null game stands for any.
const SaveInfo *saves_find_unfinished(const SaveList *saves, const Game *game);

// What another tab has done with a save since this one last read or wrote it.
typedef enum {
    SAVE_OURS,
    SAVE_OPENED_ELSEWHERE,
    SAVE_PLAYED_ELSEWHERE, // or it is gone
} SaveOwnership;

SaveOwnership save_ownership(App *app, const SaveInfo *save);

// Does nothing to a save that was never written, or that another tab has played on from.
void save_erase(App *app, const SaveInfo *save);
