#pragma once

#include "engine/game.h"

// Numbers the links of the chain that the move fires, or else of the one that it leaves ready.
void stones_draw_marks(const ShownMove *shown, const View *view, Scene *scene);
// See Sandbox.
int stones_mark_ready_chain(const Position *position, Scene *scene);
