// The checksum that stored files end in, and that daily seeds come from.
#pragma once

#include "base/span.h"

// The 32-bit FNV-1a hash of a text's words, ignoring how they are spaced. It detects damage, but
// not forgery.
typedef uint32_t Checksum;
#define CHECKSUM_START ((Checksum)0x811C9DC5)

Checksum checksum_add(Checksum checksum, Span text);

// Removes the next run of characters other than spaces and line ends; empty at the end.
Span take_word(Span *rest);
