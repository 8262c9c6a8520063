// Gives a game its presses and releases: true ones where the terminal reports them, and otherwise
// a tap for each keystroke.
#pragma once

#include "app/controller.h"
#include "hosts/terminal/keys.h"

// Start from {0}.
typedef struct {
    int codes[BUTTON_COUNT]; // of the key that holds each button down, or 0
} HeldKeys;

void held_keys_press(HeldKeys *held, Controller *controller, Button button, Stroke stroke,
                     Millis now);
// Call with every stroke. It lets go of whatever that has released.
void held_keys_follow(HeldKeys *held, Controller *controller, Stroke stroke, Millis now);
