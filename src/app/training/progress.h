// A player's progress in one game, week by week.
#pragma once

#include "app/training/skill.h"

enum {
    MOST_PERIODS = 26,
    NO_FIGURE = -1,
};

// Each is NO_FIGURE for a period that has nothing to give it.
typedef struct {
    Day first_day;
    int accuracy;
    int speed;         // moves in a hundred seconds, in a game with a clock
    int puzzle_rating; // at its end
    int versus_rating; // likewise
} Period;

// The earliest first.
typedef struct {
    int days; // in each period: 7, or 1 until there are weeks to show
    int count;
    Period periods[MOST_PERIODS];
} Progress;

// `games` is the history, with the latest first.
Progress progress_of_player(const App *app, const TrainingLog *log, const PastGames *games,
                            const Game *game);

typedef enum {
    TREND_UNKNOWN,
    TREND_SHRINKING,
    TREND_STEADY,
    TREND_GROWING,
} Trend;

Trend habit_trend(HabitCost cost);

// These write fields of the JSON object that is open in `out`.
void progress_write_json(const Progress *progress, Text *out);
// The rating, the themes, and the costliest habits.
void skill_write_json(const Game *game, const Skill *skill, Text *out);
