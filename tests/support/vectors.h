// Reads the files in tests/vectors, which hold one JSON object a line.
#pragma once

#include "support/positions.h"

#include <jansson.h>

// Fails the test unless the file has `count` lines.
void for_each_vector(const char *path, int count, void (*check)(json_t *vector));

const char *string_in(json_t *object, const char *key);

// The field "rows", as the lines of position text.
Printed rows_in(json_t *vector);
