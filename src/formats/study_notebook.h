// The line of a study as a notebook, to write as a link or to review.
#pragma once

#include "formats/study.h"

// Steps of the line that are one game.
typedef struct {
    int first;
    int last;
    int move_count;
} MoveRun;

// The run that the current step is part of, or else the next. It has no moves if there is none.
MoveRun study_find_run(const Study *study);

// With each run of edits as one page. Call notebook_free() afterwards, whether or not this
// succeeds.
bool study_line_to_notebook(const Study *study, Notebook *notebook, Error *error);

// The replay of study_find_run(), for the coach to review.
bool study_write_replay(const Study *study, Text *out, Notes *notes, Error *error);
