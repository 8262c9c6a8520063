// The moves of a notebook as a recorded game, which can be watched and reviewed.
#pragma once

#include "engine/notebook.h"
#include "sim/session.h"

// Plays the run of moves that starts at the first page with a move, and adds to `notes` if other
// moves are left out. Refuses a notebook with no move. replay_write() with a clock of 0 gives the
// session as text. Call session_close() afterwards, whether or not this succeeds.
bool notebook_to_session(const Notebook *notebook, Session *session, Notes *notes, Error *error);
