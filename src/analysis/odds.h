// The chance of a perfect clear: the share of all the deals that could come with which some order
// of moves makes one. As in solution-finder, the whole deal is taken to be known.
#pragma once

#include "engine/specialist.h"

enum {
    SHOWN_MISSES = 8,
};

typedef struct {
    OddsQuestion question;
    int64_t tried; // until that is all the deals, they are an even sample
    int64_t cleared;
    Name misses[SHOWN_MISSES]; // the first deals that failed
} Odds;

// Refuses a game or a position that has no such chance.
bool odds_pose(const Game *game, const Position *position, OddsQuestion *question, Error *error);

typedef struct OddsCounter OddsCounter;

// For a question that has been posed. Null if memory runs out. Give it to free() afterwards.
OddsCounter *odds_counter_new(const Game *game, const Position *position, OddsQuestion question);
// Tries a few more deals. The answer lasts as long as the counter.
const Odds *odds_count_on(OddsCounter *counter);

static inline bool odds_are_final(const Odds *odds) {
    return odds->tried == odds->question.deals;
}

int odds_miss_count(const Odds *odds);
// In hundredths of a per cent. Only a certainty is rounded to 0 or 10,000.
int odds_share(const Odds *odds);

// Writes lines, pieces, deals, tried, cleared and misses as fields of the JSON object that is open
// in `out`.
void odds_write_json(const Odds *odds, Text *out);
