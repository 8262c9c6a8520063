// The sounds and call-outs of a move of the cube.
#pragma once

#include "engine/play.h"

enum {
    FIRST_NOTABLE_POWER = 5, // smaller tiles come in the first few moves
};

// For the move just played.
void cube_announce_move(Play *play);
