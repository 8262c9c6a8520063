// Players that the command line names as tbp:COMMAND.
#pragma once

#include "hosts/cli/command.h"
#include "platform/tbp/client.h"

// Reads the option and --think. The command is null if the option names no such player. Complains
// and returns false if it names one that cannot play the game.
bool outside_bot_read(const Call *call, Option option, const Game *game, TbpOptions *bot);

// Tells standard error why the player forfeited the game of this seed.
void outside_bot_complain(uint64_t seed, const char *player, const Error *fault);
