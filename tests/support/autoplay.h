// A stand-in for a fair player: it looks one move ahead, and plays by buttons at a person's speed.
#pragma once

#include "sim/session.h"

// Plays one move of a session that is under way. The host's clock is `origin` plus the game's.
void autoplay_move(Session *session, Random *random);

// Opens and starts a session, and plays until the game ends or so many moves have been made.
void autoplay_game(Session *session, const Setup *setup, int moves);
