// A table is where the page sits down to one game: a session, and the buffers that the page reads.
// Times and scores cross as doubles. A returned string lasts until the table's next call.
#pragma once

#include "hosts/wasm/export.h"
#include "session/session.h"

typedef struct {
    Session session;
    Scene scene;
    Text reply;
} Table;

static inline Text *begin_reply(Table *table) {
    text_clear(&table->reply);
    return &table->reply;
}
