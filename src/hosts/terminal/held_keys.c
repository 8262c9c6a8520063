#include "hosts/terminal/held_keys.h"

static void release(HeldKeys *held, Controller *controller, Button button, Millis now) {
    if (held->codes[button] != 0) {
        held->codes[button] = 0;
        controller_release(controller, button, now);
    }
}

void held_keys_press(HeldKeys *held, Controller *controller, Button button, Stroke stroke,
                     Millis now) {
    // A game with a clock does its own repeating.
    if (stroke.kind == STROKE_REPEAT && controller_game(controller)->motion != NULL) {
        return;
    }
    release(held, controller, button, now);
    controller_press(controller, button, now);
    if (stroke.kind == STROKE_PRESS) {
        held->codes[button] = stroke.code;
    } else {
        controller_release(controller, button, now);
    }
}

void held_keys_follow(HeldKeys *held, Controller *controller, Stroke stroke, Millis now) {
    bool frees_all = stroke.key == FOCUS_LOST || stroke.key == INTERRUPTION;
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        if (frees_all || (stroke.kind == STROKE_RELEASE && held->codes[button] == stroke.code)) {
            release(held, controller, button, now);
        }
    }
}
