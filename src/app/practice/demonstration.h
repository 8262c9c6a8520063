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
    Solution solution; // once it is no longer searching
    int played;        // how many of the solution's moves
    Millis due_at;
    int revision;      // that the arena has while the player leaves it alone
    bool has_helped;   // the solver has played a move since the position was last at its start
    bool helped_later; // it played some of the moves that can be redone
} Demonstration;

void demonstration_start(Demonstration *demonstration, Millis now);
// Anything that the player does to the position ends the demonstration.
void demonstration_update(Demonstration *demonstration);
void demonstration_stop(Demonstration *demonstration);
// The solver's moves do not become the player's by being redone.
void demonstration_note_redo(Demonstration *demonstration);
