// The sounds and call-outs of a move of the cube.
#pragma once

#include "engine/play.h"

// For the move just played.
void cube_announce_move(Play *play);
