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

bool games_find(Span name, const Game **game, Error *error) {
    for (int i = 0; i < GAME_COUNT; i++) {
        if (span_equals(name, GAMES[i]->name)) {
            *game = GAMES[i];
            return true;
        }
    }
    Text names = {0};
    for (int i = 0; i < GAME_COUNT; i++) {
        text_printf(&names, "%s%s", i > 0 ? ", " : "", GAMES[i]->name);
    }
    error_set(error, 0, "unknown game %s; the games are %s", span_quote(name).text,
              text_string(&names));
    text_free(&names);
    return false;
}
