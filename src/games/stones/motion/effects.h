// The sounds, call-outs and sparks of a move of Stones.
#pragma once

#include "engine/play.h"
#include "games/stones/rules/chain.h"

// `number` is the link's place in its chain, from 1.
void stones_announce_link(Play *play, const Link *link, int number);
void stones_announce_all_clear(Play *play);
