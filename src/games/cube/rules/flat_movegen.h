// Every slide of a flat board at once, for the search. There is a board in each group of lanes.
#pragma once

#include "games/cube/rules/lines.h"

enum {
    FLAT_MOVES = 4,
};

typedef struct {
    Layers boards; // a layer for each move
    Longs points;
} FlatSlides;

// Four moves of four lines fill the 16 lanes. Layer n takes what is n cells from each move's wall:
//                 x+         y+      x-         y-
//     layer 0:    column 3   row 3   column 0   row 0
//     layer 1:    column 2   row 2   column 1   row 1    and so on
ALWAYS_INLINE FlatSlides flat_slides(Bytes rows) {
    Bytes columns = lanes_transpose(rows);
    Bytes high = PICK_ROWS(columns, rows, 2, 6, 3, 7);
    Bytes low = PICK_ROWS(columns, rows, 0, 4, 1, 5);
    Layers lines = {{
        PICK_ROWS(high, low, 2, 3, 4, 5),
        PICK_ROWS(high, low, 0, 1, 6, 7),
        PICK_ROWS(low, high, 2, 3, 4, 5),
        PICK_ROWS(low, high, 0, 1, 6, 7),
    }};
    Merges merges = lines_slide(&lines, CUBE_SIDE, NULL);
    Bytes forward_low = PICK_ROWS(lines.layers[3], lines.layers[2], 0, 4, 1, 5);
    Bytes forward_high = PICK_ROWS(lines.layers[1], lines.layers[0], 0, 4, 1, 5);
    Bytes back_low = PICK_ROWS(lines.layers[0], lines.layers[1], 2, 6, 3, 7);
    Bytes back_high = PICK_ROWS(lines.layers[2], lines.layers[3], 2, 6, 3, 7);
    return (FlatSlides){
        .boards = {{
            lanes_transpose(PICK_ROWS(forward_low, forward_high, 0, 1, 4, 5)),
            lanes_transpose(PICK_ROWS(back_low, back_high, 0, 1, 4, 5)),
            PICK_ROWS(forward_low, forward_high, 2, 3, 6, 7),
            PICK_ROWS(back_low, back_high, 2, 3, 6, 7),
        }},
        .points = sum_tiles_by_half(PICK_ROWS(merges.made[0], merges.made[1], 0, 4, 1, 5)),
    };
}

// A vector of the first of `count` boards. The last one fills any group that is left over.
ALWAYS_INLINE Bytes flat_boards_at(const U8x16 *boards, int count) {
    ASSERT(count > 0);
#if LANE_GROUPS == 2
    return (Bytes)_mm256_setr_m128i((__m128i)boards[0], (__m128i)boards[count > 1]);
#else
    return boards[0];
#endif
}
