// Plays recorded inputs again, whether a person pressed them or a bot chose them.
#pragma once

#include "sim/run.h"

// False for games without a clock, and for bots.
bool playback_is_timed(const Setup *setup);

// A bot's moves go straight to the rules: nothing falls, and no time passes.
void playback_begin(Run *run, const Setup *setup);
void playback_apply(Run *run, const Setup *setup, Input input);
