#include "games/blocks/ai/explain.h"

#include "games/blocks/ai/move_facts.h"
#include "games/blocks/rules/rules.h"

// Each list of candidates is in the order of how much they tell.
typedef struct {
    const char *code;
    bool holds;
    int numbers[REASON_NUMBERS];
} Candidate;

enum {
    MANY_BUMPS = 3, // a difference that shows at a glance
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

static bool builds_slot(const Prospect *it) {
    return it->after.slot != 0 && !shape_can_spin(&it->before, it->after.slot);
}

static bool makes_hole(const Prospect *it) {
    return it->new_hole != 0 && it->after.holes > it->before.holes &&
           shape_bad_holes(&it->after) > shape_bad_holes(&it->before);
}

static bool digs(const Prospect *it) {
    return it->last_holes < shape_bad_holes(&it->before);
}

// Whether the move leaves lines that lack only the well's cell, and too few of them as yet.
static bool saves_lines(const Prospect *it) {
    return it->after.ready_lines > 0 && it->after.ready_lines < PIECE_GRAINS && it->new_hole == 0;
}

void blocks_give_reasons(const Position *position, const Plan *plan, Reasons *reasons) {
    const Prospect it = blocks_prospect(position, plan);
    const Shape *before = &it.before;
    const Shape *after = &it.after;
    const int *feat = it.feat_move;
    int lines = it.clear.lines;
    bool is_big = feat[FEAT_SPIN] == 1 || feat[FEAT_FOUR] == 1;
    const Candidate candidates[] = {
        {"wins", feat[FEAT_WIN] == 1, {0}},
        {"tops_out", it.top_out_move == 1, {0}},
        {"plan_tops_out", it.top_out_move > 1, {it.top_out_move}},
        {"perfect", it.clear.perfect, {0}},
        {"spin_line", feat[FEAT_SPIN] == 1 && lines == 1, {0}},
        {"spin_lines", feat[FEAT_SPIN] == 1 && lines > 1, {lines}},
        {"line", feat[FEAT_SPIN] != 1 && lines == 1, {0}},
        {"lines", feat[FEAT_SPIN] != 1 && lines > 1, {lines}},
        {"back_to_back", is_big && it.clear.back_to_back && it.attack > 0, {0}},
        {"breaks_back_to_back", it.breaks_back_to_back, {0}},
        {"slot", builds_slot(&it), {after->slot}},
        {"hole", makes_hole(&it) && it.mended_move == 0, {it.new_hole}},
        {"passing_hole", makes_hole(&it) && it.mended_move > 0, {it.new_hole, it.mended_move}},
        {"fewer_holes", after->holes < before->holes && !is_big, {before->holes, after->holes}},
        {"saves_lines", blocks_mode(position)->marathon && saves_lines(&it), {0}},
        {"plan_wins", feat[FEAT_WIN] > 1, {feat[FEAT_WIN]}},
        {"plan_perfect", feat[FEAT_PERFECT] > 1, {feat[FEAT_PERFECT]}},
        {"plan_spin", feat[FEAT_SPIN] > 1, {feat[FEAT_SPIN]}},
        {"plan_four", feat[FEAT_FOUR] > 1, {feat[FEAT_FOUR]}},
        {"plan_digs", digs(&it) && after->holes >= before->holes, {before->holes, it.last_holes}},
        {"pit", after->pits > before->pits, {after->pit, after->pit_depth}},
        {"tall", after->height >= TALL_STACK, {after->height}},
        {"well_ready", after->ready_lines == PIECE_GRAINS, {after->well}},
        {"saves_t", it.saved == KIND_T && feat[FEAT_SPIN] > 1, {0}},
        {"saves_i", it.saved == KIND_I && it.kind != KIND_I, {0}},
        {"buries", it.buried_hole != 0 && !makes_hole(&it) && after->slot == 0, {it.buried_hole}},
        {"flatter",
         after->bumps < before->bumps && after->well == before->well && it.new_hole == 0,
         {0}},
        {"no_holes", after->holes == 0 && after->height > 0, {0}},
        {"no_new_hole", after->holes > 0 && it.new_hole == 0, {0}},
    };
    int count_before = reasons->count;
    for (int i = 0; i < COUNT_OF(candidates); i++) {
        if (candidates[i].holds) {
            reasons_add(reasons, reason_of(&candidates[i]));
        }
    }
    if (reasons->count == count_before) {
        reasons_add(reasons, (Reason){"hole", {it.new_hole}});
    }
}

Reason blocks_give_idea(const Position *position, const Plan *best) {
    const Prospect it = blocks_prospect(position, best);
    const Shape *before = &it.before;
    const Shape *after = &it.after;
    const int *feat = it.feat_move;
    bool is_clean = it.new_hole == 0;
    bool keeps_well = after->well == before->well && after->ready_lines > 0 && it.clear.lines == 0;
    const Candidate candidates[] = {
        {"idea_win", feat[FEAT_WIN] == 1, {0}},
        {"idea_perfect", it.clear.perfect, {0}},
        {"idea_spin", feat[FEAT_SPIN] == 1, {0}},
        {"idea_four", it.clear.lines == PIECE_GRAINS, {0}},
        {"idea_come_down", before->height >= TALL_STACK && it.clear.lines > 0, {before->height}},
        {"idea_plan_win", feat[FEAT_WIN] > 1, {feat[FEAT_WIN]}},
        {"idea_plan_perfect", feat[FEAT_PERFECT] > 1, {feat[FEAT_PERFECT]}},
        {"idea_slot", builds_slot(&it), {0}},
        {"idea_mend", after->holes < before->holes, {0}},
        {"idea_clear", it.clear.lines > 0, {0}},
        {"idea_keep_slot", after->slot != 0 && after->slot == before->slot, {after->slot}},
        {"idea_dig", digs(&it), {before->holes, it.last_holes}},
        {"idea_passing_hole", !is_clean && it.mended_move > 1, {it.mended_move}},
        {"idea_fill_pit",
         after->pits < before->pits && before->pits == 1 && after->well == before->well &&
             after->heights[before->pit - 1] > before->heights[before->pit - 1],
         {0}},
        {"idea_plan_spin", feat[FEAT_SPIN] > 1, {feat[FEAT_SPIN]}},
        {"idea_plan_four", feat[FEAT_FOUR] > 1, {feat[FEAT_FOUR]}},
        {"idea_keep_off", is_clean && before->holes > 0 && after->cover <= before->cover, {0}},
        {"idea_keep_well",
         is_clean && keeps_well && blocks_mode(position)->goal_lines == 0,
         {after->well}},
        {"idea_flatten", is_clean && after->bumps < before->bumps, {0}},
        {"idea_fit", is_clean, {0}},
        {"idea_accept_hole", true, {0}},
    };
    return first_that_holds(candidates);
}

// The move of the better plan that first does a feat which the played one lacks.
static int missed(const Prospect *played, const Prospect *better, Feat feat) {
    return played->feat_move[feat] == 0 ? better->feat_move[feat] : 0;
}

static bool blocks_well(const Prospect *played, const Shape *kept) {
    int x = kept->well - 1;
    return played->clear.lines == 0 && played->after.ready_lines < kept->ready_lines &&
           played->after.heights[x] > played->before.heights[x] &&
           kept->heights[x] <= played->before.heights[x];
}

Reason blocks_find_fault(const Position *position, const Plan *played, const Plan *better) {
    const Prospect bad = blocks_prospect(position, played);
    const Prospect good = blocks_prospect(position, better);
    const Shape *worse = &bad.after;
    const Shape *kept = &good.after;
    int win = good.feat_move[FEAT_WIN];
    int perfect = missed(&bad, &good, FEAT_PERFECT);
    int spin = missed(&bad, &good, FEAT_SPIN);
    int four = missed(&bad, &good, FEAT_FOUR);
    bool more_holes = shape_bad_holes(worse) > shape_bad_holes(kept) && worse->holes > kept->holes;
    int hole = bad.new_hole - 1;
    int buried = bad.buried_hole - 1;
    bool loses_slot = bad.before.slot != 0 && !shape_can_spin(worse, bad.before.slot) &&
                      bad.feat_move[FEAT_SPIN] != 1;
    bool burns = bad.is_small_clear && !good.is_small_clear && worse->holes >= kept->holes;
    const Candidate candidates[] = {
        {"tops_out", bad.top_out_move == 1 && good.top_out_move != 1, {0}},
        {"fault_doomed", bad.top_out_move > 1 && good.top_out_move == 0, {bad.top_out_move}},
        {"fault_no_win", win == 1 && bad.feat_move[FEAT_WIN] != 1, {0}},
        {"fault_no_perfect", perfect == 1, {0}},
        {"fault_spoils_slot",
         loses_slot && (kept->slot != 0 || good.feat_move[FEAT_SPIN] == 1),
         {bad.before.slot}},
        {"fault_hole",
         makes_hole(&bad) && !makes_hole(&good) && worse->holes_in[hole] > kept->holes_in[hole],
         {bad.new_hole}},
        {"fault_no_spin", spin == 1, {0}},
        {"fault_no_four", four == 1, {0}},
        {"fault_more_holes", more_holes, {worse->holes, kept->holes}},
        {"fault_blocks_well", blocks_well(&bad, kept), {kept->well}},
        {"breaks_back_to_back", burns && bad.breaks_back_to_back, {0}},
        {"fault_small_clear", burns && worse->height < TALL_STACK, {0}},
        {"pit", worse->pits > kept->pits, {worse->pit, worse->pit_depth}},
        {"fault_taller",
         worse->height >= TALL_STACK && worse->height > kept->height,
         {worse->height, kept->height}},
        {"buries",
         buried >= 0 && worse->cover > kept->cover &&
             worse->cover_in[buried] > kept->cover_in[buried],
         {bad.buried_hole}},
        {"fault_no_slot", builds_slot(&good) && worse->spin_columns == 0, {kept->slot}},
        {"fault_bumpier", worse->bumps >= kept->bumps + MANY_BUMPS, {0}},
        {"fault_later_win",
         win > 1 && (bad.feat_move[FEAT_WIN] == 0 || bad.feat_move[FEAT_WIN] > win),
         {win}},
        {"fault_plan_perfect", perfect > 1, {perfect}},
        {"fault_wastes_t", spin > 1 && bad.kind == KIND_T && good.kind != KIND_T, {spin}},
        {"fault_plan_spin", spin > 1, {spin}},
        {"fault_plan_four", four > 1, {four}},
        {"fault_plan_holes", bad.last_holes > good.last_holes, {bad.last_holes, good.last_holes}},
        {"fault_taller", worse->height > kept->height, {worse->height, kept->height}},
        {"fault_less_attack", bad.attack < good.attack, {bad.attack, good.attack}},
        {"fault_bumpier", worse->bumps > kept->bumps, {0}},
        {"fault_fit", true, {0}},
    };
    return first_that_holds(candidates);
}
