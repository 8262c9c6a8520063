// A player's bests, daily results and lessons.
#pragma once

#include "app/app.h"

// NO_RECORD if there is none.
int64_t profile_best(App *app, const Game *game, int variant);
int64_t profile_daily_result(App *app, const Game *game, Day day);
Streak profile_streak(App *app, const Game *game);

// Stores what a game has achieved, wherever that improves on what is stored: as the mode's best,
// and as the result of a daily challenge for which a game that has `lasted` so long still counts.
// Returns whether it beat the best.
bool profile_offer_record(App *app, const GameRequest *request, int64_t record, Millis lasted);

bool profile_has_lesson(App *app, int lesson);
void profile_mark_lesson(App *app, int lesson);
// The first of the game's course that is still to do, or after them all, the first.
int profile_next_lesson(App *app, const Game *game);
