// Brings back a match that a server has lost, from what its two players have of it.
//
// Each is believed only about their own inputs, and only if those agree with what the other had
// already been sent. The rounds are then ruled on afresh.
#pragma once

#include "net/claim.h"

// `restored` starts from {0}. A last round on which the two differ starts again. If a finished
// round would be lost or changed, the match is void, and `restored` is left without one.
void restore_match(const Transcript *left, const Transcript *right, Transcript *restored);
