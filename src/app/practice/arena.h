// The practice arena: a real session with its pressure taken off, a goal, and a line of steps to
// undo and redo. It is never handed a store, so it cannot touch a record.
#pragma once

#include "analysis/hint.h"
#include "sim/session.h"

// The state after one move or one edit.
typedef struct {
    Puzzle puzzle;
    Dealer dealer;
    GoalProgress progress;
    Move move;     // that led here, unless this is a start
    bool is_start; // the opening or an edit, which a reset returns to
} ArenaStep;

typedef struct {
    bool dealing;
    bool gravity;
    bool stepwise; // chains wait before each link
    bool editing;  // no piece is in hand
} ArenaOptions;

typedef enum {
    VERDICT_OPEN, // play can go on, or the last move is still being shown
    VERDICT_SOLVED,
    VERDICT_LOST,
    VERDICT_OUT_OF_MOVES,
    VERDICT_OUT_OF_PIECES,
} Verdict;

// Null for VERDICT_OPEN.
extern const char *const VERDICT_NAMES[];

typedef struct {
    Session *session;
    ArenaOptions options;
    ArenaStep *steps;
    size_t step_count;
    size_t capacity;
    size_t current;
    Millis now;   // the host's latest time
    int revision; // rises whenever the position on the board is another
    bool cheered; // the jingle for this solution has been played
    bool swapped; // another piece has been taken in hand since the last move, as by hold
} Arena;

// Where practice takes up a game: what its player can see, or if it has ended, what they could
// see before the last move.
Position arena_position_of(const Play *play);

// Takes over an open or zeroed session, which must outlive the arena. False if memory runs out.
bool arena_open(Arena *arena, Session *session, const Puzzle *puzzle, uint64_t seed, Millis now);
void arena_close(Arena *arena);

// These stand in for the session's own, so that no move passes unnoticed.
void arena_advance(Arena *arena, Millis now);
void arena_press(Arena *arena, Button button, Millis now);

// Plays a move outright. False if it is not legal, or play has stopped.
bool arena_play(Arena *arena, Move move, Millis now);
// Lets a waiting chain go on to its next link.
void arena_step_on(Arena *arena, Millis now);

// Takes back a swap of pieces if there has been one, and otherwise a step.
void arena_undo(Arena *arena, Millis now);
void arena_redo(Arena *arena, Millis now);
void arena_reset(Arena *arena, Millis now);
void arena_set_options(Arena *arena, ArenaOptions options, Millis now);

// Makes an edited puzzle the new start. That is a step, so it can be undone.
void arena_replace(Arena *arena, const Puzzle *puzzle, Millis now);

// The position on the board, with what is left of the goal's counts and of its moves.
Puzzle arena_puzzle(const Arena *arena);
// What to ask the coach or the solver about.
void arena_situation(const Arena *arena, Situation *situation);
// The position that a reset returns to.
const Puzzle *arena_start(const Arena *arena);
// Whether that is another than the one that it was opened with.
bool arena_is_edited(const Arena *arena);
Verdict arena_verdict(const Arena *arena);

static inline const ArenaStep *arena_step(const Arena *arena) {
    return &arena->steps[arena->current];
}
