#include "games/blocks/ai/habits.h"

const Habit BLOCKS_HABITS[] = {
    {"holes", "blocks/flat-stacking", "dig",
     "fault_buries fault_hole fault_more_holes fault_plan_holes"},
    {"tucks", "blocks/tuck", "twist", "fault_tuck fault_twist"},
    {"well", "blocks/keep-the-well", "four-lines",
     "fault_back_to_back fault_blocks_well fault_no_four fault_plan_four fault_small_clear"},
    {"spins", "blocks/t-spin-double", "t-spin-double",
     "fault_no_slot fault_no_spin fault_plan_spin fault_spoils_slot fault_wastes_t"},
    {"perfect_clears", "blocks/perfect-clear", "perfect-clear",
     "fault_no_perfect fault_plan_perfect"},
    {"height", "blocks/digging", "rescue",
     "fault_buried fault_doomed fault_not_cancelled fault_taller tops_out"},
    {"finish", "blocks/plan-with-hold", "perfect-clear", "fault_later_win fault_no_win"},
    {"rough_stack", "blocks/plan-with-hold", "four-lines", NULL},
};
