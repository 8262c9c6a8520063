#include "app/profile/streak.h"

#include "base/array.h"
#include "games/list.h"
#include "sim/records.h"

#include <stdio.h>

static const char MARK_PREFIX[] = "day.";

typedef struct {
    App *app;
    const Game *game;
    PlayedDays days;
} Challenges;

MarkName streak_mark_name(const App *app, const PastGame *game) {
    Day local = app_local_day(app, game->began_at != 0 ? game->began_at : game->played_at);
    MarkName name;
    snprintf(name.text, sizeof name.text, "%s%s.%.10s.%.10s", MARK_PREFIX, game->result.game->name,
             day_name(game->day).text, day_name(local).text);
    return name;
}

void played_days_add(PlayedDays *days, PlayedDay day) {
    PlayedDay *list = array_grow(days->list, days->count, sizeof *list);
    if (list != NULL) {
        days->list = list;
        list[days->count++] = day;
    }
}

static void add_marked_day(void *context, const Entry *mark) {
    Challenges *played = context;
    Span rest = mark->name;
    if (!span_take_prefix(&rest, MARK_PREFIX) ||
        !span_equals(span_take_until(&rest, '.'), played->game->name)) {
        return;
    }
    Day day = day_read(span_take_until(&rest, '.'));
    Day local = day_read(rest);
    if (day != NO_DAY && local != NO_DAY &&
        entry_stored_value(played->app, daily_entry(played->game, day, 0)) != NO_RECORD) {
        played_days_add(&played->days, (PlayedDay){day, local});
    }
}

// A result without a mark is taken to be from a clock that keeps UTC.
static void add_unmarked_day(void *context, const Entry *result) {
    Challenges *played = context;
    bool is_wanted = result->game == played->game;
    for (size_t i = 0; i < played->days.count && is_wanted; i++) {
        is_wanted = played->days.list[i].day != result->day;
    }
    if (is_wanted) {
        played_days_add(&played->days, (PlayedDay){result->day, result->day});
    }
}

static PlayedDays list_challenges(App *app, const Game *game) {
    Challenges played = {.app = app, .game = game};
    app->store->entries->visit(app->store, ENTRY_MARK, add_marked_day, &played);
    app->store->entries->visit(app->store, ENTRY_DAILY, add_unmarked_day, &played);
    return played.days;
}

// Frees the list.
static Streak count_streak(PlayedDays *days, PlayedDay today) {
    Streak streak = days->count > 0 ? daily_streak(days->list, days->count, today) : (Streak){0};
    free(days->list);
    return streak;
}

Streak streak_of(App *app, const Game *game) {
    PlayedDays days = list_challenges(app, game);
    return count_streak(&days, (PlayedDay){app_today(app), app_local_day(app, app->host->date())});
}

bool streak_has_local_day(App *app, const Game *game, Day local) {
    PlayedDays days = list_challenges(app, game);
    bool is_found = false;
    for (size_t i = 0; i < days.count; i++) {
        is_found |= days.list[i].local == local;
    }
    free(days.list);
    return is_found;
}

Streak streak_of_anything(App *app, PlayedDays *days) {
    for (int game = 0; game < GAME_COUNT; game++) {
        PlayedDays challenges = list_challenges(app, GAMES[game]);
        for (size_t i = 0; i < challenges.count; i++) {
            Day local = challenges.list[i].local;
            played_days_add(days, (PlayedDay){local, local});
        }
        free(challenges.list);
    }
    Day today = app_local_day(app, app->host->date());
    return count_streak(days, (PlayedDay){today, today});
}
