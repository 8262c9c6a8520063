// A match played for real: against a computer rival, an outside bot, or someone on the same screen.
// An event at either seat moves the whole match on.
#pragma once

#include "app/profile/saved_game.h"
#include "app/versus/match_request.h"
#include "app/versus/table.h"
#include "sim/bot.h"

// The right side, if it is no person.
typedef struct {
    Bot bot;
    Search search;
    uint64_t asked_luck; // tells which piece the search is about
    bool has_failed;     // the last search
} Opponent;

typedef struct {
    Table table;
    App *app;
    MatchRequest request; // for the matches to come
    SavedGame saved;
    MatchStage stage;
    bool paused;
    Millis now;
    Millis stage_ms; // how long the stage after a round has lasted
    Opponent opponent;
    int serial; // rises whenever another match is on the boards
    Millis saved_at;
    bool has_past_game;
    PastGame past_game; // the match as the history has it, once it has ended
} MatchController;

// Takes up a match in progress, or else sets up a new one. `save` is the id of one, or null for the
// latest that fits the request. False if memory runs out. It must stay where it is while open.
bool match_controller_open(MatchController *match, App *app, const MatchRequest *request,
                           const char *save, Millis now);
void match_controller_close(MatchController *match, Millis now);

// Starts, resumes, skips to the next round or has a rematch: whichever gets play going.
void match_controller_proceed(MatchController *match, Millis now);
// Starts a new match. One that is under way goes to the history unfinished.
void match_controller_restart(MatchController *match, Millis now);

// Just after the end, a key that was meant for the last move must not answer the result card.
bool match_controller_guards_result(const MatchController *match);

// For a host that runs an outside bot. True if the bot should think about `view` now; it stays so
// until it is given a move, or the piece locks by itself.
bool match_controller_wants_move(const MatchController *match, RivalView *view);
// One for an earlier piece than the one in hand is dropped. `view` is that which it was chosen
// from.
void match_controller_take_move(MatchController *match, const RivalView *view, Move move,
                                Millis now);
// The bot has failed, and gives up the round.
void match_controller_forfeit(MatchController *match, Millis now);

static inline MatchLog *match_controller_log(const MatchController *match) {
    return match->saved.match;
}
