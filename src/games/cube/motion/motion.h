// The cube from the player's side: which way is which after walking round it, and what a move
// sounds like.
#pragma once

#include "games/cube/rules/rules.h"

extern const Turns CUBE_TURNS;

typedef struct {
    int along[AXIS_COUNT];
} CubePoint;

// Where the viewer sees a cell: to the right, up and toward them, in sprite units.
CubePoint cube_seen_at(const CubeMode *mode, const View *view, int cell);
