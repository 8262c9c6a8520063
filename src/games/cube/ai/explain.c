#include "games/cube/ai/explain.h"

#include "games/cube/ai/move_facts.h"
#include "games/cube/ai/search.h"
#include "games/cube/ai/technique.h"

enum {
    // Below 16, it matters little where a tile stands.
    LEAST_NOTABLE_POWER = 4,
    PERCENT = 100,
};

// The sentences for a difference in one feature between two moves.
typedef struct {
    const char *fault; // {0} is the played move's feature, {1} the better move's, {2} the cost
    const char *idea;  // {0} is that of the best move
    int weight;        // the worth of one unit, for choosing the largest difference
    bool is_tile;      // then the weight multiplies the square of the power
} FeatureWords;

static const FeatureWords WORDS[FEATURE_COUNT] = {
    [FEATURE_GOAL] = {"fault_goal", "idea_goal", 10000, false},
    [FEATURE_RISK] = {"fault_risk", "idea_risk", -100, false},
    [FEATURE_CORNER] = {"fault_corner", "idea_corner", 250, false},
    [FEATURE_MADE] = {"fault_made", "idea_made", 3, true},
    [FEATURE_FREE] = {"fault_free", "idea_merges", 40, false},
    [FEATURE_PAIR] = {"fault_pair", "idea_pair", 3, true},
    [FEATURE_READY] = {"fault_ready", "idea_ready", 25, false},
    [FEATURE_CHANCES] = {"fault_chances", "idea_ready", 15, false},
    [FEATURE_WEDGE] = {"fault_wedge", "idea_wedge", -2, true},
    [FEATURE_STRANDED] = {"fault_stranded", "idea_stranded", -2, true},
    [FEATURE_DISORDER] = {"fault_disorder", "idea_disorder", -8, false},
};

static int64_t tile_of(int power) {
    return power == 0 ? 0 : (int64_t)1 << power;
}

static int64_t shown(const CubeMoveFacts *facts, Feature feature) {
    return WORDS[feature].is_tile ? tile_of(facts->features[feature]) : facts->features[feature];
}

// The weighted gain of `better` over `other` in one feature, or 0 if there is none or it is
// irrelevant.
static int advantage(const CubeMoveFacts *better, const CubeMoveFacts *other, Feature feature) {
    int mine = better->features[feature];
    int theirs = other->features[feature];
    // Lining up a pair is no better than merging it.
    bool is_irrelevant = (feature == FEATURE_PAIR && other->features[FEATURE_MADE] > mine) ||
                         (feature == FEATURE_CORNER && better->top < LEAST_NOTABLE_POWER);
    int difference = WORDS[feature].is_tile ? mine * mine - theirs * theirs : mine - theirs;
    return is_irrelevant ? 0 : max_int(WORDS[feature].weight * difference, 0);
}

// The feature in which `better` gains most on the others, or FEATURE_COUNT if it gains in none.
static Feature largest_advantage(const Position *position, const CubeMoveFacts *better,
                                 const CubeMoveFacts *others, int count) {
    Feature largest = FEATURE_COUNT;
    int most = 0;
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            sum += others[i].is_legal ? advantage(better, &others[i], feature) : 0;
        }
        // In a cube, players who keep a corner win less often than those who only merge well.
        bool helps = feature != FEATURE_CORNER || cube_is_flat(cube_mode(position));
        if (helps && sum > most) {
            most = sum;
            largest = feature;
        }
    }
    return largest;
}

// As a share of the better plan's value.
static int64_t percent_lost(const Plan *played, const Plan *better) {
    if (played->value <= 0 || better->value <= 0) {
        return PERCENT;
    }
    return (PERCENT * (better->value - played->value) + better->value / 2) / better->value;
}

Reason cube_find_fault(const Position *position, const Plan *played, const Plan *better) {
    CubeMoveFacts worse = cube_move_facts(position, played->line[0]);
    CubeMoveFacts best = cube_move_facts(position, better->line[0]);
    int64_t cost = percent_lost(played, better);
    Feature feature = largest_advantage(position, &best, &worse, 1);
    if (feature == FEATURE_COUNT) {
        return (Reason){"fault_later", {cost}};
    }
    // "Merges nothing" is clearer than a count of free cells.
    feature = feature == FEATURE_FREE && worse.merges == 0 ? FEATURE_MADE : feature;
    return (Reason){WORDS[feature].fault, {shown(&worse, feature), shown(&best, feature), cost}};
}

Reason cube_give_idea(const Position *position, const Plan *best) {
    CubeMoveFacts by_move[CUBE_MOVES];
    int legal = 0;
    int fatal = 0;
    KEEP_ROLLED
    for (Move move = 0; move < CUBE_MOVES; move++) {
        by_move[move] = cube_move_facts(position, move);
        legal += by_move[move].is_legal;
        fatal += by_move[move].features[FEATURE_RISK] == PERCENT;
    }
    const CubeMoveFacts *chosen = &by_move[best->line[0]];
    Feature feature = largest_advantage(position, chosen, by_move, CUBE_MOVES);
    if (best->value < SAFE_VALUE / 2 && feature != FEATURE_GOAL) {
        return (Reason){.code = fatal == legal ? "idea_lost" : "idea_danger"};
    }
    if (feature == FEATURE_COUNT) {
        return (Reason){.code = legal == 1 ? "idea_forced" : "idea_later"};
    }
    // Merging the largest tiles matters more than any feature of shape.
    if (feature > FEATURE_FREE && chosen->features[FEATURE_MADE] == chosen->top) {
        feature = FEATURE_MADE;
    }
    // Merges are easier to look for than the cells that they free.
    if (feature == FEATURE_FREE && chosen->merges > 1) {
        return (Reason){WORDS[feature].idea, {chosen->merges}};
    }
    feature = feature == FEATURE_FREE ? FEATURE_MADE : feature;
    return (Reason){WORDS[feature].idea, {shown(chosen, feature)}};
}

static void add_merges(const CubeMoveFacts *facts, Reasons *reasons) {
    int64_t made = shown(facts, FEATURE_MADE);
    if (facts->features[FEATURE_GOAL]) {
        reasons_add(reasons, (Reason){"goal", {made}});
    } else if (facts->merges > 1) {
        reasons_add(reasons, (Reason){"merges", {made, facts->merges}});
    } else if (facts->merges == 1) {
        reasons_add(reasons, (Reason){"merge", {made}});
    }
}

static void add_corner(const Position *position, const CubeMoveFacts *facts, Reasons *reasons) {
    bool held = cube_holds_corner(position);
    const char *code = held ? "corner_lost" : NULL;
    if (facts->features[FEATURE_CORNER]) {
        code = held ? "corner_kept" : "corner_won";
    }
    if (code != NULL && facts->top >= LEAST_NOTABLE_POWER) {
        reasons_add(reasons, (Reason){code, {tile_of(facts->top)}});
    }
}

void cube_give_reasons(const Position *position, const Plan *plan, Reasons *reasons) {
    CubeMoveFacts facts = cube_move_facts(position, plan->line[0]);
    if (facts.features[FEATURE_RISK] > 0) {
        reasons_add(reasons, (Reason){"risk", {facts.features[FEATURE_RISK]}});
    }
    Reason technique = cube_find_technique(position, plan);
    if (technique.code != NULL) {
        reasons_add(reasons, technique);
    }
    add_merges(&facts, reasons);
    add_corner(position, &facts, reasons);
    if (facts.features[FEATURE_PAIR] > 0 && technique.code == NULL) {
        reasons_add(reasons, (Reason){"pair", {shown(&facts, FEATURE_PAIR)}});
    }
    int cells = cube_cell_count(cube_mode(position));
    reasons_add(reasons, (Reason){"free", {facts.features[FEATURE_FREE], cells}});
}
