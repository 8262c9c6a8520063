// A player's log of training: adding to it, and what comes of it.
#pragma once

#include "app/support/player.h"
#include "app/training/plan.h"

const Game *game_named(const char *name);
DayPlan plan_of(const Game *game);
Skill skill_in(const Game *game);
size_t count_due(void);
// Of a hundred moves in fifty seconds.
void add_review(const char *name, const char *habit, int loss, int accuracy);
void add_event(const char *name, EventKind kind);
