// The application as the page runs it, and what the files of exports share.
//
// Times and scores cross as doubles. A reply is JSON, or null if memory ran out; one that may be
// refused then holds "error". web/core has the shape of each.
#pragma once

#include "app/gesture_lesson.h"
#include "app/profile/game_request.h"
#include "app/training/homework.h"
#include "hosts/wasm/export.h"

typedef struct {
    App app;
    Store store;
    Homework homework;
    Scene scene; // the latest that was drawn
    Gesture gesture;
    GestureLesson gesture_lesson;
    PuzzleReader *read_position; // null until the screens' code, which reads links, has loaded
} Page;

// Gives the text's memory to the page. Null if it ran out.
char *reply_text(Text *text);
// Starts a JSON object, for reply_end() to close and give.
Text reply_begin(void);
char *reply_end(Text *reply);
char *reply_error(const Error *error);

// Starts the reply for a controller that has been opened: its "pointer", "game" and "variant".
Text reply_opened(const Controller *controller);

// Writes "move", "value", "line" and "reasons" as fields of the JSON object that is open in `out`.
void advised_move_write_json(const Game *game, const AdvisedMove *move, Text *out);
