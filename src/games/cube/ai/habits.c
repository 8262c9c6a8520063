#include "games/cube/ai/habits.h"

const Habit CUBE_HABITS[] = {
    {"crowding", "cube/free-cells", "rescue", "fault_free fault_risk"},
    {"misses_merges", "cube/many-lines", "many-merges", "fault_made fault_goal"},
    {"order", "cube/descending-path", "corner",
     "fault_corner fault_disorder fault_stranded fault_wedge"},
    {"no_next_merge", "cube/look-two-ahead", "two-step-merge", NULL},
};
