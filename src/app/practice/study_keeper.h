// Stores an open study as it changes, once the player has chosen to keep it.
#pragma once

#include "app/controller.h"
#include "app/profile/studies.h"

typedef struct {
    Controller *controller;
    Study *study;
    StudySlot slot;
    int stored_revision;
    int stored_step; // the current one
    Millis due_at;   // NEVER while no change waits
    bool has_failed; // the last write did
} StudyKeeper;

// The slot is empty for a study that is not kept.
void study_keeper_open(StudyKeeper *keeper, Controller *controller, Study *study, StudySlot slot);

static inline bool study_keeper_is_on(const StudyKeeper *keeper) {
    return keeper->slot.id.text[0] != '\0';
}

// Stores the study now, and from now on.
void study_keeper_start(StudyKeeper *keeper);
// Changes that come close together are stored together.
void study_keeper_update(StudyKeeper *keeper);
// Stores what waits, and the player's place. Call before the program may end.
void study_keeper_flush(StudyKeeper *keeper);
