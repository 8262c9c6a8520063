#include "analysis/habits.h"

#include "base/json.h"

#include <stdio.h>
#include <string.h>

const Habit *habit_of_fault(const Game *game, const char *code) {
    const Habit *habit = games_ai(game)->habits;
    while (habit->faults != NULL && !span_has_word(span_of(habit->faults), code)) {
        habit++;
    }
    return habit;
}

void habits_add(Habits *habits, const Habit *habit, Moment moment) {
    int place = 0;
    while (place < habits->count && strcmp(habits->list[place].name, habit->name) != 0) {
        place++;
    }
    ASSERT(place < MAX_HABITS);
    HabitTally tally = habits->list[place];
    if (place == habits->count) {
        habits->count++;
        snprintf(tally.name, sizeof tally.name, "%s", habit->name);
        snprintf(tally.lesson, sizeof tally.lesson, "%s", habit->lesson);
    }
    moments_add(&tally.moments, moment);
    tally.moves++;
    tally.loss += moment.cost;
    for (; place > 0 && habits->list[place - 1].loss < tally.loss; place--) {
        habits->list[place] = habits->list[place - 1];
    }
    habits->list[place] = tally;
}

void habits_write_json(const Habits *habits, const char *key, Text *out) {
    json_open_array(out, key);
    for (int i = 0; i < min_int(habits->count, SHOWN_HABITS); i++) {
        const HabitTally *tally = &habits->list[i];
        json_open_object(out, NULL);
        json_put_string(out, "habit", tally->name);
        json_put_string(out, "lesson", tally->lesson);
        json_put_number(out, "moves", tally->moves);
        json_put_number(out, "loss", tally->loss);
        moments_write_json(&tally->moments, "moments", out);
        json_close_object(out);
    }
    json_close_array(out);
}
