// Seeded positions for property tests: some met in play, and some that only an editor could make.
#pragma once

#include "engine/game.h"

typedef void SampleCheck(const Game *game, const Position *position);

// Checks `count` played and `count` generated positions of every variant of every game.
void samples_for_each(int count, SampleCheck *check);

// A board at random: tall, ragged, with floating stones, ready groups or full lines.
Position sample_generated(const Game *game, int variant, Random *random);
