#include "games/stones/ai/habits.h"

const Habit STONES_HABITS[] = {
    {"pops_early", "stones/patience", "set-up",
     "fault_first_chain fault_pops_before_next fault_pops_for_join "
     "fault_pops_last_group fault_pops_too_soon fault_wastes"},
    {"fires_early", "stones/extend-head", "tail", "fault_fires_early"},
    {"spoils_chain", "stones/extend-head", "extend",
     "fault_breaks fault_buries fault_misfires fault_shortens"},
    {"misses_chain", "stones/hidden-chain", "long-chain", "fault_not_fired fault_not_fired_soon"},
    {"ignores_nuisance", "stones/nuisance", "dig", "fault_buried fault_not_cancelled"},
    {"stacks_high", "stones/near-the-top", "rescue",
     "fault_dies fault_no_room fault_near_top fault_risks fault_step"},
    {"scatters", "stones/bent-groups", "sandwich", "fault_no_join fault_seals"},
    {"builds_little", "stones/build-stairs", "extend", NULL},
};
