// The steps of reading a link that every format needs. Each removes what it reads from `rest`.
#pragma once

#include "base/error.h"
#include "base/span.h"
#include "engine/notebook.h"

// Valid until the text next changes.
Span link_span(const Text *text);

// What link_join_lines() puts before a word that is not, or may not be, more of the one before.
#define LINK_GAPS " \n"

// Copies the words of `lines`, joining those that were plainly one before they were wrapped.
void link_join_lines(Span lines, Text *out);

typedef bool LinkReader(Span link, void *into, Error *error);

// Reads a link that has no length of its own, without the punctuation and words that follow it.
// Refuses a word that could as well be more of the link.
bool link_read_to_its_end(Span text, LinkReader *read, void *into, Error *error);

// Removes everything up to the end of the first `marker`, in any letter case. False, with nothing
// removed, if there is none.
bool link_skip_past(Span *rest, const char *marker);

// Unwrapping joins a second link on to the first. Gives the text before the address that has the
// character `inside`, and notes that it is left out.
Span link_before_another(Span text, const char *inside, Notes *notes);

// An address as far as its "?" or "&".
Span link_without_parameters(Span address);
// The value of a parameter in what follows an address's "?". Empty if it is absent.
Span link_parameter(Span query, const char *name);

// One byte, which may be written as "%" and two hexadecimal digits. `rest` must not be empty.
char link_take_unescaped(Span *rest);

// One character, as its index in `alphabet`. Letter case counts. Refuses any other character, and
// the end of the text.
bool link_take_digit(Span *rest, const char *alphabet, int *digit, Error *error);
