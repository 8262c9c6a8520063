// The coach playing a game by itself, for as long as the session is piloted.
#pragma once

#include "app/controller.h"

typedef struct {
    const char *name;
    Millis delay_ms; // how long each move is shown before it is made
    Effort effort;
    bool shows_ghost;
    bool explains; // it is slow enough for the reasons to be read
} Pace;

enum {
    PACE_COUNT = 4,
};

// The slowest first.
extern const Pace PACES[PACE_COUNT];
extern const Pace *const USUAL_PACE;

typedef enum {
    AUTOPLAY_IDLE,
    AUTOPLAY_SEARCHING,
    AUTOPLAY_SHOWING,
} AutoplayState;

typedef struct {
    Controller *controller;
    const Pace *pace;
    AutoplayState state;
    Search search;
    Millis began_at; // the search, whose time counts toward the delay
    bool has_choice;
    AdvisedMove choice; // the move that it is about to make, or has just made
} Autoplay;

void autoplay_init(Autoplay *autoplay, Controller *controller, const Pace *pace);
void autoplay_update(Autoplay *autoplay);
// Makes the move if it is due. Only frames call it, so that the coach plays no faster than the game
// is drawn, and not at all in a hidden tab.
void autoplay_advance(Autoplay *autoplay, Millis now);
void autoplay_stop(Autoplay *autoplay);
