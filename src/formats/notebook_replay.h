// The moves of a notebook as a recorded game, which can be watched and reviewed.
#pragma once

#include "engine/notebook.h"
#include "sim/session.h"

// Plays a run's moves, and adds to `notes` if any move of the notebook is left out. `mode` is null
// for that of the pages. Refuses a run with no move. replay_write() with a clock of 0 gives the
// session as text. Call session_close() afterwards, whether or not this succeeds.
bool notebook_to_session(const Notebook *notebook, PageRun run, const char *mode, Session *session,
                         Notes *notes, Error *error);
