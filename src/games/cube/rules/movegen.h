// Every slide of a cube at once, for the search.
#pragma once

#include "games/cube/rules/rules.h"

// A run of equal tiles makes as many merges from either end, so they go by axis.
typedef struct {
    CubeBoard boards[CUBE_MOVES];
    Merges merges[AXIS_COUNT];
} SolidSlides;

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
