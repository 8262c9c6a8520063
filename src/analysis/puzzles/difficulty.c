// A person tries the moves that catch the eye first. So a puzzle is as hard as the number of wrong
// lines that come before a right one, and as what must be pictured along each.
#include "analysis/puzzles/difficulty.h"

#include "games/list.h"

#include <string.h>

enum {
    SCORING_APPEAL = 1 << 20, // more than any game's own
    BASE_RATING = -400,
    RATING_A_MOVE = 380,
    RATING_A_DOUBLING = 70, // of the moves that are tried before a right one
    FRACTION_BITS = 4,
};

static Themes themes_of_reason(const Game *game, const char *code) {
    Themes themes = 0;
    for (int theme = 0; code != NULL && theme < games_syllabus(game)->theme_count; theme++) {
        Span codes = span_of(games_mining(game)->theme_reasons[theme]);
        themes |= (Themes)span_has_word(codes, code) << theme;
    }
    return themes;
}

Themes puzzle_themes(const Game *game, const RatedPuzzle *rated) {
    const Ai *ai = games_ai(game);
    Position position = rated->position;
    Plan rest = rated->solution;
    Themes themes = 0;
    while (rest.line_length > 0) {
        Reasons reasons = {0};
        ai->give_reasons(&position, &rest, &reasons);
        for (int i = 0; i < reasons.count; i++) {
            themes |= themes_of_reason(game, reasons.list[i].code);
        }
        themes |= themes_of_reason(game, ai->find_technique(&position, &rest).code);
        Plan move = {.line_length = 1, .line = {rest.line[0]}};
        themes |= themes_of_reason(game, ai->give_idea(&position, &move).code);
        game->rules->apply(&position, rest.line[0], NULL);
        memmove(rest.line, rest.line + 1, (size_t)--rest.line_length * sizeof(Move));
    }
    Themes special = themes & ~games_mining(game)->plain_themes;
    return special != 0 ? special : themes;
}

// The wrong moves from a point, against the right one that has the most appeal.
typedef struct {
    int before;
    int level;
} Decoys;

static Decoys count_decoys(const Game *game, const RatedPuzzle *rated, const Waypoint *point) {
    Goal goal = goal_unpack(game, &rated->goal);
    MoveList list;
    game->rules->list_moves(&point->position, MOVES_ALL, &list);
    int64_t wrong[MAX_MOVES];
    int wrong_count = 0;
    int64_t right = INT64_MIN;
    for (int i = 0; i < list.count; i++) {
        Waypoint next;
        waypoint_advance(game, &goal, point, list.moves[i], &next);
        int64_t points = next.position.score - point->position.score;
        int64_t appeal = points > 0 ? SCORING_APPEAL + points
                                    : games_mining(game)->appeal(&point->position, list.moves[i],
                                                                 &next.position);
        if (!rated_puzzle_is_on_way(game, rated, &next)) {
            wrong[wrong_count++] = appeal;
        } else if (appeal > right) {
            right = appeal;
        }
    }
    Decoys decoys = {0};
    for (int i = 0; i < wrong_count; i++) {
        decoys.before += wrong[i] > right;
        decoys.level += wrong[i] == right;
    }
    return decoys;
}

bool puzzle_is_obvious(const Game *game, const RatedPuzzle *rated) {
    return count_decoys(game, rated, &(Waypoint){.position = rated->position}).before == 0;
}

// The logarithm to base 2, in straight lines between the powers, and in sixteenths.
static int doublings(int number) {
    ASSERT(number > 0);
    int whole = max_int(bit_length((uint64_t)number) - 1, 0);
    return (whole - 1) * (1 << FRACTION_BITS) + (number << FRACTION_BITS >> whole);
}

int puzzle_rating(const Game *game, const RatedPuzzle *rated) {
    Goal goal = goal_unpack(game, &rated->goal);
    const Plan *solution = &rated->solution;
    Waypoint point = {.position = rated->position};
    int rating = BASE_RATING + games_mining(game)->burden(&rated->position, solution);
    for (int i = 0; i < solution->line_length; i++) {
        Decoys decoys = count_decoys(game, rated, &point);
        int tries = 1 + decoys.before + decoys.level / 2;
        rating += RATING_A_MOVE + (RATING_A_DOUBLING * doublings(tries) >> FRACTION_BITS);
        waypoint_advance(game, &goal, &point, solution->line[i], &point);
    }
    return clamp_int(rating, LEAST_RATING, MOST_RATING);
}
