// Plays one arrangement in a loop. Nothing is reset when the tune starts over, so notes and echoes
// ring across the seam.
#pragma once

#include "sound/echo.h"
#include "sound/synth.h"
#include "sound/tune.h"

typedef struct {
    Arrangement arrangement;
    int beat_frames;
    int frames_to_beat;
    int beat;  // the next to be played, within its phrase
    int place; // in the tune's form
    Line lines[VOICE_COUNT];
    Synth synth;
    Echo echo;
} Sequencer;

// The arrangement must have a tune.
void sequencer_start(Sequencer *sequencer, const Arrangement *arrangement, int sample_rate);
// Fills `out`, which must hold silence.
void sequencer_render(Sequencer *sequencer, Frame *out, int count);

// The length of once through the tune.
int sequencer_loop_frames(const Arrangement *arrangement, int sample_rate);
// Reads what each voice plays at a place in the form. False if any is written wrongly.
bool sequencer_read_phrase(const Arrangement *arrangement, int place, Line lines[VOICE_COUNT]);
