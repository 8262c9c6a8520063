// The computer rivals, for tests.
#pragma once

#include "base/cpu.h"
#include "sim/bot.h"

// Facing a twin of its own board, with every move on offer.
RivalView rival_view(const Game *game, int level, const Position *position);

Move rival_choice(const Game *game, const RivalView *view, CpuLevel cpu);

// One round, with the stronger on the left. Close it with match_log_close().
MatchLog round_against_level_below(const Game *game, int level, int seed);

// Of so many rounds against level 1, by a slow player who chooses in this way.
int wins_of_newcomer(const Game *game, Move (*choose)(const RivalView *view), int rounds);
