// A trainer sets one kind of exercise without end, and rules on each move as it is made.
#pragma once

#include "engine/game.h"

enum {
    MOST_CHOICES = 6,
    TOP_TRAINER_LEVEL = 8,
};

typedef enum {
    TRAINER_SHAPE,    // build it, against a guide that fades as the level rises
    TRAINER_KEYS,     // make one move with the fewest presses
    TRAINER_QUESTION, // say what a move will do, and then see it
    TRAINER_KIND_COUNT,
} TrainerKind;

extern const char *const TRAINER_KIND_NAMES[TRAINER_KIND_COUNT];

typedef struct {
    Position start;
    uint64_t seed; // of the deal
    bool is_dealt; // pieces keep coming
    bool is_mirrored;
    Move move; // to make, or to be asked about
    int choice_count;
    int64_t choices[MOST_CHOICES];
    unsigned answer; // bit n is set if choice n is one of the right ones
} Exercise;

// A move that has just been made.
typedef struct {
    const Position *after;
    const Report *report;
    Move move;
    int presses; // that steered its piece
} Attempted;

typedef struct {
    bool is_done;
    const char *fault; // null if the move is right; hosts look up "trainer.fault.<fault>"
    Keystrokes keys;   // the fewest, where it took more
} Ruling;

typedef struct Trainer Trainer;

struct Trainer {
    const char *name; // hosts look up "trainer.<name>"
    TrainerKind kind;
    const void *shape; // the game's own
    // `level` is from 0 to TOP_TRAINER_LEVEL.
    void (*set)(const Trainer *trainer, Random *random, int level, Exercise *exercise);
    // These two are null for a question.
    Ruling (*rule)(const Trainer *trainer, const Exercise *exercise, Attempted attempted);
    // Adds what is still to be placed, at full strength.
    void (*draw_guide)(const Trainer *trainer, const Exercise *exercise, const Position *position,
                       Scene *scene);
};
