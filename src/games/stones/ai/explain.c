#include "games/stones/ai/explain.h"

#include "games/stones/ai/move_facts.h"
#include "games/stones/ai/search.h"
#include "games/stones/ai/technique.h"

enum {
    STEEP_STEP = 4, // in rows
};

static bool leaves_chain(const StonesMoveFacts *facts) {
    return stones_is_nearly_made(facts->ready_chain.links, facts->ready_chain.keys);
}

static bool leads_to_chain(const StonesMoveFacts *facts) {
    return stones_is_nearly_made(facts->links_ready, facts->keys_wanted);
}

static void add_pops(const StonesMoveFacts *facts, Reasons *reasons) {
    const Chain *chain = &facts->chain;
    if (chain->links >= SHORTEST_CHAIN) {
        reasons_add(reasons, (Reason){"fires", {chain->links, chain->points}});
    } else if (chain->links > 0) {
        reasons_add(reasons, (Reason){"pops", {chain->stones}});
    }
    if (facts->cancelled > 0) {
        reasons_add(reasons, (Reason){"cancels", {facts->cancelled}});
    }
    if (facts->stones == 0) {
        reasons_add(reasons, (Reason){"clears_all", {0}});
    } else if (facts->nuisance_cleared > 0) {
        reasons_add(reasons, (Reason){"clears_nuisance", {facts->nuisance_cleared}});
    }
}

static Reason name_trigger(const ReadyChain *ready_chain) {
    static const char *const CODES[] = {"ready_red", "ready_blue", "ready_green", "ready_yellow",
                                        "ready_purple"};
    return (Reason){CODES[ready_chain->colour - STONE_RED],
                    {ready_chain->links, ready_chain->x + 1, ready_chain->keys}};
}

// Explains what happens to the chain, which had `stood` links ready before the move.
static void add_chains(int stood, const StonesMoveFacts *facts, Reasons *reasons) {
    int stands = facts->ready_chain.links;
    int fired = facts->chain.links;
    if (facts->links_fired > fired && facts->links_fired >= SHORTEST_CHAIN) {
        reasons_add(reasons, (Reason){"leads_to_firing", {facts->links_fired}});
    } else if (facts->links_ready > max_int(stands, stood) && leads_to_chain(facts)) {
        reasons_add(reasons, (Reason){"leads_to_chain", {facts->links_ready, facts->keys_wanted}});
    } else if (stood >= SHORTEST_CHAIN &&
               max_int(fired, max_int(stands, facts->links_ready)) < stood) {
        reasons_add(reasons, (Reason){"gives_up", {stood}});
    }
    if (leaves_chain(facts)) {
        reasons_add(reasons, name_trigger(&facts->ready_chain));
    }
}

// The fallback reason, for a move that neither pops nor builds.
static Reason describe_stack(const StonesMoveFacts *facts) {
    if (facts->largest_step.rows <= GENTLE_STEP) {
        return (Reason){"stays_level", {facts->peak}};
    }
    return (Reason){
        "leaves_step",
        {facts->largest_step.rows, facts->largest_step.x + 1, facts->largest_step.x + 2}};
}

void stones_give_reasons(const Position *position, const Plan *plan, Reasons *reasons) {
    StonesMoveFacts facts = stones_move_facts(position, plan);
    if (facts.chain.is_fatal) {
        reasons_add(reasons,
                    (Reason){stones_mode(position)->classic ? "blocks_entry" : "tops_out", {0}});
        return;
    }
    if (facts.is_buried) {
        reasons_add(reasons, (Reason){"is_buried", {facts.landing}});
        return;
    }
    if (facts.is_doomed) {
        reasons_add(reasons, (Reason){"leaves_no_room", {0}});
    }
    add_pops(&facts, reasons);
    // What a move sets off has been said already.
    Reason form = facts.chain.links == 0 ? stones_find_technique(position, plan) : (Reason){0};
    if (form.code != NULL) {
        reasons_add(reasons, form);
    }
    int stood = stones_links_made(position);
    if (form.code == NULL && stood >= SHORTEST_CHAIN && facts.ready_chain.links > stood) {
        reasons_add(reasons, (Reason){"extends", {stood, facts.ready_chain.links}});
    }
    add_chains(stood, &facts, reasons);
    if (facts.chain.links == 0 && facts.joined.size > 0) {
        reasons_add(reasons, (Reason){"joins", {facts.joined.size, facts.joined.x + 1}});
    }
    if (facts.headroom < LOW_HEADROOM) {
        reasons_add(reasons,
                    (Reason){"nears_top", {facts.danger_x + 1, ENTRY_ROW - facts.headroom}});
    }
    if (reasons->count == 0 || facts.largest_step.rows > STEEP_STEP) {
        reasons_add(reasons, describe_stack(&facts));
    }
}

static Reason give_building_idea(int stood, const StonesMoveFacts *facts) {
    int stands = facts->ready_chain.links;
    if (stands > stood && leaves_chain(facts)) {
        return stood >= SHORTEST_CHAIN ? (Reason){"idea_extend", {stood, stands}}
                                       : (Reason){"idea_set_up", {stands, facts->ready_chain.keys}};
    }
    if (facts->links_ready > stood && leads_to_chain(facts)) {
        return (Reason){"idea_prepare", {facts->links_ready, facts->keys_wanted}};
    }
    if (facts->chain.links > 0) {
        return (Reason){"idea_pop", {facts->chain.stones}};
    }
    if (stands == stood && leaves_chain(facts)) {
        return (Reason){facts->joins > 0 ? "idea_keep_and_join" : "idea_keep", {stands}};
    }
    if (facts->headroom < LOW_HEADROOM) {
        return (Reason){"idea_danger", {0}};
    }
    if (facts->joined.size > 0) {
        return (Reason){"idea_join", {facts->joined.size}};
    }
    return (Reason){"idea_leave_room", {0}};
}

Reason stones_give_idea(const Position *position, const Plan *best) {
    if (best->value < DEATH_VALUE / 2) {
        return position->garbage > 0 ? (Reason){"idea_overrun", {position->garbage}}
                                     : (Reason){"idea_lost", {0}};
    }
    StonesMoveFacts facts = stones_move_facts(position, best);
    if (facts.stones == 0) {
        return (Reason){"idea_clear_all", {0}};
    }
    if (facts.cancelled_in_time > 0) {
        bool is_now = facts.cancelled == facts.cancelled_in_time;
        return (Reason){is_now ? "idea_cancel" : "idea_cancel_soon",
                        {facts.cancelled_in_time, position->garbage}};
    }
    if (facts.landing >= STONES_COLUMNS) {
        return (Reason){"idea_brace", {facts.landing}};
    }
    if (facts.links_fired >= SHORTEST_CHAIN) {
        bool is_now = facts.chain.links == facts.links_fired;
        return (Reason){is_now ? "idea_fire" : "idea_fire_soon", {facts.links_fired}};
    }
    return give_building_idea(stones_links_made(position), &facts);
}
