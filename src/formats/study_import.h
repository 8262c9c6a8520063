// Studies from whatever users paste.
#pragma once

#include "formats/study.h"

// Reads a study file, a replay, a link or position text, and adds to `notes` what could not be
// kept. `seed` is for what has none. The moves that come with a puzzle are hidden. After a refusal
// there is nothing to free.
bool study_read_pasted(const char *bytes, size_t count, uint64_t seed, Study *study, Notes *notes,
                       Error *error);

// Whether position text would hold all of it.
bool study_is_one_position(const Study *study);
