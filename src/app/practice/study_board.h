// What a player does with the study in the arena: walks through it, writes in it, keeps and shares
// it.
#pragma once

#include "app/practice/practice_controller.h"

typedef enum {
    WALK_BACK,
    WALK_ON,
    WALK_TO_START,
    WALK_TO_END,
    WALK_TO_NEXT_BRANCH, // at the nearest fork, going round
    WALK_COUNT,
} Walk;

extern const char *const WALK_NAMES[WALK_COUNT];

void study_board_walk(PracticeController *practice, Walk walk, Millis now);
// Does nothing for a step that the study lacks or hides.
void study_board_go(PracticeController *practice, int step, Millis now);

// Whether a pasted puzzle came with moves that are still hidden.
bool study_board_has_answer(const PracticeController *practice);
void study_board_show_answer(PracticeController *practice, Millis now);

void study_board_comment(PracticeController *practice, int step, Span comment);
// Names the study, and keeps it from now on.
void study_board_keep(PracticeController *practice, Span title);
// Any kept study. If it is the one that is open, it stays on the board.
bool study_board_delete(PracticeController *practice, const char *id);

// What a link to the position holds. Once play has stopped on a puzzle, that is the puzzle.
Puzzle study_board_shared_puzzle(const PracticeController *practice);

typedef enum {
    SHARE_POSITION, // study_board_shared_puzzle(), with its goal
    SHARE_LINE,     // from the first step to the end of the line
} ShareScope;

// As the game's community shares it.
bool study_board_write_link(const PracticeController *practice, ShareScope scope, Text *out,
                            Notes *notes, Error *error);
