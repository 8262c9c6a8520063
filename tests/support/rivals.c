#include "support/rivals.h"

#include "analysis/coach.h"
#include "support/testing.h"
#include "tools/duel.h"

enum {
    NEWCOMER_MOVE_MS = 3500,
};

RivalView rival_view(const Game *game, int level, const Position *position) {
    RivalView view = {.level = level, .position = position_as_seen(game, position)};
    view.threat = (Threat){.rival = view.position, .move_ms = SECOND_MS};
    game->rules->list_moves(position, MOVES_ALL, &view.offered);
    return view;
}

Move rival_choice(const Game *game, const RivalView *view, CpuLevel cpu) {
    Coach *coach = coach_new(game);
    coach->cpu = cpu;
    Move move = 0;
    assert_true(coach_choose(coach, view, &move));
    coach_free(coach);
    return move;
}

static void open_round(const Game *game, MatchLog *log, int seed, int left, int right) {
    MatchSetup setup = {game, (uint64_t)seed, .wins = 1};
    setup.contestants[SIDE_LEFT] =
        contestant_new(game, left > 0 ? CONTESTANT_RIVAL : CONTESTANT_PROGRAM, left);
    setup.contestants[SIDE_RIGHT] = contestant_new(game, CONTESTANT_RIVAL, right);
    match_log_open(log, &setup);
}

MatchLog round_against_level_below(const Game *game, int level, int seed) {
    MatchLog log;
    open_round(game, &log, seed, level, level - 1);
    assert_true(duel_play_round(&log, &(DuelOptions){0}));
    return log;
}

static bool newcomer_wins(const Game *game, Coach *coach, Move (*choose)(const RivalView *view),
                          int seed) {
    MatchLog log;
    open_round(game, &log, seed, 0, 1);
    Bot bots[SIDE_COUNT] = {bot_new(&log, SIDE_LEFT, NEWCOMER_MOVE_MS),
                            bot_new(&log, SIDE_RIGHT, 0)};
    while (!match_is_over(&log.match)) {
        for (Bot *bot = bots; bot < bots + SIDE_COUNT; bot++) {
            if (bot_needs_move(bot, &log)) {
                RivalView view;
                bot_look(bot, &log, &view);
                Move move = choose(&view);
                assert_true(view.level == 0 || coach_choose(coach, &view, &move));
                bot_take_move(bot, &log, move);
            }
        }
        bots_play_until_needed(bots, SIDE_COUNT, &log, NEVER);
    }
    bool wins = match_log_winner(&log) == SIDE_LEFT;
    match_log_close(&log);
    return wins;
}

int wins_of_newcomer(const Game *game, Move (*choose)(const RivalView *view), int rounds) {
    Coach *coach = coach_new(game);
    int wins = 0;
    for (int seed = 1; seed <= rounds; seed++) {
        wins += newcomer_wins(game, coach, choose, seed);
    }
    coach_free(coach);
    return wins;
}
