// Starts, changes, pauses and stops the music, always through a short fade.
#pragma once

#include "sound/sequencer.h"

// Start from all zeros but the sample rate.
typedef struct {
    int sample_rate;
    Arrangement wanted;
    bool changing; // what is wanted starts when the fade reaches silence
    bool paused;
    Ramp fade;
    Sequencer sequencer;
} Music;

// Asking again for what was last asked for changes nothing.
void music_play(Music *music, const Arrangement *arrangement);
void music_pause(Music *music, bool paused);
// Fills `out`, which must hold silence.
void music_render(Music *music, Frame *out, int count);
