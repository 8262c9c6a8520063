#include "app/practice/study_keeper.h"

enum {
    STORE_DELAY_MS = 1000,
};

void study_keeper_open(StudyKeeper *keeper, Controller *controller, Study *study, StudySlot slot) {
    *keeper = (StudyKeeper){controller, study, slot, study->revision, study->current, NEVER, false};
}

void study_keeper_start(StudyKeeper *keeper) {
    keeper->has_failed = !studies_store(keeper->controller->app, keeper->study, &keeper->slot);
    keeper->stored_revision = keeper->study->revision;
    keeper->stored_step = keeper->study->current;
    keeper->due_at = NEVER;
}

void study_keeper_update(StudyKeeper *keeper) {
    Controller *controller = keeper->controller;
    if (!study_keeper_is_on(keeper) || keeper->stored_revision == keeper->study->revision) {
        return;
    }
    keeper->due_at = min_millis(keeper->due_at, controller->now + STORE_DELAY_MS);
    if (controller->now >= keeper->due_at) {
        study_keeper_start(keeper);
    } else {
        controller_wake_at(controller, keeper->due_at);
    }
}

void study_keeper_flush(StudyKeeper *keeper) {
    if (!study_keeper_is_on(keeper)) {
        return;
    }
    App *app = keeper->controller->app;
    bool has_changed = keeper->has_failed || keeper->stored_revision != keeper->study->revision;
    bool has_moved = keeper->stored_step != keeper->study->current;
    if (has_moved) {
        app->store->entries->refresh(app->store);
    }
    // Merely looking through a study does not bring it back once it has been deleted elsewhere.
    if (has_changed || (has_moved && studies_has(app, keeper->slot.id.text))) {
        study_keeper_start(keeper);
    }
}
