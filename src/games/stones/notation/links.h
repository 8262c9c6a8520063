// The links in which players of Stones share boards.
#pragma once

#include "engine/link_format.h"

extern const LinkFormat STONES_LINKS;
