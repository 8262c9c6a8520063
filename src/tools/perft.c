#include "tools/perft.h"

int64_t perft_count(const Game *game, const Position *position, int depth) {
    ASSERT(depth >= 0);
    if (depth == 0) {
        return 1;
    }
    MoveList list;
    game->rules->list_moves(position, MOVES_WITHOUT_HOLD, &list);
    if (depth == 1) {
        return list.count;
    }
    int64_t count = 0;
    for (int i = 0; i < list.count; i++) {
        Position next = *position;
        game->rules->apply(&next, list.moves[i], NULL);
        count += perft_count(game, &next, depth - 1);
    }
    return count;
}
