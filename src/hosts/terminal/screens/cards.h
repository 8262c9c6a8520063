// What a real game shows while it is not being played: its title, the pause menu and the result.
#pragma once

#include "app/play/game_controller.h"
#include "hosts/terminal/bindings.h"
#include "hosts/terminal/draw/stage.h"
#include "platform/words.h"

typedef enum {
    CHOICE_START,
    CHOICE_RESUME,
    CHOICE_NEW_GAME,
    CHOICE_NEW_MATCH,
    CHOICE_REMATCH,
    CHOICE_TAKE_BACK,
    CHOICE_UNDO,
    CHOICE_REVIEW,
    CHOICE_REPLAY,
    CHOICE_PRACTISE,
    CHOICE_OPTIONS,
    CHOICE_QUIT,
    CHOICE_COUNT,
} Choice;

typedef struct {
    int count;
    Choice list[CHOICE_COUNT];
} Choices;

// Those that are offered, in their order.
Choices choices_among(const bool offered[CHOICE_COUNT]);
void choices_write(const Choices *choices, const Bindings *bindings, int chosen, Pen *pen);

Choices card_choices(const GameController *game);
// CHOICE_COUNT if the key is the short cut to none of them.
Choice card_short_cut(const Choices *choices, const Bindings *bindings, Key key);

// What the game counts for, where that is not the usual.
Words card_say_standing(Language language, const GameController *game);

void card_draw(const GameController *game, const Bindings *bindings, int chosen, Stage *stage);
