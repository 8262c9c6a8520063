#include "app/versus/standings.h"

#include "app/profile/past_games.h"
#include "base/glicko.h"

enum {
    RIVAL_DEVIATION = 50, // their ratings come from a few hundred rounds each
};

// The nearest in rating.
static int suggest(const Rival *rivals, int rating) {
    int level = 1;
    while (level < RIVAL_LEVELS && 2 * rating > rivals[level - 1].rating + rivals[level].rating) {
        level++;
    }
    return level;
}

// A rating period has at most one round that each side won. Glicko takes a single step in a period,
// and over a whole match against a far better rival that step goes hundreds of points too far.
static Glicko rate_match(Glicko player, const Rival *rival, int wins, int losses) {
    for (int period = 0; period < max_int(wins, losses); period++) {
        GlickoGames rounds = {rival->rating, RIVAL_DEVIATION, wins > period, losses > period};
        player = glicko_update(player, &rounds, 1);
    }
    return player;
}

Standings standings_in(const PastGames *games, const Game *game) {
    const Rival *rivals = game->versus->rivals;
    Standings standings = {0};
    Glicko player = glicko_new(rivals[0].rating);
    for (size_t i = games->count; i-- > 0;) {
        const Result *result = &games->list[i].result;
        MatchScore score = result_match_score(result);
        int wins = score.wins[SIDE_LEFT];
        int losses = score.wins[SIDE_RIGHT];
        if (result->game != game || result->variant != game->versus->variant || !result->over ||
            score.level == 0 || wins == losses) {
            continue;
        }
        standings.records[score.level - 1].won += wins > losses;
        standings.records[score.level - 1].lost += wins < losses;
        standings.matches++;
        player = rate_match(player, &rivals[score.level - 1], wins, losses);
    }
    standings.rating = (int)(player.rating + 0.5);
    standings.deviation = (int)(player.deviation + 0.5);
    standings.suggested = suggest(rivals, standings.rating);
    return standings;
}

Standings standings_of(App *app, const Game *game) {
    PastGames games = past_games_list(app);
    Standings standings = standings_in(&games, game);
    free(games.list);
    return standings;
}
