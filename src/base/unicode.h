// Normalises the encoding of input text, and escapes text for display.
#pragma once

#include "base/text.h"

// What unicode_fold() writes for bytes that are not text.
#define UNICODE_REPLACEMENT "\uFFFD"

// Reads UTF-8 or UTF-16 and writes UTF-8 with "\n" line ends, ordinary spaces, ASCII in place of
// its full-width forms, and no characters of zero width.
void unicode_fold(Text *out, const char *bytes, size_t count);

// The number of bytes in the UTF-8 character that starts at `bytes`.
size_t unicode_character_size(const char *bytes, size_t count);

// Copies UTF-8, replacing zeros and the bytes that are not text.
void unicode_add_valid(Text *out, const char *bytes, size_t count);

// Between UTF-8 and big-endian UTF-16. What is not text is replaced.
void unicode_from_utf16(Text *out, const char *bytes, size_t count);
void unicode_to_utf16(Text *out, const char *bytes, size_t count);

// Copies UTF-8, writing each control or invisible character as <U+XXXX> so that it cannot control a
// terminal or go unseen in a message.
void unicode_add_visible(Text *out, const char *bytes, size_t count);
