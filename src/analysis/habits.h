// A review's summary: its faults grouped into habits, of which the costliest are shown.
#pragma once

#include "analysis/grade.h"
#include "analysis/moments.h"

enum {
    MAX_HABITS = 8, // of one game
    SHOWN_HABITS = 3,
};

// It holds its own names, so that it can be copied to a program that links no AI.
typedef struct {
    char name[24];
    char lesson[40];
    int moves;
    int loss; // of all of them
    Moments moments;
} HabitTally;

// Start from {0}. The costliest first.
typedef struct {
    int count;
    HabitTally list[MAX_HABITS];
} Habits;

const Habit *habit_of_fault(const Game *game, const char *code);
void habits_add(Habits *habits, const Habit *habit, Moment moment);

// An array of the shown habits, each with "habit", "lesson", "moves", "loss" and "moments".
void habits_write_json(const Habits *habits, const char *key, Text *out);
