// The studies that the player has named and kept. Two copies of one are merged, never chosen
// between, so neither a second tab nor an import loses a step.
#pragma once

#include "app/app.h"
#include "formats/study_file.h"

typedef struct {
    Name id;
    Millis changed_at;
    StudyHead head;
} ListedStudy;

// The latest first.
typedef struct {
    ListedStudy *list;
    size_t count;
} StudyList;

// Of one game, or with a null one, of all.
StudyList studies_list(App *app, const Game *game);
void studies_free(StudyList *studies);

// Where a study is kept. Start from {0}.
typedef struct {
    Name id;           // empty until it is first stored
    Millis changed_at; // of the stored copy that this one was read from, or written as
} StudySlot;

// After a refusal there is nothing to free.
bool studies_load(App *app, const char *id, Study *study, StudySlot *slot, Error *error);
// Takes in first whatever has been stored there since. False if it will not last.
bool studies_store(App *app, Study *study, StudySlot *slot);
bool studies_has(App *app, const char *id);

// Adds the stored text, and sets the time. False if there is no such study.
bool studies_read_text(App *app, const char *id, Text *text, Millis *changed_at);

// Merges an ENTRY_STUDY into what is stored. False if the store fails.
bool studies_import(App *app, const Entry *entry, bool *is_news);
