#include "engine/syllabus.h"

#include "base/json.h"

#include <ctype.h>
#include <string.h>

const char *const TRAINER_KIND_NAMES[TRAINER_KIND_COUNT] = {
    [TRAINER_SHAPE] = "shape", [TRAINER_KEYS] = "keys", [TRAINER_QUESTION] = "question"};

static bool is_same_name(Span typed, const char *name) {
    bool is_same = typed.length == strlen(name);
    for (size_t i = 0; i < typed.length && is_same; i++) {
        char letter = typed.start[i];
        is_same = name[i] == (letter == ' ' || letter == '_' ? '-' : tolower((uint8_t)letter));
    }
    return is_same;
}

int syllabus_theme_named(const Syllabus *syllabus, Span name) {
    for (int theme = 0; theme < syllabus->theme_count; theme++) {
        if (is_same_name(span_trim(name), syllabus->themes[theme])) {
            return theme;
        }
    }
    return NO_THEME;
}

bool syllabus_find_theme(const Syllabus *syllabus, Span name, int *theme, Error *error) {
    *theme = syllabus_theme_named(syllabus, name);
    if (*theme != NO_THEME) {
        return true;
    }
    Text names = {0};
    for (int i = 0; i < syllabus->theme_count; i++) {
        text_printf(&names, "%s%s", i > 0 ? ", " : "", syllabus->themes[i]);
    }
    error_set(error, 0, "unknown theme %s; this game's themes are %s", span_quote(name).text,
              text_string(&names));
    text_free(&names);
    return false;
}

void themes_write_json(const Syllabus *syllabus, Themes themes, const char *key, Text *out) {
    json_open_array(out, key);
    for (; themes != 0; themes &= themes - 1) {
        json_put_string(out, NULL, syllabus->themes[lowest_bit(themes)]);
    }
    json_close_array(out);
}

int syllabus_habit_count(const Syllabus *syllabus) {
    int count = 1;
    while (syllabus->habits[count - 1].faults != NULL) {
        count++;
    }
    return count;
}

int syllabus_habit_named(const Syllabus *syllabus, Span name) {
    int habit = syllabus_habit_count(syllabus) - 1;
    while (habit >= 0 && !span_equals(name, syllabus->habits[habit].name)) {
        habit--;
    }
    return habit;
}

const Trainer *syllabus_trainer_named(const Syllabus *syllabus, Span name) {
    for (int i = 0; i < syllabus->trainer_count; i++) {
        if (span_equals(name, syllabus->trainers[i].name)) {
            return &syllabus->trainers[i];
        }
    }
    return NULL;
}
