// Bests, lessons done and daily results, with the settings and drills that only the page uses. They
// are one export file, which is only ever merged into, under a lock.
#pragma once

#include "platform/store/store.h"

// Takes in what other instances have stored.
void ledger_refresh(Store *store);

// Keeps the better of two records, the later of two misses, and the setting that is already there.
// History entries are passed over. False if the entries will not outlast this run.
bool ledger_add(Store *store, const Entry *entries, int count);

// The value of the entry that stands for the same thing, or NO_RECORD.
int64_t ledger_value(const Store *store, Entry entry);
bool ledger_has(const Store *store, Entry entry);

Entry best_entry(const Game *game, int variant, int64_t value);
Entry daily_entry(const Game *game, Day day, int64_t value);
Entry lesson_entry(int lesson);
