// What there is to train in a game: the themes of its puzzles, its habits and its trainers.
#pragma once

#include "engine/ai.h"
#include "engine/trainer.h"

enum {
    MAX_THEMES = 12, // of one game
    NO_THEME = -1,
};

// Bit n stands for theme n.
typedef unsigned Themes;

typedef struct {
    const char *const *themes; // hosts look up "theme.<name>"
    int theme_count;
    int variant; // that most puzzles are in
    bool has_set_ups;
    const Habit *habits; // the coach's
    const Trainer *trainers;
    int trainer_count;
} Syllabus;

// Letter case, and hyphens for spaces or underscores, make no difference. NO_THEME if there is
// none.
int syllabus_theme_named(const Syllabus *syllabus, Span name);
// The error lists the themes.
bool syllabus_find_theme(const Syllabus *syllabus, Span name, int *theme, Error *error);
// An array of their names.
void themes_write_json(const Syllabus *syllabus, Themes themes, const char *key, Text *out);

int syllabus_habit_count(const Syllabus *syllabus);
// -1 if there is none.
int syllabus_habit_named(const Syllabus *syllabus, Span name);
// Null if there is none.
const Trainer *syllabus_trainer_named(const Syllabus *syllabus, Span name);

static inline bool themes_have(Themes themes, int theme) {
    return (themes >> theme & 1) != 0;
}
