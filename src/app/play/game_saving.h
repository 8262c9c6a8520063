// When the game on a controller's board is saved, and what it counts for.
#pragma once

#include "app/play/game_controller.h"

// Call once another game is on the board.
void game_saving_begin(GameController *game);
// A change of phase is saved at once, and so is anything if `is_urgent`. Moves may wait a moment.
void game_saving_update(GameController *game, bool is_urgent);

void game_saving_read_best(GameController *game);
// It stays in progress, but is no longer at hand.
void game_saving_close_interrupted(GameController *game);
