// What the browser's store needs of the page. web/storage has the other side.
#pragma once

#include "hosts/wasm/export.h"

#include <stdbool.h>

// localStorage, with keys as they are after "tsubu.". What it will not take is kept for the visit.

// Null if there is no such key.
char *IMPORT(storage_get)(const char *key);

// Returns whether the change will outlast the visit.
bool IMPORT(storage_set)(const char *key, const char *value);

// Likewise, but a value that it will not take is not kept either.
bool IMPORT(storage_try_set)(const char *key, const char *value);

void IMPORT(storage_remove)(const char *key);

// What follows the prefix in each key that starts with it, each on a line.
char *IMPORT(storage_keys)(const char *prefix);

// Sets a key whose present value cannot be read and must not be lost.
void IMPORT(storage_replace_unreadable)(const char *key, const char *value);

// IndexedDB cannot be waited for. Reads see what the page has loaded beforehand, and after writes
// it calls page_history_written().

// Null if there is no such key.
char *IMPORT(history_get)(const char *key);

// Stores `row`, which is JSON, as an object, and the replay as text.
void IMPORT(history_add)(const char *row_key, const char *row, const char *replay_key,
                         const char *replay);

void IMPORT(history_remove)(const char *key);

// What json_fields() gives for each row in turn.
char *IMPORT(history_rows)(const char *paths);

// False if the database could not be read, so that these two see only what this visit has added.
bool IMPORT(history_is_loaded)(void);

// The values in a JSON object at some paths, which are written as "a b.c". Each is followed by
// U+001F, and is empty if it is absent or null. Null if the text is no JSON.
char *IMPORT(json_fields)(const char *json, const char *paths);
