#include "sim/daily.h"

#include "base/checksum.h"

#include <stdio.h>

enum {
    FIRST_YEAR = 1970,
    LAST_YEAR = 9999,
    MONTHS = 12,
    MOST_DAYS_A_MONTH = 31,
    MOST_DAYS_A_YEAR = 366,
};

static int leap_years_until(int year) {
    return year / 4 - year / 100 + year / 400;
}

static Day first_of_month(int year, int month) {
    static const int DAYS_BEFORE[MONTHS] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334};
    ASSERT(is_index(month - 1, MONTHS));
    int leap_days = leap_years_until(month > 2 ? year : year - 1) - leap_years_until(FIRST_YEAR);
    return (year - FIRST_YEAR) * (MOST_DAYS_A_YEAR - 1) + leap_days + DAYS_BEFORE[month - 1];
}

Day day_at(Millis time) {
    return (Day)min_millis(max_millis(time, 0) / DAY_MS, LAST_DAY);
}

Name day_name(Day day) {
    ASSERT(day >= 0 && day <= LAST_DAY);
    int year = FIRST_YEAR + day / MOST_DAYS_A_YEAR;
    while (first_of_month(year + 1, 1) <= day) {
        year++;
    }
    int month = MONTHS;
    while (month > 1 && first_of_month(year, month) > day) {
        month--;
    }
    Name name;
    snprintf(name.text, sizeof name.text, "%04d-%02d-%02d", year, month,
             day - first_of_month(year, month) + 1);
    return name;
}

// The number before the next hyphen, or 0 if there is none from 1 to `most`.
static int take_part(Span *text, int most) {
    uint64_t number = 0;
    bool ok = span_to_number(span_take_until(text, '-'), &number) && number <= (uint64_t)most;
    return ok ? (int)number : 0;
}

Day day_read(Span text) {
    Span rest = text;
    int year = take_part(&rest, LAST_YEAR);
    int month = take_part(&rest, MONTHS);
    int date = take_part(&rest, MOST_DAYS_A_MONTH);
    if (year < FIRST_YEAR || month == 0 || date == 0) {
        return NO_DAY;
    }
    // Writing it back refuses the 30th of February, missing zeros and anything left over.
    Day day = first_of_month(year, month) + date - 1;
    return span_equals(text, day_name(day).text) ? day : NO_DAY;
}

int daily_variant(const Game *game) {
    for (int i = 0; i < game->variant_count; i++) {
        if (game->variants[i].time_limit_ms > 0) {
            return i;
        }
    }
    return 0;
}

uint64_t daily_seed(const Game *game, Day day) {
    return checksum_add(checksum_add(CHECKSUM_START, span_of(game->name)),
                        span_of(day_name(day).text));
}

bool daily_counts(Day day, Millis began_at) {
    return day == day_at(began_at);
}

static int earliest_first(const void *first, const void *second) {
    const PlayedDay *a = first;
    const PlayedDay *b = second;
    return a->day != b->day ? a->day - b->day : a->local - b->local;
}

static bool follows(PlayedDay before, PlayedDay after) {
    return after.day - before.day <= 1 || after.local - before.local <= 1;
}

Streak daily_streak(PlayedDay *played, size_t count, PlayedDay today) {
    qsort(played, count, sizeof *played, earliest_first);
    Streak streak = {0};
    int days = 0;
    int local_days = 0;
    for (size_t i = 0; i < count && played[i].day <= today.day; i++) {
        bool goes_on = i > 0 && follows(played[i - 1], played[i]);
        days = goes_on ? days + (played[i].day != played[i - 1].day) : 1;
        local_days = goes_on ? local_days + (played[i].local > played[i - 1].local) : 1;
        int run = max_int(days, local_days);
        streak.longest = max_int(streak.longest, run);
        streak.current = follows(played[i], today) ? run : 0;
    }
    return streak;
}
