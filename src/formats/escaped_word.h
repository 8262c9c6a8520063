// Any text as one ASCII word, which a reader will not normalise, split or mistake for a checksum.
#pragma once

#include "base/span.h"
#include "base/text.h"

// Adds a space and the word, or nothing for an empty text.
void escaped_word_write(Span text, Text *out);

// `text` has room for the word's length. False if an escape is malformed.
bool escaped_word_read(Span word, char *text, size_t *length);
