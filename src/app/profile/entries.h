// Bests, daily results, lessons done, drills and settings as entries, and how two of them merge.
#pragma once

#include "formats/export.h"

Entry best_entry(const Game *game, int variant, int64_t value);
Entry daily_entry(const Game *game, Day day, int64_t value);
Entry lesson_entry(const char *id);
Entry drill_entry(const char *position, Millis missed_at);

// The same position is the same drill, from whichever game or file it comes.
Name drill_id(Span position);

// Keeps the better of two records, the later of two misses, and the setting that is already there.
// Returns whether that changed `kept`.
bool entry_merge(Entry *kept, const Entry *other);
