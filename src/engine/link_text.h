// The steps of reading a link that every format needs. Each removes what it reads from `rest`.
#pragma once

#include "base/error.h"
#include "base/span.h"

// Valid until the text next changes.
Span link_span(const Text *text);

// Removes everything up to the end of the first `marker`, in any letter case. False, with nothing
// removed, if there is none.
bool link_skip_past(Span *rest, const char *marker);

// One byte, which may be written as "%" and two hexadecimal digits. `rest` must not be empty.
char link_take_unescaped(Span *rest);

// One character, as its index in `alphabet`. Letter case counts. Refuses any other character, and
// the end of the text.
bool link_take_digit(Span *rest, const char *alphabet, int *digit, Error *error);
