#include "app/training/rating.h"

#include "analysis/puzzles/rated_puzzle.h"
#include "games/list.h"

#include <math.h>

enum {
    FIRST_RATING = 750,
    PUZZLE_DEVIATION = 100, // their ratings come from a formula
    SETTLED_DEVIATION = 110,
    // A handicap moves as an Elo rating does, by less as its puzzles add up.
    HANDICAP_PULL = 1500,
    HANDICAP_PRIOR = 10, // puzzles
    LEAST_HANDICAP_STEP = 36,
};

Rating rating_at_first(void) {
    return (Rating){.glicko = glicko_new(FIRST_RATING)};
}

static void centre_handicaps(Rating *rating, int theme_count) {
    double sum = 0;
    for (int theme = 0; theme < theme_count; theme++) {
        sum += rating->themes[theme].handicap;
    }
    for (int theme = 0; theme < theme_count; theme++) {
        rating->themes[theme].handicap -= sum / theme_count;
    }
}

void rating_add(Rating *rating, const TrainingEvent *puzzle) {
    Themes themes = training_event_themes(puzzle);
    bool is_solved = puzzle->puzzle.is_solved != 0;
    GlickoGames played = {(double)min_millis(puzzle->puzzle.rating, MOST_RATING), PUZZLE_DEVIATION,
                          is_solved, !is_solved};
    for (Themes rest = themes; rest != 0; rest &= rest - 1) {
        played.rating += rating->themes[lowest_bit(rest)].handicap / count_bits(themes);
    }
    double shortfall = glicko_expected(rating->glicko, played) - is_solved;
    // Until the rating has settled, a surprise says little of the theme.
    bool moves_handicaps = !rating_is_provisional(rating);
    for (Themes rest = themes; rest != 0; rest &= rest - 1) {
        ThemeRecord *record = &rating->themes[lowest_bit(rest)];
        int step = max_int(HANDICAP_PULL / (record->tries + HANDICAP_PRIOR), LEAST_HANDICAP_STEP);
        record->handicap += moves_handicaps ? step * shortfall : 0;
        record->tries++;
        record->solved += is_solved;
    }
    centre_handicaps(rating, games_syllabus(puzzle->game)->theme_count);
    rating->glicko = glicko_update(rating->glicko, &played, 1);
    rating->glicko.rating = fmax(rating->glicko.rating, LEAST_RATING);
    rating->puzzles++;
}

int rating_rounded(const Rating *rating) {
    return rating_in_theme(rating, NO_THEME);
}

int rating_in_theme(const Rating *rating, int theme) {
    double handicap = theme != NO_THEME ? rating->themes[theme].handicap : 0;
    return (int)(rating->glicko.rating - handicap + 0.5);
}

bool rating_is_provisional(const Rating *rating) {
    return rating->glicko.deviation > (double)SETTLED_DEVIATION;
}
