// The links in which players of the cube share boards.
#pragma once

#include "engine/link_format.h"

extern const LinkFormat CUBE_LINKS;
