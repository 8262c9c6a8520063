#include "games/stones/ai/grade.h"

#include "games/stones/ai/move_facts.h"
#include "games/stones/ai/search.h"

// In the search's units.
enum {
    WORTHLESS_VALUE = -2000,
    FULL_VALUE = 22000,
    ASSURED_VALUE = 13500, // a board without a planned chain is seldom worth more
    VALUE_A_SAFE_ROW = 500,
    NOISE_VALUE = 50,
    LOSS_A_VALUE = 2, // at most, for untidiness
    VALUE_A_STYLE_LOSS = 20,
};

// In units of loss.
enum {
    MOST_FOR_STYLE = 45,
    MOST_FOR_UNTIDINESS = 249,
    COST_OF_DOOM = 800,
    COST_OF_DYING_SOONER = 50, // by one move
    COST_A_LINK_WRECKED = 130,
    COST_A_LINK_MISSED = 50,
    MOST_FOR_LINKS_MISSED = 100,
    COST_OF_WASTE = 200,
    COST_OF_TIMING = 20, // for popping sooner or later than the coach would
    COST_OF_NO_JOIN = 170,
    COST_OF_FEWER_JOINS = 20,
    COST_OF_SEALING = 50,
    COST_A_ROUGH_ROW = 20,
    COST_OF_STEEPNESS = 10,
    BUILDERS_DISCOUNT = 4, // a divisor: stairs are steep on purpose
    COST_A_RISKY_ROW = 70,
};

enum {
    BUILT_LINKS = 3, // a shorter chain may be there by chance
    STAIRS_ROWS = 5, // the highest step that stairs leave beside their trigger
    SAFE_ROWS = 7,
    SOUND_LINKS = 4, // a chain this long is always worth firing
};

typedef struct {
    int stood;      // the links that were ready before the move
    bool is_ending; // no more pairs come than are seen
    StonesMoveFacts played;
    StonesMoveFacts better;
} MovePair;

static void add_penalty(Penalties *penalties, int *total, int cost, Reason fault) {
    *total += cost;
    // Any severe fault outranks any untidy one.
    int rank = total == &penalties->severe ? FULL_WORTH + cost : min_int(cost, FULL_WORTH);
    if (rank > penalties->highest_rank) {
        penalties->highest_rank = rank;
        penalties->fault = fault;
    }
}

static int links_in_hand(const StonesMoveFacts *facts) {
    return max_int(facts->chain.links, facts->ready_chain.links);
}

// Whether the better move's line builds a longer chain than the played one's.
static bool leads_further(const MovePair *both) {
    int reached = max_int(both->played.links_ready, both->played.links_fired);
    return both->better.links_ready > reached && both->better.links_ready >= SHORTEST_CHAIN;
}

// Whether the played move adds to a group or to the chain.
static bool builds(const MovePair *both) {
    const StonesMoveFacts *played = &both->played;
    return played->chain.links == 0 &&
           (played->joins > 0 || played->ready_chain.links > max_int(both->stood, 1));
}

static void penalise_ending(const MovePair *both, Penalties *penalties) {
    const StonesMoveFacts *played = &both->played;
    const StonesMoveFacts *better = &both->better;
    if (played->chain.is_fatal && !better->chain.is_fatal) {
        add_penalty(penalties, &penalties->severe,
                    better->is_doomed ? COST_OF_DYING_SOONER : FULL_WORTH,
                    (Reason){"fault_dies", {0}});
    } else if (played->is_doomed && !better->is_doomed && !better->chain.is_fatal) {
        add_penalty(penalties, &penalties->severe, COST_OF_DOOM, (Reason){"fault_no_room", {0}});
    }
    int unfired = better->links_fired - played->links_fired;
    if (unfired > 0 && better->links_fired >= SHORTEST_CHAIN) {
        bool is_urgent =
            both->is_ending || (played->headroom < LOW_HEADROOM && played->links_fired == 0);
        int cost = is_urgent ? COST_A_LINK_MISSED * unfired : COST_OF_TIMING;
        const char *code =
            better->chain.links == better->links_fired ? "fault_not_fired" : "fault_not_fired_soon";
        add_penalty(penalties, both->is_ending ? &penalties->severe : &penalties->untidy, cost,
                    (Reason){code, {better->links_fired}});
    }
}

// For a chain that stood ready, and that the better move would have kept or fired.
static void penalise_wrecking(const MovePair *both, Penalties *penalties) {
    int left = links_in_hand(&both->played);
    int kept = links_in_hand(&both->better);
    int lost = min_int(both->stood, kept) - max_int(left, 1);
    // Covering a trigger is how a chain is extended, if the pairs in view open it again.
    bool is_restored = max_int(both->played.links_ready, both->played.links_fired) >= both->stood;
    if (lost <= 0 || (is_restored && both->played.chain.links == 0)) {
        return;
    }
    Reason fault = {"fault_buries", {both->stood}};
    if (both->played.chain.links >= SHORTEST_CHAIN) {
        fault = (Reason){"fault_misfires", {both->stood, both->played.chain.links}};
    } else if (both->played.chain.links > 0) {
        fault = (Reason){"fault_breaks", {both->stood, both->played.chain.stones}};
    } else if (left >= SHORTEST_CHAIN) {
        fault = (Reason){"fault_shortens", {both->stood, left}};
    }
    // Losing a link or two of a long chain leaves a good one.
    bool is_severe = both->stood >= BUILT_LINKS && (left < SOUND_LINKS || 2 * lost > left);
    add_penalty(penalties, is_severe ? &penalties->severe : &penalties->untidy,
                COST_A_LINK_WRECKED * lost, fault);
}

static void penalise_popping(const MovePair *both, Penalties *penalties) {
    const Chain *played = &both->played.chain;
    const Chain *better = &both->better.chain;
    if (played->links > 0 && better->links == 0) {
        Reason fault = played->links >= SHORTEST_CHAIN
                           ? (Reason){"fault_fires_early", {played->links}}
                           : (Reason){"fault_wastes", {played->stones}};
        int cost = played->links >= SOUND_LINKS ? COST_OF_TIMING : COST_OF_WASTE / played->links;
        add_penalty(penalties, &penalties->untidy, cost, fault);
    } else if (played->links == 0 && better->links == 1) {
        add_penalty(penalties, &penalties->untidy, COST_OF_TIMING,
                    (Reason){"fault_no_pop", {better->stones}});
    }
}

static void penalise_building(const MovePair *both, Penalties *penalties) {
    const StonesMoveFacts *played = &both->played;
    const StonesMoveFacts *better = &both->better;
    int ready = better->ready_chain.links;
    int missed = ready - max_int(max_int(both->stood, 1), links_in_hand(played));
    if (missed > 0) {
        Reason fault = played->ready_chain.links >= SHORTEST_CHAIN
                           ? (Reason){"fault_shorter", {played->ready_chain.links, ready}}
                           : (Reason){"fault_no_chain", {ready}};
        add_penalty(penalties, &penalties->untidy,
                    min_int(COST_A_LINK_MISSED * missed, MOST_FOR_LINKS_MISSED), fault);
    }
    if (played->chain.links == 0 && better->chain.links == 0 && better->joins > played->joins) {
        Reason fault = played->joins == 0
                           ? (Reason){"fault_no_join", {better->joined.size, better->joined.x + 1}}
                           : (Reason){"fault_fewer_joins", {played->joins, better->joins}};
        if (leads_further(both)) {
            fault = (Reason){"fault_leads_nowhere", {better->links_ready}};
        }
        add_penalty(penalties, &penalties->untidy,
                    builds(both) ? COST_OF_FEWER_JOINS : COST_OF_NO_JOIN, fault);
    }
    if (played->sealed.size > better->sealed.size && played->ready_chain.links <= both->stood) {
        add_penalty(penalties, &penalties->untidy, COST_OF_SEALING,
                    (Reason){"fault_seals", {played->sealed.size, played->sealed.x + 1}});
    }
}

static void penalise_stacking(const MovePair *both, Penalties *penalties) {
    const StonesMoveFacts *played = &both->played;
    const StonesMoveFacts *better = &both->better;
    int risky_rows = min_int(better->headroom, LOW_HEADROOM + 1) - played->headroom;
    if (risky_rows > 0) {
        Reason fault = {"fault_near_top", {played->danger_x + 1, ENTRY_ROW - played->headroom}};
        add_penalty(penalties, &penalties->untidy,
                    COST_A_RISKY_ROW * min_int(risky_rows, LOW_HEADROOM), fault);
    }
    int rough_rows = played->roughness - better->roughness;
    if (rough_rows > 0) {
        const HeightStep *largest_step = &played->largest_step;
        Reason fault =
            largest_step->rows > max_int(better->largest_step.rows, 1)
                ? (Reason){"fault_step",
                           {largest_step->rows, largest_step->x + 1, largest_step->x + 2}}
                : (Reason){"fault_rougher", {0}};
        bool is_stairs = builds(both) && largest_step->rows <= STAIRS_ROWS;
        int cost = COST_A_ROUGH_ROW * rough_rows +
                   COST_OF_STEEPNESS * max_int(played->steepness - better->steepness, 0);
        add_penalty(penalties, &penalties->untidy, is_stairs ? cost / BUILDERS_DISCOUNT : cost,
                    fault);
    }
}

// A difference that has no penalty, to name when there is no other fault.
static Reason find_minor_fault(const MovePair *both) {
    const StonesMoveFacts *played = &both->played;
    const StonesMoveFacts *better = &both->better;
    if (leads_further(both)) {
        return (Reason){"fault_leads_nowhere", {better->links_ready}};
    }
    if (better->ready_chain.links > played->ready_chain.links &&
        played->ready_chain.links >= SHORTEST_CHAIN) {
        return (Reason){"fault_shorter", {played->ready_chain.links, better->ready_chain.links}};
    }
    if (better->ready_chain.links >= max_int(played->ready_chain.links, SHORTEST_CHAIN) &&
        played->ready_chain.links >= SHORTEST_CHAIN &&
        better->ready_chain.keys < played->ready_chain.keys) {
        return (Reason){"fault_more_keys", {0}};
    }
    if (played->peak > better->peak) {
        return (Reason){"fault_taller", {played->peak, better->peak}};
    }
    return (Reason){"fault_later", {0}};
}

Penalties stones_penalties(const Position *position, const Plan *played, const Plan *better) {
    MovePair both = {
        .stood = stones_ready_chain(position).links,
        .is_ending = position->queue.length < stones_pieces_seen(position),
        .played = stones_move_facts(position, played),
        .better = stones_move_facts(position, better),
    };
    int fired = both.played.chain.links;
    Penalties penalties = {.fault = find_minor_fault(&both),
                           .has_purpose = builds(&both) || fired >= SOUND_LINKS};
    penalise_ending(&both, &penalties);
    if (both.played.chain.is_fatal) {
        return penalties;
    }
    penalise_wrecking(&both, &penalties);
    penalise_popping(&both, &penalties);
    if (fired < SOUND_LINKS) {
        penalise_building(&both, &penalties);
        penalise_stacking(&both, &penalties);
    }
    return penalties;
}

static int within_worth(int64_t amount) {
    return amount > FULL_WORTH ? FULL_WORTH : (int)(amount < 0 ? 0 : amount);
}

// The search escapes from most tall stacks, but a player may not. So a stack near the top lowers
// the worth, unless a long chain is ready or nearly so.
int stones_worth(const Position *position, int64_t value) {
    int spare_links = max_int(stones_ready_chain(position).links - BUILT_LINKS, 0);
    int assurance = within_worth((value - ASSURED_VALUE) / VALUE_A_SAFE_ROW);
    int safe_rows =
        clamp_int(1 + stones_headroom(position) + max_int(spare_links, assurance), 1, SAFE_ROWS);
    int worth =
        within_worth((value - WORTHLESS_VALUE) * FULL_WORTH / (FULL_VALUE - WORTHLESS_VALUE));
    return worth * safe_rows / SAFE_ROWS;
}

int stones_loss(const Position *position, const Plan *played, const Plan *best) {
    int64_t gap = best->value - played->value - NOISE_VALUE;
    if (gap <= 0) {
        return 0;
    }
    Penalties penalties = stones_penalties(position, played, best);
    int style = min_int(within_worth(gap / VALUE_A_STYLE_LOSS), MOST_FOR_STYLE);
    int untidy =
        penalties.has_purpose ? max_int(penalties.untidy, style) : penalties.untidy + style;
    untidy = min_int(min_int(untidy, MOST_FOR_UNTIDINESS), within_worth(LOSS_A_VALUE * gap));
    return within_worth(untidy + min_int(penalties.severe, within_worth(gap)));
}
