#include "hosts/terminal/screens/key_help.h"

#include "platform/words.h"

#include <stdio.h>
#include <string.h>

static void add_key(Name *names, Key key, bool plain) {
    if (key == NO_KEY) {
        return;
    }
    size_t length = strlen(names->text);
    int room = (int)(sizeof names->text - length);
    int needed = snprintf(names->text + length, (size_t)room, "%s%s", length > 0 ? " " : "",
                          key_legend(key, plain).text);
    // Half of a key's name is worse than none.
    if (needed >= room) {
        names->text[length] = '\0';
    }
}

static void add_line(Help *help, Name keys, const char *label) {
    if (keys.text[0] != '\0' && help->count < MOST_HELP) {
        help->keys[help->count] = keys;
        help->labels[help->count++] = label;
    }
}

void help_add(Help *help, Action action, const char *phrase) {
    const Key *keys = help->bindings->keys[action];
    Language language = help->look.language;
    Name names = {""};
    add_key(&names, keys[0], help->look.plain);
    // Players turn with either hand.
    if (action == BUTTON_CLOCKWISE) {
        add_key(&names, keys[1], help->look.plain);
    }
    add_line(help, names,
             phrase != NULL ? say(language, phrase)
                            : action_label(language, help->bindings->game, action));
}

void help_add_fixed(Help *help, const char *keys, const char *phrase) {
    Name name;
    snprintf(name.text, sizeof name.text, "%s", keys);
    add_line(help, name, say(help->look.language, phrase));
}

static void add_directions(Help *help, bool slides) {
    static const Button BUTTONS[] = {BUTTON_LEFT, BUTTON_DOWN, BUTTON_UP, BUTTON_RIGHT};
    static const Key ARROWS[] = {ARROW_LEFT, ARROW_DOWN, ARROW_UP, ARROW_RIGHT};
    Name names = {""};
    bool are_arrows = true;
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        if (slides || BUTTONS[i] == BUTTON_LEFT || BUTTONS[i] == BUTTON_RIGHT) {
            Key key = help->bindings->keys[BUTTONS[i]][0];
            are_arrows &= key == ARROWS[i];
            add_key(&names, key, help->look.plain);
        }
    }
    const char *arrows = slides ? "←↑↓→" : "← →";
    help_add_fixed(help, are_arrows ? arrows : names.text, "terminal.move");
}

Help help_begin(const Bindings *bindings, const Session *session, Look look) {
    Help help = {.bindings = bindings, .look = look};
    bool slides = game_has_button(bindings->game, BUTTON_UP);
    add_directions(&help, slides);
    help_add(&help, BUTTON_CLOCKWISE, NULL);
    help_add(&help, BUTTON_ANTICLOCKWISE, NULL);
    if (session->run.play.position.half_turns) {
        help_add(&help, BUTTON_HALF_TURN, NULL);
    }
    if (!slides) {
        help_add(&help, BUTTON_DOWN, NULL);
    }
    if (session_offers_drop(session)) {
        bool is_optional = !game_always_has_button(bindings->game, BUTTON_DROP);
        help_add(&help, BUTTON_DROP, is_optional ? "terminal.drop" : NULL);
    }
    help_add(&help, BUTTON_HOLD, NULL);
    help_add(&help, BUTTON_AWAY, NULL);
    help_add(&help, BUTTON_TOWARD, NULL);
    return help;
}

void help_write(const Help *help, Pen *pen) {
    KeyHelp keys[MOST_HELP];
    for (int i = 0; i < help->count; i++) {
        keys[i] = (KeyHelp){help->keys[i].text, help->labels[i]};
    }
    pen_keys(pen, keys, help->count);
}
