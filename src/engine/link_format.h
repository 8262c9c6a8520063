// The links, and the bare boards, in which a game's community shares its positions.
#pragma once

#include "engine/notebook.h"

// A reader fills an empty notebook with at least one page, from a text that was recognised. What a
// game does not have is null.
typedef struct {
    // `link` is what was pasted, without percent escapes and as link_join_lines() leaves it; other
    // text may stand around it.
    bool (*recognises)(Span link);
    bool (*read)(Span link, Notebook *notebook, Error *error);
    // Adds nothing to `out` if the format cannot hold the pages.
    bool (*write)(const Notebook *notebook, Text *out, Notes *notes, Error *error);
    // For a page that infers its queue.
    void (*empty_queue)(Position *position);
    // The mode by whose aims a shared game is judged, if that is not the mode of its pages.
    const char *record_mode;

    // `text` is what was pasted, as unicode_fold() leaves it.
    bool (*recognises_board)(Span text);
    bool (*read_board)(Span text, Notebook *notebook, Error *error);
} LinkFormat;
