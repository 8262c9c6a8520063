// A fumen's pages as positions and moves, and back.
#pragma once

#include "games/blocks/notation/fumen.h"

// The pieces come from a quiz, or else from those that the pages go on to place.
bool fumen_to_notebook(const Fumen *fumen, Notebook *notebook, Error *error);
// Call fumen_free() afterwards, whether or not this succeeds.
bool fumen_from_notebook(const Notebook *notebook, Fumen *fumen, Error *error);
