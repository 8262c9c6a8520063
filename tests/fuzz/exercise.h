// Exercises whatever a parser accepts. A failed assertion aborts, which libFuzzer reports.
#pragma once

#include "formats/position_text.h"
#include "sim/session.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Writes it as text and as a link, compares its moves, solves it, and plays it in the arena and for
// real.
void exercise_puzzle(const Puzzle *puzzle);

// Presses buttons at random for a while, drawing as it goes. Returns the host's time afterwards.
Millis exercise_play(Session *session, Millis now);

// The session's replay verifies, to the same state.
void exercise_replay(const Session *session);

// Draws and describes the session.
void exercise_look(const Session *session);

bool same_state(const Session *a, const Session *b);
