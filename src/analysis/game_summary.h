// A review cut down to what the plan of training needs, so that it is one small answer.
#pragma once

#include "analysis/review.h"

// It holds no pointer.
typedef struct {
    int moves;  // of the game
    int graded; // of those; 0 for a game that was not the player's own work
    Millis time;
    int accuracy;
    int losses[MAX_HABITS]; // by the game's habits, over the graded moves
    bool has_mistake;
    Position mistake; // before the costliest
} GameSummary;

// A long game is sampled. False if memory runs out.
bool game_summarise(const Session *session, Coach *coach, Review *review, GameSummary *summary);
