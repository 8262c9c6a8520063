// Seeded games of every variant, reduced to hashes that must be the same on every target.
//
// golden.txt holds the expected text. After a deliberate change to rules, motion or scenes:
//     make test-core; cmake --build build/check --target golden
// A change that alters only the "scenes" column leaves recorded games as they were.
#pragma once

#include "base/text.h"

// Writes two tables: a line for each variant, and a line for each game that is played until its
// mode's time limit. Every line of the second must say that it ended by "time".
void digest_write(Text *out);
