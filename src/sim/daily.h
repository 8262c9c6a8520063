// The daily challenge: one seed for everyone, by game and UTC date.
#pragma once

#include "engine/game.h"

// Counted from 1970-01-01, in UTC.
typedef int Day;

enum {
    NO_DAY = -1,
    LAST_DAY = 2932896, // 9999-12-31
};

#define DAY_MS (MINUTE_MS * 60 * 24)

// The day of a time in milliseconds since 1970 began, kept within the days that there are.
Day day_at(Millis time);
// "2027-01-31".
Name day_name(Day day);
// NO_DAY if the text is no such date.
Day day_read(Span text);

// The game's mode against the clock if it has one, so that a day's game is short, or else its
// first.
int daily_variant(const Game *game);
uint64_t daily_seed(const Game *game, Day day);
// Whether a game that has lasted so long counts for a day's challenge. An old challenge can be
// played, but does not restore a streak. One that runs past midnight counts.
bool daily_counts(Day day, Millis now, Millis lasted);

typedef struct {
    int current; // up to today, or up to yesterday while today is still to be played
    int longest;
} Streak;

// Sorts the days, which may repeat. Those after today are left out.
Streak daily_streak(Day *played, size_t count, Day today);
