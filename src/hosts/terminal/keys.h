// Turns the bytes that a terminal sends into keys, and names them.
//
// It reads escape sequences by their grammar rather than from terminfo, so that one which it does
// not know is dropped whole, and never acts as Escape and some letters.
#pragma once

#include "engine/game.h"

// A printable ASCII character, never a capital, or one of these.
typedef int Key;

enum {
    NO_KEY = 0,
    TAB = '\t',
    ENTER = '\r',
    ESCAPE = 0x1B,
    BACKSPACE = 0x7F,
    CONTROL_C = 0x03,
    CONTROL_D = 0x04,
    CONTROL_L = 0x0C,
    CONTROL_Y = 0x19,
    CONTROL_Z = 0x1A,
    CONTROL_BACKSLASH = 0x1C,
    ARROW_UP = 0x100,
    ARROW_DOWN,
    ARROW_RIGHT,
    ARROW_LEFT,
    HOME,
    END,
    PAGE_UP,
    PAGE_DOWN,
    // No key, but the terminal's answer to the test of how wide it draws ambiguous characters.
    REPORT_OF_WIDE,
    // Its answers that it has the kitty protocol, and that it is now reporting releases.
    REPORT_OF_KITTY,
    REPORT_OF_RELEASES,
    FOCUS_LOST,
    // Nor these: the player can no longer see the game, and the program is ending.
    INTERRUPTION,
    QUIT,
};

typedef enum {
    STROKE_TAP, // no release will follow
    STROKE_PRESS,
    STROKE_REPEAT,
    STROKE_RELEASE,
} StrokeKind;

typedef struct {
    Key key;
    StrokeKind kind;
    int code; // the same for a press and its release, whatever Shift does between them
} Stroke;

// Takes one key from the front of `bytes`, which is not empty. If they may be only the start of a
// key, it takes nothing while `more_may_come`. What means nothing is taken as NO_KEY. A
// sequence that names no event is given as a press.
Stroke keys_take(Span *bytes, bool more_may_come);

// Enter and Escape are not, so that no choice of keys can shut a player in.
bool key_is_bindable(Key key);
// As it is stored. Empty for NO_KEY.
Name key_stored_name(Key key);
// NO_KEY unless it is one that can be bound.
Key key_with_name(Span name);
// As it is shown.
Name key_legend(Key key, bool plain);

// In menus, HJKL and the digits of the keypad are arrows, and Space is Enter.
Key keys_in_menu(Key key);
