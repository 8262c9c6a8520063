#include "games/list.h"

#include "games/blocks/game.h"
#include "games/cube/game.h"
#include "games/stones/game.h"

const Game *const GAMES[] = {&STONES, &BLOCKS, &CUBE};
const int GAME_COUNT = COUNT_OF(GAMES);

const Workshop *games_workshop(const Game *game) {
    static const Workshop *const WORKSHOPS[] = {&STONES_WORKSHOP, &BLOCKS_WORKSHOP, &CUBE_WORKSHOP};
    for (int i = 0; i < COUNT_OF(WORKSHOPS); i++) {
        if (WORKSHOPS[i]->game == game) {
            return WORKSHOPS[i];
        }
    }
    return NULL;
}
