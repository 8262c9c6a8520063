// A browser's storage, in memory, behind the imports that the page's store calls.
#pragma once

#include "support/positions.h"

// Empties it.
void browser_reset(void);
// The history can no longer be read.
void browser_block_history(void);

// Stores the changes to the history that wait. Returns whether there were some, and it could.
bool browser_flush_history(void);
// Forgets them, as when the page is closed.
void browser_drop_history_changes(void);
// The bytes given to localStorage since this was last asked.
size_t browser_take_bytes_written(void);

// Gives `change` the value of each key that starts with `prefix`, to shorten or overwrite in place.
void browser_damage(const char *prefix, void (*change)(char *value));
// A change that leaves nothing readable.
void browser_garble(char *value);
int browser_count_keys(const char *prefix);
// Of the keys that start with `prefix`, the value of the one that was made first.
Printed browser_first_value(const char *prefix);
