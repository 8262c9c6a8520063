// Finds what a player can really do: it presses buttons in a running game, in every order.
#pragma once

#include "sim/run.h"

// Lists each move that some sequence of taps locks, with no time passing. The run has a piece.
void button_search(const Run *start, MoveList *locked);
