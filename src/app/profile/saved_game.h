// A game that is open, and keeping its save up with it.
#pragma once

#include "app/app.h"
#include "formats/match_file.h"

struct SavedGame {
    Session session;  // of a match, only a picture of its left side
    MatchLog *match;  // null in a game for one
    MatchDraft draft; // how much of the match has been written
    SaveInfo info;    // as it was last read or stored
    Millis played_at; // when it was last written, or should have been
    Text text;        // the whole save
    bool was_cut;     // what is stored stops in the middle of a chunk
    bool is_behind;   // the last write failed
};

// Nothing is stored until it is first written.
void saved_game_begin(App *app, const GameRequest *request, Millis now, SavedGame *game);

// Likewise. False if memory runs out.
bool saved_game_begin_match(App *app, const MatchSetup *setup, SavedGame *game);

typedef enum {
    LOAD_DONE,
    LOAD_IN_USE,
    LOAD_FAILED, // the player has been told, and the save is left as it is
} LoadResult;

// A game with a move in it comes back paused. It changes nothing that is stored. There is nothing
// to close unless it succeeds.
LoadResult saved_game_load(App *app, const SaveInfo *save, Millis now, SavedGame *game);
// Likewise, but even if another program has the game, and without a lock. Free it afterwards.
bool saved_game_peek(App *app, const SaveInfo *save, SavedGame *game);
// By another program.
bool saved_game_is_in_use(App *app, const SaveInfo *save);
void saved_game_free(SavedGame *game);

// Makes it this tab's, and the latest. Call it before playing on from a game that was loaded.
void saved_game_take_over(App *app, SavedGame *game);

// Stores what has happened since the last call, and then whatever record it sets. If two tabs play
// on from one save, each gets a save of its own.
void saved_game_write(App *app, SavedGame *game);
// Writes it again if the last write failed. Returns whether it is stored now.
bool saved_game_retry(App *app, SavedGame *game);
// Marks it as left for a new game, unless another tab has taken it up.
void saved_game_park(App *app, SavedGame *game);

// Stores the game of an ENTRY_PLAYING, in place of `replaced` if that is not null or in use.
bool saved_game_store_entry(App *app, const Entry *entry, const SaveInfo *replaced);

// Moves it to the history, and gives its row there. A game without a move is only erased. If play
// goes on, as after an undo, it gets a new save.
PastGame saved_game_finish(App *app, SavedGame *game);

// Removes its save, if it can. It is still to be closed.
bool saved_game_erase(App *app, SavedGame *game);
// Leaves the save as it is. A game that cannot be stored is kept in memory, and tried again.
void saved_game_close(App *app, SavedGame *game);
// Finishes the game, unless another tab has played on from it, and closes it.
void saved_game_retire(App *app, SavedGame *game);

// What a store would know of it if it were written now.
SaveInfo saved_game_describe(const SavedGame *game);
bool saved_game_has_play(const SavedGame *game);
// Its row in the history, if it were to end now.
PastGame saved_game_row(const SavedGame *game);
// As an ENTRY_PLAYING, whose text lasts until the game is next written. Call it on a game that has
// been peeked at.
Entry saved_game_entry(SavedGame *game);
void saved_game_write_replay(const SavedGame *game, Text *out);

Result saved_game_result(const SavedGame *game);

static inline int saved_game_moves(const SavedGame *game) {
    return saved_game_result(game).moves;
}
