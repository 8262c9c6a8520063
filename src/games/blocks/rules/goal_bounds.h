// Counting arguments that show a goal of Blocks to be out of reach. See ConditionKind.
#pragma once

#include "engine/game.h"

bool blocks_lines_are_in_reach(const Position *position, Condition wanted, int moves);
bool blocks_t_spin_is_in_reach(const Position *position, Condition wanted, int moves);
bool blocks_perfect_clear_is_in_reach(const Position *position, Condition wanted, int moves);
bool blocks_attack_is_in_reach(const Position *position, Condition wanted, int moves);
