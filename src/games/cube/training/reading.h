// The trainer for reading the board: which tiles will a slide merge? See Trainer.
#pragma once

#include "engine/trainer.h"

void reading_set(const Trainer *trainer, Random *random, int level, Exercise *exercise);
