// The evaluation function: weighted sums of the features of a stack and of a clear.
#pragma once

#include "games/blocks/ai/features.h"
#include "games/blocks/ai/weights.h"
#include "games/blocks/rules/scoring.h"

enum {
    MOST_SLOTS = 2, // that are counted in one stack
    DIG_DEPTH = 3,  // lines of garbage
    STEEP = 3,      // all leans of this many lines or more share a weight
};

ALWAYS_INLINE int eval_clear(const int32_t *weights, Kind kind, Clear clear) {
    bool is_spin = clear.lines > 0 && clear.spin == SPIN_FULL;
    int value = kind == KIND_T && !is_spin ? weights[WEIGHT_WASTED_T] : 0;
    value += kind == KIND_I && clear.lines < PIECE_GRAINS ? weights[WEIGHT_WASTED_I] : 0;
    if (clear.lines == 0) {
        return value;
    }
    value += weights[WEIGHT_ATTACK] * clear_attack(clear);
    value += weights[WEIGHT_COMBO] * (clear.combo_length - 1);
    value += weights[WEIGHT_SINGLE + min_int(clear.lines, PIECE_GRAINS) - 1];
    if (is_spin) {
        return value + weights[clear.lines == 1 ? WEIGHT_SPIN_SINGLE : WEIGHT_SPIN_DOUBLE];
    }
    return value + (clear.spin == SPIN_MINI ? weights[WEIGHT_MINI_SPIN] : 0);
}

// A clear is worth more the sooner it comes, or the coach could postpone it indefinitely. `number`
// is the move's place in its line, from 1.
ALWAYS_INLINE int eval_promptness(Clear clear, int number) {
    if (clear.lines == 0) {
        return 0;
    }
    return (clear.perfect ? PROMPT_PERFECT_VALUE : PROMPT_LINES_VALUE * clear.lines * clear.lines) /
           number;
}

ALWAYS_INLINE int eval_holes(const int32_t *weights, const Features *features,
                             const Plane *filled) {
    int value = weights[WEIGHT_HOLE] * features->holes;
    uint64_t over_holes = 0;
    UNROLLED
    for (int band = 0; band < features->bands; band++) {
        uint64_t holes = features->shadow.bands[band] ^ filled->bands[band];
        uint64_t open = ~features->shadow.bands[band];
        uint64_t beside_open = (open >> 1 & ~RIGHT_COLUMN) | (open << 1 & ~LEFT_COLUMN);
        over_holes = holes | over_holes >> (BAND_BITS - BLOCKS_COLUMNS);
        over_holes |= over_holes << BLOCKS_COLUMNS;
        over_holes |= over_holes << 2 * BLOCKS_COLUMNS;
        over_holes = (over_holes | over_holes << 4 * BLOCKS_COLUMNS) & BAND_CELLS;
        value += weights[WEIGHT_SEALED_HOLE] * count_bits(holes & ~beside_open);
        value += weights[WEIGHT_HOLED_LINE] *
                 (BAND_ROWS - count_bits(band_full_lines(~holes & BAND_CELLS)));
        value += weights[WEIGHT_COVER] * count_bits(over_holes & filled->bands[band]);
    }
    return value;
}

// Keeps the cells of `bits` that have another right below, so that each upright run loses one.
// `below` holds the band underneath, and moves on to this one.
ALWAYS_INLINE uint64_t shorten_runs(uint64_t bits, uint64_t *below) {
    uint64_t kept = bits & (bits << BLOCKS_COLUMNS | *below >> (BAND_BITS - BLOCKS_COLUMNS));
    *below = bits;
    return kept;
}

ALWAYS_INLINE int eval_surface(const int32_t *weights, const Features *features) {
    const uint64_t chequers = UINT64_C(0xAA955AA955AA955);
    const uint64_t side = BAND_CELLS ^ columns_with_neighbour(SIDE_WELL);
    uint64_t well = weights[WEIGHT_SIDE_GRAIN] != 0 ? side : LEFT_COLUMN << features->well;
    uint64_t below[4] = {0};
    int value = 0;
    int parity = 0;
    UNROLLED
    for (int band = 0; band < features->bands; band++) {
        uint64_t walls = features_walls(features, band) & ~(well | well >> 1);
        uint64_t high_walls = shorten_runs(walls, &below[0]);
        uint64_t pits = shorten_runs(features_pits(features, band) & ~well, &below[1]);
        value += weights[WEIGHT_STEP_1] * count_bits(walls);
        value += weights[WEIGHT_STEP_2] * count_bits(high_walls);
        value += weights[WEIGHT_STEP_3] * count_bits(shorten_runs(high_walls, &below[2]));
        value += weights[WEIGHT_PIT_2] * count_bits(pits);
        value += weights[WEIGHT_PIT_3] * count_bits(shorten_runs(pits, &below[3]));
        value += weights[WEIGHT_SIDE_GRAIN] * count_bits(features->shadow.bands[band] & side);
        parity += count_bits(features->shadow.bands[band] ^ chequers) - BAND_BITS / 2;
    }
    return value + weights[WEIGHT_PARITY] * abs(parity);
}

ALWAYS_INLINE int eval_well(const int32_t *weights, const Features *features, const Plane *filled) {
    int well = features->well;
    int from_wall = min_int(well, BLOCKS_COLUMNS - 1 - well);
    int value = weights[WEIGHT_WELL_1 + from_wall];
    value += weights[WEIGHT_READY_LINE] * features_ready_lines(features, filled);
    if (from_wall == 0) {
        return value;
    }
    int side = features_column_height(features, well - 1);
    int lean = abs(side - features_column_height(features, well + 1));
    if (lean > 0) {
        return value + weights[WEIGHT_LEAN_1 + min_int(lean, STEEP) - 1];
    }
    if (side == features->floor || side == features->height) {
        return value;
    }
    uint64_t steps = plane_line(&features->shadow, side) & ~plane_line(&features->shadow, side + 1);
    uint64_t beyond_sides = 4U << well | 1U << well >> 2;
    return value + ((steps & beyond_sides) != 0 ? weights[WEIGHT_NOTCH] : 0);
}

// Clears the slots that are ready, in `filled` and in `features`.
ALWAYS_INLINE int eval_slots(const int32_t *weights, Features *features, Plane *filled) {
    int value = 0;
    Piece slot;
    UNROLLED
    for (int i = 1;
         i <= MOST_SLOTS && features->holes > 0 && features_find_slot(features, filled, &slot);
         i++) {
        int gaps = slot_gaps(filled, slot);
        if (gaps > 0) {
            return value + weights[WEIGHT_SLOT] + weights[WEIGHT_SLOT_GAP] * gaps;
        }
        value += weights[WEIGHT_SLOT_READY] / i;
        plane_remove_lines(filled, (Lines)3 << slot.y);
        features_measure(features, filled);
    }
    return value;
}

// Clears a twist that is ready for two lines or three, in `filled` and in `features`.
ALWAYS_INLINE int eval_twist(const int32_t *weights, Features *features, Plane *filled) {
    Piece slot;
    if (features->holes < PIECE_GRAINS || !features_find_twist(features, filled, &slot)) {
        return 0;
    }
    int lines = features_take_twist(features, filled, slot);
    return lines < 2 ? 0 : weights[WEIGHT_SLOT_READY] + 2 * weights[WEIGHT_ATTACK] * (lines - 2);
}

// The grains that stand in the way to the holes of the next few lines of garbage.
ALWAYS_INLINE int eval_garbage(const int32_t *weights, const Plane *filled, int lines, int height) {
    int value = 0;
    for (int depth = 0; depth < min_int(lines, DIG_DEPTH); depth++) {
        uint64_t hole = ~plane_line(filled, lines - 1 - depth);
        for (int y = lines; y < height; y++) {
            value += weights[WEIGHT_DIG_COVER_1 + depth] * count_bits(plane_line(filled, y) & hole);
        }
    }
    return value;
}

ALWAYS_INLINE int eval_danger(const int32_t *weights, int height) {
    int high = max_int(height - COMFORTABLE_HEIGHT, 0);
    return weights[WEIGHT_HIGH] * high * high;
}

// `features` must be those of `filled`, and are overwritten.
ALWAYS_INLINE int eval_stack(const int32_t *weights, Features *features, Plane filled,
                             int lines_left) {
    int value = 0;
    if (weights[WEIGHT_ATTACK] > 0) {
        value += eval_twist(weights, features, &filled);
        value += eval_slots(weights, features, &filled);
    }
    value += weights[WEIGHT_GRAIN] * features->grains + weights[WEIGHT_HEIGHT] * features->height;
    UNROLLED
    for (int y = lines_left; y < features->height; y++) {
        value += weights[WEIGHT_SURPLUS] * count_bits(plane_line(&features->shadow, y));
    }
    if (features->holes > 0) {
        value += eval_holes(weights, features, &filled);
    }
    return value + eval_surface(weights, features) + eval_well(weights, features, &filled);
}
