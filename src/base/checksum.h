// The checksum that stored files end in, and that daily seeds come from.
#pragma once

#include "base/span.h"

// A hash of words, whatever spaces and line ends part them. It shows damage; it is no signature.
typedef uint32_t Check;
#define CHECK_START ((Check)0x811C9DC5)

Check check_add(Check check, Span text);

// Removes the next run of characters other than spaces and line ends; empty at the end.
Span take_word(Span *rest);
