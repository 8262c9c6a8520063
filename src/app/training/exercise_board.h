// An arena on which one exercise follows another. The controllers of puzzles and of trainers start
// with this.
#pragma once

#include "app/controller.h"
#include "app/practice/arena.h"

typedef struct {
    Controller base;
    Session session;
    Arena arena;
    int serial;     // rises with each exercise
    int moves_seen; // of the arena's
} ExerciseBoard;

// False, with nothing to close, if memory runs out.
bool exercise_board_open(ExerciseBoard *board, const ControllerKind *kind, App *app,
                         const Puzzle *first, Millis now);
// If memory runs out the board stays as it is, and the player is told.
bool exercise_board_set(ExerciseBoard *board, const Puzzle *puzzle, uint64_t seed, bool is_dealt);
void exercise_board_close(ExerciseBoard *board);

// For ControllerKind.
void exercise_board_advance(Controller *controller, Millis now);

// True once for each move that has been made.
bool exercise_board_take_move(ExerciseBoard *board);
// No piece enters until the board is set again, or a move is taken back.
void exercise_board_halt(ExerciseBoard *board);
// Whether the last move has been shown to its end.
bool exercise_board_is_at_rest(const ExerciseBoard *board);
void exercise_board_play_sounds(ExerciseBoard *board);
