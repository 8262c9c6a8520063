// Jars, a game that exists only to test the seams. Each turn pours the next measure, of 1 to 3,
// into one of three jars that has room. A jar that is filled to the brim scores, and is emptied.
// Unlike any real game it has a queue but no clock, and some of its names begin with others.
#pragma once

#include "engine/game.h"

extern const Game JARS;
