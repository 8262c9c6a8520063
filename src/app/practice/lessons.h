// The lessons that are built into the program from lessons/, each game's in the order of its
// course.
#pragma once

#include "formats/position_text.h"

typedef struct {
    const char *id;     // "<game>/<slug>", which stays the same if the course is reordered
    const char *source; // position text, without the prose
} Lesson;

extern const Lesson LESSONS[];
extern const int LESSON_COUNT;

// The whole files, in the same order. They are apart so that a program may link no prose.
extern const char *const LESSON_FILES[];

// A game's lessons, which stand together.
typedef struct {
    int first;
    int count;
} Course;

Course lessons_course(const Game *game);

enum {
    NO_LESSON = -1,
};

// NO_LESSON if there is none with this id.
int lessons_find(const char *id);

Puzzle lesson_puzzle(int index);

// One of the PROSE_FIELDS, exactly as the file has it. Empty if the file has none.
Span lesson_prose(int index, const char *key);

// Writes id, game, title, text, hint, title_ja, text_ja, hint_ja and position, which is the
// puzzle's text without the prose, as fields of the JSON object that is open in `out`.
void lesson_write_json(int index, Text *out);
