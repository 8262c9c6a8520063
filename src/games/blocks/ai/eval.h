// What a stack and a clear are worth to the coach, as sums of weights.
#pragma once

#include "games/blocks/ai/features.h"
#include "games/blocks/ai/weights.h"
#include "games/blocks/rules/scoring.h"

enum {
    MOST_SLOTS = 2, // that are counted in one stack
    STEEP = 3,      // lines; the leans from here up share a weight
};

ALWAYS_INLINE int appraise_clear(const int32_t *weights, Kind kind, Clear clear) {
    bool is_spin = clear.lines > 0 && clear.spin == SPIN_FULL;
    int value = kind == KIND_T && !is_spin ? weights[W_WASTED_T] : 0;
    value += kind == KIND_I && clear.lines < PIECE_GRAINS ? weights[W_WASTED_I] : 0;
    if (clear.lines == 0) {
        return value;
    }
    value += weights[W_ATTACK] * clear_attack(clear);
    value += weights[W_SINGLE + min_int(clear.lines, PIECE_GRAINS) - 1];
    if (is_spin) {
        return value + weights[clear.lines == 1 ? W_SPIN_SINGLE : W_SPIN_DOUBLE];
    }
    return value + (clear.spin == SPIN_MINI ? weights[W_MINI_SPIN] : 0);
}

// A clear is worth more the sooner it comes, or the coach could put it off from move to move.
// `number` is the move's place in its line, from 1.
ALWAYS_INLINE int appraise_promptness(Clear clear, int number) {
    if (clear.lines == 0) {
        return 0;
    }
    return (clear.perfect ? PROMPT_PERFECT_VALUE : PROMPT_LINES_VALUE * clear.lines * clear.lines) /
           number;
}

ALWAYS_INLINE int appraise_holes(const int32_t *weights, const Survey *survey,
                                 const Plane *filled) {
    int value = weights[W_HOLE] * survey->holes;
    uint64_t over_holes = 0;
    UNROLLED
    for (int band = 0; band < survey->bands; band++) {
        uint64_t holes = survey->shadow.bands[band] ^ filled->bands[band];
        uint64_t open = ~survey->shadow.bands[band];
        uint64_t beside_open = (open >> 1 & ~RIGHT_COLUMN) | (open << 1 & ~LEFT_COLUMN);
        over_holes = holes | over_holes >> (BAND_BITS - BLOCKS_COLUMNS);
        over_holes |= over_holes << BLOCKS_COLUMNS;
        over_holes |= over_holes << 2 * BLOCKS_COLUMNS;
        over_holes = (over_holes | over_holes << 4 * BLOCKS_COLUMNS) & BAND_CELLS;
        value += weights[W_SEALED_HOLE] * count_bits(holes & ~beside_open);
        value +=
            weights[W_HOLED_LINE] * (BAND_ROWS - count_bits(band_full_lines(~holes & BAND_CELLS)));
        value += weights[W_COVER] * count_bits(over_holes & filled->bands[band]);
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

ALWAYS_INLINE int appraise_surface(const int32_t *weights, const Survey *survey) {
    const uint64_t chequers = UINT64_C(0xAA955AA955AA955);
    uint64_t well = LEFT_COLUMN << survey->well;
    uint64_t below[4] = {0};
    int value = 0;
    int parity = 0;
    UNROLLED
    for (int band = 0; band < survey->bands; band++) {
        uint64_t walls = survey_walls(survey, band) & ~(well | well >> 1);
        uint64_t high_walls = shorten_runs(walls, &below[0]);
        uint64_t pits = shorten_runs(survey_pits(survey, band) & ~well, &below[1]);
        value += weights[W_STEP_1] * count_bits(walls);
        value += weights[W_STEP_2] * count_bits(high_walls);
        value += weights[W_STEP_3] * count_bits(shorten_runs(high_walls, &below[2]));
        value += weights[W_PIT_2] * count_bits(pits);
        value += weights[W_PIT_3] * count_bits(shorten_runs(pits, &below[3]));
        parity += count_bits(survey->shadow.bands[band] ^ chequers) - BAND_BITS / 2;
    }
    return value + weights[W_PARITY] * abs(parity);
}

ALWAYS_INLINE int appraise_well(const int32_t *weights, const Survey *survey, const Plane *filled) {
    int well = survey->well;
    int from_wall = min_int(well, BLOCKS_COLUMNS - 1 - well);
    int value = weights[W_WELL_1 + from_wall];
    value += weights[W_READY_LINE] * survey_ready_lines(survey, filled);
    if (from_wall == 0) {
        return value;
    }
    int side = survey_column(survey, well - 1);
    int lean = abs(side - survey_column(survey, well + 1));
    if (lean > 0) {
        return value + weights[W_LEAN_1 + min_int(lean, STEEP) - 1];
    }
    if (side == survey->floor || side == survey->height) {
        return value;
    }
    uint64_t steps = plane_line(&survey->shadow, side) & ~plane_line(&survey->shadow, side + 1);
    uint64_t beyond_sides = 4U << well | 1U << well >> 2;
    return value + ((steps & beyond_sides) != 0 ? weights[W_NOTCH] : 0);
}

// Clears the slots that are ready, in `filled` and its survey.
ALWAYS_INLINE int appraise_slots(const int32_t *weights, Survey *survey, Plane *filled) {
    int value = 0;
    Piece slot;
    UNROLLED
    for (int i = 1; i <= MOST_SLOTS && survey->holes > 0 && survey_find_slot(survey, filled, &slot);
         i++) {
        int gaps = slot_gaps(filled, slot);
        if (gaps > 0) {
            return value + weights[W_SLOT] + weights[W_SLOT_GAP] * gaps;
        }
        value += weights[W_SLOT_READY] / i;
        plane_remove_lines(filled, (Lines)3 << slot.y);
        survey_stack(survey, filled);
    }
    return value;
}

// `survey` is that of `filled`, and is used up.
ALWAYS_INLINE int appraise_stack(const int32_t *weights, Survey *survey, Plane filled,
                                 int lines_left) {
    int high = max_int(survey->height - COMFORTABLE_HEIGHT, 0);
    int value = weights[W_HIGH] * high * high;
    if (weights[W_ATTACK] > 0) {
        value += appraise_slots(weights, survey, &filled);
    }
    value += weights[W_GRAIN] * survey->grains + weights[W_HEIGHT] * survey->height;
    UNROLLED
    for (int y = lines_left; y < survey->height; y++) {
        value += weights[W_SURPLUS] * count_bits(plane_line(&survey->shadow, y));
    }
    if (survey->holes > 0) {
        value += appraise_holes(weights, survey, &filled);
    }
    return value + appraise_surface(weights, survey) + appraise_well(weights, survey, &filled);
}
