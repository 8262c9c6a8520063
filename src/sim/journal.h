// Everything that a player did, in order. With the setup, it is the whole game.
#pragma once

#include "base/numbers.h"

typedef enum {
    INPUT_PRESS,    // subject: a Button
    INPUT_RELEASE,  // subject: a Button
    INPUT_MOVE,     // subject: a legal Move; in a game with motion, a piece must be in hand
    INPUT_HANDLING, // subject: a HandlingSetting, which becomes `value`
    INPUT_GARBAGE,  // the rival has paid `value`; subject: 1 if all of that can land
} InputKind;

typedef struct {
    Millis time; // on the game's clock
    InputKind kind;
    uint32_t subject;
    int value;
} Input;

// Start from {0}.
typedef struct {
    Input *inputs;
    size_t count;
    size_t capacity;
} Journal;

// False, with the journal unchanged, if memory runs out.
bool journal_add(Journal *journal, Input input);
void journal_free(Journal *journal);
