// The tunes, and which of them plays for each game and level.
#pragma once

#include "sound/tune.h"

extern const Tune SKIPPING_STONES;
extern const Tune STILL_GARDEN;
extern const Tune PUSH_START;
extern const Tune PAPER_LANTERNS;
extern const Tune BAMBOO_WIND;
extern const Tune NIGHT_FERRY;
extern const Tune HARVEST_DRUMS;

// By the MusicStyle of the game with that name. An unknown game has silence.
Arrangement repertoire_choose(const char *game, int level);
