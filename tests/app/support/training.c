#include "app/support/training.h"

#include "app/profile/drills.h"
#include "games/list.h"

const Game *game_named(const char *name) {
    return games_named(span_of(name));
}

DayPlan plan_of(const Game *game) {
    TrainingLog log = training_log_read(&tab->app);
    DayPlan plan = plan_today(&tab->app, &log, game);
    free(log.events);
    return plan;
}

Skill skill_in(const Game *game) {
    TrainingLog log = training_log_read(&tab->app);
    Skill skill = skill_of(&log, game, LAST_DAY + 1);
    free(log.events);
    return skill;
}

size_t count_due(void) {
    Drills drills = drills_list(&tab->app, NULL);
    size_t count = drills.count;
    drills_free(&drills);
    return count;
}

void add_review(const char *name, const char *habit, int loss, int accuracy) {
    TrainingEvent event = {
        .kind = EVENT_REVIEW, .game = game_named(name), .review = {100, accuracy, 100, 50000}};
    event.tags[syllabus_habit_named(games_syllabus(event.game), span_of(habit))] = loss;
    training_log_add(&tab->app, &event);
}

void add_event(const char *name, EventKind kind) {
    training_log_add(&tab->app, &(TrainingEvent){.kind = kind, .game = game_named(name)});
}
