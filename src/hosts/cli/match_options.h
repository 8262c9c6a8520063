// The options that `tsubu match` and `tsubu play` share. Each complains if it fails.
#pragma once

#include "hosts/cli/command.h"
#include "platform/tbp/client.h"

// The first operand, which must be a game for two.
bool options_read_versus_game(const Call *call, const Game **game);
// The bot's command is null unless the option names an outside one.
bool options_read_contestant(const Call *call, Option option, const Game *game,
                             Contestant *contestant, TbpOptions *bot);
