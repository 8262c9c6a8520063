// Runs jobs, an answer at a time, on whichever thread the host chooses.
#pragma once

#include "analysis/job.h"
#include "analysis/puzzles/miner.h"

// Start from {0}. It keeps its memory from one job to the next.
typedef struct {
    Job *job;
    int steps; // the answers that it has given for this job
    Coach *coach;
    Hint hint;
    Session session;
    Review review;
    Solver *solver;
    OddsCounter *counter;
    Miner *miner;
    Answer answer;
} JobRunner;

// Takes over the job, and drops any that was under way.
void job_runner_begin(JobRunner *runner, Job *job);

// The next answer, which lasts until the next call. Null if the job has failed, as when memory has
// run out. Do not call it again after that, or after the last answer.
const Answer *job_runner_next(JobRunner *runner);

void job_runner_close(JobRunner *runner);
