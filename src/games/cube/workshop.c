#include "games/cube/game.h"

const Workshop CUBE_WORKSHOP = {
    .game = &CUBE,
    .headline = "top_tile",
};
