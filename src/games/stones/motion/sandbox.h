// What the practice arena needs of Stones beyond its rules.
#pragma once

#include "engine/sandbox.h"

extern const Sandbox STONES_SANDBOX;
