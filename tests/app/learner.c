// A simulated learner does the day's puzzles for thirty days. It solves as often as its strength
// says, and is far weaker in one theme.
//
// Given a game's name, it tries each theme of that game in turn, and prints what happens.
#include "app/support/solving.h"
#include "games/list.h"

#include <math.h>
#include <stdio.h>

enum {
    DAYS = 30,
    LAST_DAYS = 15,
    WEAKNESS = 450,
};

typedef struct {
    const Game *game;
    int strength;
    int weak_theme;
    Random random;
} Learner;

typedef struct {
    int rating;
    int days_on_weakness; // of the last days
    int streak;
} Month;

static void try_puzzle(Learner *learner, PuzzleController *puzzles) {
    bool is_weak = themes_have(puzzles->puzzle.themes, learner->weak_theme);
    int lead = learner->strength - WEAKNESS * is_weak - puzzles->puzzle.rating;
    if (random_below(&learner->random, 1000) < 1000 / (1 + pow(10, -lead / 400.0))) {
        solving_solve(puzzles);
    } else {
        solving_miss(puzzles);
        puzzle_controller_give_up(puzzles, now);
    }
}

static Month live_a_month(Learner *learner) {
    Month month = {0};
    for (int day = 0; day < DAYS; day++) {
        today += DAY_MS;
        PuzzleController *puzzles = solving_open(learner->game->name, "today", "", "");
        assert_in_range(puzzles->plan.minutes, 5, 10);
        month.days_on_weakness +=
            day >= DAYS - LAST_DAYS && puzzles->plan.theme == learner->weak_theme;
        month.streak = puzzles->plan.streak.current;
        for (int i = 0; i < PLAN_PUZZLES; i++) {
            if (i > 0) {
                solving_go_on(puzzles);
            }
            try_puzzle(learner, puzzles);
        }
        assert_int_equal(plan_next_step(&puzzles->plan), PLAN_LESSON);
        month.rating = rating_rounded(&puzzles->rating);
        solving_leave(puzzles);
    }
    return month;
}

TEST(its_rating_settles_near_its_strength_and_the_plan_trains_its_weakness) {
    const Game *game = games_named(span_of("cube"));
    Learner learner = {
        game, 1400, syllabus_theme_named(games_syllabus(game), span_of("corner")), {1}};
    Month month = live_a_month(&learner);
    assert_in_range(month.rating, learner.strength - 200, learner.strength + 200);
    assert_in_range(month.days_on_weakness, LAST_DAYS * 2 / 3, LAST_DAYS);
    assert_int_equal(month.streak, DAYS - 1);
}

static const Game *surveyed;

TEST(survey) {
    const Syllabus *syllabus = games_syllabus(surveyed);
    for (int theme = 0; theme < syllabus->theme_count; theme++) {
        device_replace();
        Learner learner = {surveyed, 1100 + 200 * (theme % 3), theme, {(uint64_t)theme}};
        Month month = live_a_month(&learner);
        printf("%-15s strength %d, rating %4d, trained on %2d of the last %d days\n",
               syllabus->themes[theme], learner.strength, month.rating, month.days_on_weakness,
               LAST_DAYS);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        device_test(its_rating_settles_near_its_strength_and_the_plan_trains_its_weakness),
    };
    const struct CMUnitTest surveys[] = {device_test(survey)};
    surveyed = argc > 1 ? games_named(span_of(argv[1])) : NULL;
    return surveyed != NULL ? run_in_browser(surveys) : run_in_browser(tests);
}
