// What a real game shows while it is not being played: its title, the pause menu and the result.
#pragma once

#include "hosts/terminal/draw/stage.h"
#include "hosts/terminal/keys.h"
#include "hosts/terminal/screens/sitting.h"

typedef enum {
    CHOICE_START,
    CHOICE_RESUME,
    CHOICE_NEW_GAME,
    CHOICE_TAKE_BACK,
    CHOICE_UNDO,
    CHOICE_REVIEW,
    CHOICE_REPLAY,
    CHOICE_PRACTISE,
    CHOICE_QUIT,
    CHOICE_COUNT,
} Choice;

typedef struct {
    int count;
    Choice list[CHOICE_COUNT];
} Choices;

Choices card_choices(const Sitting *sitting);
// CHOICE_COUNT if the key is the short cut to none of them.
Choice card_short_cut(const Choices *choices, Key key);
// How many levels the game may start at; 0 if there is no choice.
int card_start_levels(const Sitting *sitting);

void card_draw(const Sitting *sitting, int chosen, Stage *stage);
