#include "app/gesture_lesson.h"

enum {
    MOST_PIECES = 15,
    // With these a game can be played, so a player who has made them has taken to gestures.
    ESSENTIALS = 1 << GESTURE_MOVE | 1 << GESTURE_TURN,
};

const char *const GESTURE_NAMES[GESTURE_KIND_COUNT] = {
    [GESTURE_MOVE] = "move", [GESTURE_TURN] = "turn", [GESTURE_LOWER] = "lower",
    [GESTURE_DROP] = "drop", [GESTURE_HOLD] = "hold",
};

void gesture_lesson_begin(GestureLesson *lesson, Gesture *gesture, const Controller *board) {
    *lesson = (GestureLesson){.moves = controller_play(board)->position.moves};
    gesture->made = 0;
}

static bool is_still_to_learn(const Gesture *gesture, const Game *game, GestureKind kind) {
    return (gesture->made >> kind & 1U) == 0 &&
           (kind != GESTURE_HOLD || game_has_button(game, BUTTON_HOLD));
}

GestureLessonState gesture_lesson_follow(GestureLesson *lesson, const Gesture *gesture,
                                         const Controller *board, GestureKind *next) {
    int moves = controller_play(board)->position.moves;
    lesson->pieces += moves > lesson->moves && !board->session->piloted;
    lesson->moves = moves;
    if (lesson->pieces >= MOST_PIECES) {
        return (gesture->made & ESSENTIALS) == ESSENTIALS ? LESSON_LEARNED : LESSON_IGNORED;
    }
    for (*next = 0; *next < GESTURE_KIND_COUNT; ++*next) {
        if (is_still_to_learn(gesture, controller_game(board), *next)) {
            return LESSON_TEACHING;
        }
    }
    return LESSON_LEARNED;
}
