#include "games/stones/ai/explain.h"

#include "games/stones/ai/move_facts.h"
#include "games/stones/ai/search.h"

enum {
    STEEP_CLIFF = 4, // in rows
};

static void add_pops(const Outlook *outlook, Reasons *reasons) {
    const Chain *chain = &outlook->chain;
    if (chain->links >= SHORTEST_CHAIN) {
        reasons_add(reasons, (Reason){"fires", {chain->links, chain->points}});
    } else if (chain->links > 0) {
        reasons_add(reasons, (Reason){"pops", {chain->stones}});
    }
    if (outlook->stones == 0) {
        reasons_add(reasons, (Reason){"clears_all", {0}});
    } else if (outlook->nuisance_cleared > 0) {
        reasons_add(reasons, (Reason){"clears_nuisance", {outlook->nuisance_cleared}});
    }
}

static Reason name_trigger(const Prospect *prospect) {
    static const char *const CODES[] = {"ready_red", "ready_blue", "ready_green", "ready_yellow",
                                        "ready_purple"};
    return (Reason){CODES[prospect->colour - STONE_RED], {prospect->links, prospect->x + 1}};
}

// What becomes of the chain that stood ready with `stood` links.
static void add_chains(int stood, const Outlook *outlook, Reasons *reasons) {
    int stands = outlook->prospect.links;
    int fired = outlook->chain.links;
    if (outlook->links_fired > fired && outlook->links_fired >= SHORTEST_CHAIN) {
        reasons_add(reasons, (Reason){"leads_to_firing", {outlook->links_fired}});
    } else if (outlook->links_ready > max_int(stands, stood) &&
               outlook->links_ready >= SHORTEST_CHAIN) {
        reasons_add(reasons, (Reason){"leads_to_chain", {outlook->links_ready}});
    } else if (stood >= SHORTEST_CHAIN &&
               max_int(fired, max_int(stands, outlook->links_ready)) < stood) {
        reasons_add(reasons, (Reason){"gives_up", {stood}});
    }
    if (stands >= SHORTEST_CHAIN) {
        reasons_add(reasons, name_trigger(&outlook->prospect));
    }
}

// What is left to say of a move that neither pops nor builds.
static Reason describe_stack(const Outlook *outlook) {
    if (outlook->cliff.rows <= GENTLE_STEP) {
        return (Reason){"stays_level", {outlook->peak}};
    }
    return (Reason){"leaves_step",
                    {outlook->cliff.rows, outlook->cliff.x + 1, outlook->cliff.x + 2}};
}

void stones_give_reasons(const Position *position, const Plan *plan, Reasons *reasons) {
    Outlook outlook = stones_outlook(position, plan);
    if (outlook.chain.is_fatal) {
        reasons_add(reasons,
                    (Reason){stones_mode(position)->classic ? "blocks_entry" : "tops_out", {0}});
        return;
    }
    if (outlook.is_doomed) {
        reasons_add(reasons, (Reason){"leaves_no_room", {0}});
    }
    add_pops(&outlook, reasons);
    int stood = stones_prospect(position).links;
    if (stood >= SHORTEST_CHAIN && outlook.prospect.links > stood) {
        reasons_add(reasons, (Reason){"extends", {stood, outlook.prospect.links}});
    }
    add_chains(stood, &outlook, reasons);
    if (outlook.chain.links == 0 && outlook.joined.size > 0) {
        reasons_add(reasons, (Reason){"joins", {outlook.joined.size, outlook.joined.x + 1}});
    }
    if (outlook.headroom < LOW_HEADROOM) {
        reasons_add(reasons,
                    (Reason){"nears_top", {outlook.danger_x + 1, ENTRY_ROW - outlook.headroom}});
    }
    if (reasons->count == 0 || outlook.cliff.rows > STEEP_CLIFF) {
        reasons_add(reasons, describe_stack(&outlook));
    }
}

static Reason give_building_idea(int stood, const Outlook *outlook) {
    int stands = outlook->prospect.links;
    if (stands > stood && stands >= SHORTEST_CHAIN) {
        return stood >= SHORTEST_CHAIN ? (Reason){"idea_extend", {stood, stands}}
                                       : (Reason){"idea_set_up", {stands}};
    }
    if (outlook->links_ready > stood && outlook->links_ready >= SHORTEST_CHAIN) {
        return (Reason){"idea_prepare", {outlook->links_ready}};
    }
    if (outlook->chain.links > 0) {
        return (Reason){"idea_pop", {outlook->chain.stones}};
    }
    if (stands == stood && stands >= SHORTEST_CHAIN) {
        return (Reason){outlook->joins > 0 ? "idea_keep_and_join" : "idea_keep", {stands}};
    }
    if (outlook->headroom < LOW_HEADROOM) {
        return (Reason){"idea_danger", {0}};
    }
    if (outlook->joined.size > 0) {
        return (Reason){"idea_join", {outlook->joined.size}};
    }
    return (Reason){"idea_leave_room", {0}};
}

Reason stones_give_idea(const Position *position, const Plan *best) {
    if (best->value < DEATH_VALUE / 2) {
        return (Reason){"idea_lost", {0}};
    }
    Outlook outlook = stones_outlook(position, best);
    if (outlook.stones == 0) {
        return (Reason){"idea_clear_all", {0}};
    }
    if (outlook.links_fired >= SHORTEST_CHAIN) {
        bool is_now = outlook.chain.links == outlook.links_fired;
        return (Reason){is_now ? "idea_fire" : "idea_fire_soon", {outlook.links_fired}};
    }
    return give_building_idea(stones_prospect(position).links, &outlook);
}
