// The sounds, call-outs and sparks of a move of Blocks.
#pragma once

#include "engine/play.h"

// For the move just played. Its lines burst after `burst_delay`.
void blocks_announce_lock(Play *play, Millis burst_delay);
void blocks_announce_level(Play *play, int level);
