#include "support/matches.h"

#include "games/blocks/game.h"
#include "games/stones/game.h"
#include "support/testing.h"
#include "tools/duel.h"

enum {
    MOVE_MS = 900,
};

const Game *const VERSUS_GAMES[] = {&STONES, &BLOCKS, NULL};

static MatchLog match_between(const Game *game, Contestant left, Contestant right, uint64_t seed,
                              int wins) {
    MatchLog log;
    match_log_open(&log, &(MatchSetup){game, seed, wins, .contestants = {left, right}});
    return log;
}

MatchLog match_between_people(const Game *game, uint64_t seed, int wins) {
    Contestant person = contestant_new(game, CONTESTANT_PERSON, 0);
    return match_between(game, person, person, seed, wins);
}

MatchLog match_played(const Game *game, int left, int right, uint64_t seed, int wins) {
    MatchLog log = match_between(game, contestant_new(game, CONTESTANT_RIVAL, left),
                                 contestant_new(game, CONTESTANT_RIVAL, right), seed, wins);
    for (;;) {
        assert_true(duel_play_round(&log, &(DuelOptions){.move_ms = MOVE_MS}));
        if (match_log_is_over(&log)) {
            return log;
        }
        match_log_next_round(&log);
    }
}

Text match_text(const MatchLog *log) {
    Text text = {0};
    match_file_write(log, &text);
    return text;
}
