// The links in which players of Blocks share boards.
#pragma once

#include "engine/link_format.h"

extern const LinkFormat BLOCKS_LINKS;
