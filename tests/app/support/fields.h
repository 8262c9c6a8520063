// What a screen is told, field by field.
#pragma once

#include "support/positions.h"

// An open JSON object to write into. It lasts until the next call.
Text *fields_open(void);
// A field of that object, by a path such as "steps.0.name". A string comes without its quotes,
// a field that is not there as "missing", and anything else as JSON.
Printed field_at(const char *path);
int64_t number_at(const char *path);

#define assert_field(path, expected) assert_string_equal(field_at(path).text, expected)
