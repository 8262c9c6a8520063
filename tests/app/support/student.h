// A player in the arena.
#pragma once

#include "app/practice/practice_controller.h"
#include "app/support/player.h"

enum {
    SETTLE_MS = 10000, // longer than any chain that a test sets off
};

// What `tab` has open. Leave it before the test ends.
extern PracticeController practice;

// Whatever can be pasted.
void student_open(const char *text);
int student_open_lesson(const char *id);
void student_open_kept(Name id);
void student_leave(void);

// Fails the test unless the move is legal on that board.
Move move_named(const Controller *board, const char *name);
// Each of these waits until the move has been shown. Names are separated by spaces.
void student_play_move(Move move);
void student_play(const char *names);
void student_play_in(PracticeController *where, const char *names);
// With moves that the arena's own solver has not given.
void student_solve(void);

// An edit of one cell, as part of a stroke, which may be "".
void student_paint(int x, int y, const char *brush, const char *stroke);
// Gives the id that the study is then kept under.
Name student_keep(const char *title);

// Those that are due.
int count_drills(void);
// The sprites of the picture that are of a kind and have all these flags.
int count_drawn(Controller *board, SpriteKind kind, int flags);

#define assert_step(step) assert_int_equal(practice.arena.study.current, step)
#define assert_step_count(steps) assert_int_equal(practice.arena.study.count, steps)
#define assert_next_step(step) assert_int_equal(practice_next_step(&practice), step)
#define assert_verdict(verdict) assert_int_equal(arena_verdict(&practice.arena), verdict)
#define assert_arena(rows) assert_string_equal(board_of(&practice.base).text, rows)
