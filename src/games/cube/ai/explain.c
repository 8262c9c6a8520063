#include "games/cube/ai/explain.h"

#include "games/cube/ai/move_facts.h"
#include "games/cube/ai/search.h"

enum {
    // Below 16, it matters little where a tile stands.
    LEAST_NOTABLE_POWER = 4,
    PERCENT = 100,
};

// What there is to say when two moves differ in a trait.
typedef struct {
    const char *fault; // {0} is the trait of the move played, and {1} that of the better one
    const char *idea;  // {0} is that of the best move
    int weight;        // how much one more of it helps, to choose the most telling difference
    bool is_tile;      // then the weight multiplies the square of the power
} Topic;

static const Topic TOPICS[TRAIT_COUNT] = {
    [TRAIT_GOAL] = {"fault_goal", "idea_goal", 10000, false},
    [TRAIT_RISK] = {"fault_risk", "idea_risk", -100, false},
    [TRAIT_CORNER] = {"fault_corner", "idea_corner", 250, false},
    [TRAIT_MADE] = {"fault_made", "idea_made", 3, true},
    [TRAIT_FREE] = {"fault_free", "idea_merges", 40, false},
    [TRAIT_PAIR] = {"fault_pair", "idea_pair", 3, true},
    [TRAIT_READY] = {"fault_ready", "idea_ready", 25, false},
    [TRAIT_CHANCES] = {"fault_chances", "idea_ready", 15, false},
    [TRAIT_WEDGE] = {"fault_wedge", "idea_wedge", -2, true},
    [TRAIT_STRANDED] = {"fault_stranded", "idea_stranded", -2, true},
    [TRAIT_DISORDER] = {"fault_disorder", "idea_disorder", -8, false},
};

static int64_t tile_of(int power) {
    return power == 0 ? 0 : (int64_t)1 << power;
}

static int64_t shown(const Survey *survey, Trait trait) {
    return TOPICS[trait].is_tile ? tile_of(survey->traits[trait]) : survey->traits[trait];
}

// How much `better` gains on `other` in one trait. 0 if it is no gain, or not worth a word.
static int advantage(const Survey *better, const Survey *other, Trait trait) {
    int mine = better->traits[trait];
    int theirs = other->traits[trait];
    // To line up a pair is no gain on merging it.
    bool is_idle = (trait == TRAIT_PAIR && other->traits[TRAIT_MADE] > mine) ||
                   (trait == TRAIT_CORNER && better->top < LEAST_NOTABLE_POWER);
    int difference = TOPICS[trait].is_tile ? mine * mine - theirs * theirs : mine - theirs;
    return is_idle ? 0 : max_int(TOPICS[trait].weight * difference, 0);
}

// The trait in which `better` gains most on the others, or TRAIT_COUNT if it gains in none.
static Trait most_telling(const Survey *better, const Survey *others, int count) {
    Trait telling = TRAIT_COUNT;
    int most = 0;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            sum += others[i].is_legal ? advantage(better, &others[i], trait) : 0;
        }
        if (sum > most) {
            most = sum;
            telling = trait;
        }
    }
    return telling;
}

bool cube_fault_shows(const Survey *played, const Survey *better) {
    return most_telling(better, played, 1) != TRAIT_COUNT;
}

Reason cube_find_fault(const Position *position, const Plan *played, const Plan *better) {
    Survey worse = cube_survey(position, played->line[0]);
    Survey best = cube_survey(position, better->line[0]);
    Trait trait = most_telling(&best, &worse, 1);
    if (trait == TRAIT_COUNT) {
        int gap = (int)(better->value - played->value);
        return (Reason){"fault_later", {min_int(gap / (SAFE_VALUE / PERCENT), PERCENT)}};
    }
    // That it merges nothing is plainer than a count of cells.
    trait = trait == TRAIT_FREE && worse.merges == 0 ? TRAIT_MADE : trait;
    return (Reason){TOPICS[trait].fault, {shown(&worse, trait), shown(&best, trait)}};
}

Reason cube_give_idea(const Position *position, const Plan *best) {
    Survey surveys[CUBE_MOVES];
    int legal = 0;
    int fatal = 0;
    KEEP_ROLLED
    for (Move move = 0; move < CUBE_MOVES; move++) {
        surveys[move] = cube_survey(position, move);
        legal += surveys[move].is_legal;
        fatal += surveys[move].traits[TRAIT_RISK] == PERCENT;
    }
    const Survey *chosen = &surveys[best->line[0]];
    Trait trait = most_telling(chosen, surveys, CUBE_MOVES);
    if (best->value < SAFE_VALUE / 2 && trait != TRAIT_GOAL) {
        return (Reason){.code = fatal == legal ? "idea_lost" : "idea_danger"};
    }
    if (trait == TRAIT_COUNT) {
        return (Reason){.code = legal == 1 ? "idea_forced" : "idea_later"};
    }
    // No matter of shape outweighs merging the largest tiles.
    if (trait > TRAIT_FREE && chosen->traits[TRAIT_MADE] == chosen->top) {
        trait = TRAIT_MADE;
    }
    // Merges are easier to look for than the cells that they free.
    if (trait == TRAIT_FREE && chosen->merges > 1) {
        return (Reason){TOPICS[trait].idea, {chosen->merges}};
    }
    trait = trait == TRAIT_FREE ? TRAIT_MADE : trait;
    return (Reason){TOPICS[trait].idea, {shown(chosen, trait)}};
}

static void add_merges(const Survey *survey, Reasons *reasons) {
    int64_t made = shown(survey, TRAIT_MADE);
    if (survey->traits[TRAIT_GOAL]) {
        reasons_add(reasons, (Reason){"goal", {made}});
    } else if (survey->merges > 1) {
        reasons_add(reasons, (Reason){"merges", {made, survey->merges}});
    } else if (survey->merges == 1) {
        reasons_add(reasons, (Reason){"merge", {made}});
    }
}

static void add_corner(const Position *position, const Survey *survey, Reasons *reasons) {
    bool held = cube_holds_corner(position);
    const char *code = held ? "corner_lost" : NULL;
    if (survey->traits[TRAIT_CORNER]) {
        code = held ? "corner_kept" : "corner_won";
    }
    if (code != NULL && survey->top >= LEAST_NOTABLE_POWER) {
        reasons_add(reasons, (Reason){code, {tile_of(survey->top)}});
    }
}

void cube_give_reasons(const Position *position, const Plan *plan, Reasons *reasons) {
    Survey survey = cube_survey(position, plan->line[0]);
    if (survey.traits[TRAIT_RISK] > 0) {
        reasons_add(reasons, (Reason){"risk", {survey.traits[TRAIT_RISK]}});
    }
    add_merges(&survey, reasons);
    add_corner(position, &survey, reasons);
    if (survey.traits[TRAIT_PAIR] > 0) {
        reasons_add(reasons, (Reason){"pair", {shown(&survey, TRAIT_PAIR)}});
    }
    int cells = cube_cell_count(cube_mode(position));
    reasons_add(reasons, (Reason){"free", {survey.traits[TRAIT_FREE], cells}});
}
