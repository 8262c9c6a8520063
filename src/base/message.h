// What chat and mail put around the lines of a pasted text.
#pragma once

#include "base/span.h"

// Removes the next line of folded text, and gives it without quote marks ("> > "), the backticks
// of inline code, or spaces at its ends.
Span message_take_line(Span *rest);

// Whether the line is a code fence, or the "--" above a signature.
bool message_is_divider(Span line);
