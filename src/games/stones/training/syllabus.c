#include "games/stones/training/syllabus.h"

#include "games/stones/ai/habits.h"
#include "games/stones/training/forms.h"

static const char *const THEMES[THEME_COUNT] = {
    [THEME_SET_UP] = "set-up", [THEME_EXTEND] = "extend",         [THEME_SANDWICH] = "sandwich",
    [THEME_TAIL] = "tail",     [THEME_LONG_CHAIN] = "long-chain", [THEME_ALL_CLEAR] = "all-clear",
    [THEME_DIG] = "dig",       [THEME_RESCUE] = "rescue",
};

static const Form STAIRS = {3, {".cb. cba. cba. cba-", ".c.. .cb. .ba. cba. cba-"}};
static const Form SANDWICH = {3, {"c... cb.. ba-. cba. cba."}};
static const Form GTR = {2, {"-... ab.. aab. bbc."}};

#define FORM(name, form)                                                                           \
    { name, TRAINER_SHAPE, &(form), form_set, form_rule, form_draw_guide }

static const Trainer TRAINERS[] = {
    FORM("stairs", STAIRS),
    FORM("sandwich", SANDWICH),
    FORM("gtr", GTR),
};

const Syllabus STONES_SYLLABUS = {
    .themes = THEMES,
    .theme_count = THEME_COUNT,
    .variant = STONES_CLASSIC,
    .habits = STONES_HABITS,
    .trainers = TRAINERS,
    .trainer_count = COUNT_OF(TRAINERS),
};
