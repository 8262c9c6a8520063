// How the library hands text, arrays and facts to its caller.
#pragma once

#include "base/error.h"
#include "engine/facts.h"
#include "formats/document.h"

#include <tsubu/tsubu.h>

// Each of these returns what the public function does: a length, a count, a value or an error.
int32_t give_string(const char *string, char *text, size_t size);
// Frees `source`.
int32_t give_text(Text *source, char *text, size_t size);
// Likewise, unless it is too long for its format.
int32_t give_file(Text *source, const Format *format, char *text, size_t size);
int32_t give_array(const void *source, int count, size_t item_size, void *items, int32_t capacity);
int64_t give_fact(const Facts *facts, const char *name);

// These put the result, or the error behind it, into words, and return it.
int32_t give_cause(int32_t result, char *why, size_t why_size);
int32_t give_refusal(int32_t result, const Error *error, char *why, size_t why_size);
