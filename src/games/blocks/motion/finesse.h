// Finesse: the placements that buttons can reach, and the fewest presses for each.
#pragma once

#include "games/blocks/rules/rules.h"

// The presses of left, right and the turns that bring an entering piece to `target`. Holding a
// direction until the piece stops is one press, and drops are free.
int finesse_fewest_presses(const Position *position, Piece target, Keystrokes *keys);

// Drops the moves of `piece`'s own kind, with or without hold as given, that it can no longer
// reach. The other moves are kept only if `keeps_others`.
void finesse_keep_reachable(const Position *position, Piece piece, bool hold, bool keeps_others,
                            MoveList *moves);

// By taps, and soft drops of a line a millisecond. False if `piece` cannot get to `target`.
bool finesse_find_route(const Position *position, Piece piece, Piece target, Steering *route);
