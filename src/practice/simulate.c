#include "practice/simulate.h"

#include "session/replay.h"

const char *const PLAYER_NAMES[PLAYER_KIND_COUNT] = {
    [PLAYER_RANDOM] = "random",
    [PLAYER_CYCLE] = "cycle",
};

// Every other move, and then the rest. Opposite moves are numbered side by side, and one straight
// after the other would mostly undo it.
static Move fixed_move_at(unsigned turn, unsigned count) {
    unsigned evens = (count + 1) / 2;
    unsigned index = turn % count;
    return index < evens ? 2 * index : 2 * (index - evens) + 1;
}

static Move next_in_cycle(const Game *game, const MoveList *legal, unsigned *turn) {
    unsigned fixed = (unsigned)game->judge->fixed_move_count;
    if (fixed == 0) {
        return legal->moves[(*turn)++ % (unsigned)legal->count];
    }
    while (!move_list_has(legal, fixed_move_at(*turn, fixed))) {
        (*turn)++;
    }
    return fixed_move_at((*turn)++, fixed);
}

// `journal` may be null. If it runs out of memory, it has fewer moves than the game.
static Position play_game(const Simulation *simulation, uint64_t seed, Journal *journal) {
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
        if (journal != NULL) {
            journal_add(journal, (Input){.kind = INPUT_MOVE, .subject = play.last_move});
        }
    }
    return play.position;
}

Position simulate_game(const Simulation *simulation, uint64_t seed) {
    return play_game(simulation, seed, NULL);
}

Position simulate_and_record(const Simulation *simulation, uint64_t seed, Text *replay) {
    Session session = {.setup = setup_new(simulation->game, simulation->variant, 1, seed)};
    session.setup.by_bot = true;
    Position end = play_game(simulation, seed, &session.journal);
    if (session.journal.count == (size_t)end.moves) {
        replay_write(&session, 0, replay);
    } else {
        replay->failed = true;
    }
    session_close(&session);
    return end;
}
