// A growing string. Start from {0}; when memory runs out it stops growing and sets `failed`.
#pragma once

#include "base/numbers.h"

typedef struct {
    char *data;
    size_t length;
    size_t capacity;
    bool failed;
} Text;

void text_add_bytes(Text *text, const char *bytes, size_t count);
void text_add(Text *text, const char *string);
void text_add_char(Text *text, char character);
void text_printf(Text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Never null, and valid until the text next changes.
const char *text_string(const Text *text);

void text_drop_front(Text *text, size_t count);
// Keeps the first `length` bytes, and forgets that adding any more has failed.
void text_cut(Text *text, size_t length);
void text_clear(Text *text);
void text_free(Text *text);
