// Runs a game's search. The search is given only what a player sees.
#pragma once

#include "engine/weighing.h"
#include "games/list.h"

extern const char *const EFFORT_NAMES[EFFORT_COUNT];

// Not thread-safe: use one for each thread.
typedef struct {
    const Game *game;
    CpuLevel cpu;
    const int32_t *weights; // null for the game's own
    void *workspace;
    size_t workspace_bytes;
    Position seen;   // the position of the last search
    Ranking ranking; // its result, best first
} Coach;

// Null if memory runs out.
Coach *coach_new(const Game *game);
void coach_free(Coach *coach);

// Each of these is false if memory runs out.
// Ranks every legal move, or the best MAX_PLANS of them. There may be none.
bool coach_rank(Coach *coach, const Position *position, int64_t nodes);
bool coach_rank_moves(Coach *coach, const Position *position, const MoveList *moves, int64_t nodes);

// Fills in the processor and the workspace.
bool coach_weigh(Coach *coach, WeighParams params, Weighing *weighing);

// The move of the computer rival that the view names.
bool coach_choose(Coach *coach, const RivalView *view, Move *move);

// Null if the move is not ranked.
const Plan *ranking_find(const Ranking *ranking, Move move);
