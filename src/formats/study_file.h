// A study as text. docs/formats.md has the format.
#pragma once

#include "formats/document.h"
#include "formats/study.h"

extern const Format STUDY_FORMAT;

typedef enum {
    STUDY_TO_KEEP,
    STUDY_TO_SHARE, // without the times at which its name and comments were written
} StudyPurpose;

void study_write(const Study *study, StudyPurpose purpose, Text *out);

// Plays every move again. After a refusal there is nothing to free.
bool study_read(const char *bytes, size_t count, Study *study, Refusal *refusal);

// What a list of studies shows.
typedef struct {
    const Game *game;
    Remark title;
    int step_count;
} StudyHead;

// Reads only the first lines of a text that study_write() gave. Free the title's text afterwards.
bool study_read_head(Span text, StudyHead *head, Refusal *refusal);
