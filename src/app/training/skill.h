// What the log says of a player in one game: their puzzle rating, and where they are weak.
#pragma once

#include "analysis/review.h"
#include "app/training/log.h"
#include "app/training/rating.h"

// By the latest reviewed games, and as many before those.
typedef struct {
    int cost;         // the loss in a hundred moves, of FULL_WORTH
    int earlier_cost; // -1 if there are too few games to say
} HabitCost;

typedef struct {
    Rating rating;
    int best_rush;
    int reviews;
    HabitCost habits[MAX_HABITS];
    int weakest_theme;   // NO_THEME until there is evidence
    int costliest_habit; // -1 likewise
} Skill;

// From the events of the days before `until`.
Skill skill_of(const TrainingLog *log, const Game *game, Day until);
// Adds the games of the day `until` too, but none of its puzzles.
Skill skill_with_days_games(const TrainingLog *log, const Game *game, Day until);

// From 0 to TOP_TRAINER_LEVEL.
int trainer_level(const TrainingLog *log, const Game *game, const Trainer *trainer);
