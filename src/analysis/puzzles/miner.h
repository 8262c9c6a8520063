// Finds puzzles in seeded games and in a player's own. Work is counted in moves tried, never in
// time, so a wish gives the same puzzle on every machine.
#pragma once

#include "analysis/coach.h"
#include "analysis/puzzles/proof.h"
#include "sim/session.h"

typedef struct Miner Miner;

// Null if memory runs out. Not thread-safe: use one for each thread.
Miner *miner_new(const Game *game);
void miner_free(Miner *miner);
const Game *miner_game(const Miner *miner);

// False if memory runs out.
bool miner_find(Miner *miner, const PuzzleWish *wish, RatedPuzzle *rated);
// One that the player of a game went past without solving. False if there is none near the wish.
bool miner_find_in_game(Miner *miner, const Session *session, const PuzzleWish *wish,
                        RatedPuzzle *rated);
