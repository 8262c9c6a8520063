// Plays a replay back, at any speed or a move at a time. A match is watched with these parts too.
#pragma once

#include "app/replay/viewer_controller.h"
#include "hosts/terminal/terminal.h"

void replay_draw_timeline(const Viewer *viewer, Canvas *canvas, Rect line);
// Plays, pauses or seeks, or opens practice or the review.
void replay_answer(Terminal *terminal, ViewerController *replay, Key key);
