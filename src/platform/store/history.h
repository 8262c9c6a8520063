// Past games. Each is a replay file whose name says what it came to, so that listing them reads
// nothing, and two instances never write to one file.
#pragma once

#include "app/retention.h"
#include "platform/store/store.h"

typedef struct {
    Millis played_at;
    Day day;       // the daily challenge that it was, or NO_DAY
    Result result; // without its seed, its time and whether it was ranked
    Fate fate;
} PastGame;

// The latest first. Free `games` afterwards.
typedef struct {
    PastGame *games;
    size_t count;
} History;

History history_list(const Store *store);

// The same game always gets the same name, so adding it twice keeps it once.
bool history_add(Store *store, const PastGame *game, const char *replay);
void history_forget_old(Store *store);

// Verifies the replay, and reports it if that fails. Free the text and close the session either
// way.
bool history_read(Store *store, const PastGame *game, Text *replay, Session *session);
