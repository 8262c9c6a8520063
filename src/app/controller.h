// What every board on a screen has in common: a session, and the events that a host sends it.
// A real game, the arena, a replay and a still picture are each a kind of controller.
//
// Every `now` is the host's time in milliseconds, from any origin. A controller must stay where it
// is while it is open.
#pragma once

#include "app/app.h"
#include "app/line_preview.h"

typedef struct {
    const char *name;
    int maximum; // the minimum is always 0
    int usual;
} PreferenceRange;

extern const PreferenceRange PREFERENCE_RANGES[PREFERENCE_COUNT];

bool game_has_preference(const Game *game, Preference preference);

enum {
    RESULT_GUARD_MS = 700,
};

typedef struct Controller Controller;

// Any of these may be null. The first five then go straight to the session.
typedef struct {
    void (*advance)(Controller *controller, Millis now);
    void (*press)(Controller *controller, Button button, Millis now);
    void (*set_paused)(Controller *controller, bool paused, Millis now);
    void (*describe)(const Controller *controller, Situation *situation);
    void (*draw)(const Controller *controller, Scene *scene);
    // Acts on whatever an event has changed, and on timers that are due.
    void (*update)(Controller *controller);
    void (*close)(Controller *controller);
} ControllerKind;

// Each kind's struct starts with this.
struct Controller {
    const ControllerKind *kind;
    App *app;
    Session *session;
    Millis now;     // of the latest event
    Millis wake_at; // when it needs controller_advance() even if nothing is moving, or NEVER
    LinePreview preview;
    int drawn_level;  // the music follows the picture
    int drawn_danger; // and so does the alarm
    Handling handling;
    Preferences preferences;
};

// For hosts.

void controller_advance(Controller *controller, Millis now);
void controller_press(Controller *controller, Button button, Millis now);
void controller_release(Controller *controller, Button button, Millis now);
void controller_pause(Controller *controller, Millis now);
void controller_resume(Controller *controller, Millis now);
// It holds for the games that follow too. A value out of range is ignored.
void controller_set_handling(Controller *controller, int setting, int value);
// Likewise.
void controller_set_preference(Controller *controller, int preference, int value);
void controller_draw(Controller *controller, Scene *scene);
void controller_close(Controller *controller, Millis now);

// How long the host may sleep if nothing is moving: at least 0, or NEVER.
Millis controller_time_to_wake(const Controller *controller, Millis now);

// For the kinds of controller, and their parts.

void controller_init(Controller *controller, const ControllerKind *kind, App *app, Session *session,
                     Millis now);
// Every event ends with this.
void controller_update(Controller *controller, Millis now);
// Asks for controller_advance() by this time. It holds until the next update.
void controller_wake_at(Controller *controller, Millis time);
// What to ask the coach about.
void controller_describe(const Controller *controller, Situation *situation);
// Gives a session that has just been opened the player's handling and preferences.
void controller_apply_handling(Controller *controller);
void controller_play_sounds(Controller *controller, MusicChoice music);

static inline const Game *controller_game(const Controller *controller) {
    return controller->session->setup.game;
}

static inline Play *controller_play(const Controller *controller) {
    return &controller->session->run.play;
}
