// Teaches the gestures in a player's first game, one at a time, each until it has been made.
#pragma once

#include "app/gestures.h"

// Start from {0}.
typedef struct {
    int moves;  // of the game, when it was last seen
    int pieces; // played since the lesson began, through any restart
} GestureLesson;

typedef enum {
    LESSON_TEACHING,
    LESSON_LEARNED, // the moment to ask whether the pad is still wanted
    LESSON_IGNORED, // the player steers some other way
} GestureLessonState;

extern const char *const GESTURE_NAMES[GESTURE_KIND_COUNT];

// Forgets which gestures have been made.
void gesture_lesson_begin(GestureLesson *lesson, Gesture *gesture, const Controller *board);

// Call after each event. While it is teaching, `next` is the gesture to show.
GestureLessonState gesture_lesson_follow(GestureLesson *lesson, const Gesture *gesture,
                                         const Controller *board, GestureKind *next);
