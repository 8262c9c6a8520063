// The player's settings, in the store. Each is a line of JSON under the name that the page uses.
#pragma once

#include "app/controller.h"
#include "platform/words.h"

// Empty if it is not stored.
Words setting_read(App *app, const char *name);
void setting_write(App *app, const char *name, const char *text);
void setting_remove(App *app, const char *name);

// One of a game's preferences, or one of the settings of its handling.
typedef struct {
    const Game *game;
    const char *name;
    int maximum; // the minimum is always 0
    int usual;
    int index; // a Preference, or a HandlingSetting
    bool is_handling;
} Amount;

typedef struct {
    int count;
    Amount list[PREFERENCE_COUNT + HANDLING_COUNT];
} Amounts;

// Those that mean something in a terminal. Handling does only where keys can be held.
Amounts amounts_of(const Game *game, bool can_hold_keys);
// The usual value, unless one that is in range is stored.
int amount_read(App *app, const Amount *amount);
void amount_write(App *app, const Amount *amount, int value);

void settings_apply(Controller *controller, bool can_hold_keys);
