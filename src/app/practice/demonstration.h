// "Show me": asks the solver, and then plays its answer in the arena one move at a time.
#pragma once

#include "app/controller.h"
#include "app/practice/arena.h"

typedef enum {
    DEMONSTRATION_OFF,
    DEMONSTRATION_SEARCHING,
    DEMONSTRATION_RESTING,    // before the next move, or after the last
    DEMONSTRATION_PREVIEWING, // the next move is shown as a ghost
} DemonstrationState;

typedef struct {
    Controller *controller;
    Arena *arena;
    DemonstrationState state;
    Search search;
    Solution solution; // while it is searching, only its count of nodes
    int played;        // how many of the solution's moves
    Millis due_at;
    int revision;    // that the arena has while the player leaves it alone
    bool has_helped; // the solver has played a move since the position was last at its start
} Demonstration;

void demonstration_start(Demonstration *demonstration, Millis now);
// Plays a solution that is known already, from a step of the study.
void demonstration_play(Demonstration *demonstration, int step, const Solution *solution,
                        Millis now);
// Anything that the player does to the position ends the demonstration.
void demonstration_update(Demonstration *demonstration);
void demonstration_stop(Demonstration *demonstration);
