#include "games/blocks/reasons.h"

#include "games/blocks/prospect.h"
#include "games/blocks/rules.h"

// Each list of candidates is in the order of how much they tell.
typedef struct {
    bool holds;
    const char *code;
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

void blocks_give_reasons(const Position *position, const Plan *plan, Reasons *reasons) {
    const Prospect it = blocks_prospect(position, plan);
    const Shape *before = &it.before;
    const Shape *after = &it.after;
    const int *feat = it.feat_move;
    int lines = it.clear.lines;
    bool is_big = feat[FEAT_SPIN] == 1 || feat[FEAT_FOUR] == 1;
    const Candidate candidates[] = {
        {feat[FEAT_WIN] == 1, "wins", {0}},
        {it.top_out_move == 1, "tops_out", {0}},
        {it.top_out_move > 1, "plan_tops_out", {it.top_out_move}},
        {it.clear.perfect, "perfect", {0}},
        {feat[FEAT_SPIN] == 1 && lines == 1, "spin_line", {0}},
        {feat[FEAT_SPIN] == 1 && lines > 1, "spin_lines", {lines}},
        {feat[FEAT_SPIN] != 1 && lines == 1, "line", {0}},
        {feat[FEAT_SPIN] != 1 && lines > 1, "lines", {lines}},
        {is_big && it.clear.back_to_back && it.attack > 0, "back_to_back", {0}},
        {it.breaks_back_to_back, "breaks_back_to_back", {0}},
        {builds_slot(&it), "slot", {after->slot}},
        {makes_hole(&it) && it.mended_move == 0, "hole", {it.new_hole}},
        {makes_hole(&it) && it.mended_move > 0, "passing_hole", {it.new_hole, it.mended_move}},
        {after->holes < before->holes && !is_big, "fewer_holes", {before->holes, after->holes}},
        {feat[FEAT_WIN] > 1, "plan_wins", {feat[FEAT_WIN]}},
        {feat[FEAT_PERFECT] > 1, "plan_perfect", {feat[FEAT_PERFECT]}},
        {feat[FEAT_SPIN] > 1, "plan_spin", {feat[FEAT_SPIN]}},
        {feat[FEAT_FOUR] > 1, "plan_four", {feat[FEAT_FOUR]}},
        {digs(&it) && after->holes >= before->holes, "plan_digs", {before->holes, it.last_holes}},
        {after->pits > before->pits, "pit", {after->pit, after->pit_depth}},
        {after->height >= TALL_STACK, "tall", {after->height}},
        {after->ready_lines == PIECE_GRAINS, "well_ready", {after->well}},
        {it.saved == KIND_T && feat[FEAT_SPIN] > 1, "saves_t", {0}},
        {it.saved == KIND_I && it.kind != KIND_I, "saves_i", {0}},
        {it.buried_hole != 0 && !makes_hole(&it) && after->slot == 0, "buries", {it.buried_hole}},
        {after->bumps < before->bumps && after->well == before->well && it.new_hole == 0,
         "flatter",
         {0}},
        {after->holes == 0 && after->height > 0, "no_holes", {0}},
        {after->holes > 0 && it.new_hole == 0, "no_new_hole", {0}},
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
        {feat[FEAT_WIN] == 1, "idea_win", {0}},
        {it.clear.perfect, "idea_perfect", {0}},
        {feat[FEAT_SPIN] == 1, "idea_spin", {0}},
        {it.clear.lines == PIECE_GRAINS, "idea_four", {0}},
        {before->height >= TALL_STACK && it.clear.lines > 0, "idea_come_down", {before->height}},
        {feat[FEAT_WIN] > 1, "idea_plan_win", {feat[FEAT_WIN]}},
        {feat[FEAT_PERFECT] > 1, "idea_plan_perfect", {feat[FEAT_PERFECT]}},
        {builds_slot(&it), "idea_slot", {0}},
        {after->holes < before->holes, "idea_mend", {0}},
        {it.clear.lines > 0, "idea_clear", {0}},
        {after->slot != 0 && after->slot == before->slot, "idea_keep_slot", {after->slot}},
        {digs(&it), "idea_dig", {before->holes, it.last_holes}},
        {!is_clean && it.mended_move > 1, "idea_passing_hole", {it.mended_move}},
        {after->pits < before->pits && before->pits == 1 && after->well == before->well &&
             after->heights[before->pit - 1] > before->heights[before->pit - 1],
         "idea_fill_pit",
         {0}},
        {feat[FEAT_SPIN] > 1, "idea_plan_spin", {feat[FEAT_SPIN]}},
        {feat[FEAT_FOUR] > 1, "idea_plan_four", {feat[FEAT_FOUR]}},
        {is_clean && before->holes > 0 && after->cover <= before->cover, "idea_keep_off", {0}},
        {is_clean && keeps_well && blocks_mode(position)->goal_lines == 0,
         "idea_keep_well",
         {after->well}},
        {is_clean && after->bumps < before->bumps, "idea_flatten", {0}},
        {is_clean, "idea_fit", {0}},
        {true, "idea_accept_hole", {0}},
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
        {bad.top_out_move == 1 && good.top_out_move != 1, "tops_out", {0}},
        {bad.top_out_move > 1 && good.top_out_move == 0, "fault_doomed", {bad.top_out_move}},
        {win == 1 && bad.feat_move[FEAT_WIN] != 1, "fault_no_win", {0}},
        {perfect == 1, "fault_no_perfect", {0}},
        {loses_slot && (kept->slot != 0 || good.feat_move[FEAT_SPIN] == 1),
         "fault_spoils_slot",
         {bad.before.slot}},
        {makes_hole(&bad) && !makes_hole(&good) && worse->holes_in[hole] > kept->holes_in[hole],
         "fault_hole",
         {bad.new_hole}},
        {spin == 1, "fault_no_spin", {0}},
        {four == 1, "fault_no_four", {0}},
        {more_holes, "fault_more_holes", {worse->holes, kept->holes}},
        {blocks_well(&bad, kept), "fault_blocks_well", {kept->well}},
        {burns && bad.breaks_back_to_back, "breaks_back_to_back", {0}},
        {burns && worse->height < TALL_STACK, "fault_small_clear", {0}},
        {worse->pits > kept->pits, "pit", {worse->pit, worse->pit_depth}},
        {worse->height >= TALL_STACK && worse->height > kept->height,
         "fault_taller",
         {worse->height, kept->height}},
        {buried >= 0 && worse->cover > kept->cover &&
             worse->cover_in[buried] > kept->cover_in[buried],
         "buries",
         {bad.buried_hole}},
        {builds_slot(&good) && worse->spin_columns == 0, "fault_no_slot", {kept->slot}},
        {worse->bumps >= kept->bumps + MANY_BUMPS, "fault_bumpier", {0}},
        {win > 1 && (bad.feat_move[FEAT_WIN] == 0 || bad.feat_move[FEAT_WIN] > win),
         "fault_later_win",
         {win}},
        {perfect > 1, "fault_plan_perfect", {perfect}},
        {spin > 1 && bad.kind == KIND_T && good.kind != KIND_T, "fault_wastes_t", {spin}},
        {spin > 1, "fault_plan_spin", {spin}},
        {four > 1, "fault_plan_four", {four}},
        {bad.last_holes > good.last_holes, "fault_plan_holes", {bad.last_holes, good.last_holes}},
        {worse->height > kept->height, "fault_taller", {worse->height, kept->height}},
        {bad.attack < good.attack, "fault_less_attack", {bad.attack, good.attack}},
        {worse->bumps > kept->bumps, "fault_bumpier", {0}},
        {true, "fault_fit", {0}},
    };
    return first_that_holds(candidates);
}
