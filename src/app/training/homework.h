// The coach's work in idle time: it reviews finished games for the plan, and has the computer
// players set the day's medals. The host says when it is idle.
#pragma once

#include "app/training/log.h"

// Start from {.app = app}, and keep it in one place.
typedef struct {
    App *app;
    Search review;
    PastGame game; // that is being reviewed
    Search medals;
    const Game *medal_game;
    Day medal_day;
    bool has_failed; // and does no more
} Homework;

// The latest game that is still to be reviewed. False if there is none, or one is under way. It
// also logs the days of the games that it passes over, for the streak.
bool homework_next_game(const Homework *homework, PastGame *game);
// It reads the game's replay at once.
void homework_review(Homework *homework, const PastGame *game);
void homework_stop_review(Homework *homework);

typedef struct {
    bool is_set;
    MedalScores scores;
    int won; // how many of them the player's result has reached
} Medals;

// If they are not set yet, it has that done.
Medals homework_medals(Homework *homework, const TrainingLog *log, const Game *game, Day day);

void homework_close(Homework *homework);
