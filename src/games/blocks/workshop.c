#include "games/blocks/game.h"

const Workshop BLOCKS_WORKSHOP = {
    .game = &BLOCKS,
    .headline = "attack",
};
