// Maps buttons and cells between the board's axes and those of the rotated view.
#pragma once

#include "games/cube/rules/rules.h"

extern const Turns CUBE_TURNS;

typedef struct {
    int along[AXIS_COUNT];
} CubePoint;

// Where the viewer sees a cell: to the right, up and toward them, in sprite units.
CubePoint cube_seen_at(const CubeMode *mode, const View *view, int cell);
