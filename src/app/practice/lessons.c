#include "app/practice/lessons.h"

#include "base/json.h"

#include <string.h>

Course lessons_course(const Game *game) {
    Course course = {0};
    for (int i = LESSON_COUNT - 1; i >= 0; i--) {
        Span id = span_of(LESSONS[i].id);
        if (span_equals(span_take_until(&id, '/'), game->name)) {
            course = (Course){i, course.count + 1};
        }
    }
    return course;
}

int lessons_find(const char *id) {
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        if (span_equals(span_of(id), LESSONS[lesson].id)) {
            return lesson;
        }
    }
    return NO_LESSON;
}

Puzzle lesson_puzzle(int index) {
    const char *source = LESSONS[index].source;
    Puzzle puzzle;
    Error error;
    if (!puzzle_read(source, strlen(source), &puzzle, &error)) {
        // The tests read every lesson, so only a lack of memory leads here.
        abort();
    }
    return puzzle;
}

// Not through a PositionFields, which would fold full-width punctuation and cut the line at a "#".
Span lesson_prose(int index, const char *key) {
    Span rest = span_of(LESSON_FILES[index]);
    while (rest.length > 0) {
        Span line = span_take_until(&rest, '\n');
        if (span_equals(span_trim(span_take_until(&line, ':')), key)) {
            return span_trim(span_take_until(&line, '\r'));
        }
    }
    return rest;
}

void lesson_write_json(int index, Text *out) {
    Puzzle puzzle = lesson_puzzle(index);
    json_put_string(out, "id", LESSONS[index].id);
    json_put_string(out, "game", puzzle.game->name);
    Text value = {0};
    for (int i = 0; i < PROSE_FIELD_COUNT; i++) {
        Span prose = lesson_prose(index, PROSE_FIELDS[i].key);
        text_add_bytes(&value, prose.start, prose.length);
        json_put_string(out, PROSE_FIELDS[i].json_key, text_string(&value));
        text_clear(&value);
    }
    puzzle_write(&puzzle, &value);
    json_put_string(out, "position", text_string(&value));
    out->failed |= value.failed;
    text_free(&value);
}
