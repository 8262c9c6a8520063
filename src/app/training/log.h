// The player's log of training. Ratings, streaks and the plan are all worked out from it, so an
// import can never put them at odds with one another.
//
// It is stored in pages. Only the run of the program that began a page adds to it, so two copies of
// a page never differ but in length.
#pragma once

#include "app/app.h"
#include "formats/training_log.h"

// The earliest first. Free `events` afterwards.
typedef struct {
    TrainingEvent *events;
    size_t count;
} TrainingLog;

TrainingLog training_log_read(App *app);
// Fills in the day, and the time if that is 0.
void training_log_add(App *app, TrainingEvent *event);

// The last of a kind in a game that is about `subject`. Null if there is none.
const TrainingEvent *training_log_latest(const TrainingLog *log, const Game *game, EventKind kind,
                                         const char *subject);
