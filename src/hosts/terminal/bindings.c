#include "hosts/terminal/bindings.h"

#include "hosts/terminal/settings.h"

#include <string.h>

static const char PRESET_NAME[] = "terminal.keys";
static const char HJKL_TEXT[] = "\"hjkl\"";

typedef struct {
    Action action;
    Key keys[3];
} Binding;

// A key goes to the first of its actions that the game has.
static const Binding DEFAULTS[] = {
    {BUTTON_HALF_TURN, {'a'}},
    {BUTTON_LEFT, {ARROW_LEFT, '4', 'a'}},
    {BUTTON_RIGHT, {ARROW_RIGHT, '6', 'd'}},
    {BUTTON_DOWN, {ARROW_DOWN, '2', 's'}},
    {BUTTON_UP, {ARROW_UP, '8', 'w'}},
    {BUTTON_CLOCKWISE, {ARROW_UP, 'x', '5'}},
    {BUTTON_ANTICLOCKWISE, {'z'}},
    {BUTTON_DROP, {' '}},
    {BUTTON_HOLD, {'c'}},
    {BUTTON_AWAY, {'q'}},
    {BUTTON_TOWARD, {'e'}},
    {ACTION_ORBIT_LEFT, {','}},
    {ACTION_ORBIT_RIGHT, {'.'}},
    {ACTION_PAUSE, {'p'}},
    {ACTION_RESTART, {'r'}},
    {ACTION_TAKE_BACK, {'b'}},
    {ACTION_HINT, {'h', '?'}},
    {ACTION_COMPARE, {'t', TAB}},
    {ACTION_UNDO, {'u', BACKSPACE}},
    {ACTION_REDO, {'y', CONTROL_Y}},
    {ACTION_GRAVITY, {'g'}},
    {ACTION_QUIT, {'q'}},
};

static const Binding HJKL[] = {
    {BUTTON_LEFT, {'h'}},      {BUTTON_DOWN, {'j'}},  {BUTTON_UP, {'k'}},
    {BUTTON_CLOCKWISE, {'k'}}, {BUTTON_RIGHT, {'l'}},
};

static const struct {
    const char *name;
    const char *phrase;
} COMMANDS[ACTION_COUNT] = {
    [ACTION_ORBIT_LEFT] = {"orbit_left", "action.orbit_left"},
    [ACTION_ORBIT_RIGHT] = {"orbit_right", "action.orbit_right"},
    [ACTION_PAUSE] = {"pause", "pause"},
    [ACTION_RESTART] = {"restart", "action.restart"},
    [ACTION_TAKE_BACK] = {"take_back", "take_back_restart"},
    [ACTION_HINT] = {"hint", "action.hint"},
    [ACTION_COMPARE] = {"compare", "tab.compare"},
    [ACTION_UNDO] = {"undo", "action.undo"},
    [ACTION_REDO] = {"redo", "redo"},
    [ACTION_GRAVITY] = {"gravity", "option.gravity"},
    [ACTION_QUIT] = {"quit", "quit"},
};

bool game_has_action(const Game *game, Action action) {
    if (action == ACTION_ORBIT_LEFT || action == ACTION_ORBIT_RIGHT) {
        return game->turns != NULL;
    }
    if (action == ACTION_GRAVITY) {
        return game->motion != NULL;
    }
    return action >= BUTTON_COUNT || game_has_button(game, (Button)action);
}

const char *action_label(Language language, const Game *game, Action action) {
    if (action >= BUTTON_COUNT) {
        return say(language, COMMANDS[action].phrase);
    }
    return say_named(language, words_printf("action.%s", game->name).text, BUTTON_NAMES[action]);
}

void action_turn_view(Action action, View *view) {
    view->turns += (action == ACTION_ORBIT_RIGHT) - (action == ACTION_ORBIT_LEFT);
}

Action bindings_action(const Bindings *bindings, Key key) {
    for (Action action = 0; action < ACTION_COUNT && key != NO_KEY; action++) {
        for (int i = 0; i < KEYS_AN_ACTION; i++) {
            if (bindings->keys[action][i] == key) {
                return action;
            }
        }
    }
    return NO_ACTION;
}

static void append_if_free(Bindings *bindings, Action action, Key key) {
    for (int i = 0; i < KEYS_AN_ACTION && bindings_action(bindings, key) == NO_ACTION; i++) {
        if (bindings->keys[action][i] == NO_KEY) {
            bindings->keys[action][i] = key;
        }
    }
}

static Words setting_name(const Game *game, Action action) {
    const char *name = action < BUTTON_COUNT ? BUTTON_NAMES[action] : COMMANDS[action].name;
    return words_printf("%s.%s.%s", PRESET_NAME, game->name, name);
}

// The setting is a string of the keys' names. False if there is none.
static bool load_choice(App *app, Bindings *bindings, Action action) {
    Words text = setting_read(app, setting_name(bindings->game, action).text);
    Span rest = span_of(text.text);
    if (!span_take_prefix(&rest, "\"")) {
        return false;
    }
    for (rest = span_trim_end(rest, "\""); rest.length > 0;) {
        append_if_free(bindings, action, key_with_name(span_take_word(&rest)));
    }
    return true;
}

static void fill_in(Bindings *bindings, const bool *is_open, const Binding *list, int count) {
    for (const Binding *binding = list; binding < list + count; binding++) {
        for (int i = 0; i < COUNT_OF(binding->keys) && is_open[binding->action]; i++) {
            append_if_free(bindings, binding->action, binding->keys[i]);
        }
    }
}

Bindings bindings_load(App *app, const Game *game) {
    Bindings bindings = {.game = game};
    bindings.uses_hjkl = strcmp(setting_read(app, PRESET_NAME).text, HJKL_TEXT) == 0;
    bool is_open[ACTION_COUNT];
    for (Action action = 0; action < ACTION_COUNT; action++) {
        is_open[action] = game_has_action(game, action) && !load_choice(app, &bindings, action);
    }
    if (bindings.uses_hjkl) {
        fill_in(&bindings, is_open, HJKL, COUNT_OF(HJKL));
    }
    fill_in(&bindings, is_open, DEFAULTS, COUNT_OF(DEFAULTS));
    return bindings;
}

// Stores `first`, which may be NO_KEY, and then the action's keys but for `dropped`.
static void store_choice(App *app, const Bindings *bindings, Action action, Key first,
                         Key dropped) {
    Words names = words_printf("%s", key_stored_name(first).text);
    for (int i = 0; i < KEYS_AN_ACTION; i++) {
        Key key = bindings->keys[action][i];
        if (key != NO_KEY && key != dropped) {
            const char *gap = names.text[0] != '\0' ? " " : "";
            names = words_printf("%s%s%s", names.text, gap, key_stored_name(key).text);
        }
    }
    setting_write(app, setting_name(bindings->game, action).text,
                  words_printf("\"%s\"", names.text).text);
}

void bindings_add(App *app, Bindings *bindings, Action action, Key key) {
    Action loser = bindings_action(bindings, key);
    if (loser != NO_ACTION && loser != action) {
        store_choice(app, bindings, loser, NO_KEY, key);
    }
    store_choice(app, bindings, action, key, key);
    *bindings = bindings_load(app, bindings->game);
}

void bindings_clear(App *app, Bindings *bindings, Action action) {
    setting_write(app, setting_name(bindings->game, action).text, "\"\"");
    *bindings = bindings_load(app, bindings->game);
}

void bindings_reset(App *app, Bindings *bindings) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        setting_remove(app, setting_name(bindings->game, action).text);
    }
    *bindings = bindings_load(app, bindings->game);
}

void bindings_use_hjkl(App *app, Bindings *bindings, bool uses_hjkl) {
    setting_write(app, PRESET_NAME, uses_hjkl ? HJKL_TEXT : "\"arrows\"");
    *bindings = bindings_load(app, bindings->game);
}
