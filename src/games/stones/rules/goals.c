// Facts about a move or a game of Stones, and how moves measure up to its goals.
#include "games/stones/rules/goals.h"

#include "base/hash.h"
#include "games/stones/game.h"
#include "games/stones/rules/goal_bounds.h"

static void add_steps(const StonesReport *report, Facts *facts) {
    uint8_t steps[MAX_LINKS];
    for (int i = 0; i < report->link_count; i++) {
        steps[i] = (uint8_t)report->links[i].stones;
    }
    facts_add_list(facts, "steps", steps, report->link_count);
}

static void describe_move(const Position *before, const Position *after, const Report *report,
                          Facts *facts) {
    const StonesState *state = stones_state(after);
    Skyline skyline = skyline_of(&state->board);
    facts_add_number(facts, "chain", stones_report(report)->link_count);
    facts_add_number(facts, "cleared",
                     state->stones_cleared - stones_state(before)->stones_cleared);
    facts_add_number(facts, "height", skyline_peak(&skyline));
    add_steps(stones_report(report), facts);
}

static void describe_game(const Position *position, const Report *report, Facts *facts) {
    facts_add_number(facts, "best_chain", stones_state(position)->best_chain);
    facts_add_number(facts, "cleared", stones_state(position)->stones_cleared);
    if (stones_mode(position)->has_waves) {
        facts_add_number(facts, "wave", stones_state(position)->wave);
    }
    if (report != NULL) {
        add_steps(stones_report(report), facts);
    }
}

static int64_t measure_chain(const Position *position, const Report *report, Condition wanted) {
    (void)position;
    (void)wanted;
    return stones_report(report)->link_count;
}

static int64_t measure_clear_all(const Position *position, const Report *report, Condition wanted) {
    (void)report;
    return !mask_any(stones_counted(&stones_state(position)->board, wanted.colour));
}

// What one link pops, of the stones that count for a condition.
typedef struct {
    int stones;
    unsigned colours; // a bit for each; nuisance is no colour, and forms no group
    int groups;
    int fitting_group; // the size of one that the condition accepts, or 0
} Pop;

static Pop pop_of(const Link *link, Condition wanted) {
    StoneMask cells = link->popped & stones_counted(&link->board, wanted.colour);
    Pop pop = {.stones = mask_count(cells)};
    Connections connections = stones_connections(&link->board);
    for (cells &= ~stones_nuisance(&link->board); mask_any(cells); pop.groups++) {
        Cell first;
        StoneMask group = first_group(&connections, cells, &first);
        pop.colours |= 1U << stones_at(&link->board, first.x, first.y);
        if (condition_accepts(wanted, mask_count(group))) {
            pop.fitting_group = mask_count(group);
        }
        cells &= ~group;
    }
    return pop;
}

// The amount of the first link that the condition accepts, or 0.
static int64_t measure_at_once(const Report *report, Condition wanted, StonesGoalKind kind) {
    for (int i = 0; i < stones_report(report)->link_count; i++) {
        Pop pop = pop_of(&stones_report(report)->links[i], wanted);
        const int amounts[] = {
            [GOAL_STONES_AT_ONCE] = pop.stones,
            [GOAL_COLOURS_AT_ONCE] = count_bits(pop.colours),
            [GOAL_PLACES_AT_ONCE] = pop.groups,
            [GOAL_GROUP] = pop.fitting_group,
        };
        if (condition_accepts(wanted, amounts[kind])) {
            return amounts[kind];
        }
    }
    return 0;
}

static int64_t measure_stones_at_once(const Position *position, const Report *report,
                                      Condition wanted) {
    (void)position;
    return measure_at_once(report, wanted, GOAL_STONES_AT_ONCE);
}

static int64_t measure_colours_at_once(const Position *position, const Report *report,
                                       Condition wanted) {
    (void)position;
    return measure_at_once(report, wanted, GOAL_COLOURS_AT_ONCE);
}

static int64_t measure_places_at_once(const Position *position, const Report *report,
                                      Condition wanted) {
    (void)position;
    return measure_at_once(report, wanted, GOAL_PLACES_AT_ONCE);
}

static int64_t measure_group(const Position *position, const Report *report, Condition wanted) {
    (void)position;
    return measure_at_once(report, wanted, GOAL_GROUP);
}

static int64_t measure_stones_in_all(const Position *position, const Report *report,
                                     Condition wanted) {
    (void)position;
    int64_t stones = 0;
    for (int i = 0; i < stones_report(report)->link_count; i++) {
        stones += pop_of(&stones_report(report)->links[i], wanted).stones;
    }
    return stones;
}

static int64_t measure_colours_in_all(const Position *position, const Report *report,
                                      Condition wanted) {
    (void)position;
    int64_t colours = 0;
    for (int i = 0; i < stones_report(report)->link_count; i++) {
        colours |= pop_of(&stones_report(report)->links[i], wanted).colours;
    }
    return colours;
}

static int64_t measure_attack(const Position *position, const Report *report, Condition wanted) {
    (void)position;
    (void)wanted;
    return stones_attack_of_links(stones_report(report), stones_report(report)->link_count);
}

enum {
    ONE_COLOUR = (1 << STONE_NUISANCE) - (1 << STONE_RED),
    ANY_SORT = ONE_COLOUR | 1 << STONE_NUISANCE | 1 << COLOURED_STONES,
};

static const ConditionKind CONDITIONS[] = {
    [GOAL_CHAIN] = {"chain", true, TALLY_ANY_MOVE, measure_chain, stones_chain_is_in_reach, 0},
    [GOAL_CLEAR_ALL] = {"clear all", false, TALLY_LAST_MOVE, measure_clear_all,
                        stones_clear_all_is_in_reach, ANY_SORT},
    [GOAL_STONES_AT_ONCE] = {"stones at once", true, TALLY_ANY_MOVE, measure_stones_at_once,
                             stones_count_is_in_reach, ANY_SORT},
    [GOAL_COLOURS_AT_ONCE] = {"colours at once", true, TALLY_ANY_MOVE, measure_colours_at_once,
                              stones_colours_are_in_reach, 0},
    [GOAL_PLACES_AT_ONCE] = {"places at once", true, TALLY_ANY_MOVE, measure_places_at_once,
                             stones_chain_is_in_reach, ONE_COLOUR},
    [GOAL_GROUP] = {"group", true, TALLY_ANY_MOVE, measure_group, stones_group_is_in_reach,
                    ONE_COLOUR},
    [GOAL_STONES_IN_ALL] = {"stones in all", true, TALLY_ALL_MOVES, measure_stones_in_all,
                            stones_count_is_in_reach, ANY_SORT},
    [GOAL_COLOURS_IN_ALL] = {"colours in all", true, TALLY_DISTINCT, measure_colours_in_all,
                             stones_colours_are_in_reach, 0},
    [GOAL_ATTACK] = {"attack", true, TALLY_ALL_MOVES, measure_attack, stones_attack_is_in_reach, 0},
};

static const char *const COLOURS[] = {
    [STONE_RED] = "red",
    [STONE_BLUE] = "blue",
    [STONE_GREEN] = "green",
    [STONE_YELLOW] = "yellow",
    [STONE_PURPLE] = "purple",
    [STONE_NUISANCE] = "nuisance",
    [COLOURED_STONES] = "coloured",
};

static uint64_t hash(const Position *position) {
    const StonesState *state = stones_state(position);
    uint64_t board = hash_words(&state->board, sizeof(StonesBoard));
    if (!stones_mode(position)->is_versus) {
        return board;
    }
    uint64_t purse = (uint64_t)state->purse.leftover << 1 | state->purse.has_all_clear;
    return hash_add(hash_add(board, purse), (uint64_t)position->garbage);
}

const Judge STONES_JUDGE = {
    .describe_move = describe_move,
    .describe_game = describe_game,
    .conditions = CONDITIONS,
    .condition_count = COUNT_OF(CONDITIONS),
    .colours = COLOURS,
    .hash = hash,
};
