// Counting arguments that show a goal of Stones to be out of reach. See ConditionKind.
#pragma once

#include "engine/position.h"

bool stones_chain_is_in_reach(const Position *position, int64_t links, int moves);
bool stones_clear_all_is_in_reach(const Position *position, int64_t amount, int moves);
