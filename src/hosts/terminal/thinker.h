// Runs a rival's search, or the miner of puzzles, on a thread of its own, so that no key waits for
// it.
#pragma once

#include "analysis/job_runner.h"
#include "app/app.h"

#include <pthread.h>

// Start from {0}, and keep it in one place.
typedef struct {
    int search; // 0 while there is none
    JobRunner runner;
    const Answer *answer;
    pthread_t thread;
    int pipe[2]; // the thread closes the writing end when it is done
} Thinker;

// Takes over a job that has one answer. Any earlier search must have been cancelled.
void thinker_start(Thinker *thinker, App *app, int search, Job *job, Millis now);
// Readable once there is an answer. NO_FILE while there is no search.
int thinker_file(const Thinker *thinker);
// Gives the app the answer if there is one. Never waits.
void thinker_deliver(Thinker *thinker, App *app, Millis now);
// Waits for the search to end, and drops its answer.
void thinker_close(Thinker *thinker);
