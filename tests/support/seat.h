// One session, driven by a test. This file keeps the host's clock, so that a test reads as a list
// of what a player does.
#pragma once

#include "sim/session.h"
#include "support/positions.h"

// Opens a session and closes the one before. `seat_start` also leaves the title screen.
void seat_open(const Setup *setup);
void seat_start(const Setup *setup);
// Starts from position text.
#define seat_load(...) seat_start_board(board_read(__VA_ARGS__))
void seat_start_board(Board board);

Session *seat_session(void);
const Play *seat_play(void);
Phase seat_phase(void);
// The host's time.
Millis seat_now(void);

// Lets time pass, with frames often enough that the game does not pause itself.
void seat_wait(Millis time);
// Moves the host's clock without a frame.
void seat_skip(Millis time);

void seat_press(Button button);
void seat_release(Button button);
// Down and up in the same millisecond.
void seat_tap(Button button);
void seat_set(HandlingSetting setting, int value);

// The falling piece's first cell: the pivot, or a tetromino's lowest grain on the left.
Cell seat_piece(void);
// All its cells, as "x,y x,y".
Printed seat_cells(void);
int seat_moves(void);
int64_t seat_score(void);
int64_t seat_gauge(const char *name);
// The board as the rules have it, with its rows joined by "/".
Printed seat_rows(void);
// Valid until the next call.
const Scene *seat_scene(void);

// The JSON that hosts are given.
Printed session_state(const Session *described);
Printed session_status(const Session *described);

#define assert_cells(cells) assert_string_equal(seat_cells().text, cells)
