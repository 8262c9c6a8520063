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
// A try counts for the day on which it began, however long it lasts. An old challenge can be
// played, but does not restore a streak.
bool daily_counts(Day day, Millis began_at);

// A challenge's day, and the date by the player's own clock at the time.
typedef struct {
    Day day;
    Day local;
} PlayedDay;

typedef struct {
    int current; // up to today, or up to yesterday while today is still to be played
    int longest;
} Streak;

// A streak holds from one try to the next if either calendar skips no day between them. Sorts the
// days, which may repeat. Those after today are left out.
Streak daily_streak(PlayedDay *played, size_t count, PlayedDay today);
