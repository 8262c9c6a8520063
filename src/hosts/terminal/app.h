// What every screen runs in. A screen is a loop that draws a frame and waits for a key, and it
// opens another by calling it.
#pragma once

#include "hosts/terminal/draw/stage.h"
#include "hosts/terminal/tty.h"
#include "platform/store/store.h"

enum {
    FRAME_MS = 20,
};

typedef struct {
    Tty *tty;
    Canvas canvas;
    Store store;
    Language language;
    Millis now;        // when the last wait ended
    size_t news_shown; // how much of the store's news has been
    Millis news_shown_at;
    Align news_side; // where it covers nothing but the help for keys
    bool is_cramped; // the window is too small to play in
} App;

// Complains and returns false if there is no terminal to play in.
bool app_open(App *app);
// If a signal asked the program to end, that signal ends it here.
void app_close(App *app);

// Clears the canvas, and gives it the window's size.
Canvas *app_begin_frame(App *app);
// Begins a frame with a game on it.
Stage app_draw_stage(App *app, const Session *session, const StageLabels *labels);
// Shows the frame, and sleeps as tty_wait() does. A window that becomes too small is an
// INTERRUPTION, and takes no key but Q until it has grown.
Key app_wait(App *app, Millis longest);

static inline Millis frame_wait(bool is_moving) {
    return is_moving ? FRAME_MS : NEVER;
}

// Escape, Q, or the end of the program.
bool key_leaves(Key key);
// Where a key moves the choice in a list. The arrows go round its ends.
int key_steps(Key key, int chosen, int count);
