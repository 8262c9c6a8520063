// The trainers that build a form from an empty board. See Trainer.
#pragma once

#include "engine/trainer.h"

enum {
    MOST_PATTERNS = 2,
};

// A pattern is its rows from the top down, four columns wide and against the left wall. Cells with
// one letter share a colour, which differs from those of their neighbours, and "-" is kept free for
// the trigger.
typedef struct {
    int links;
    const char *patterns[MOST_PATTERNS]; // any will do
} Form;

void form_set(const Trainer *trainer, Random *random, int level, Exercise *exercise);
Ruling form_rule(const Trainer *trainer, const Exercise *exercise, Attempted attempted);
void form_draw_guide(const Trainer *trainer, const Exercise *exercise, const Position *position,
                     Scene *scene);
