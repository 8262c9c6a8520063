// What renderers may take for granted about any scene.
#pragma once

#include "engine/scene.h"

// Every number is in its range, and every cell of the board is on or just above it.
void assert_scene_in_bounds(const Scene *scene);

// No part of the falling piece is drawn over a part of the stack.
void assert_piece_is_clear(const Scene *scene);
