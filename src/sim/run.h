// One game as a pure function of its setup and its timestamped inputs. Flat: a copy is a snapshot.
#pragma once

#include "sim/auto_repeat.h"
#include "sim/journal.h"

typedef struct {
    const Game *game;
    Position start;     // before anything is dealt
    bool from_position; // the start was loaded, rather than being the mode's own
    int level;          // the one that the mode's own start was made for
    bool by_bot;        // it is played by bare moves, with no clock running
    uint64_t seed;
    Handling handling;
    PracticeOptions practice;
} Setup;

typedef struct {
    Play play;
    AutoRepeat auto_repeat;
    Millis ended_at; // NEVER until the game has finished
} Run;

// A mode's own start, with the game's default handling.
Setup setup_new(const Game *game, int variant, int level, uint64_t seed);
Setup setup_from_position(const Game *game, const Position *position, uint64_t seed);

// Deals the opening, with the clock at 0 and nothing moving yet.
void run_init(Run *run, const Setup *setup);
void run_begin(Run *run);

// Lets time pass. How the time is divided among calls makes no difference.
void run_advance(Run *run, Millis until);

// How long until something happens without input: at least 1, or NEVER.
Millis run_time_to_event(const Run *run);

// Advances to the input's time and acts on it.
void run_apply(Run *run, Input input);

// NEVER if there is none.
Millis run_time_limit(const Run *run);

// The clock, stopped when the game finished. A last chain may carry it past the time limit.
Millis run_clock(const Run *run);

// How long the game has lasted, or did.
Millis run_time(const Run *run);
