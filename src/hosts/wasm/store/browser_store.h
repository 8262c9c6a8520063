// The page's store: a player's things as keys of localStorage and IndexedDB. Each thing has a key
// of its own, so two tabs never overwrite each other. docs/saves.md lists the keys.
#pragma once

#include "app/app.h"

Store browser_store(void);

// What addresses and keys know a past game by.
typedef struct {
    char text[96];
} PastGameId;

PastGameId browser_past_game_id(const PastGame *game);
// Among the rows that the page has loaded. False if there is none.
bool browser_find_past_game(App *app, const char *id, PastGame *game);
// Writes the game as IndexedDB has it, as fields of the JSON object that is open in `out`.
void browser_past_game_write_json(const PastGame *game, Text *out);

// For the store's own parts.

extern const EntryStorage BROWSER_ENTRIES;
extern const SaveStorage BROWSER_SAVES;
extern const HistoryStorage BROWSER_HISTORY;

typedef struct {
    char text[sizeof(SaveId) + 32];
} StorageKey;

StorageKey storage_key(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Removes the text up to the next `separator`, and gives it as a string by ending it in place.
// Empty at the end.
char *take_string(char **rest, char separator);
// The next value that json_fields() gave.
char *take_field(char **rest);
bool take_flag(char **rest);
// False unless it is a whole number that a page can hold.
bool read_whole_number(const char *text, int64_t *number);
