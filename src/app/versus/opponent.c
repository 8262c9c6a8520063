#include "app/versus/opponent.h"

static const Contestant *contestant_of(const MatchController *match) {
    return &match_controller_log(match)->setup.contestants[SIDE_RIGHT];
}

int opponent_bots(const MatchController *match) {
    return contestant_of(match)->kind != CONTESTANT_PERSON;
}

void opponent_begin_round(MatchController *match) {
    match->opponent.bot = bot_new(match_controller_log(match), SIDE_RIGHT, 0);
}

bool match_controller_wants_move(const MatchController *match, RivalView *view) {
    const MatchLog *log = match_controller_log(match);
    bool wants = opponent_bots(match) > 0 && match->stage <= STAGE_ROUND && !match->paused &&
                 bot_needs_move(&match->opponent.bot, log);
    if (wants) {
        bot_look(&match->opponent.bot, log, view);
    }
    return wants;
}

// A search is never cancelled, since that would cost the host its worker.
bool opponent_think(MatchController *match, AnswerHandler *handler) {
    Opponent *opponent = &match->opponent;
    RivalView view;
    if (contestant_of(match)->kind != CONTESTANT_RIVAL || search_is_running(&opponent->search) ||
        !match_controller_wants_move(match, &view)) {
        return true;
    }
    opponent->asked_luck = view.luck;
    Job *job = job_choose(match_controller_log(match)->setup.game, &view);
    return search_start(match->app, &opponent->search, job, handler, match);
}

void opponent_take_move(MatchController *match, uint64_t luck, Move move) {
    const MatchLog *log = match_controller_log(match);
    Bot *bot = &match->opponent.bot;
    if (bot_needs_move(bot, log) && bot_luck(bot, log) == luck &&
        game_allows(log->setup.game, &log->match.runs[SIDE_RIGHT].play.position, move)) {
        bot_take_move(bot, log, move);
    }
}
