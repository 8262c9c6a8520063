// An arena described in JSON, for hosts to show.
#pragma once

#include "app/practice/arena.h"

// The goal and how far it is met, the verdict, the options, and what can be undone.
void arena_write_summary(const Arena *arena, Text *out);
