// The trainer of finesse: one piece, one place, and the fewest presses. See Trainer.
#pragma once

#include "engine/trainer.h"

void finesse_drill_set(const Trainer *trainer, Random *random, int level, Exercise *exercise);
Ruling finesse_drill_rule(const Trainer *trainer, const Exercise *exercise, Attempted attempted);
void finesse_drill_draw_guide(const Trainer *trainer, const Exercise *exercise,
                              const Position *position, Scene *scene);
