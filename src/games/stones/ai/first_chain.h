// Shows a player who only pops how the same pair could have made a chain.
#pragma once

#include "engine/ai.h"

// The lesson for `played`, with the best ranked move that it fits. Its code is null if there is
// none, or if the player has built a chain. stones_find_fault() has other words for the same move.
Reason stones_find_first_chain(const Position *position, Move played, const Ranking *ranking,
                               Move *waiting);
