// The links, or other text, in which a game's community shares its boards.
#pragma once

#include "engine/notebook.h"

// `link` is what was pasted, without percent escapes and as link_join_lines() leaves it; other text
// may stand around it.
typedef struct {
    bool (*recognises)(Span link);
    // Fills an empty notebook with at least one page, from a link that was recognised.
    bool (*read)(Span link, Notebook *notebook, Error *error);
    // Adds nothing to `out` if the format cannot hold the pages. Null if it is only read.
    bool (*write)(const Notebook *notebook, Text *out, Notes *notes, Error *error);
} LinkFormat;
