// The mixer, which the page runs inside an AudioWorklet.
#include "hosts/wasm/export.h"
#include "sound/mixer.h"

#include <string.h>

enum {
    LONGEST_NAME = 31
};

Mixer *EXPORT(sound_new)(int sample_rate) {
    return mixer_new(sample_rate);
}

void EXPORT(sound_set_volumes)(Mixer *mixer, int music, int effects) {
    mixer_set_volumes(mixer, music, effects);
}

// The game's name comes as bytes, because the audio thread has no TextEncoder.
void EXPORT(sound_set_music)(Mixer *mixer, const uint8_t *game, size_t count, int level) {
    char name[LONGEST_NAME + 1] = "";
    memcpy(name, game, count < LONGEST_NAME ? count : LONGEST_NAME);
    mixer_set_music(mixer, name, level);
}

void EXPORT(sound_pause)(Mixer *mixer, bool paused) {
    mixer_pause(mixer, paused);
}

void EXPORT(sound_cue)(Mixer *mixer, int kind, int amount) {
    mixer_cue(mixer, kind, amount);
}

const float *EXPORT(sound_render)(Mixer *mixer, int frames) {
    return mixer_render(mixer, frames);
}
