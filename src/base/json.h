// Writes compact JSON into a Text. `key` is null for an array element or the outermost value.
#pragma once

#include "base/text.h"

void json_open_object(Text *out, const char *key);
void json_close_object(Text *out);
void json_open_array(Text *out, const char *key);
void json_close_array(Text *out);

// A null `value` is written as null.
void json_put_string(Text *out, const char *key, const char *value);
void json_put_number(Text *out, const char *key, int64_t value);
void json_put_unsigned(Text *out, const char *key, uint64_t value);
// As a string, for readers whose numbers have fewer than 64 bits.
void json_put_digits(Text *out, const char *key, uint64_t value);
void json_put_bool(Text *out, const char *key, bool value);
void json_put_null(Text *out, const char *key);
