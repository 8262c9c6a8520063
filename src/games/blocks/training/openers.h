// The trainers that build an opener from a random bag. See Trainer.
#pragma once

#include "engine/trainer.h"

typedef struct {
    int spin_lines;   // that its T clears, which ends it; 0 if it ends when every piece is placed
    const char *rows; // from the top down, with nothing between them
} Opener;

void opener_set(const Trainer *trainer, Random *random, int level, Exercise *exercise);
Ruling opener_rule(const Trainer *trainer, const Exercise *exercise, Attempted attempted);
void opener_draw_guide(const Trainer *trainer, const Exercise *exercise, const Position *position,
                       Scene *scene);
