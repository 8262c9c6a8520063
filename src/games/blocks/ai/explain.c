#include "games/blocks/ai/explain.h"

#include "games/blocks/ai/move_facts.h"
#include "games/blocks/rules/rules.h"

#include <string.h>

// A sentence that may apply. Lists of these are in order of importance.
typedef struct {
    const char *code;
    bool holds;
    int numbers[REASON_NUMBERS];
} Candidate;

enum {
    NOTABLE_BUMPINESS = 3, // a difference large enough for a player to see
};

static Reason reason_of(const Candidate *candidate) {
    const int *numbers = candidate->numbers;
    return (Reason){candidate->code, {numbers[0], numbers[1], numbers[2]}};
}

// The last candidate always holds.
static Reason first_that_holds(const Candidate *candidates) {
    while (!candidates->holds) {
        candidates++;
    }
    return reason_of(candidates);
}

static bool builds_slot(const BlocksMoveFacts *facts) {
    return facts->after.slot != 0 && !stack_can_spin(&facts->before, facts->after.slot);
}

static bool makes_hole(const BlocksMoveFacts *facts) {
    return facts->new_hole != 0 && facts->after.holes > facts->before.holes &&
           stack_bad_holes(&facts->after) > stack_bad_holes(&facts->before);
}

static bool digs(const BlocksMoveFacts *facts) {
    return facts->last_holes < stack_bad_holes(&facts->before);
}

// Whether the move stacks for a four-line clear, while another would make a small clear now.
static bool saves_lines(const BlocksMoveFacts *facts) {
    return facts->most_lines > facts->clear.lines && facts->most_lines < PIECE_GRAINS &&
           facts->after.ready_lines > 0 && facts->new_hole == 0;
}

// A tuck or a twist earns praise only if it leaves the stack with fewer holes and no new one.
static Reason technique_of(const BlocksMoveFacts *facts) {
    if (facts->top_out_move == 1 || facts->is_buried) {
        return (Reason){0};
    }
    bool spins = facts->event_move[EVENT_SPIN] == 1;
    int lines = facts->clear.lines;
    bool sets_up = facts->after.spin_lines > 1 && facts->before.spin_lines <= 1;
    bool mends = facts->after.holes < facts->before.holes && facts->new_hole == 0;
    const Candidate candidates[] = {
        {"technique_perfect", facts->clear.perfect, {0}},
        {"technique_spin_triple", spins && lines == 3, {0}},
        {"technique_spin_double", spins && lines == 2, {0}},
        {"technique_spin_single", spins && lines == 1, {0}},
        {"technique_four", facts->event_move[EVENT_FOUR] == 1, {0}},
        {"technique_set_up", sets_up, {facts->after.spin_lines}},
        {"technique_tuck", mends && facts->route == ROUTE_TUCK, {0}},
        {"technique_twist", mends && facts->route == ROUTE_TWIST, {0}},
        {NULL, true, {0}},
    };
    return first_that_holds(candidates);
}

Reason blocks_find_technique(const Position *position, const Plan *plan) {
    const BlocksMoveFacts facts = blocks_move_facts(position, plan);
    return technique_of(&facts);
}

static bool is_named(Reason reason, const char *code) {
    return reason.code != NULL && strcmp(reason.code, code) == 0;
}

static void add_those_that_hold(const Candidate *candidates, int count, Reasons *reasons) {
    for (int i = 0; i < count; i++) {
        if (candidates[i].holds) {
            reasons_add(reasons, reason_of(&candidates[i]));
        }
    }
}

// What the move does at once.
static void add_events(const BlocksMoveFacts *facts, bool is_big, Reasons *reasons) {
    const int *event = facts->event_move;
    int lines = facts->clear.lines;
    bool twists = facts->route == ROUTE_TWIST && event[EVENT_SPIN] != 1;
    Reason technique = technique_of(facts);
    const Candidate candidates[] = {
        {"wins", event[EVENT_WIN] == 1, {0}},
        {"tops_out", facts->top_out_move == 1, {0}},
        {"is_buried", facts->is_buried, {0}},
        {"plan_tops_out", facts->top_out_move > 1, {facts->top_out_move}},
        {technique.code, technique.code != NULL, {(int)technique.numbers[0]}},
        {"tuck", facts->route == ROUTE_TUCK && !is_named(technique, "technique_tuck"), {0}},
        {"twist", twists && !is_named(technique, "technique_twist"), {0}},
        {"counters", facts->cancelled > 0 && facts->sent > 0, {facts->sent}},
        {"cancels", facts->cancelled > 0 && facts->sent == 0, {facts->cancelled}},
        {"holds_off", facts->held_off > 0, {0}},
        {"garbage_rises", facts->risen > 0 && !facts->is_buried, {facts->risen}},
        {"line", !is_big && lines == 1, {0}},
        {"lines", !is_big && lines > 1, {lines}},
        {"back_to_back", is_big && facts->clear.back_to_back && facts->attack > 0, {0}},
        {"breaks_back_to_back", facts->breaks_back_to_back, {0}},
    };
    add_those_that_hold(candidates, COUNT_OF(candidates), reasons);
}

// The stack that it leaves, and what is planned for that.
static void add_prospects(const Position *position, const BlocksMoveFacts *facts, bool is_big,
                          Reasons *reasons) {
    const StackFacts *before = &facts->before;
    const StackFacts *after = &facts->after;
    const int *event = facts->event_move;
    Reason technique = technique_of(facts);
    const Candidate candidates[] = {
        {"slot", builds_slot(facts) && !is_named(technique, "technique_set_up"), {after->slot}},
        {"hole", makes_hole(facts) && facts->mended_move == 0, {facts->new_hole}},
        {"passing_hole",
         makes_hole(facts) && facts->mended_move > 0,
         {facts->new_hole, facts->mended_move}},
        {"fewer_holes", after->holes < before->holes && !is_big, {before->holes, after->holes}},
        {"saves_lines", blocks_mode(position)->marathon && saves_lines(facts), {0}},
        {"plan_wins", event[EVENT_WIN] > 1, {event[EVENT_WIN]}},
        {"plan_perfect", event[EVENT_PERFECT] > 1, {event[EVENT_PERFECT]}},
        {"plan_spin", event[EVENT_SPIN] > 1, {event[EVENT_SPIN]}},
        {"plan_four", event[EVENT_FOUR] > 1, {event[EVENT_FOUR]}},
        {"plan_digs",
         digs(facts) && after->holes >= before->holes,
         {before->holes, facts->last_holes}},
        {"pit", after->pits > before->pits, {after->pit, after->pit_depth}},
        {"tall", after->height >= TALL_STACK, {after->height}},
        {"well_ready", after->ready_lines == PIECE_GRAINS, {after->well}},
        {"saves_t", facts->saved == KIND_T && event[EVENT_SPIN] > 1, {0}},
        {"saves_i", facts->saved == KIND_I && facts->kind != KIND_I, {0}},
        {"buries",
         facts->buried_hole != 0 && !makes_hole(facts) && after->slot == 0,
         {facts->buried_hole}},
        {"flatter",
         after->bumpiness < before->bumpiness && after->well == before->well &&
             facts->new_hole == 0,
         {0}},
        {"no_holes", after->holes == 0 && after->height > 0, {0}},
        {"no_new_hole", after->holes > 0 && facts->new_hole == 0, {0}},
    };
    add_those_that_hold(candidates, COUNT_OF(candidates), reasons);
}

void blocks_give_reasons(const Position *position, const Plan *plan, Reasons *reasons) {
    const BlocksMoveFacts facts = blocks_move_facts(position, plan);
    bool is_big = facts.event_move[EVENT_SPIN] == 1 || facts.event_move[EVENT_FOUR] == 1;
    int count_before = reasons->count;
    add_events(&facts, is_big, reasons);
    add_prospects(position, &facts, is_big, reasons);
    if (reasons->count == count_before) {
        reasons_add(reasons, (Reason){"hole", {facts.new_hole}});
    }
}

Reason blocks_give_idea(const Position *position, const Plan *best) {
    const BlocksMoveFacts facts = blocks_move_facts(position, best);
    const StackFacts *before = &facts.before;
    const StackFacts *after = &facts.after;
    const int *event = facts.event_move;
    bool is_clean = facts.new_hole == 0;
    bool keeps_well =
        after->well == before->well && after->ready_lines > 0 && facts.clear.lines == 0;
    const Candidate candidates[] = {
        {"idea_win", event[EVENT_WIN] == 1, {0}},
        {"idea_perfect", facts.clear.perfect, {0}},
        {"idea_spin", event[EVENT_SPIN] == 1, {0}},
        {"idea_four", facts.clear.lines == PIECE_GRAINS, {0}},
        {"idea_cancel", facts.cancelled > 0, {facts.cancelled}},
        {"idea_hold_off", facts.held_off > 0, {0}},
        {"idea_come_down", before->height >= TALL_STACK && facts.clear.lines > 0, {before->height}},
        {"idea_plan_win", event[EVENT_WIN] > 1, {event[EVENT_WIN]}},
        {"idea_plan_perfect", event[EVENT_PERFECT] > 1, {event[EVENT_PERFECT]}},
        {"idea_tuck", facts.route == ROUTE_TUCK, {0}},
        {"idea_twist", facts.route == ROUTE_TWIST, {0}},
        {"idea_slot", builds_slot(&facts), {0}},
        {"idea_mend", after->holes < before->holes, {0}},
        {"idea_clear", facts.clear.lines > 0, {0}},
        {"idea_keep_slot", after->slot != 0 && after->slot == before->slot, {after->slot}},
        {"idea_dig", digs(&facts), {before->holes, facts.last_holes}},
        {"idea_passing_hole", !is_clean && facts.mended_move > 1, {facts.mended_move}},
        {"idea_fill_pit",
         after->pits < before->pits && before->pits == 1 && after->well == before->well &&
             after->heights[before->pit - 1] > before->heights[before->pit - 1],
         {0}},
        {"idea_plan_spin", event[EVENT_SPIN] > 1, {event[EVENT_SPIN]}},
        {"idea_plan_four", event[EVENT_FOUR] > 1, {event[EVENT_FOUR]}},
        {"idea_keep_off", is_clean && before->holes > 0 && after->cover <= before->cover, {0}},
        {"idea_keep_well",
         is_clean && keeps_well && blocks_mode(position)->goal_lines == 0,
         {after->well}},
        {"idea_flatten", is_clean && after->bumpiness < before->bumpiness, {0}},
        {"idea_fit", is_clean, {0}},
        {"idea_accept_hole", true, {0}},
    };
    return first_that_holds(candidates);
}

// The number of the better plan's first move with an event that the played plan lacks, or 0.
static int missed(const BlocksMoveFacts *played, const BlocksMoveFacts *better, Event event) {
    return played->event_move[event] == 0 ? better->event_move[event] : 0;
}

static bool covers_well(const BlocksMoveFacts *played, const StackFacts *kept) {
    int x = kept->well - 1;
    return played->clear.lines == 0 && played->after.ready_lines < kept->ready_lines &&
           played->after.heights[x] > played->before.heights[x] &&
           kept->heights[x] <= played->before.heights[x];
}

Reason blocks_find_fault(const Position *position, const Plan *played, const Plan *better) {
    const BlocksMoveFacts bad = blocks_move_facts(position, played);
    const BlocksMoveFacts good = blocks_move_facts(position, better);
    const StackFacts *worse = &bad.after;
    const StackFacts *kept = &good.after;
    int win = good.event_move[EVENT_WIN];
    int perfect = missed(&bad, &good, EVENT_PERFECT);
    int spin = missed(&bad, &good, EVENT_SPIN);
    int four = missed(&bad, &good, EVENT_FOUR);
    bool more_holes = stack_bad_holes(worse) > stack_bad_holes(kept) && worse->holes > kept->holes;
    int hole = bad.new_hole - 1;
    int buried = bad.buried_hole - 1;
    bool loses_slot = bad.before.slot != 0 && !stack_can_spin(worse, bad.before.slot) &&
                      bad.event_move[EVENT_SPIN] != 1;
    bool burns = bad.is_small_clear && !good.is_small_clear && worse->holes >= kept->holes;
    const Candidate candidates[] = {
        {"tops_out", bad.top_out_move == 1 && good.top_out_move != 1, {0}},
        {"fault_no_spin", good.event_move[EVENT_SPIN] == 1 && bad.event_move[EVENT_SPIN] != 1, {0}},
        {"fault_tuck", good.route == ROUTE_TUCK, {good.column}},
        {"fault_twist", good.route == ROUTE_TWIST, {good.column}},
        {"fault_buried", bad.is_buried && !good.is_buried && good.top_out_move != 1, {0}},
        {"fault_not_cancelled", bad.risen > 0 && good.cancelled > 0, {good.cancelled}},
        {"fault_doomed", bad.top_out_move > 1 && good.top_out_move == 0, {bad.top_out_move}},
        {"fault_no_win", win == 1 && bad.event_move[EVENT_WIN] != 1, {0}},
        {"fault_no_perfect", perfect == 1, {0}},
        {"fault_spoils_slot", loses_slot && kept->slot != 0, {bad.before.slot}},
        {"fault_hole",
         makes_hole(&bad) && !makes_hole(&good) && worse->holes_in[hole] > kept->holes_in[hole],
         {bad.new_hole}},
        {"fault_no_four", four == 1, {0}},
        {"fault_more_holes", more_holes, {worse->holes, kept->holes}},
        {"fault_blocks_well", covers_well(&bad, kept), {kept->well}},
        {"fault_back_to_back", burns && bad.breaks_back_to_back, {0}},
        {"fault_small_clear", burns && worse->height < TALL_STACK, {0}},
        {"fault_pit", worse->pits > kept->pits, {worse->pit, worse->pit_depth}},
        {"fault_taller",
         worse->height >= TALL_STACK && worse->height > kept->height,
         {worse->height, kept->height}},
        {"fault_buries",
         buried >= 0 && worse->cover > kept->cover &&
             worse->cover_in[buried] > kept->cover_in[buried],
         {bad.buried_hole}},
        {"fault_no_slot", builds_slot(&good) && worse->spin_columns == 0, {kept->slot}},
        {"fault_bumpier", worse->bumpiness >= kept->bumpiness + NOTABLE_BUMPINESS, {0}},
        {"fault_later_win",
         win > 1 && (bad.event_move[EVENT_WIN] == 0 || bad.event_move[EVENT_WIN] > win),
         {win}},
        {"fault_plan_perfect", perfect > 1, {perfect}},
        {"fault_wastes_t", spin > 1 && bad.kind == KIND_T && good.kind != KIND_T, {spin}},
        {"fault_plan_spin", spin > 1, {spin}},
        {"fault_plan_four", four > 1, {four}},
        {"fault_plan_holes", bad.last_holes > good.last_holes, {bad.last_holes, good.last_holes}},
        {"fault_taller", worse->height > kept->height, {worse->height, kept->height}},
        {"fault_less_attack", bad.attack < good.attack, {bad.attack, good.attack}},
        {"fault_bumpier", worse->bumpiness > kept->bumpiness, {0}},
        {"fault_fit", true, {0}},
    };
    return first_that_holds(candidates);
}
