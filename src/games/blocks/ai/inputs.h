// What the network is told of a node. Each input is a fact that holds, and some hold several times.
// A stack and its mirror image give the same ones.
#pragma once

#include "games/blocks/ai/node.h"

// How many values of each measure are told apart. Larger ones count as the last.
enum {
    STEP_REACH = 4,
    STEP_LEVELS = 2 * STEP_REACH + 1,
    HEIGHT_LEVELS = 24,
    COLUMN_PLACES = BLOCKS_COLUMNS / 2, // from the nearer wall
    WAIT_LEVELS = 10,
    T_PROSPECTS = 3, // a T is at hand, near or far
    OWED_LEVELS = 17,
    COMBO_LEVELS = 8,
    PARITY_LEVELS = 5,
    GAP_LEVELS = 5,
    LINE_SHAPES = BLOCKS_COLUMNS * 3, // by empty cells, and runs of them
    HOLE_RANKS = 4,                   // from the top
    HOLE_DEPTHS = 7,
    HOLE_KINDS = 5,
    SHAFT_LEVELS = 4,
};

// Where each group of inputs starts.
enum {
    INPUT_HELD = 0,
    INPUT_COMBO = INPUT_HELD + PIECE_KINDS, // with back to back, and without
    INPUT_OWED = INPUT_COMBO + 2 * COMBO_LEVELS,
    INPUT_RISEN = INPUT_OWED + OWED_LEVELS,
    INPUT_T_WAIT = INPUT_RISEN + OWED_LEVELS,
    INPUT_I_WAIT = INPUT_T_WAIT + WAIT_LEVELS,
    INPUT_HEIGHT = INPUT_I_WAIT + WAIT_LEVELS,
    INPUT_ENTRY_HEIGHT = INPUT_HEIGHT + HEIGHT_LEVELS, // under an entering piece
    INPUT_MASS = INPUT_ENTRY_HEIGHT + HEIGHT_LEVELS,
    INPUT_TWIST = INPUT_MASS + HEIGHT_LEVELS,
    INPUT_SLOT = INPUT_TWIST + 4 * T_PROSPECTS,
    INPUT_COLUMN = INPUT_SLOT + GAP_LEVELS * GAP_LEVELS * T_PROSPECTS,
    INPUT_EDGE = INPUT_COLUMN + COLUMN_PLACES * HEIGHT_LEVELS / 2,
    INPUT_RELIEF = INPUT_EDGE + STEP_LEVELS * STEP_LEVELS,
    INPUT_PARITY = INPUT_RELIEF + STEP_LEVELS * (STEP_LEVELS + 1) / 2,
    INPUT_WELL = INPUT_PARITY + PARITY_LEVELS,
    INPUT_WELL_LEAN = INPUT_WELL + COLUMN_PLACES * (PIECE_GRAINS + 1),
    INPUT_WELL_SIDE = INPUT_WELL_LEAN + STEP_REACH + 1,
    INPUT_OPEN_LINE = INPUT_WELL_SIDE + 3 * STEP_LEVELS,
    INPUT_HOLED_LINE = INPUT_OPEN_LINE + LINE_SHAPES,
    INPUT_HOLE = INPUT_HOLED_LINE + LINE_SHAPES,
    INPUT_SHAFT = INPUT_HOLE + HOLE_RANKS * HOLE_DEPTHS * HOLE_KINDS,
    INPUT_COUNT = INPUT_SHAFT + HOLE_RANKS * SHAFT_LEVELS,

    MOST_INPUTS = 2 * BLOCKS_ROWS + 40,
};

typedef struct {
    int count;
    uint16_t list[MOST_INPUTS];
} Inputs;

// How many pieces come before the next T and the next I: on average, if they are not in sight.
typedef struct {
    uint8_t t;
    uint8_t i;
} Waits;

ALWAYS_INLINE void inputs_add(Inputs *inputs, int input) {
    ASSERT(inputs->count < MOST_INPUTS && is_index(input, INPUT_COUNT));
    inputs->list[inputs->count++] = (uint16_t)input;
}

ALWAYS_INLINE int capped(int value, int levels) {
    return min_int(value, levels - 1);
}

ALWAYS_INLINE int step_level(int step) {
    return clamp_int(step, -STEP_REACH, STEP_REACH) + STEP_REACH;
}

ALWAYS_INLINE int column_place(int x) {
    return min_int(x, BLOCKS_COLUMNS - 1 - x);
}

ALWAYS_INLINE void inputs_add_state(Inputs *inputs, const Node *node, const Features *features,
                                    Waits waits) {
    static const uint8_t UNMIRRORED[] = {
        [KIND_I] = KIND_I, [KIND_O] = KIND_O, [KIND_T] = KIND_T, [KIND_S] = KIND_S,
        [KIND_Z] = KIND_S, [KIND_J] = KIND_J, [KIND_L] = KIND_J, [KIND_NONE] = KIND_J,
    };
    int mass = features->grains / (BLOCKS_COLUMNS - 1) + node->risen + node->owed;
    inputs_add(inputs, INPUT_HELD + UNMIRRORED[node->held]);
    inputs_add(inputs,
               INPUT_COMBO + 2 * capped(node->combo_length, COMBO_LEVELS) + node->difficult);
    inputs_add(inputs, INPUT_OWED + capped(node->owed, OWED_LEVELS));
    inputs_add(inputs, INPUT_RISEN + capped(node->risen, OWED_LEVELS));
    inputs_add(inputs, INPUT_T_WAIT + capped(waits.t, WAIT_LEVELS));
    inputs_add(inputs, INPUT_I_WAIT + capped(waits.i, WAIT_LEVELS));
    inputs_add(inputs, INPUT_HEIGHT + capped(features->height + node->risen, HEIGHT_LEVELS));
    inputs_add(inputs, INPUT_MASS + capped(mass, HEIGHT_LEVELS));
}

// Clears the T-spins that are ready, in `filled` and in `features`, and returns their lines.
ALWAYS_INLINE int inputs_add_spins(Inputs *inputs, Features *features, Plane *filled,
                                   int prospect) {
    int cleared = 0;
    Piece slot;
    if (features->holes >= PIECE_GRAINS && features_find_twist(features, filled, &slot)) {
        int lines = features_take_twist(features, filled, slot);
        inputs_add(inputs, INPUT_TWIST + lines * T_PROSPECTS + prospect);
        cleared += lines >= 2 ? lines : 0;
    }
    UNROLLED
    for (int i = 0;
         i < MOST_SLOTS && features->holes > 0 && features_find_slot(features, filled, &slot);
         i++) {
        int low = BLOCKS_COLUMNS - 1 - count_bits(plane_line(filled, slot.y));
        int high = slot_gaps(filled, slot) - low;
        int gaps = capped(low, GAP_LEVELS) * GAP_LEVELS + capped(high, GAP_LEVELS);
        inputs_add(inputs,
                   INPUT_SLOT + gaps * T_PROSPECTS + (cleared > 0 ? T_PROSPECTS - 1 : prospect));
        if (gaps > 0) {
            break;
        }
        plane_remove_lines(filled, (Lines)3 << slot.y);
        features_measure(features, filled);
        cleared += 2;
    }
    return cleared;
}

// Each column's height, and how its neighbours stand to it.
ALWAYS_INLINE void inputs_add_surface(Inputs *inputs, const int *heights, int risen) {
    const int last = BLOCKS_COLUMNS - 1;
    int parity = 0;
    for (int x = 0; x <= last; x++) {
        int height = capped(heights[x] + risen, HEIGHT_LEVELS) / 2;
        inputs_add(inputs, INPUT_COLUMN + height * COLUMN_PLACES + column_place(x));
        parity += x % 2 == 0 ? heights[x] & 1 : -(heights[x] & 1);
    }
    inputs_add(inputs, INPUT_PARITY + capped(abs(parity), PARITY_LEVELS));
    for (int x = 1; x < last; x++) {
        int left = step_level(heights[x - 1] - heights[x]);
        int right = step_level(heights[x + 1] - heights[x]);
        int high = max_int(left, right);
        int relief = INPUT_RELIEF + high * (high + 1) / 2 + min_int(left, right);
        int edge = INPUT_EDGE + (x == 1 ? left * STEP_LEVELS + right : right * STEP_LEVELS + left);
        inputs_add(inputs, column_place(x) == 1 ? edge : relief);
    }
}

// The lowest column, and the shapes beside it from which slots are built.
ALWAYS_INLINE void inputs_add_well(Inputs *inputs, const Features *features, const Plane *filled,
                                   const int *heights) {
    int well = features->well;
    int ready = features_ready_lines(features, filled);
    inputs_add(inputs, INPUT_WELL + ready * COLUMN_PLACES + column_place(well));
    if (column_place(well) == 0) {
        return;
    }
    int lean = heights[well - 1] - heights[well + 1];
    inputs_add(inputs, INPUT_WELL_LEAN + min_int(abs(lean), STEP_REACH));
    for (int side = -1; side <= 1; side += 2) {
        if (is_index(well + 2 * side, BLOCKS_COLUMNS)) {
            int standing =
                1 + clamp_int(-side * lean, -1, 1); // below the other side, level or above
            int step = step_level(heights[well + 2 * side] - heights[well + side]);
            inputs_add(inputs, INPUT_WELL_SIDE + standing * STEP_LEVELS + step);
        }
    }
}

ALWAYS_INLINE int line_shape(uint64_t empty) {
    return 3 * (count_bits(empty) - 1) + min_int(count_bits(empty & ~(empty << 1)), 3) - 1;
}

// 0 for the only empty cell of a line, as in garbage. Others are one or more, and sealed or not.
ALWAYS_INLINE int hole_kind(uint64_t holes, uint64_t empty) {
    uint64_t open = empty ^ holes;
    bool can_tuck = (holes & (open << 1 | open >> 1)) != 0;
    return count_bits(empty) == 1 ? 0 : 1 + 2 * (count_bits(holes) > 1) + can_tuck;
}

// How many lines cover the deepest of a line's holes.
ALWAYS_INLINE int hole_depth(uint64_t holes, const int *heights, int y) {
    int top = 0;
    for (; holes != 0; holes &= holes - 1) {
        top = max_int(top, heights[lowest_bit(holes)]);
    }
    return top - y - 1;
}

// From the top down, as they are dug. A line whose holes go on from the line above is in a shaft.
ALWAYS_INLINE void inputs_add_lines(Inputs *inputs, const Features *features, const Plane *filled,
                                    const int *heights) {
    uint64_t holes_above = 0;
    int groups = 0;
    int shaft = 0;
    for (int y = features->height - 1; y >= 0; y--) {
        uint64_t empty = plane_line(filled, y) ^ LINE_CELLS;
        uint64_t holes = plane_line(&features->shadow, y) & empty;
        uint64_t fresh = holes & ~holes_above;
        holes_above = holes;
        if (holes == 0) {
            inputs_add(inputs, INPUT_OPEN_LINE + line_shape(empty));
            continue;
        }
        if (count_bits(empty) > 1) {
            inputs_add(inputs, INPUT_HOLED_LINE + line_shape(empty));
        }
        if (fresh == 0) {
            int rank = capped(groups - 1, HOLE_RANKS);
            inputs_add(inputs, INPUT_SHAFT + rank * SHAFT_LEVELS + capped(shaft++, SHAFT_LEVELS));
            continue;
        }
        int depth = capped(hole_depth(fresh, heights, y) - 1, HOLE_DEPTHS);
        int place = capped(groups++, HOLE_RANKS) * HOLE_DEPTHS + depth;
        inputs_add(inputs, INPUT_HOLE + place * HOLE_KINDS + hole_kind(holes, empty));
        shaft = 0;
    }
}

// `features` must be the node's, and are overwritten. No line may be full.
ALWAYS_INLINE void inputs_list(Inputs *inputs, const Node *node, Features *features, Waits waits) {
    inputs->count = 0;
    inputs_add_state(inputs, node, features, waits);
    Plane filled = node->filled;
    int prospect = node->held == KIND_T || waits.t <= 1 ? 0 : 1 + (waits.t > 4);
    int cleared = inputs_add_spins(inputs, features, &filled, prospect);
    int heights[BLOCKS_COLUMNS];
    for (int x = 0; x < BLOCKS_COLUMNS; x++) {
        heights[x] = features_column_height(features, x);
    }
    int entry = max_int(max_int(heights[3], heights[4]), max_int(heights[5], heights[6]));
    inputs_add(inputs, INPUT_ENTRY_HEIGHT + capped(entry + cleared + node->risen, HEIGHT_LEVELS));
    inputs_add_surface(inputs, heights, node->risen);
    inputs_add_well(inputs, features, &filled, heights);
    inputs_add_lines(inputs, features, &filled, heights);
}
