#include "analysis/odds.h"

#include "base/json.h"
#include "games/list.h"

enum {
    WHOLE = 10000,
    // A prime, larger than any number of deals has as a factor, so that its steps visit every deal.
    STRIDE = 1000003,
};

struct OddsCounter {
    const Specialist *specialist;
    Position position;
    Odds odds;
    max_align_t memory[];
};

bool odds_pose(const Game *game, const Position *position, OddsQuestion *question, Error *error) {
    const Specialist *specialist = games_specialist(game);
    return specialist != NULL ? specialist->pose(position, question, error)
                              : refuse(error, 0, "%s has no perfect clears to count", game->name);
}

OddsCounter *odds_counter_new(const Game *game, const Position *position, OddsQuestion question) {
    const Specialist *specialist = games_specialist(game);
    OddsCounter *counter = calloc(1, sizeof *counter + specialist->memory_bytes);
    if (counter != NULL) {
        counter->specialist = specialist;
        counter->position = *position;
        counter->odds.question = question;
    }
    return counter;
}

const Odds *odds_count_on(OddsCounter *counter) {
    Odds *odds = &counter->odds;
    // Each piece more makes a deal about twice the work.
    int64_t end = odds->tried + max_int(4096 >> min_int(odds->question.pieces, 12), 1);
    for (; odds->tried < end && !odds_are_final(odds); odds->tried++) {
        Name pieces;
        int64_t deal = odds->tried * STRIDE % odds->question.deals;
        if (counter->specialist->clears(counter->memory, &counter->position, &odds->question, deal,
                                        &pieces)) {
            odds->cleared++;
        } else if (odds_miss_count(odds) < SHOWN_MISSES) {
            odds->misses[odds_miss_count(odds)] = pieces;
        }
    }
    return odds;
}

int odds_miss_count(const Odds *odds) {
    int64_t misses = odds->tried - odds->cleared;
    return misses < SHOWN_MISSES ? (int)misses : SHOWN_MISSES;
}

int odds_share(const Odds *odds) {
    if (odds->cleared == 0 || odds->cleared == odds->tried) {
        return odds->cleared > 0 ? WHOLE : 0;
    }
    return clamp_int((int)((odds->cleared * WHOLE + odds->tried / 2) / odds->tried), 1, WHOLE - 1);
}

void odds_write_json(const Odds *odds, Text *out) {
    json_put_number(out, "lines", odds->question.lines);
    json_put_number(out, "pieces", odds->question.pieces);
    json_put_number(out, "deals", odds->question.deals);
    json_put_number(out, "tried", odds->tried);
    json_put_number(out, "cleared", odds->cleared);
    json_open_array(out, "misses");
    for (int i = 0; i < odds_miss_count(odds); i++) {
        json_put_string(out, NULL, odds->misses[i].text);
    }
    json_close_array(out);
}
