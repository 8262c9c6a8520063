// Perfect clears, as solution-finder treats them.
#pragma once

#include "engine/specialist.h"

extern const Specialist BLOCKS_SPECIALIST;
