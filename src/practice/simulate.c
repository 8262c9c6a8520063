#include "practice/simulate.h"

const char *const PLAYER_NAMES[PLAYER_KIND_COUNT] = {
    [PLAYER_RANDOM] = "random",
    [PLAYER_CYCLE] = "cycle",
};

static Move next_in_cycle(const Game *game, const MoveList *legal, unsigned *turn) {
    unsigned fixed = (unsigned)game->judge->fixed_move_count;
    if (fixed == 0) {
        return legal->moves[(*turn)++ % (unsigned)legal->count];
    }
    while (!move_list_has(legal, *turn % fixed)) {
        (*turn)++;
    }
    return (*turn)++ % fixed;
}

Position simulate_game(const Simulation *simulation, uint64_t seed) {
    const Game *game = simulation->game;
    Position start = game_start(game, simulation->variant, 1);
    Play play;
    play_init(&play, game, &start, seed);
    Random random = random_new(seed, STREAM_PLAYER);
    unsigned turn = 0;
    while (!play.position.over && play.position.moves < simulation->max_moves) {
        MoveList legal;
        game->rules->list_moves(&play.position, MOVES_ALL, &legal);
        play_move(&play, simulation->player == PLAYER_CYCLE
                             ? next_in_cycle(game, &legal, &turn)
                             : legal.moves[random_below(&random, legal.count)]);
    }
    return play.position;
}
