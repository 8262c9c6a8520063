// What the practice arena needs of Blocks beyond its rules.
#pragma once

#include "engine/sandbox.h"

extern const Sandbox BLOCKS_SANDBOX;
