#include "app/profile/streak.h"

#include "base/array.h"
#include "sim/records.h"

#include <stdio.h>

static const char MARK_PREFIX[] = "day.";

typedef struct {
    App *app;
    const Game *game;
    PlayedDay *days;
    size_t count;
} PlayedDays;

static Day local_day(const App *app, Millis date) {
    return day_at(date + app->host->utc_offset(date));
}

MarkName streak_mark_name(const App *app, const PastGame *game) {
    Day local = local_day(app, game->began_at != 0 ? game->began_at : game->played_at);
    MarkName name;
    snprintf(name.text, sizeof name.text, "%s%s.%.10s.%.10s", MARK_PREFIX, game->result.game->name,
             day_name(game->day).text, day_name(local).text);
    return name;
}

static void add_day(PlayedDays *played, PlayedDay day) {
    PlayedDay *days = array_grow(played->days, played->count, sizeof *days);
    if (days != NULL) {
        played->days = days;
        days[played->count++] = day;
    }
}

static void add_marked_day(void *context, const Entry *mark) {
    PlayedDays *played = context;
    Span rest = mark->name;
    if (!span_take_prefix(&rest, MARK_PREFIX) ||
        !span_equals(span_take_until(&rest, '.'), played->game->name)) {
        return;
    }
    Day day = day_read(span_take_until(&rest, '.'));
    Day local = day_read(rest);
    if (day != NO_DAY && local != NO_DAY &&
        entry_stored_value(played->app, daily_entry(played->game, day, 0)) != NO_RECORD) {
        add_day(played, (PlayedDay){day, local});
    }
}

// A result without a mark is taken to be from a clock that keeps UTC.
static void add_unmarked_day(void *context, const Entry *result) {
    PlayedDays *played = context;
    bool is_wanted = result->game == played->game;
    for (size_t i = 0; i < played->count && is_wanted; i++) {
        is_wanted = played->days[i].day != result->day;
    }
    if (is_wanted) {
        add_day(played, (PlayedDay){result->day, result->day});
    }
}

Streak streak_of(App *app, const Game *game) {
    PlayedDays played = {.app = app, .game = game};
    app->store->entries->visit(app->store, ENTRY_MARK, add_marked_day, &played);
    app->store->entries->visit(app->store, ENTRY_DAILY, add_unmarked_day, &played);
    Streak streak = {0};
    if (played.count > 0) {
        PlayedDay today = {app_today(app), local_day(app, app->host->date())};
        streak = daily_streak(played.days, played.count, today);
    }
    free(played.days);
    return streak;
}
