// The goal of a chain puzzle, as links write it. The move limit is no part of it. One that cannot
// be read is left empty, and a note says so.
#pragma once

#include "engine/notebook.h"

// ishikawapuyo's three characters after "__": kind, colour and number, such as "u05". Whatever
// follows them is ignored. Empty text is no goal.
void puzzle_goal_read_ishikawa(Span code, Goal *goal, Notes *notes);
// The value of Pon2's "goal": kind, colour, number, comparison and the colour to clear, such as
// "0_0_5_1_". Empty text and "_" are no goal.
void puzzle_goal_read_pon2(Span code, Goal *goal, Notes *notes);

// False if the format has no goal of just that meaning.
bool puzzle_goal_write_ishikawa(const Goal *goal, Name *code);
bool puzzle_goal_write_pon2(const Goal *goal, Name *code);
