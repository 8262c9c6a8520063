// Why an input was refused. The core returns errors; only hosts print them.
#pragma once

#include "base/text.h"

enum {
    MAX_ERROR_DETAILS = 4,
};

// A host that speaks another language looks `format` up in its translations, and fills in the
// details itself.
typedef struct {
    int line; // from 1, or 0 when the input has no lines
    char message[320];
    const char *format;
    int detail_count;
    char details[MAX_ERROR_DETAILS][128];
} Error;

// Always gives false, so that a parser can write `return refuse(...)`.
#define refuse(...) (error_set(__VA_ARGS__), false)

// The format is a literal, and uses only %s and %d.
void error_set(Error *error, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// For a line with bytes that are not text. Gives false.
bool refuse_encoding(Error *error, int line);

// Writes the field "error" of the JSON object that is open in `out`.
void error_write_json(const Error *error, Text *out);
