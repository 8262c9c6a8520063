// The practice arena: a real session with its pressure taken off, a goal, and a study that gets
// every move and edit. It is never handed a store, so it cannot touch a record.
#pragma once

#include "analysis/compare.h"
#include "analysis/hint.h"
#include "formats/study.h"
#include "sim/session.h"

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
    Study study;
    Millis now;     // the host's latest time
    int revision;   // rises whenever the position on the board is another
    bool cheered;   // the jingle for this solution has been played
    bool swapped;   // another piece has been taken in hand since the last move, as by hold
    bool is_full;   // the last move or edit was taken back, since the study had no room for it
    int moves_made; // by the player or the solver, and not by stepping through the study
} Arena;

// Where practice takes up a game: what its player can see, or if it has ended, what they could
// see before the last move.
Position arena_position_of(const Play *play);

// Takes over an open or zeroed session, which must outlive the arena. False if memory runs out.
bool arena_open(Arena *arena, Session *session, const Puzzle *puzzle, uint64_t seed, Millis now);
// The same at a study's current step. It takes over the study, which is then empty.
void arena_open_study(Arena *arena, Session *session, Study *study, Millis now);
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
// A redo that shows the move being made.
void arena_forward(Arena *arena, Millis now);
// Any step of the study that is not hidden.
void arena_go(Arena *arena, int step, Millis now);
void arena_reset(Arena *arena, Millis now);
void arena_set_options(Arena *arena, ArenaOptions options, Millis now);

// Makes an edited puzzle the new start. That is a step, so it can be undone.
void arena_replace(Arena *arena, const Puzzle *puzzle, Millis now);
// The same, in place of the current step if that is an edit that nothing depends on.
void arena_amend(Arena *arena, const Puzzle *puzzle, Millis now);

// Whether the board has a full line to clear, or a chain to fire.
bool arena_can_settle(const Arena *arena);
void arena_settle(Arena *arena, Millis now);

// The position on the board, with what is left of the goal's counts and of its moves.
Puzzle arena_puzzle(const Arena *arena);
// The same as it is copied: with the board that a chain has reached, and before any move, with the
// queue as it was given.
Puzzle arena_puzzle_on_show(const Arena *arena);
// The moves that can be made. After a swap, those are the ones of the piece in hand.
void arena_compare_begin(const Arena *arena, Comparison *comparison);
// What to ask the coach or the solver about.
void arena_situation(const Arena *arena, Situation *situation);
// The same, once nothing is dealt and nothing falls, and from the start if play had stopped.
void arena_prepare_for_solver(Arena *arena, Situation *situation, Millis now);
// The position that a reset returns to.
const Puzzle *arena_start(const Arena *arena);
// Whether the player made that in the editor.
bool arena_is_edited(const Arena *arena);
// Whether the last move is still being shown.
bool arena_shows_a_move(const Arena *arena);
Verdict arena_verdict(const Arena *arena);

static inline const StudyStep *arena_step(const Arena *arena) {
    return &arena->study.steps[arena->study.current];
}
