// Every slide of a board at once, for the search. Each is lines_slide() on the board laid out in
// another way.
#pragma once

#include "games/cube/rules/rules.h"

enum {
    FLAT_MOVES = 4,
};

// A run of equal tiles makes as many merges from either end, so they go by axis.
typedef struct {
    CubeBoard boards[CUBE_MOVES];
    Merges merges[AXIS_COUNT];
} SolidSlides;

typedef struct {
    CubeBoard boards; // a layer for each move
    U64x2 points;
} FlatSlides;

// Picks four of the eight rows of two layers.
#define PICK_ROWS(a, b, ...) ((U8x16)__builtin_shufflevector((I32x4)(a), (I32x4)(b), __VA_ARGS__))

// Four moves of four lines fill the 16 lanes. Layer n takes what is n cells from each move's wall:
//                 x+         y+      x-         y-
//     layer 0:    column 3   row 3   column 0   row 0
//     layer 1:    column 2   row 2   column 1   row 1    and so on
ALWAYS_INLINE FlatSlides flat_slides(U8x16 rows) {
    U8x16 columns = lanes_transpose(rows);
    U8x16 high = PICK_ROWS(columns, rows, 2, 6, 3, 7);
    U8x16 low = PICK_ROWS(columns, rows, 0, 4, 1, 5);
    CubeBoard lines = {{
        PICK_ROWS(high, low, 2, 3, 4, 5),
        PICK_ROWS(high, low, 0, 1, 6, 7),
        PICK_ROWS(low, high, 2, 3, 4, 5),
        PICK_ROWS(low, high, 0, 1, 6, 7),
    }};
    Merges merges = lines_slide(&lines, CUBE_SIDE, NULL);
    U8x16 forward_low = PICK_ROWS(lines.layers[3], lines.layers[2], 0, 4, 1, 5);
    U8x16 forward_high = PICK_ROWS(lines.layers[1], lines.layers[0], 0, 4, 1, 5);
    U8x16 back_low = PICK_ROWS(lines.layers[0], lines.layers[1], 2, 6, 3, 7);
    U8x16 back_high = PICK_ROWS(lines.layers[2], lines.layers[3], 2, 6, 3, 7);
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

ALWAYS_INLINE void solid_slides_along(const CubeBoard *board, Axis axis, int side,
                                      SolidSlides *slides) {
    CubeBoard back = *board;
    cube_face_wall(&back, axis, false, side);
    CubeBoard forward = back;
    cube_reverse(&forward, side);
    slides->merges[axis] = lines_slide(&back, side, NULL);
    lines_slide(&forward, side, NULL);
    cube_face_back(&back, axis, false, side);
    cube_face_back(&forward, axis, true, side);
    slides->boards[cube_move(axis, false)] = back;
    slides->boards[cube_move(axis, true)] = forward;
}

ALWAYS_INLINE void solid_slides(const CubeBoard *board, int side, SolidSlides *slides) {
    solid_slides_along(board, AXIS_X, side, slides);
    solid_slides_along(board, AXIS_Y, side, slides);
    solid_slides_along(board, AXIS_Z, side, slides);
}
