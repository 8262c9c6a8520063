#include "tools/duel.h"

#include "analysis/coach.h"

#include <math.h>

static bool give_move(Bot *bot, MatchLog *log, const DuelOptions *options, Coach *coach) {
    RivalView view;
    bot_look(bot, log, &view);
    Move move = 0;
    if (view.level > 0 && !coach_choose(coach, &view, &move)) {
        return false;
    }
    if (view.level > 0 || options->choose(options->context, bot->side, &view, &move)) {
        bot_take_move(bot, log, move);
    } else {
        match_log_forfeit(log, bot->side);
    }
    return true;
}

bool duel_play_round(MatchLog *log, const DuelOptions *options) {
    Coach *coach = coach_new(log->setup.game);
    Bot bots[SIDE_COUNT] = {bot_new(log, SIDE_LEFT, options->move_ms),
                            bot_new(log, SIDE_RIGHT, options->move_ms)};
    bool ok = coach != NULL;
    while (ok && !match_is_over(&log->match)) {
        for (Side side = 0; side < SIDE_COUNT && ok; side++) {
            ok = !bot_needs_move(&bots[side], log) || give_move(&bots[side], log, options, coach);
        }
        bots_play_until_needed(bots, SIDE_COUNT, log, NEVER);
    }
    coach_free(coach);
    return ok;
}

// E. B. Wilson, "Probable inference, the law of succession, and statistical inference", 1927.
WinRate win_rate(int64_t wins, int64_t draws, int64_t rounds) {
    ASSERT(rounds > 0 && wins + draws <= rounds);
    const double z = 1.96;
    double n = (double)rounds;
    double share = ((double)wins + (double)draws / 2) / n;
    double centre = share + z * z / (2 * n);
    double spread = z * sqrt(share * (1 - share) / n + z * z / (4 * n * n));
    double scale = 1 + z * z / n;
    return (WinRate){share, fmax((centre - spread) / scale, 0), fmin((centre + spread) / scale, 1)};
}
