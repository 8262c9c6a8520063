// How a game with a clock has gone, move by move: for its live figures, its splits and its pace.
#pragma once

#include "sim/move_iterator.h"

enum {
    SPLIT_LINES = 10,
};

typedef struct {
    Millis time;
    int64_t progress; // in a race, how much of it is done; otherwise the score
} RunSample;

typedef struct {
    MoveIterator iterator;
    RunSample *samples; // one for each move
    int count;
    int left_at_start; // of a race
    int keys;
    int finesse_faults; // presses that were not needed
} RunLog;

// The session must stay where it is. It may go on being played.
void run_log_begin(RunLog *log, const Session *session);
// Takes in the moves made since the last call. It stops short if memory runs out.
void run_log_follow(RunLog *log);
void run_log_free(RunLog *log);

// 0 before the first move.
int64_t run_log_progress(const RunLog *log);
// When the progress first reached an amount, or NEVER.
Millis run_log_time_of(const RunLog *log, int64_t progress);

// Those of "pace", "keys_a_piece" and "attack_rate", in hundredths, and "finesse_faults" that the
// game has.
void run_log_add_figures(const RunLog *log, Facts *figures);

// An array with the "progress" and "time" of each SPLIT_LINES of a race that are done, and of its
// finish.
void run_log_write_splits_json(const RunLog *log, const char *key, Text *out);
// The progress at the split after `progress`. 0 if there is none, as in a game that is no race.
int run_log_next_split(const RunLog *log, int progress);

// The moves a second, in hundredths, in each of `count` equal stretches of the time so far.
void run_log_pace(const RunLog *log, int *paces, int count);
