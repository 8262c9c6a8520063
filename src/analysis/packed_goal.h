// A goal without pointers, which can be copied to another thread or WebAssembly module.
#pragma once

#include "engine/goal.h"

typedef struct {
    Goal goal;                 // without the names of its conditions
    int kinds[MAX_CONDITIONS]; // indexes into the game's conditions
} PackedGoal;

PackedGoal goal_pack(const Game *game, const Goal *goal);
Goal goal_unpack(const Game *game, const PackedGoal *packed);
