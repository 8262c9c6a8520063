// The mixer, for the instance of the module that the page runs inside an AudioWorklet.
#include "hosts/wasm/export.h"
#include "sound/mixer.h"

Mixer *EXPORT(sound_new)(int sample_rate) {
    return mixer_new(sample_rate);
}

void EXPORT(sound_set_volumes)(Mixer *mixer, int music, int effects) {
    mixer_set_volumes(mixer, music, effects);
}

void EXPORT(sound_set_music)(Mixer *mixer, const char *game, int level) {
    mixer_set_music(mixer, game, level);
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
