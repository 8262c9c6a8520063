// A view of a string that is not owned, and the steps that parsers use to consume it. Comparisons
// ignore letter case.
#pragma once

#include "base/numbers.h"

typedef struct {
    const char *start;
    size_t length;
} Span;

Span span_of(const char *string);
Span span_trim(Span span);
// Without any of `characters` at its end.
Span span_trim_end(Span span, const char *characters);
bool span_equals(Span span, const char *word);
bool span_contains(Span span, char character);
// Whether the text stands anywhere in the span.
bool span_includes(Span span, const char *text);
// Whether it is one of the words, as span_take_word() finds them.
bool span_has_word(Span words, const char *word);

// Each of these removes what it reads from the front of `rest`.

// The text before the first `delimiter`, or all of it. The delimiter is removed too.
Span span_take_until(Span *rest, char delimiter);
// The run of `characters` at the front, which may be empty. Letter case counts.
Span span_take_any(Span *rest, const char *characters);
// The next run of characters between spaces and commas; empty at the end.
Span span_take_word(Span *rest);
// The next character other than a space or comma; empty at the end.
Span span_take_character(Span *rest);
bool span_take_prefix(Span *rest, const char *prefix);
// Decimal digits. False, with nothing removed, if there are none or they pass 64 bits.
bool span_take_number(Span *rest, uint64_t *number);
// One letter of `alphabet`: its index there, or -1 with nothing removed.
int span_take_letter(Span *rest, const char *alphabet);

bool span_is_digits(Span span);
// True if the whole span is a decimal number that fits in 64 bits.
bool span_to_number(Span span, uint64_t *number);

// A short, printable copy in quotation marks, for error messages.
typedef struct {
    char text[64];
} Quote;

Quote span_quote(Span span);
