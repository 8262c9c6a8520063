#pragma once

#include "engine/game.h"

// Rings the holes that the move makes, and outlines any T-spin slot that it leaves.
void blocks_draw_marks(const ShownMove *shown, const View *view, Scene *scene);
