// The presses that steer a pair to a move.
#pragma once

#include "engine/play.h"

bool stones_find_route(const Play *play, Move move, Steering *route);
