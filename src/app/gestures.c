#include "app/gestures.h"

enum {
    TAP_PIXELS = 12,
    LONGEST_TAP_MS = 350,
    SWIPE_PIXELS = 40,
    LONGEST_FLICK_MS = 220,
    FLICK_PIXELS_A_SECOND = 600,
    LONGEST_REST_MS = 60, // a finger that stops for longer before it lifts was dragging
    STEEPNESS = 2,        // of a stroke that is not meant to go sideways
    MOST_ROWS = 16,
};

static void tap(Controller *board, Button button, Millis now) {
    controller_press(board, button, now);
    controller_release(board, button, now);
}

static bool has_same_piece(const Gesture *gesture, const Controller *board) {
    return controller_play(board)->position.moves == gesture->moves;
}

static bool is_steep(TouchPoint from, TouchPoint to) {
    return abs(to.y - from.y) > STEEPNESS * abs(to.x - from.x);
}

void gesture_begin(Gesture *gesture, const Controller *board, TouchPoint point, int cell) {
    *gesture = (Gesture){.is_down = true,
                         .cell = max_int(cell, 1),
                         .first = point,
                         .last = point,
                         .anchor_x = point.x,
                         .anchor_y = point.y,
                         .moves = controller_play(board)->position.moves,
                         .made = gesture->made};
}

// The anchor moves on even where the piece cannot, so that turning back acts at once.
static void drag_sideways(Gesture *gesture, Controller *board, TouchPoint point) {
    // A little over half a cell, so that a finger at rest on the edge does not make it shiver.
    while (3 * abs(point.x - gesture->anchor_x) >= 2 * gesture->cell) {
        bool is_right = point.x > gesture->anchor_x;
        gesture->anchor_x += is_right ? gesture->cell : -gesture->cell;
        gesture->has_shifted = true;
        tap(board, is_right ? BUTTON_RIGHT : BUTTON_LEFT, point.time);
    }
}

static void drag_down(Gesture *gesture, Controller *board, TouchPoint point) {
    gesture->anchor_y = min_int(gesture->anchor_y, point.y);
    while (point.y - gesture->anchor_y >= gesture->cell && has_same_piece(gesture, board)) {
        gesture->anchor_y += gesture->cell;
        gesture->has_lowered = true;
        tap(board, BUTTON_DOWN, point.time);
    }
}

void gesture_move(Gesture *gesture, Controller *board, TouchPoint point) {
    TouchPoint last = gesture->last;
    if (!gesture->is_down || (point.x == last.x && point.y == last.y)) {
        return;
    }
    controller_advance(board, point.time);
    gesture->last = point;
    gesture->has_moved |= abs(point.x - gesture->first.x) > TAP_PIXELS ||
                          abs(point.y - gesture->first.y) > TAP_PIXELS;
    // What was meant for one piece must not steer the next.
    if (!gesture->has_moved || !has_same_piece(gesture, board)) {
        return;
    }
    // A thumb moves in an arc, so each stroke counts along one axis only.
    if (is_steep(last, point)) {
        gesture->anchor_x += point.x - last.x;
        drag_down(gesture, board, point);
    } else {
        gesture->anchor_y += point.y - last.y;
        drag_sideways(gesture, board, point);
    }
}

static bool is_flick(const Gesture *gesture, Millis now) {
    Millis length = now - gesture->first.time;
    int fall = gesture->last.y - gesture->first.y;
    return fall >= SWIPE_PIXELS && length <= LONGEST_FLICK_MS &&
           fall * SECOND_MS >= length * FLICK_PIXELS_A_SECOND &&
           now - gesture->last.time <= LONGEST_REST_MS;
}

// Where there is no hard drop, the piece is taken down row by row.
static void drop(const Gesture *gesture, Controller *board, Millis now) {
    if (game_always_has_button(controller_game(board), BUTTON_DROP)) {
        tap(board, BUTTON_DROP, now);
        return;
    }
    for (int row = 0; row < MOST_ROWS && has_same_piece(gesture, board); row++) {
        tap(board, BUTTON_DOWN, now);
    }
}

void gesture_end(Gesture *gesture, Controller *board, TouchPoint point) {
    if (!gesture->is_down) {
        return;
    }
    controller_advance(board, point.time);
    gesture_move(gesture, board, point);
    gesture->is_down = false;
    bool is_upright =
        !gesture->has_shifted && is_steep(gesture->first, point) && has_same_piece(gesture, board);
    if (!gesture->has_moved && point.time - gesture->first.time <= LONGEST_TAP_MS) {
        tap(board, point.x < 0 ? BUTTON_ANTICLOCKWISE : BUTTON_CLOCKWISE, point.time);
        gesture->made |= 1U << GESTURE_TURN;
    } else if (is_upright && gesture->first.y - point.y >= SWIPE_PIXELS) {
        tap(board, BUTTON_HOLD, point.time);
        gesture->made |= 1U << GESTURE_HOLD;
    } else if (is_upright && is_flick(gesture, point.time)) {
        drop(gesture, board, point.time);
        gesture->made |= 1U << GESTURE_DROP;
    } else {
        gesture->made |= gesture->has_shifted ? 1U << GESTURE_MOVE : 0;
        gesture->made |= gesture->has_lowered ? 1U << GESTURE_LOWER : 0;
    }
}

int cue_vibration_ms(Cue cue) {
    static const uint8_t LENGTHS[CUE_KIND_COUNT] = {
        [CUE_LAND] = 8, [CUE_DROP] = 12, [CUE_CLEAR] = 28, [CUE_CHAIN] = 22, [CUE_GARBAGE] = 40};
    return LENGTHS[cue.kind];
}
