// All of the sound, as a host sees it: music and effects go in, and stereo samples come out.
// Only mixer_new() allocates, and the samples do not depend on how many are asked for at a time.
#pragma once

#include "base/numbers.h"

enum {
    MIXER_BLOCK_FRAMES = 128,
    FULL_VOLUME = 100,
};

typedef struct Mixer Mixer;

// It starts silent, with both volumes full. Null if memory runs out; release it with free().
Mixer *mixer_new(int sample_rate);

// From 0 to FULL_VOLUME, on a curve that sounds even.
void mixer_set_volumes(Mixer *mixer, int music, int effects);
// Fades the old music and starts the new from its top, unless they are the same.
// repertoire_choose() says what the arguments mean.
void mixer_set_music(Mixer *mixer, const char *game, int level);
// Effects carry on.
void mixer_pause(Mixer *mixer, bool paused);
// `kind` is a CueKind. Any other number is ignored.
void mixer_cue(Mixer *mixer, int kind, int amount);
bool mixer_has_effects(const Mixer *mixer);

// Gives MIXER_BLOCK_FRAMES left samples and then as many right ones, of which the first `frames`
// are new. They lie between -1 and 1, and last until the next call.
const float *mixer_render(Mixer *mixer, int frames);
