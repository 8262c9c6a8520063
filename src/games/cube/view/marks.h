#pragma once

#include "engine/game.h"

// Marks the tiles that the move merges, and the pairs that it lines up. Those that the rival move
// matches are faint, so that what differs stands out.
void cube_draw_marks(const ShownMove *shown, const View *view, Scene *scene);
