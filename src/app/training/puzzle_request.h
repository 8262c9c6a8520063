// Which puzzles an address or the command line asks for.
#pragma once

#include "engine/syllabus.h"

typedef enum {
    PUZZLES_RATED,
    PUZZLES_TODAY, // rated too, with the themes of the day's plan
    PUZZLES_RUSH,
    PUZZLES_SET_UPS,
    PUZZLE_MODE_COUNT,
} PuzzleMode;

extern const char *const PUZZLE_MODE_NAMES[PUZZLE_MODE_COUNT];

typedef struct {
    const Game *game;
    PuzzleMode mode;
    int theme; // or NO_THEME
    bool has_seed;
    uint64_t seed; // of the first puzzle
} PuzzleRequest;

// As an address has it. All but the game may be empty.
bool puzzle_request_read(const char *game, const char *mode, const char *theme, const char *seed,
                         PuzzleRequest *request, Error *error);
