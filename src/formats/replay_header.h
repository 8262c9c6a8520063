// The opening lines of a replay or a save: the setup, and who played.
#pragma once

#include "formats/document.h"
#include "sim/session.h"

Writer replay_header_write(const Session *session, const Format *format, Text *out);

// Fills in `setup` and `assisted`.
bool replay_header_read(Document *document, Session *session, Refusal *refusal);
