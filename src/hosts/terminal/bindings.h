// Which keys do what in a game: the player's own choices, then the preset's, then the defaults.
// Only the choices are stored, so an action that is added later takes none of their keys.
#pragma once

#include "app/app.h"
#include "base/phrases.h"
#include "hosts/terminal/keys.h"

// A Button, or one of these.
typedef int Action;

enum {
    ACTION_ORBIT_LEFT = BUTTON_COUNT,
    ACTION_ORBIT_RIGHT,
    ACTION_PAUSE,
    ACTION_RESTART,
    ACTION_TAKE_BACK,
    ACTION_HINT,
    ACTION_COMPARE,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_GRAVITY,
    ACTION_QUIT,
    ACTION_COUNT,
    NO_ACTION = ACTION_COUNT,
    KEYS_AN_ACTION = 4,
};

typedef struct {
    const Game *game;
    bool uses_hjkl;
    Key keys[ACTION_COUNT][KEYS_AN_ACTION]; // the unused places are last, and NO_KEY
} Bindings;

bool game_has_action(const Game *game, Action action);
const char *action_label(Language language, const Game *game, Action action);
// The two orbits walk round a solid board.
void action_turn_view(Action action, View *view);

Bindings bindings_load(App *app, const Game *game);
Action bindings_action(const Bindings *bindings, Key key);

// Each of these stores its change.
// The key becomes the action's first, and leaves any other. It must be one that key_is_bindable().
void bindings_add(App *app, Bindings *bindings, Action action, Key key);
void bindings_clear(App *app, Bindings *bindings, Action action);
// Forgets the player's choices in this game.
void bindings_reset(App *app, Bindings *bindings);
// For every game.
void bindings_use_hjkl(App *app, Bindings *bindings, bool uses_hjkl);
