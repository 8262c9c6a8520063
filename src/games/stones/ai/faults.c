#include "games/stones/ai/faults.h"

#include "games/stones/ai/move_facts.h"
#include "games/stones/ai/playout.h"
#include "games/stones/ai/weights.h"

enum {
    TENTHS = 10,
};

typedef struct {
    int stood; // the links that were ready before the move
    int cost;  // in tenths of a link
    StonesMoveFacts played;
    StonesMoveFacts better;
} Comparison;

// These sentences give the cost as "{1}.{2} links".
static Reason with_cost(const Comparison *both, const char *code, int number) {
    return (Reason){code, {number, both->cost / TENTHS, both->cost % TENTHS}};
}

static int links_in_hand(const StonesMoveFacts *facts) {
    return max_int(facts->chain.links, facts->ready_chain.links);
}

// What the move leaves ready, if that is enough to be called a chain.
static int links_made(const StonesMoveFacts *facts) {
    const ReadyChain *ready = &facts->ready_chain;
    return stones_is_nearly_made(ready->links, ready->keys) ? ready->links : 0;
}

// The same, at the end of its line.
static int links_made_soon(const StonesMoveFacts *facts) {
    return stones_is_nearly_made(facts->links_ready, facts->keys_wanted) ? facts->links_ready : 0;
}

static Reason find_death(const Comparison *both) {
    const StonesMoveFacts *played = &both->played;
    const StonesMoveFacts *better = &both->better;
    if (played->chain.is_fatal && !better->chain.is_fatal) {
        return (Reason){"fault_dies", {0}};
    }
    if (played->is_doomed && !better->is_doomed && !better->chain.is_fatal) {
        return (Reason){"fault_no_room", {0}};
    }
    return (Reason){0};
}

static Reason find_ignored_nuisance(const Comparison *both) {
    const StonesMoveFacts *played = &both->played;
    const StonesMoveFacts *better = &both->better;
    if (played->is_buried && !better->is_buried && !better->chain.is_fatal) {
        return (Reason){"fault_buried", {played->landing}};
    }
    if (played->landing > 0 && better->cancelled > played->cancelled) {
        return with_cost(both, "fault_not_cancelled", better->cancelled - played->cancelled);
    }
    return (Reason){0};
}

// Of a chain that stood ready, and that the better move keeps or fires.
static Reason find_wreck(const Comparison *both) {
    const StonesMoveFacts *played = &both->played;
    int left = max_int(links_in_hand(played), 1);
    // Covering a trigger is how a chain is extended, if the pairs in view open it again.
    bool is_reopened = max_int(played->links_ready, played->links_fired) >= both->stood;
    if (min_int(both->stood, links_in_hand(&both->better)) <= left ||
        (is_reopened && played->chain.links == 0)) {
        return (Reason){0};
    }
    if (played->chain.links >= SHORTEST_CHAIN) {
        return with_cost(both, "fault_misfires", both->stood);
    }
    if (played->chain.links > 0) {
        return with_cost(both, "fault_breaks", both->stood);
    }
    return with_cost(both, left >= SHORTEST_CHAIN ? "fault_shortens" : "fault_buries", both->stood);
}

// Of a single pop, where the better move pops nothing.
static Reason find_waste(const Comparison *both) {
    const StonesMoveFacts *played = &both->played;
    const StonesMoveFacts *better = &both->better;
    if (links_made(better) > played->ready_chain.links) {
        return with_cost(both, "fault_pops_too_soon", links_made(better));
    }
    if (links_made_soon(better) > max_int(played->links_ready, played->links_fired)) {
        return with_cost(both, "fault_pops_before_next", links_made_soon(better));
    }
    if (!played->has_group && better->has_group) {
        return with_cost(both, "fault_pops_last_group", played->chain.stones);
    }
    if (better->joined.size > 0) {
        return with_cost(both, "fault_pops_for_join", better->joined.x + 1);
    }
    return with_cost(both, "fault_wastes", played->chain.stones);
}

static Reason find_bad_timing(const Comparison *both) {
    const StonesMoveFacts *played = &both->played;
    const StonesMoveFacts *better = &both->better;
    if (better->links_fired > max_int(played->links_fired, 1)) {
        bool is_now = better->chain.links == better->links_fired;
        return with_cost(both, is_now ? "fault_not_fired" : "fault_not_fired_soon",
                         better->links_fired);
    }
    if (played->chain.links == 0 || better->chain.links > 0) {
        return (Reason){0};
    }
    if (played->chain.links >= SHORTEST_CHAIN) {
        return with_cost(both, "fault_fires_early", played->chain.links);
    }
    return find_waste(both);
}

static Reason find_shorter_chain(const Comparison *both) {
    const StonesMoveFacts *played = &both->played;
    int ready = links_made(&both->better);
    if (ready > max_int(links_in_hand(played), 1)) {
        bool has_chain = played->ready_chain.links >= SHORTEST_CHAIN;
        return with_cost(both, has_chain ? "fault_shorter" : "fault_no_chain", ready);
    }
    int reached = max_int(played->links_ready, played->links_fired);
    if (links_made_soon(&both->better) > max_int(reached, 1)) {
        return with_cost(both, "fault_leads_nowhere", both->better.links_ready);
    }
    return (Reason){0};
}

static Reason find_worse_shape(const Comparison *both) {
    const StonesMoveFacts *played = &both->played;
    const StonesMoveFacts *better = &both->better;
    if (played->headroom < min_int(better->headroom, LOW_HEADROOM + 1)) {
        return with_cost(both, "fault_near_top", played->danger_x + 1);
    }
    if (played->sealed.size > better->sealed.size) {
        return with_cost(both, "fault_seals", played->sealed.x + 1);
    }
    if (played->joins == 0 && better->joins > 0 && better->chain.links == 0) {
        return with_cost(both, "fault_no_join", better->joined.x + 1);
    }
    if (played->largest_step.rows > max_int(better->largest_step.rows, GENTLE_STEP)) {
        return with_cost(both, "fault_step", played->largest_step.rows);
    }
    return (Reason){0};
}

Reason stones_find_fault(const Position *position, const Plan *played, const Plan *better) {
    // The plainest difference comes first.
    static Reason (*const FINDERS[])(const Comparison *) = {
        find_death,      find_ignored_nuisance, find_wreck,
        find_bad_timing, find_shorter_chain,    find_worse_shape};
    int64_t gap = better->value - played->value;
    Comparison both = {
        .stood = stones_links_made(position),
        .cost = max_int((int)((gap * TENTHS + LINK_VALUE / 2) / LINK_VALUE), 1),
        .played = stones_move_facts(position, played),
        .better = stones_move_facts(position, better),
    };
    for (int i = 0; i < COUNT_OF(FINDERS); i++) {
        Reason fault = FINDERS[i](&both);
        if (fault.code != NULL) {
            return fault;
        }
    }
    return with_cost(&both, "fault_later", PLAYOUT_PAIRS);
}
