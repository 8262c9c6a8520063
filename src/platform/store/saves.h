// Games in progress, each in a save file of its own. An instance claims the saves that it has open,
// so two never play on from one.
#pragma once

#include "platform/store/store.h"

// What the player asks to play.
typedef struct {
    Setup setup;
    bool has_seed; // otherwise each new game gets a fresh one
    Day day;       // the daily challenge that it is, or NO_DAY
} Request;

typedef struct {
    FileName name;
    Millis updated_at;
    Request request;
    Result result;
} SavedGame;

// The latest first. Free `games` afterwards.
typedef struct {
    SavedGame *games;
    size_t count;
} SavedGames;

// A game that this instance has open, and its file.
typedef struct {
    Session session;
    Day day;
    FileName name; // empty until it is first written
    int claim;
    Text chunks;
    Millis updated_at;
} Save;

Request request_daily(const Game *game, Day day);
bool request_resumes(const Request *asked, const SavedGame *saved);

// Reports the files that cannot be read, and leaves them as they are.
SavedGames saves_list(Store *store);
// Moves to the history the games that have ended, and the oldest when too many are in progress.
void saves_tidy(Store *store);
// Adds the game so far as a replay, whichever instance has it.
bool saves_read_replay(Store *store, const SavedGame *saved, Text *replay);

void save_begin(Save *save, const Request *request, Millis now);
// The game comes back paused. False, with nothing to close, if another instance has it.
bool save_take(Store *store, const SavedGame *saved, Millis now, Save *save);
void save_write(Store *store, Save *save);
// Moves the game to the history. If play goes on, as after an undo, it gets a new file.
void save_finish(Store *store, Save *save);
void save_close(Save *save);
