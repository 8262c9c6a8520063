// The coach's hint beside the board.
#pragma once

#include "app/coach/hint_controller.h"
#include "hosts/terminal/draw/pen.h"

void hint_write(const HintController *hints, Pen *pen);

// One key does it all: it asks for more, and after the last step puts the hint away.
void hint_press_key(HintController *hints, Millis now);
// The phrase that says what the key does next.
const char *hint_key_phrase(const HintController *hints);
