// A position that the coach plays on from in silence, as the picture of a game. Nothing is saved.
#pragma once

#include "app/coach/autoplay.h"

typedef struct {
    Controller base;
    Session session;
    Autoplay autoplay;
} Demo;

// It stands still until it is started. controller_pause() ends it.
void demo_open(Demo *demo, App *app, const Puzzle *puzzle, Millis now);
void demo_start(Demo *demo, Millis now);
