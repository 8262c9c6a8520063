// A game that is open, and keeping its save up with it.
#pragma once

#include "app/app.h"

typedef struct {
    Session session;
    SaveInfo info;
    Text text;      // the whole save
    bool was_cut;   // what is stored stops in the middle of a chunk
    bool is_behind; // the last write failed
} SavedGame;

// Nothing is stored until it is first written.
void saved_game_begin(App *app, const GameRequest *request, Millis now, SavedGame *game);

typedef enum {
    LOAD_DONE,
    LOAD_IN_USE,
    LOAD_FAILED, // the player has been told, and the save is left as it is
} LoadResult;

// A game with a move in it comes back paused. It changes nothing that is stored. There is nothing
// to close unless it succeeds.
LoadResult saved_game_load(App *app, const SaveInfo *save, Millis now, SavedGame *game);
// Likewise, but even if another program has the game, and without a lock. It must not be written.
bool saved_game_peek(App *app, const SaveInfo *save, SavedGame *game);

// Makes it this tab's, and the latest. Call it before playing on from a game that was loaded.
void saved_game_take_over(App *app, SavedGame *game);

// Stores what has happened since the last call. If two tabs play on from one save, each gets a save
// of its own.
void saved_game_write(App *app, SavedGame *game);

// Moves it to the history, and gives its row there. A game without a move is only erased. If play
// goes on, as after an undo, it gets a new save.
PastGame saved_game_finish(App *app, SavedGame *game);

// Leaves the save as it is.
void saved_game_close(App *app, SavedGame *game);
// Finishes the game, unless another tab has played on from it, and closes it.
void saved_game_retire(App *app, SavedGame *game);

void saved_game_write_replay(const SavedGame *game, Text *out);

static inline int saved_game_moves(const SavedGame *game) {
    return game->session.run.play.position.moves;
}
