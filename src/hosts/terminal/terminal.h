// What every screen runs in. A screen is a loop that draws a frame and waits for a key, and it
// opens another by calling it.
#pragma once

#include "analysis/job_runner.h"
#include "engine/notebook.h"
#include "hosts/terminal/draw/stage.h"
#include "hosts/terminal/draw/two_boards.h"
#include "hosts/terminal/thinker.h"
#include "hosts/terminal/tty.h"
#include "platform/native_app.h"

enum {
    FRAME_MS = 20,
};

typedef struct {
    Tty *tty;
    Canvas canvas;
    NativeApp native;
    App *app; // that of `native`
    Language language;
    Millis now;        // when the last wait ended
    Stroke stroke;     // that ended it
    JobRunner review;  // a review is graded a move at a time, between keys
    int review_search; // its id, or 0
    Thinker thinker;
    Text news;         // notices that the player has yet to see, each on a line
    size_t news_shown; // how much of the news has been
    Millis news_shown_at;
    Align news_side; // where it covers nothing but the help for keys
    Size least;      // that the frame needs
    bool is_cramped; // the window is too small to play in
} Terminal;

// Complains and returns false if there is no terminal to play in.
bool terminal_open(Terminal *terminal);
// If a signal asked the program to end, that signal ends it here.
void terminal_close(Terminal *terminal);

// Does what the app has asked for. A hint is searched at once. There is no sound.
void terminal_run_commands(Terminal *terminal);
void terminal_tell_notes(Terminal *terminal, const Notes *notes);
void terminal_clear_news(Terminal *terminal);
// Grades one more move of the review that is under way.
void terminal_work_on_review(Terminal *terminal);

// Clears the canvas, and gives it the window's size.
Canvas *terminal_begin_frame(Terminal *terminal);
// Call after beginning a frame that has no compact look.
void terminal_need_usual_size(Terminal *terminal);
// Begins a frame with a game on it.
Stage terminal_draw_stage(Terminal *terminal, const Session *session, const StageLabels *labels);
// Likewise, with both sides of a match.
TwoBoards terminal_draw_boards(Terminal *terminal, const MatchPicture *picture);
// Shows the frame, and sleeps as tty_wait() does. A window that becomes too small is an
// INTERRUPTION, and takes no key but Q until it has grown.
Key terminal_wait(Terminal *terminal, Millis longest);
// It also wakes when the file is readable, unless that is NO_FILE.
Key terminal_wait_for(Terminal *terminal, int file, Millis longest);

static inline Millis frame_wait(bool is_moving) {
    return is_moving ? FRAME_MS : NEVER;
}

// Escape, Q, or the end of the program.
bool key_leaves(Key key);
// Where a key moves the choice in a list. The arrows go round its ends.
int key_steps(Key key, int chosen, int count);
