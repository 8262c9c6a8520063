#include "hosts/cli/outside_bot.h"

#include "games/list.h"
#include "hosts/cli/options.h"
#include "hosts/cli/output.h"
#include "platform/environment.h"
#include "platform/words.h"

#include <inttypes.h>

bool outside_bot_read(const Call *call, Option option, const Game *game, TbpOptions *bot) {
    const char *player = call->options[option];
    uint64_t thinking_ms = TBP_USUAL_THINKING_MS;
    bool ok = options_read_number(call, OPTION_THINK, 0, MINUTE_MS, &thinking_ms);
    *bot = (TbpOptions){.command = player != NULL ? tbp_command_in(player) : NULL,
                        .thinking_ms = (Millis)thinking_ms};
    if (bot->command != NULL && game != TBP_GAME->game) {
        complain("a tbp: bot plays only %s", TBP_GAME->game->name);
        return false;
    }
    return ok;
}

void outside_bot_complain(uint64_t seed, const char *player, const Error *fault) {
    complain("seed %" PRIu64 ": %s forfeits: %s", seed, player,
             say_error(environment_language(), fault).text);
}
