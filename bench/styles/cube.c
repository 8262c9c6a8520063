// Habits of people who play 2048, from mashing two keys to planning two slides.
#include "games/cube/ai/move_facts.h"
#include "games/cube/game.h"
#include "styles.h"

enum {
    TIE_BREAKS = 8, // the worth of a move is multiplied by this, and chance is added
    GRAVE_RISK = 50,
    LARGE_POWER = 9,
    CROWDED_CELLS = 4,
};

// How much a player likes a move. More is better.
typedef int Taste(const Position *seen, Move move, const CubeMoveFacts *facts);

static Move favourite(const Position *seen, Random *random, Taste *taste) {
    Move best = 0;
    int most = INT32_MIN;
    for (Move move = 0; move < CUBE_MOVES; move++) {
        CubeMoveFacts facts = cube_move_facts(seen, move);
        if (facts.is_legal) {
            int liking = TIE_BREAKS * taste(seen, move, &facts) + random_below(random, TIE_BREAKS);
            best = liking > most ? move : best;
            most = max_int(most, liking);
        }
    }
    return best;
}

// Rocks to and fro along one axis for as long as that moves anything.
static int rocking(const Position *seen, Move move, const CubeMoveFacts *facts) {
    (void)seen;
    (void)facts;
    return -(int)move_axis(move);
}

// Mashes the keys toward one corner, and uses the others only when stuck.
static int mashing(const Position *seen, Move move, const CubeMoveFacts *facts) {
    (void)seen;
    (void)facts;
    return !move_is_forward(move);
}

// Goes round the keys without looking.
static int swirling(const Position *seen, Move move, const CubeMoveFacts *facts) {
    (void)facts;
    int axes = cube_is_flat(cube_mode(seen)) ? 2 : AXIS_COUNT;
    int place = (int)move_axis(move) + axes * move_is_forward(move);
    return -((place + 2 * axes - seen->moves % (2 * axes)) % (2 * axes));
}

static int most_merges(const Position *seen, Move move, const CubeMoveFacts *facts) {
    (void)seen;
    (void)move;
    return facts->merges;
}

static int two_slides(const Position *seen, Move move, const CubeMoveFacts *facts) {
    (void)seen;
    (void)move;
    const int *features = facts->features;
    return 10 * facts->merges + 8 * features[FEATURE_READY] - features[FEATURE_RISK];
}

// Plans two slides, but never gives up a corner for them.
static int corner_first(const Position *seen, Move move, const CubeMoveFacts *facts) {
    return 100 * facts->features[FEATURE_CORNER] + two_slides(seen, move, facts);
}

// Mashes until the board is nearly full, and only then begins to think.
static int late_thinking(const Position *seen, Move move, const CubeMoveFacts *facts) {
    bool is_crowded = count_bits(cube_empty_cells(seen)) <= cube_mode(seen)->new_tiles;
    return is_crowded ? two_slides(seen, move, facts) : mashing(seen, move, facts);
}

// Plans two slides, but has been told never to press up.
static int never_up(const Position *seen, Move move, const CubeMoveFacts *facts) {
    return two_slides(seen, move, facts) - 100 * (move == cube_move(AXIS_Y, true));
}

// Plans two slides, lines up the large tiles, and keeps lines in order.
static int tidy_planning(const Position *seen, Move move, const CubeMoveFacts *facts) {
    const int *features = facts->features;
    int corner = cube_is_flat(cube_mode(seen)) ? 30 * features[FEATURE_CORNER] : 0;
    return two_slides(seen, move, facts) + corner + 2 * features[FEATURE_MADE] +
           2 * features[FEATURE_PAIR] - 2 * features[FEATURE_WEDGE] - features[FEATURE_DISORDER];
}

#define STYLE_OF(taste)                                                                            \
    static Move play_##taste(const Position *seen, Random *random) {                               \
        return favourite(seen, random, taste);                                                     \
    }

STYLE_OF(rocking)
STYLE_OF(mashing)
STYLE_OF(swirling)
STYLE_OF(most_merges)
STYLE_OF(corner_first)
STYLE_OF(late_thinking)
STYLE_OF(never_up)
STYLE_OF(two_slides)
STYLE_OF(tidy_planning)

static int64_t result(const Position *end) {
    return end->score;
}

// The plainest blunder: an even chance or worse of losing at once, where another move has no risk
// and leaves a merge to follow.
static bool plant_gamble(const CubeMoveFacts *by_move, Move *move) {
    bool has_gamble = false;
    bool has_way_out = false;
    for (Move each = 0; each < CUBE_MOVES; each++) {
        const int *features = by_move[each].features;
        has_way_out |= features[FEATURE_READY] > 0 && features[FEATURE_RISK] == 0;
        if (features[FEATURE_RISK] >= GRAVE_RISK) {
            has_gamble = true;
            *move = each;
        }
    }
    return has_gamble && has_way_out;
}

// In a cube, a move that merges nothing, lines up next to nothing and lets the next tiles fill the
// board, where another makes room for a whole deal and more.
static bool plant_choke(const Position *seen, const CubeMoveFacts *by_move, Move *move) {
    int deal = cube_mode(seen)->new_tiles;
    for (Move each = 0; each < CUBE_MOVES; each++) {
        const CubeMoveFacts *facts = &by_move[each];
        int free = facts->features[FEATURE_FREE];
        if (facts->is_legal && facts->merges == 0 && free <= deal &&
            cube_most_room(seen) > free + deal && 2 * facts->features[FEATURE_READY] <= deal) {
            *move = each;
            return true;
        }
    }
    return false;
}

// On a crowded flat board, a move that merges nothing and pulls a large tile out of its corner.
static bool plant_uprooting(const Position *seen, const CubeMoveFacts *by_move, Move *move) {
    bool can_stay = false;
    bool can_leave = false;
    for (Move each = 0; each < CUBE_MOVES; each++) {
        const CubeMoveFacts *facts = &by_move[each];
        can_stay |= facts->features[FEATURE_CORNER] != 0;
        if (facts->top >= LARGE_POWER && facts->merges == 0 && !facts->features[FEATURE_CORNER] &&
            facts->features[FEATURE_FREE] <= CROWDED_CELLS) {
            can_leave = true;
            *move = each;
        }
    }
    return cube_holds_corner(seen) && can_stay && can_leave;
}

static bool plant_blunder(const Position *seen, Move *move) {
    CubeMoveFacts by_move[CUBE_MOVES];
    for (Move each = 0; each < CUBE_MOVES; each++) {
        by_move[each] = cube_move_facts(seen, each);
    }
    if (plant_gamble(by_move, move)) {
        return true;
    }
    return cube_is_flat(cube_mode(seen)) ? plant_uprooting(seen, by_move, move)
                                         : plant_choke(seen, by_move, move);
}

static const Style STYLES[] = {
    {"rocking", play_rocking},
    {"mashing", play_mashing},
    {"swirling", play_swirling},
    {"most merges", play_most_merges},
    {"corner first", play_corner_first},
    {"late thinking", play_late_thinking},
    {"never up", play_never_up},
    {"two slides", play_two_slides},
    {"tidy planning", play_tidy_planning},
};

const Styles CUBE_STYLES = {STYLES, COUNT_OF(STYLES), result, plant_blunder};
