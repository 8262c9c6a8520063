// What the environment says about the player: language, character set, colour and the time.
#pragma once

#include "base/phrases.h"

// Whether the locale is in UTF-8, or is named so but is not installed.
bool environment_is_utf8(void);
// Japanese needs UTF-8 too.
Language environment_language(void);
// Makes the C library measure and write characters as environment_is_utf8() says. False if that
// leaves only ASCII.
bool environment_use_locale(void);

bool environment_declines_colour(void);

// From any origin. It runs on while the machine sleeps, so that a game notices.
Millis environment_clock(void);
// Since 1970 began, in UTC.
Millis environment_date(void);
// How far the local clock is ahead of UTC at a date.
Millis environment_utc_offset(Millis date);
// Different each time, and short enough to pass on.
uint64_t environment_seed(void);
