// The coach's hint, given a stage at a time: the idea, the move as a ghost, and then the line.
#pragma once

#include "analysis/hint.h"
#include "app/line_preview.h"
#include "hosts/terminal/draw/pen.h"

// Start from {0}, which gives none.
typedef struct {
    int stage; // how often it has been asked for
    Hint hint;
} Advice;

// Goes on to the next stage. After the last, it is put away.
void advice_ask(Advice *advice, const Situation *situation);

static inline void advice_put_away(Advice *advice) {
    advice->stage = 0;
}

// Stops showing a later step of the line, so that the player sees the piece that they steer.
void advice_return_to_move(Advice *advice);

// Call after a press. It returns to the move, or puts the hint away if that is now out of reach.
void advice_notice_press(Advice *advice, const Play *play);

LinePreview advice_line_preview(const Advice *advice);
void advice_write(const Advice *advice, const Session *session, Pen *pen);
// The phrase that says what asking does next.
const char *advice_next_key(const Advice *advice);
