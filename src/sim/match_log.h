// A whole match: who plays, each round's inputs, and the round that is under way.
#pragma once

#include "sim/match.h"
#include "sim/session.h"

enum {
    USUAL_WINS = 2,
    MOST_WINS = 7,
    MOST_ROUNDS = 32, // which only draws can reach; the match is then a draw too
    BETWEEN_ROUNDS_MS = 2200,
};

typedef enum {
    CONTESTANT_PERSON,
    CONTESTANT_RIVAL,   // one of the game's own
    CONTESTANT_PROGRAM, // an outside bot
} ContestantKind;

enum {
    MOST_NAME_CHARACTERS = 16,
};

// In UTF-8. See formats/player_name.h.
typedef struct {
    char text[4 * MOST_NAME_CHARACTERS + 1];
} PlayerName;

typedef struct {
    ContestantKind kind;
    int level; // of a rival, from 1
    Handling handling;
    PlayerName name; // of a person who plays online and has given one
} Contestant;

typedef struct {
    const Game *game;
    uint64_t seed; // of the first round; each later one has the next
    int wins;      // that take the match
    bool half_turns;
    bool is_online;
    Contestant contestants[SIDE_COUNT];
    Millis began_at; // in UTC; 0 for a match that no person played
} MatchSetup;

typedef struct {
    int moves;
    int attack; // made
    int taken;  // landed
} SideTotals;

typedef struct {
    Journal journals[SIDE_COUNT];
    Millis clock;
    bool is_over;
    Side winner;
    Side forfeited;
    SideTotals totals[SIDE_COUNT];
} Round;

typedef struct {
    MatchSetup setup;
    Match match; // the last round
    int round_count;
    Round rounds[MOST_ROUNDS];
} MatchLog;

// With the handling that such a player starts with. `level` is for a rival.
Contestant contestant_new(const Game *game, ContestantKind kind, int level);
// "person", "program" or "level:3".
Name contestant_name(const Contestant *contestant);
bool contestant_read(const Game *game, Span name, Contestant *contestant);

// Between two people, with half turns where the game has them.
MatchSetup match_setup_new(const Game *game, int wins);
// Whether so many rounds, all of them over, with these wins, end the match.
bool match_setup_is_decided(const MatchSetup *setup, int rounds, const int wins[SIDE_COUNT]);
// Rounds count from 0.
Setup match_setup_side(const MatchSetup *setup, int round, Side side);
void match_setup_begin(const MatchSetup *setup, int round, Match *match);

// Begins the first round.
void match_log_open(MatchLog *log, const MatchSetup *setup);
void match_log_close(MatchLog *log);

void match_log_advance(MatchLog *log, Millis until);
// At the present clock. False if the input does not count, or memory runs out: an input that
// cannot be recorded is not played.
bool match_log_perform(MatchLog *log, Side side, InputKind kind, uint32_t subject, int value);
// Gives the round away.
void match_log_forfeit(MatchLog *log, Side side);
// The last round must be over, and the match not.
void match_log_next_round(MatchLog *log);

static inline const Round *match_log_round(const MatchLog *log) {
    return &log->rounds[log->round_count - 1];
}

int match_log_wins(const MatchLog *log, Side side);
// SIDE_NONE until a side has won enough rounds.
Side match_log_winner(const MatchLog *log);
bool match_log_is_over(const MatchLog *log);
// Over all rounds.
SideTotals match_log_totals(const MatchLog *log, Side side);
Millis match_log_time(const MatchLog *log);

// In hundredths.
typedef struct {
    int attack_a_minute;
    int pieces_a_second;
} MatchRates;

MatchRates match_log_rates(const MatchLog *log, Side side);

// Writes the fields "winner", "time", "left" and "right" of the JSON object that is open in `out`.
void match_log_write_json(const MatchLog *log, Text *out);
