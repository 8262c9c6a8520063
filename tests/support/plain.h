// Carries the engine's positions and scenes over to the plain form that oracles work on.
#pragma once

#include "engine/game.h"
#include "oracles/oracle.h"

// The cells are read from the position's picture, so every comparison checks that too.
Plain plain_of(const Game *game, const Position *position);

// Replaces the cells with the stones, grains or tiles on the scene's board that have none of the
// flags `left_out`. They must be on whole cells.
void plain_read_scene(Plain *plain, const Game *game, const Scene *scene, int left_out);

// The name of the first thing that differs, or null if nothing does.
const char *plain_difference(const Plain *a, const Plain *b);

// Whether a sprite is a stone, grain or tile on the board.
bool is_board_cell(const Sprite *sprite);
