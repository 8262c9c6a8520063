#include "games/stones/ai/first_chain.h"

#include "games/stones/ai/move_facts.h"

enum {
    LUCKY_LINKS = 2, // a player who only pops gets as many by chance
};

// Whether the keys pop the stone under the top of column `x`, and the top pops in the next link.
static bool drops_cap(const Position *position, int x, ReadyChain chain) {
    StonesBoard board = stones_state(position)->board;
    int cap = skyline_of(&board).heights[x] - 1;
    for (int key = 0; key < chain.keys; key++) {
        stones_drop(&board, chain.x, chain.colour);
    }
    Link links[MAX_LINKS];
    if (stones_resolve(&board, stones_mode(position)->classic, links).links < SHORTEST_CHAIN) {
        return false;
    }
    int fall = mask_count(links[0].popped & mask_of_column(x) & mask_of_rows_below(cap));
    return mask_has(links[0].popped, x, cap - 1) && mask_has(links[1].popped, x, cap - fall);
}

// The lesson of a move that pops nothing, and caps a column with another colour.
static Reason find_cap(const Position *position, Move move) {
    Position after = *position;
    Report report;
    STONES_RULES.apply(&after, move, &report);
    const StonesBoard *board = &stones_state(&after)->board;
    Skyline skyline = skyline_of(board);
    for (int x = 0; stones_report(&report)->link_count == 0 && x < STONES_COLUMNS; x++) {
        int cap = skyline.heights[x] - 1;
        Stone under = cap > 0 ? stones_at(board, x, cap - 1) : STONE_NUISANCE;
        if (stones_report(&report)->pair[x] == 0 || under == STONE_NUISANCE ||
            under == stones_at(board, x, cap)) {
            continue;
        }
        // A review draws this chain beside the words, so they must be of no other.
        ReadyChain chain = stones_ready_chain(&after);
        if (chain.colour == under && drops_cap(&after, x, chain)) {
            return (Reason){"fault_first_chain", {x + 1, chain.keys, chain.x + 1}};
        }
    }
    return (Reason){0};
}

Reason stones_find_first_chain(const Position *position, Move played, const Ranking *ranking,
                               Move *waiting) {
    StonesMoveFacts pop = stones_move_facts(position, &(Plan){0, 1, {played}});
    bool only_pops = pop.chain.links == 1 && !pop.chain.is_fatal && !pop.is_doomed;
    if (!only_pops || stones_state(position)->best_chain > LUCKY_LINKS) {
        return (Reason){0};
    }
    Reason lesson = {0};
    int64_t best = INT64_MIN;
    for (int i = 0; i < ranking->count; i++) {
        const Plan *plan = &ranking->plans[i];
        Reason found = plan->value > best ? find_cap(position, plan->line[0]) : (Reason){0};
        if (found.code != NULL) {
            best = plan->value;
            *waiting = plan->line[0];
            lesson = found;
        }
    }
    return lesson;
}
