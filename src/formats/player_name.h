// The name that a player gives for a match online. It comes from a stranger, so it is made safe to
// show wherever it enters.
#pragma once

#include "sim/match_log.h"

// Trimmed, cut to length, and with nothing in it that is invisible or controls a terminal.
PlayerName player_name_of(Span typed);

// Adds a space and one word, even for an empty name.
void player_name_write(const PlayerName *name, Text *out);
bool player_name_read(Span word, PlayerName *name);
