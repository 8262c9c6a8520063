// Counting arguments that show a goal of Stones to be out of reach. See ConditionKind.
#pragma once

#include "engine/game.h"

// Also for groups that pop at once.
bool stones_chain_is_in_reach(const Position *position, Condition wanted, int moves);
bool stones_clear_all_is_in_reach(const Position *position, Condition wanted, int moves);
bool stones_count_is_in_reach(const Position *position, Condition wanted, int moves);
bool stones_colours_are_in_reach(const Position *position, Condition wanted, int moves);
bool stones_group_is_in_reach(const Position *position, Condition wanted, int moves);
bool stones_attack_is_in_reach(const Position *position, Condition wanted, int moves);
