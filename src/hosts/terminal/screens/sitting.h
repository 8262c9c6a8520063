// One sitting at a real game: the game on the board, the one that a restart interrupted, and
// keeping both of them and their records on the disk.
#pragma once

#include "platform/store/saves.h"

// How far a game has come, as far as saving it goes.
typedef struct {
    Phase phase;
    int moves;
    bool assisted;
} Moment;

typedef struct {
    Save save;
    int64_t record;    // the best that it has offered while it was ranked
    bool holds_record; // it has beaten the best
} Seat;

typedef struct {
    Store *store;
    Request request;
    Seat current;
    Seat interrupted; // kept in case the restart was a slip
    bool has_interrupted;
    Moment saved;
    Millis saved_at;
} Sitting;

void sitting_open(Sitting *sitting, Store *store, const Request *request, Millis now);
// Pauses and saves.
void sitting_close(Sitting *sitting, Millis now);

static inline Session *sitting_session(Sitting *sitting) {
    return &sitting->current.save.session;
}

// Call after anything that may have changed the game. Quick moves are written together, so this
// returns how soon it must be called again, or NEVER.
Millis sitting_keep(Sitting *sitting, Millis now);

// Sets up a new game without starting it.
void sitting_renew(Sitting *sitting, Millis now);
// Changes places with the interrupted game, so this too can be taken back.
void sitting_take_back(Sitting *sitting, Millis now);

int64_t sitting_best(const Sitting *sitting);
