// All that a player has but games, as entries, and how two of them merge.
#pragma once

#include "app/app.h"

Entry best_entry(const Game *game, int variant, int64_t value);
Entry daily_entry(const Game *game, Day day, int64_t value);
Entry lesson_entry(const char *id);
Entry drill_entry(const char *position, Millis missed_at);
Entry solved_entry(const Name *drill, Millis solved_at);
Entry study_entry(const char *id, Span text, Millis changed_at);
Entry training_entry(const char *id, Span page, Millis changed_at);

typedef struct {
    char text[64];
} MarkName;

Entry mark_entry(const char *name, int64_t value);

// The same position is the same drill, from whichever game or file it comes.
Name drill_id(Span position);

// Keeps the better of two records, the later of two times, the higher of two marks, the later
// text of a document, and the setting that is already there. Returns whether that changed `kept`.
bool entry_merge(Entry *kept, const Entry *other);

// The value of the stored entry that has the same subject, or 0.
int64_t entry_stored_value(App *app, Entry entry);
// Whether storing it would change anything.
bool entry_is_news(App *app, const Entry *entry);
