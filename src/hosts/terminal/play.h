// The way into the terminal games.
#pragma once

#include "app/opening.h"

PlayFunction terminal_play;
