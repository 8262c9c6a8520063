// A table is where the page sits down to one game: a session, and the buffers that the page reads.
// Times and scores cross as doubles. A returned string lasts until the table's next call.
#pragma once

#include "app/arena.h"
#include "app/line_preview.h"
#include "app/viewer.h"
#include "hosts/wasm/export.h"

typedef struct {
    Session session;
    Arena arena;    // drives the session if it has been opened
    Viewer *viewer; // drives the session while that is `watched`
    LinePreview line_preview;
    Scene scene;
    Text reply;
} Table;

bool table_read_seed(const char *text, uint64_t *seed, Error *error);
// From position text or a pasted link.
bool table_read_puzzle(const char *text, Puzzle *puzzle, Error *error);

static inline Text *begin_reply(Table *table) {
    text_clear(&table->reply);
    return &table->reply;
}
