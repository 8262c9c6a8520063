// Reads the text in which tunes and effects are written. Each word is one step, an eighth note:
//
//   C4 F#5 Bb3   a note; C4 is middle C        -       holds the last note or chord
//   k s h ...    a drum, from DRUM_LETTERS     .       a rest
//   C4+E4        together                      |       ends a bar
//   C4/D4        two or three to a step        %       the bar before, again
#pragma once

#include "base/numbers.h"
#include "sound/instruments.h"

enum {
    STEP_TICKS = 6,
    BEAT_TICKS = 2 * STEP_TICKS,
    BAR_BEATS = 4,
    BAR_TICKS = BAR_BEATS * BEAT_TICKS,
    MAX_LINE_NOTES = 96,
};

typedef struct {
    int tick;
    int ticks;
    InstrumentKind instrument;
    int pitch; // in semitones, with middle C at 60; 0 for a drum
} Note;

// What one voice plays, in order of time.
typedef struct {
    int ticks;
    int count;
    Note notes[MAX_LINE_NOTES];
} Line;

// Pitched notes are given to `instrument`. False if a word is unknown, a bar line is out of place
// or there are too many notes; the line then holds what came before.
bool notation_read(const char *text, InstrumentKind instrument, Line *line);
