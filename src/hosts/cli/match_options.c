#include "hosts/cli/match_options.h"

#include "games/list.h"
#include "hosts/cli/options.h"
#include "hosts/cli/output.h"
#include "hosts/cli/outside_bot.h"

bool options_read_versus_game(const Call *call, const Game **game) {
    Error error;
    bool ok = games_find(span_of(call->operands[0]), game, &error) &&
              ((*game)->versus != NULL || refuse(&error, 0, "%s is a game for one", (*game)->name));
    if (!ok) {
        complain_of_error(NULL, &error);
    }
    return ok;
}

bool options_read_contestant(const Call *call, Option option, const Game *game,
                             Contestant *contestant, TbpOptions *bot) {
    const char *name = call->options[option];
    if (!outside_bot_read(call, option, game, bot)) {
        return false;
    }
    if (bot->command != NULL) {
        *contestant = contestant_new(game, CONTESTANT_PROGRAM, 0);
        return true;
    }
    if (name == NULL || !contestant_read(game, span_of(name), contestant) ||
        contestant->kind != CONTESTANT_RIVAL) {
        complain("--%s needs a player: level:1 to level:%d, or tbp:COMMAND", option_name(option),
                 RIVAL_LEVELS);
        return false;
    }
    return true;
}
