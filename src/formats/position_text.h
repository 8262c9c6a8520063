// Whole positions of any game, to and from position text, and to JSON.
#pragma once

#include "engine/goal.h"

// A position with what to do in it. Its goal is empty if the text sets none.
typedef struct {
    const Game *game;
    Position position;
    Goal goal;
} Puzzle;

// The fields that hold a lesson's prose. Every position may have them.
typedef struct {
    const char *key;
    const char *json_key;
} ProseField;

enum {
    PROSE_FIELD_COUNT = 6,
};

extern const ProseField PROSE_FIELDS[PROSE_FIELD_COUNT];

// `puzzle` is left as it was if the text is refused.
bool puzzle_read(const char *bytes, size_t count, Puzzle *puzzle, Error *error);

void puzzle_write(const Puzzle *puzzle, Text *out);

// Whether their texts are.
bool puzzles_are_same(const Puzzle *a, const Puzzle *b);

// Checks any goal and drops it. `game` and `position` are left as they were if the text is refused.
bool position_read(const char *bytes, size_t count, const Game **game, Position *position,
                   Error *error);

void position_write(const Game *game, const Position *position, Text *out);

// Writes the "queue:" and "hold:" lines, for a position that has any.
void position_write_pieces(const Game *game, const Position *position, Text *out);

// Writes game, mode, board and queue, and size and hold where the game has them, as fields of
// the JSON object that is open in `out`.
void position_write_json(const Game *game, const Position *position, Text *out);
