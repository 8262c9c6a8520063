// Draws a position as lines of text, from the same sprites as every other renderer.
#pragma once

#include "engine/game.h"
#include "hosts/cli/command.h"

// A heading, the queue and hold, and the board.
void picture_draw(Call *call, const Game *game, const Position *position);

// A sentence on why a position has no move.
void picture_explain_no_moves(Call *call, const Game *game, const Position *position);
