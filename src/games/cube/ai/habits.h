// The habits that faults are grouped into, and the lessons that train them.
#pragma once

#include "engine/ai.h"

extern const Habit CUBE_HABITS[];
