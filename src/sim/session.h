// One game as a host runs it: its phases, the host's clock, the buttons and the journal.
//
// Every `now` is the host's time in milliseconds, from any origin. An input may be stamped earlier
// than time that has already passed; it then counts as happening at once.
#pragma once

#include "sim/run.h"

typedef enum {
    PHASE_TITLE,
    PHASE_PLAYING,
    PHASE_PAUSED,
    PHASE_OVER,
} Phase;

// How much of a game its save holds. See save.h.
typedef struct {
    bool begun;
    bool assisted;
    bool parked;
    Millis began_at;
    uint32_t checksum;
    Millis clock;
    size_t inputs;
    size_t standing; // those of the inputs that have not been taken back since
} Saved;

// The player's choices that decide which presses reach the journal, and so are no part of a replay.
typedef enum {
    COUNTDOWN_SECONDS, // in a mode that counts down
    DROP_GAP_MS,       // a hard drop this soon after the last is the key bouncing
    INSTANT_DROP,      // 1 if a game's optional drop is wanted
    PREFERENCE_COUNT,
} Preference;

typedef struct {
    int values[PREFERENCE_COUNT];
} Preferences;

// The keys that are down. Times are the host's.
typedef struct {
    int counts[BUTTON_COUNT]; // several keys may share a button
    Millis pressed_at[BUTTON_COUNT];
} KeysDown;

// For a seat in a match, whose owner keeps the journal and the clock, and updates the run.
typedef struct {
    void (*send)(void *target, Input input); // null in a game for one
    void *target;
} InputRelay;

enum {
    PAUSING_GAP_MS = 2000, // between two events, before a game with a clock pauses
};

typedef struct {
    Setup setup;
    Run run;
    Journal journal;
    View view;
    bool started;
    bool paused;
    bool assisted;     // by an undo or the coach, so nothing since counts for a record
    int64_t earned;    // its record before it was assisted, or 0
    bool thinking;     // the clock stands still until the next press
    bool piloted;      // the coach makes the moves until the next press
    Millis origin;     // the host's time at which the game's clock would have read 0
    Millis countdown;  // how long until the clock starts
    Millis dropped_at; // the host's time of the last hard drop
    Preferences preferences;
    KeysDown keys;
    InputRelay relay;
    bool watched; // a viewer drives the game, and it takes no input
    // These two are the application's, and are only carried through a save.
    Millis began_at; // in UTC; 0 until it begins, and in a save that does not say
    bool parked;     // it was left for a new game
    Saved saved;
} Session;

// A game with a clock waits on its title screen; one without is under way at once.
void session_open(Session *session, const Setup *setup, Millis now);
void session_close(Session *session);

Phase session_phase(const Session *session);

// Each of these does nothing in a phase where it has no meaning.
void session_start(Session *session, Millis now);
// Likewise, for a game that takes over from one in which these keys were down. A direction goes on.
void session_start_holding(Session *session, const KeysDown *keys, Millis now);
// Releases every button, since their releases may never be seen.
void session_pause(Session *session, Millis now);
// Likewise, with the buttons that are down at the end of a journal.
void session_pause_as_recorded(Session *session, const Journal *journal, Millis now);
void session_resume(Session *session, Millis now);
void session_press(Session *session, Button button, Millis now);
void session_release(Session *session, Button button, Millis now);

// After a long gap, as when a machine has slept, a game with a clock pauses where it was.
void session_advance(Session *session, Millis now);

// Whether the drop button does anything in this game.
bool session_offers_drop(const Session *session);

// Whether the player could make a move just now.
bool session_awaits_move(const Session *session);

// Each of these makes the game an assisted one, unless it has finished.
// Stops the clock, with the board on show, so that a hint can be read.
void session_think(Session *session, Millis now);
// While a game is piloted no piece locks by itself: the clock waits for session_place().
void session_set_piloted(Session *session, bool piloted, Millis now);
// Makes a move outright, if it is legal and one is awaited.
void session_place(Session *session, Move move, Millis now);

// False if the value is out of range.
bool session_set_handling(Session *session, int setting, int value);

// Only games without a clock can take a move back. The same move then deals the same again.
bool session_can_undo(const Session *session);
void session_undo(Session *session);

// The game as it is on show: during a countdown, with its first piece still in the queue. The
// result may be that of `spare`.
const Play *session_shown_play(const Session *session, Run *spare);
void session_draw(const Session *session, Scene *scene);
