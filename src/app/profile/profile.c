#include "app/profile/profile.h"

#include "app/practice/lessons.h"
#include "app/profile/entries.h"
#include "base/array.h"
#include "sim/records.h"

static int64_t stored_value(App *app, Entry entry) {
    return app->store->entries->find(app->store, &entry) ? entry.value : NO_RECORD;
}

int64_t profile_best(App *app, const Game *game, int variant) {
    return stored_value(app, best_entry(game, variant, NO_RECORD));
}

int64_t profile_daily_result(App *app, const Game *game, Day day) {
    return stored_value(app, daily_entry(game, day, NO_RECORD));
}

typedef struct {
    const Game *game;
    Day *days;
    size_t count;
} PlayedDays;

static void add_played_day(void *context, const Entry *entry) {
    PlayedDays *played = context;
    if (entry->game != played->game) {
        return;
    }
    Day *days = array_grow(played->days, played->count, sizeof *days);
    if (days != NULL) {
        played->days = days;
        days[played->count++] = entry->day;
    }
}

Streak profile_streak(App *app, const Game *game) {
    PlayedDays played = {.game = game};
    app->store->entries->visit(app->store, ENTRY_DAILY, add_played_day, &played);
    Streak streak = {0};
    if (played.count > 0) {
        streak = daily_streak(played.days, played.count, app_today(app));
    }
    free(played.days);
    return streak;
}

static bool improves(App *app, Entry entry) {
    Entry stored = entry;
    stored.value = stored_value(app, entry);
    return entry_merge(&stored, &entry);
}

bool profile_offer_record(App *app, const GameRequest *request, int64_t record, Millis lasted) {
    const Setup *setup = &request->setup;
    Entry entries[2];
    int count = 0;
    Entry best = best_entry(setup->game, setup->start.variant, record);
    bool is_best = improves(app, best);
    if (is_best) {
        entries[count++] = best;
    }
    Entry daily = daily_entry(setup->game, request->day, record);
    if (request->day != NO_DAY && daily_counts(request->day, app->host->date(), lasted) &&
        improves(app, daily)) {
        entries[count++] = daily;
    }
    if (count > 0) {
        app->store->entries->merge(app->store, entries, count);
    }
    return is_best;
}

bool profile_has_lesson(App *app, int lesson) {
    Entry entry = lesson_entry(LESSONS[lesson].id);
    return app->store->entries->find(app->store, &entry);
}

void profile_mark_lesson(App *app, int lesson) {
    Entry entry = lesson_entry(LESSONS[lesson].id);
    app->store->entries->merge(app->store, &entry, 1);
}

int profile_next_lesson(App *app, const Game *game) {
    Course course = lessons_course(game);
    for (int lesson = course.first; lesson < course.first + course.count; lesson++) {
        if (!profile_has_lesson(app, lesson)) {
            return lesson;
        }
    }
    return course.first;
}
