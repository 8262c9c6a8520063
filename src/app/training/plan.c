#include "app/training/plan.h"

#include "app/practice/lessons.h"
#include "app/profile/drills.h"
#include "app/profile/profile.h"
#include "app/profile/streak.h"
#include "base/json.h"
#include "games/list.h"

enum {
    MOST_DRILLS = 3,
    FIRST_LESSONS = 4,
    RECENT_DAYS = 14,
    GAME_WEIGHT = 4, // a game played says more of what a person likes than a puzzle does
    FREE_PUZZLE_EVERY = 3,
};

static const struct {
    const char *name;
    int seconds; // that each takes
} STEPS[PLAN_STEP_COUNT] = {
    [PLAN_DRILLS] = {"drills", 25},
    [PLAN_PUZZLE_SET] = {"puzzles", 35},
    [PLAN_LESSON] = {"lesson", 90},
    [PLAN_DAILY] = {"daily", 150},
};

static bool is_training(const TrainingEvent *event) {
    return event->kind != EVENT_MEDALS && event->kind != EVENT_GAME;
}

static int interest_in(const TrainingLog *log, const Game *game, Day from, Day until) {
    int interest = 0;
    for (size_t i = 0; i < log->count; i++) {
        const TrainingEvent *event = &log->events[i];
        if (event->game == game && is_training(event) && event->day >= from && event->day < until) {
            interest += event->kind == EVENT_REVIEW ? GAME_WEIGHT : 1;
        }
    }
    return interest;
}

// Null if there is none.
static const Game *most_played(const TrainingLog *log, Day from, Day until) {
    const Game *favourite = NULL;
    int most = 0;
    for (int i = 0; i < GAME_COUNT; i++) {
        int interest = interest_in(log, GAMES[i], from, until);
        favourite = interest > most ? GAMES[i] : favourite;
        most = max_int(most, interest);
    }
    return favourite;
}

// Today counts only if the last two weeks have nothing.
static const Game *favourite_game(App *app, const TrainingLog *log, Day today) {
    const Game *favourite = most_played(log, today - RECENT_DAYS, today);
    favourite = favourite != NULL ? favourite : most_played(log, today, today + 1);
    return favourite != NULL ? favourite : profile_latest_game(app);
}

static int count_today(const TrainingLog *log, const Game *game, EventKind kind, Day today) {
    int count = 0;
    for (size_t i = 0; i < log->count; i++) {
        const TrainingEvent *event = &log->events[i];
        count += event->game == game && event->kind == kind && event->day == today;
    }
    return count;
}

// That of the costliest habit, and otherwise the next of the course. NO_LESSON after the last.
static int choose_lesson(App *app, const Game *game, const Skill *skill) {
    const Habit *habits = games_syllabus(game)->habits;
    int lesson = skill->costliest_habit >= 0 ? lessons_find(habits[skill->costliest_habit].lesson)
                                             : NO_LESSON;
    if (lesson == NO_LESSON || profile_has_lesson(app, lesson)) {
        lesson = profile_next_lesson(app, game);
    }
    return profile_has_lesson(app, lesson) ? NO_LESSON : lesson;
}

static Streak streak_in(App *app, const TrainingLog *log) {
    PlayedDays days = {0};
    for (size_t i = 0; i < log->count; i++) {
        Day day = log->events[i].day;
        if (log->events[i].kind != EVENT_MEDALS &&
            (days.count == 0 || days.list[days.count - 1].day != day)) {
            played_days_add(&days, (PlayedDay){day, day});
        }
    }
    return streak_of_anything(app, &days);
}

static PlanStep step_of(int wanted, int done) {
    return (PlanStep){wanted, min_int(done, wanted)};
}

// One who has done nothing in a game, or only lessons and only today, is not ready for rated
// puzzles.
static bool is_beginning(App *app, const TrainingLog *log, const Game *game, Day today) {
    for (size_t i = 0; i < log->count; i++) {
        const TrainingEvent *event = &log->events[i];
        if (event->game == game && is_training(event)) {
            return event->kind == EVENT_LESSON && event->day == today &&
                   count_today(log, game, EVENT_PUZZLE, today) == 0;
        }
    }
    return profile_next_lesson(app, game) == lessons_course(game).first;
}

// Once the other steps are done, a mistake of today's waits for tomorrow, so the plan stays done.
static int count_drills(App *app, const DayPlan *plan, Day today) {
    bool is_rest_done = plan_next_step(plan) == PLAN_STEP_COUNT;
    Drills due = drills_list(app, plan->game);
    int count = 0;
    for (size_t i = 0; i < due.count; i++) {
        count += !is_rest_done || app_local_day(app, due.list[i].missed_at) < today;
    }
    drills_free(&due);
    return count;
}

DayPlan plan_today(App *app, const TrainingLog *log, const Game *game) {
    Day today = app_local_day(app, app->host->date());
    game = game != NULL ? game : favourite_game(app, log, today);
    Skill skill = skill_of(log, game, today);
    if (skill.weakest_theme == NO_THEME) {
        // A first day's games are all there is to go by.
        skill = skill_with_days_games(log, game, today);
    }
    DayPlan plan = {
        .game = game,
        .theme = skill.weakest_theme,
        .lesson = choose_lesson(app, game, &skill),
        .streak = streak_in(app, log),
    };
    int lessons = count_today(log, game, EVENT_LESSON, today);
    plan.steps[PLAN_PUZZLE_SET] =
        step_of(PLAN_PUZZLES, count_today(log, game, EVENT_PUZZLE, today));
    plan.steps[PLAN_LESSON] = step_of(plan.lesson != NO_LESSON || lessons > 0, lessons);
    if (is_beginning(app, log, game, today) && plan.lesson != NO_LESSON) {
        plan.steps[PLAN_PUZZLE_SET] = step_of(0, 0);
        plan.steps[PLAN_LESSON] = step_of(FIRST_LESSONS, lessons);
    }
    plan.steps[PLAN_DAILY] = step_of(1, streak_has_local_day(app, game, today));
    int drills = count_today(log, game, EVENT_DRILL, today);
    int wanted = min_int(drills + count_drills(app, &plan, today), MOST_DRILLS);
    plan.steps[PLAN_DRILLS] = step_of(wanted, drills);
    int seconds = 0;
    for (PlanStepKind step = 0; step < PLAN_STEP_COUNT; step++) {
        seconds += (plan.steps[step].wanted - plan.steps[step].done) * STEPS[step].seconds;
    }
    plan.minutes = max_int((seconds + 30) / 60, 1);
    return plan;
}

const Game *plan_choose_game(App *app, Span theme) {
    TrainingLog log = training_log_read(app);
    const Game *game = favourite_game(app, &log, app_local_day(app, app->host->date()));
    free(log.events);
    for (int i = 0; i < GAME_COUNT && syllabus_theme_named(games_syllabus(game), theme) == NO_THEME;
         i++) {
        game = syllabus_theme_named(GAME_SYLLABUSES[i], theme) != NO_THEME ? GAMES[i] : game;
    }
    return game;
}

PlanStepKind plan_next_step(const DayPlan *plan) {
    PlanStepKind step = 0;
    while (step < PLAN_STEP_COUNT && plan->steps[step].done == plan->steps[step].wanted) {
        step++;
    }
    return step;
}

int plan_puzzle_theme(const DayPlan *plan, int number) {
    bool is_free = number >= PLAN_PUZZLES || number % FREE_PUZZLE_EVERY == FREE_PUZZLE_EVERY - 1;
    return is_free ? NO_THEME : plan->theme;
}

void plan_write_json(const DayPlan *plan, Text *out) {
    PlanStepKind next = plan_next_step(plan);
    json_put_string(out, "game", plan->game->name);
    json_put_string(out, "theme",
                    plan->theme != NO_THEME ? games_syllabus(plan->game)->themes[plan->theme]
                                            : NULL);
    json_put_string(out, "lesson", plan->lesson != NO_LESSON ? LESSONS[plan->lesson].id : NULL);
    json_put_number(out, "minutes", plan->minutes);
    json_put_number(out, "streak", plan->streak.current);
    json_put_string(out, "next", next < PLAN_STEP_COUNT ? STEPS[next].name : NULL);
    json_open_array(out, "steps");
    for (PlanStepKind step = 0; step < PLAN_STEP_COUNT; step++) {
        if (plan->steps[step].wanted > 0) {
            json_open_object(out, NULL);
            json_put_string(out, "name", STEPS[step].name);
            json_put_number(out, "wanted", plan->steps[step].wanted);
            json_put_number(out, "done", plan->steps[step].done);
            json_close_object(out);
        }
    }
    json_close_array(out);
}
