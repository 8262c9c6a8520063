#include "tools/perft.h"

#include "games/list.h"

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

static int64_t count_whole(const Perft *perft, const Position *position, int depth) {
    const Tuning *tuning = games_tuning(perft->game);
    // The tuned count knows only the rules that peers are measured by.
    bool is_plain = !position->half_turns && !perft->game->variants[position->variant].has_garbage;
    return tuning->count_sequences != NULL && is_plain
               ? tuning->count_sequences(position, depth, perft->cpu)
               : perft_count(perft->game, position, depth);
}

typedef struct {
    double share;
    int64_t counted;
} Done;

// `share` is what this position stands for. Its moves are taken to have equal parts of it.
static void count_parts(const Perft *perft, const Position *position, int depth, double share,
                        Done *done) {
    MoveList list;
    list.count = 0;
    if (depth > perft->part_depth) {
        perft->game->rules->list_moves(position, MOVES_WITHOUT_HOLD, &list);
    }
    if (list.count == 0) {
        done->counted += count_whole(perft, position, depth);
        done->share += share;
        perft->watch(perft->context, done->share, done->counted);
    }
    for (int i = 0; i < list.count; i++) {
        Position next = *position;
        perft->game->rules->apply(&next, list.moves[i], NULL);
        count_parts(perft, &next, depth - 1, share / list.count, done);
    }
}

int64_t perft_run(const Perft *perft, const Position *position, int depth) {
    if (perft->watch == NULL) {
        return count_whole(perft, position, depth);
    }
    Done done = {0};
    count_parts(perft, position, depth, 1, &done);
    return done.counted;
}
