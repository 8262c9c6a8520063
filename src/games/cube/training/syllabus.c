#include "games/cube/training/syllabus.h"

#include "games/cube/ai/habits.h"
#include "games/cube/training/reading.h"

static const char *const THEMES[THEME_COUNT] = {
    [THEME_TWO_STEP_MERGE] = "two-step-merge",
    [THEME_CASCADE] = "cascade",
    [THEME_MANY_MERGES] = "many-merges",
    [THEME_CORNER] = "corner",
    [THEME_RESCUE] = "rescue",
};

static const Trainer TRAINERS[] = {
    {.name = "reading", .kind = TRAINER_QUESTION, .set = reading_set},
};

const Syllabus CUBE_SYLLABUS = {
    .themes = THEMES,
    .theme_count = THEME_COUNT,
    .variant = CUBE_SMALL,
    .habits = CUBE_HABITS,
    .trainers = TRAINERS,
    .trainer_count = COUNT_OF(TRAINERS),
};
