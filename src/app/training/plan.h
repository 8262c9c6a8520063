// "Today": five to ten minutes of training in one game. It is chosen from the days before, so it
// holds still while it is being done.
#pragma once

#include "app/training/skill.h"

enum {
    PLAN_PUZZLES = 6,
};

typedef enum {
    PLAN_DRILLS,
    PLAN_PUZZLE_SET,
    PLAN_LESSON,
    PLAN_DAILY,
    PLAN_STEP_COUNT,
} PlanStepKind;

typedef struct {
    int wanted; // 0 if the day has no such step
    int done;
} PlanStep;

typedef struct {
    const Game *game;
    PlanStep steps[PLAN_STEP_COUNT];
    int theme; // of the puzzles, or NO_THEME
    int lesson;
    int minutes; // that are left
    Streak streak;
} DayPlan;

// For a null game, in the one that has been played most of late.
DayPlan plan_today(App *app, const TrainingLog *log, const Game *game);
// For puzzles that name no game: that of the plan, unless only another has the theme.
const Game *plan_choose_game(App *app, Span theme);
// PLAN_STEP_COUNT once all are done.
PlanStepKind plan_next_step(const DayPlan *plan);
// Of the day's puzzle with this number, from 0. Some are of any theme, or no other weakness would
// ever come to light.
int plan_puzzle_theme(const DayPlan *plan, int number);

void plan_write_json(const DayPlan *plan, Text *out);
