#include "games/stones/game.h"

const Workshop STONES_WORKSHOP = {
    .game = &STONES,
    .headline = "best_chain",
};
