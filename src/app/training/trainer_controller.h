// A trainer on screen: round after round, with a verdict on each move.
#pragma once

#include "app/training/exercise_board.h"
#include "engine/syllabus.h"

typedef enum {
    ROUND_OPEN,
    ROUND_RIGHT,
    ROUND_WRONG,
    ROUND_STATE_COUNT,
} RoundState;

extern const char *const ROUND_STATE_NAMES[ROUND_STATE_COUNT];

typedef struct {
    int rounds;
    int right; // at the first try, and without asking for the guide
} RoundCounts;

typedef struct {
    ExerciseBoard board;
    const Trainer *trainer;
    Random random;
    Exercise exercise;
    RoundState state;
    Ruling ruling; // on the last move
    bool is_missed;
    bool is_counted;
    int presses;
    unsigned chosen; // of a question's choices
    int level;
    int run; // of right rounds in a row
    RoundCounts counts;
    RoundCounts unlogged;
    Millis moves_on_at; // NEVER unless the next round is about to begin
} TrainerController;

// Leaves nothing to close if it fails.
bool trainer_controller_open(TrainerController *training, App *app, const Game *game,
                             const char *name, Millis now, Error *error);

// What Enter does: gives the answer to a question, takes back a wrong move, or goes on.
void trainer_controller_proceed(TrainerController *training, Millis now);
// Another exercise. One that has been begun counts as missed.
void trainer_controller_skip(TrainerController *training, Millis now);
void trainer_controller_undo(TrainerController *training, Millis now);
// Brings back a guide that has faded, which counts as a miss.
void trainer_controller_show_guide(TrainerController *training, Millis now);
// Picks one of a question's choices, or drops it.
void trainer_controller_choose(TrainerController *training, int choice, Millis now);

// How strongly the guide is drawn, up to UNIT.
int trainer_controller_guide(const TrainerController *training);
