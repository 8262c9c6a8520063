// One entry of an export file, to and from its lines.
#pragma once

#include "formats/export.h"

void entry_write(const Entry *entry, Text *out);

// Reads `line`, which has just been taken, and any lines that belong to it. Its strings are put at
// `*strings`, which moves past them; they take no more room than the lines did. Anything unknown is
// refused as FAULT_NEWER, which the caller must change if the file's checksum fails.
bool entry_read(Document *document, DocumentLine line, char **strings, Entry *entry,
                Refusal *refusal);

// Checks the entry's limits. For a game, verifies it and fills in the result.
bool entry_check(Entry *entry, Refusal *refusal);
