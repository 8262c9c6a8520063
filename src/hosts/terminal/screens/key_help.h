// The help for a game's keys. It follows the bindings, and leaves out what has no key.
#pragma once

#include "hosts/terminal/bindings.h"
#include "hosts/terminal/draw/stage.h"

enum {
    MOST_HELP = ACTION_COUNT + 1,
};

typedef struct {
    const Bindings *bindings;
    Look look;
    int count;
    Name keys[MOST_HELP];
    const char *labels[MOST_HELP];
} Help;

// Starts with the keys that steer the game, of those that this session takes.
Help help_begin(const Bindings *bindings, const Session *session, Look look);
// A null `phrase` stands for the action's own label.
void help_add(Help *help, Action action, const char *phrase);
void help_add_fixed(Help *help, const char *keys, const char *phrase);
void help_write(const Help *help, Pen *pen);
