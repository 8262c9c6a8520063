#include "games/cube/ai/habits.h"

const Habit CUBE_HABITS[] = {
    {"crowding", "cube/free-cells", "fault_free fault_risk"},
    {"misses_merges", "cube/many-lines", "fault_made fault_goal"},
    {"order", "cube/descending-path", "fault_corner fault_disorder fault_stranded fault_wedge"},
    {"no_next_merge", "cube/look-two-ahead", NULL},
};
