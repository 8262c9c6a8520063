// A player's bests, daily results and lessons.
#pragma once

#include "app/app.h"

enum {
    MAX_VARIANTS = 32, // of one game
};

// NO_RECORD if there is none.
int64_t profile_best(App *app, const Game *game, int variant);
int64_t profile_daily_result(App *app, const Game *game, Day day);

// Stores what a game has achieved so far, wherever that improves on what is stored: as the mode's
// best, and as the result of a daily challenge that it counts for.
void profile_take_in(App *app, const PastGame *game);

// Notes that a mode is being played.
void profile_touch_mode(App *app, const Game *game, int variant);
// False once the storage has been cleared.
bool profile_has_touched_mode(App *app, const Game *game, int variant);
// Lists a game's variants: those played most lately first, and then any others that have a best.
void profile_order_modes(App *app, const Game *game, int *variants);
// The game that was played last, or the first game.
const Game *profile_latest_game(App *app);
// Whether nothing at all has been played or learned yet.
bool profile_is_new(App *app);

bool profile_has_lesson(App *app, int lesson);
void profile_mark_lesson(App *app, int lesson);
// The first of the game's course that is still to do, or after them all, the first.
int profile_next_lesson(App *app, const Game *game);

// Whether the player has gained enough since the last backup to be offered one, where storage may
// be evicted. The host counts the past games, since listing them costs more.
bool profile_wants_backup(App *app, int past_games);
// Call when one is made, or declined.
void profile_note_backup(App *app, int past_games);
