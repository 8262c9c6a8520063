// The computer's side of a match: it asks for each move off the main thread.
#pragma once

#include "app/versus/match_controller.h"

void opponent_begin_round(MatchController *match);
// Asks a rival's mind for a move if one is needed. False if the search could not be started.
bool opponent_think(MatchController *match, AnswerHandler *handler);
// Drops a move that comes after its piece has locked.
void opponent_take_move(MatchController *match, uint64_t luck, Move move);

// 0 or 1.
int opponent_bots(const MatchController *match);
