// The buttons that games are played with, and the settings that say how they repeat.
#pragma once

#include "base/text.h"

typedef enum {
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_DOWN,
    BUTTON_UP,
    BUTTON_TOWARD,
    BUTTON_AWAY,
    BUTTON_CLOCKWISE,
    BUTTON_ANTICLOCKWISE,
    BUTTON_DROP,
    BUTTON_HOLD,
    BUTTON_HALF_TURN,
    BUTTON_COUNT,
    BUTTON_NONE = BUTTON_COUNT,
} Button;

extern const char *const BUTTON_NAMES[BUTTON_COUNT];

// Whether finesse counts it.
static inline bool button_steers(Button button) {
    return button == BUTTON_LEFT || button == BUTTON_RIGHT || button == BUTTON_CLOCKWISE ||
           button == BUTTON_ANTICLOCKWISE || button == BUTTON_HALF_TURN;
}

enum {
    MAX_KEYSTROKES = 12,
};

typedef struct {
    uint8_t button;
    bool is_held; // until the piece stops
} Keystroke;

typedef struct {
    int count;
    Keystroke list[MAX_KEYSTROKES];
} Keystrokes;

// An array, each with its "button" and whether it is "held".
void keystrokes_write_json(const Keystrokes *keys, const char *key, Text *out);

typedef enum {
    DAS_MS,         // how long left or right is held before it repeats
    ARR_MS,         // the time between repeats; 0 goes straight to the wall
    SOFT_DROP_MS,   // the time a row while down is held; 0 goes straight to the floor
    KEEP_CHARGE,    // 1 if a held direction goes on repeating into the next piece
    DROP_GUARD_MS,  // how long a hard drop is ignored after a piece locks by itself
    SOFT_DROP_ENDS, // 1 if a soft drop that is still held stops at the next piece
    HANDLING_COUNT,
} HandlingSetting;

typedef struct {
    int values[HANDLING_COUNT];
} Handling;

typedef struct {
    const char *name;
    int maximum;  // the minimum is always 0
    Button needs; // the setting applies to games that have this button
    bool is_late; // it came after the first replays, so theirs say nothing of it and mean 0
} HandlingRange;

extern const HandlingRange HANDLING_RANGES[HANDLING_COUNT];

bool handling_is_valid(int setting, int value);
