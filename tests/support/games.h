// Whole games for the tests of replays, saves and the viewer.
#pragma once

#include "formats/document.h"
#include "sim/session.h"
#include "support/positions.h"

typedef void SetupCheck(const Setup *setup);

// Checks the mode's own start of every variant of every game.
void setups_for_each(SetupCheck *check);
// Likewise, for the variants that keep records and saves of their own.
void solo_setups_for_each(SetupCheck *check);

// The caller frees these.
Text replay_of(const Session *session);
// A file from tests/replays.
Text golden_file(const char *name);
// The text with its first `from` replaced, which must be there.
Text text_replacing(const Text *text, const char *from, const char *to);
// The text with the first checksum after `from` made right, as a later version would have written
// it. That checksum must cover words alone.
Text text_with_new_checksum(const Text *text, const char *from, const char *to);

// Both have the same board, queue, falling piece, totals and time.
void assert_same_game(const Session *a, const Session *b);
