// The features of a stack: its columns, holes, well and T-slot. The evaluation weights them, and
// explanations quote them.
#pragma once

#include "games/blocks/rules/piece.h"

typedef struct {
    Plane shadow; // the grains, and the holes under them
    int bands;    // how many hold grains
    int height;
    int grains;
    int holes;
    int well;  // the lowest column; of equals, the rightmost
    int floor; // the well's height
} Features;

ALWAYS_INLINE void features_measure(Features *features, const Plane *filled) {
    int height = plane_height(filled);
    *features = (Features){.bands = (height + BAND_ROWS - 1) / BAND_ROWS, .height = height};
    uint64_t shadow = 0;
    UNROLLED
    for (int band = features->bands - 1; band >= 0; band--) {
        CAST_SHADOW(shadow, filled->bands[band]);
        features->shadow.bands[band] = shadow;
        features->grains += count_bits(filled->bands[band]);
        features->holes += count_bits(shadow ^ filled->bands[band]);
        features->floor += count_bits(band_full_lines(shadow));
    }
    uint64_t lowest_columns = plane_line(&features->shadow, features->floor) ^ LINE_CELLS;
    features->well = bit_length(lowest_columns >> 1);
}

// The height of a column.
ALWAYS_INLINE int features_column_height(const Features *features, int x) {
    int height = 0;
    UNROLLED
    for (int band = 0; band < features->bands; band++) {
        height += count_bits(features->shadow.bands[band] & LEFT_COLUMN << x);
    }
    return height;
}

// The open cells of a band that have the stack or a wall on both sides.
ALWAYS_INLINE uint64_t features_pits(const Features *features, int band) {
    uint64_t shadow = features->shadow.bands[band];
    return ~shadow & (shadow << 1 | LEFT_COLUMN) & (shadow >> 1 | RIGHT_COLUMN) & BAND_CELLS;
}

// The cells of a band that are open while the next on the right is not, or the other way round.
ALWAYS_INLINE uint64_t features_walls(const Features *features, int band) {
    uint64_t shadow = features->shadow.bands[band];
    return (shadow ^ shadow >> 1) & ~RIGHT_COLUMN;
}

// How many lines lack only the well's cell, counting up from its floor to at most four.
ALWAYS_INLINE int features_ready_lines(const Features *features, const Plane *filled) {
    int most = min_int(features->height - features->floor, PIECE_GRAINS);
    uint64_t ready = LINE_CELLS ^ 1U << features->well;
    int lines = 0;
    while (lines < most && plane_line(filled, features->floor + lines) == ready) {
        lines++;
    }
    return lines;
}

// Finds the lowest place where a T that drops in upright can spin to face down. The roof may be on
// either side:
//     X . .
//     t t t
//     X t X
ALWAYS_INLINE bool features_find_slot(const Features *features, const Plane *filled, Piece *slot) {
    const Plane *shadow = &features->shadow;
    UNROLLED
    for (int band = 0; band < features->bands; band++) {
        uint64_t stems = ~shadow->bands[band] & plane_offset(filled, band, -1, 0) &
                         plane_offset(filled, band, 1, 0) & ~plane_offset(filled, band, -1, 1) &
                         ~plane_offset(filled, band, 1, 1);
        stems &= (plane_offset(filled, band, -1, 2) & ~plane_offset(shadow, band, 1, 1)) |
                 (plane_offset(filled, band, 1, 2) & ~plane_offset(shadow, band, -1, 1));
        if (stems != 0) {
            int bit = lowest_bit(stems);
            int y = band * BAND_ROWS + bit / BLOCKS_COLUMNS;
            *slot = (Piece){KIND_T, FACING_DOWN, bit % BLOCKS_COLUMNS - 1, y, SPIN_FULL};
            return true;
        }
    }
    return false;
}

// Finds the lowest place where an upright T can be kicked down under a roof, as for a triple. It
// may be mirrored:
//     X . .
//     . . .
//     t X
//     t t
//     t X
ALWAYS_INLINE bool features_find_twist(const Features *features, const Plane *filled, Piece *slot) {
    UNROLLED
    for (int band = 0; band < features->bands; band++) {
        uint64_t shafts = ~filled->bands[band] & ~plane_offset(filled, band, 0, 1) &
                          ~plane_offset(filled, band, 0, 2) & ~plane_offset(filled, band, 0, 3) &
                          plane_offset(filled, band, 0, 4);
        UNROLLED
        for (int side = -1; side <= 1 && shafts != 0; side += 2) {
            uint64_t feet = shafts & plane_offset(filled, band, side, 0) &
                            ~plane_offset(filled, band, side, 1) &
                            plane_offset(filled, band, side, 2) &
                            ~plane_offset(filled, band, side, 3) &
                            ~plane_offset(&features->shadow, band, 2 * side, 3) &
                            columns_with_neighbour(2 * side);
            if (feet != 0) {
                int bit = lowest_bit(feet);
                *slot = (Piece){KIND_T, side > 0 ? FACING_RIGHT : FACING_LEFT,
                                bit % BLOCKS_COLUMNS - (side < 0),
                                band * BAND_ROWS + bit / BLOCKS_COLUMNS, SPIN_FULL};
                return true;
            }
        }
    }
    return false;
}

// Returns how many lines the twist clears. If they are two or three, it is played in `filled` and
// in `features`.
ALWAYS_INLINE int features_take_twist(Features *features, Plane *filled, Piece slot) {
    Plane locked = *filled;
    plane_add_piece(&locked, slot);
    Lines full = plane_full_lines(&locked, features->bands);
    if (count_bits(full) >= 2) {
        plane_remove_lines(&locked, full);
        *filled = locked;
        features_measure(features, filled);
    }
    return count_bits(full);
}

// How many cells the slot's two lines would still lack with the T in it.
ALWAYS_INLINE int slot_gaps(const Plane *filled, Piece slot) {
    uint64_t lines = plane_line(filled, slot.y) << BLOCKS_COLUMNS | plane_line(filled, slot.y + 1);
    return 2 * BLOCKS_COLUMNS - PIECE_GRAINS - count_bits(lines);
}
