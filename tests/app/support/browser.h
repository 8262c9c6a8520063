// A browser's storage, in memory, behind the imports that the page's store calls.
#pragma once

#include "support/positions.h"

// Empties it.
void browser_reset(void);
// While it is full, nothing more can be written.
void browser_set_full(bool is_full);
bool browser_is_full(void);

// Whether the history has been written to since this was last asked.
bool browser_take_history_write(void);
// The bytes given to localStorage since this was last asked.
size_t browser_take_bytes_written(void);

// Gives `change` the value of each key that starts with `prefix`, to shorten or overwrite in place.
void browser_damage(const char *prefix, void (*change)(char *value));
int browser_count_keys(const char *prefix);
// Of the keys that start with `prefix`, the value of the one that was made first.
Printed browser_first_value(const char *prefix);
