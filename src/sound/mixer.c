#include "sound/mixer.h"

#include "sound/cues.h"
#include "sound/music.h"
#include "sound/repertoire.h"

#include <math.h>

enum {
    LOWEST_RATE_HERTZ = 3000, // the range that Web Audio allows
    HIGHEST_RATE_HERTZ = 768000,
    VOLUME_RAMP_MS = 40,
    DUCK_RAMP_MS = 60,
    UNDUCK_RAMP_MS = 500,
    REPEAT_GAP_MS = 25,
    DC_BLOCKER_HERTZ = 15,
    LIMITER_RELEASE_HERTZ = 1,
};

static const float DUCKED_GAIN = 0.25F;
static const float CEILING = 0.9F;

// The latest cue of a kind.
typedef struct {
    int amount;
    int64_t gap_end_frame;
} LastCue;

struct Mixer {
    int sample_rate;
    int64_t frame;
    Ramp music_gain;
    Ramp effects_gain;
    Ramp duck;
    int64_t duck_end_frame;
    LastCue last_cue[CUE_KIND_COUNT];
    float dc_offset[2];
    float dc_coefficient;
    float excess; // how far recent peaks passed the ceiling
    float release_coefficient;
    float samples[2 * MIXER_BLOCK_FRAMES];
    Synth effects;
    Music music;
};

Mixer *mixer_new(int sample_rate) {
    Mixer *mixer = calloc(1, sizeof *mixer);
    if (mixer == NULL) {
        return NULL;
    }
    int rate = clamp_int(sample_rate, LOWEST_RATE_HERTZ, HIGHEST_RATE_HERTZ);
    mixer->sample_rate = rate;
    mixer->effects.sample_rate = rate;
    mixer->music.sample_rate = rate;
    mixer->dc_coefficient = low_pass_coefficient(DC_BLOCKER_HERTZ, rate);
    mixer->release_coefficient = low_pass_coefficient(LIMITER_RELEASE_HERTZ, rate);
    ramp_to(&mixer->duck, 1, 0);
    mixer_set_volumes(mixer, FULL_VOLUME, FULL_VOLUME);
    return mixer;
}

// Half the volume is 12 dB down, which sounds about half as loud.
static float gain_for(int volume) {
    float share = (float)clamp_int(volume, 0, FULL_VOLUME) / (float)FULL_VOLUME;
    return share * share;
}

void mixer_set_volumes(Mixer *mixer, int music, int effects) {
    // Before the first frame no ramp is needed, and a muted mixer must start silent.
    int frames = mixer->frame == 0 ? 0 : frames_in(VOLUME_RAMP_MS, mixer->sample_rate);
    ramp_to(&mixer->music_gain, gain_for(music), frames);
    ramp_to(&mixer->effects_gain, gain_for(effects), frames);
}

void mixer_set_music(Mixer *mixer, const char *game, int level) {
    Arrangement arrangement = repertoire_choose(game, level);
    music_play(&mixer->music, &arrangement);
}

void mixer_pause(Mixer *mixer, bool paused) {
    music_pause(&mixer->music, paused);
}

static void duck_for(Mixer *mixer, int milliseconds) {
    int64_t end = mixer->frame + frames_in(milliseconds, mixer->sample_rate);
    if (end > mixer->duck_end_frame) {
        mixer->duck_end_frame = end;
        ramp_to(&mixer->duck, DUCKED_GAIN, frames_in(DUCK_RAMP_MS, mixer->sample_rate));
    }
}

void mixer_cue(Mixer *mixer, int kind, int amount) {
    if (kind < 0 || kind >= CUE_KIND_COUNT) {
        return;
    }
    // A piece that crosses the board in an instant gives many cues, which would add up to one loud
    // sound.
    LastCue *last_cue = &mixer->last_cue[kind];
    if (mixer->frame < last_cue->gap_end_frame && amount == last_cue->amount) {
        return;
    }
    *last_cue = (LastCue){amount, mixer->frame + frames_in(REPEAT_GAP_MS, mixer->sample_rate)};
    Cue cue = {(CueKind)kind, amount};
    cue_play(cue, &mixer->effects);
    int duck_ms = cue_sound(cue)->duck_ms;
    if (duck_ms > 0) {
        duck_for(mixer, duck_ms);
    }
}

bool mixer_has_effects(const Mixer *mixer) {
    return !synth_is_silent(&mixer->effects);
}

static Frame mix(Mixer *mixer, Frame music, Frame effects) {
    if (mixer->frame == mixer->duck_end_frame) {
        ramp_to(&mixer->duck, 1, frames_in(UNDUCK_RAMP_MS, mixer->sample_rate));
    }
    mixer->frame++;
    float effects_gain = ramp_next(&mixer->effects_gain);
    // The music is ducked in proportion to the volume of the effects.
    float room = (1 - ramp_next(&mixer->duck)) * sqrtf(effects_gain);
    return music * (ramp_next(&mixer->music_gain) * (1 - room)) + effects * effects_gain;
}

// A DC blocker. A drum's first half wave is its largest, which would leave an offset.
static Frame block_dc(Mixer *mixer, Frame frame) {
    for (int lane = LANE_LEFT; lane <= LANE_RIGHT; lane++) {
        frame[lane] -= low_pass(&mixer->dc_offset[lane], frame[lane], mixer->dc_coefficient);
    }
    return frame;
}

// A peak limiter with instant attack and slow release. Only several sounds together reach it.
static Frame limit(Mixer *mixer, Frame frame) {
    low_pass(&mixer->excess, 0, mixer->release_coefficient);
    for (int lane = LANE_LEFT; lane <= LANE_RIGHT; lane++) {
        float excess = fabsf(frame[lane]) - CEILING;
        mixer->excess = excess > mixer->excess ? excess : mixer->excess;
    }
    return frame * (CEILING / (CEILING + mixer->excess));
}

const float *mixer_render(Mixer *mixer, int frames) {
    int count = clamp_int(frames, 0, MIXER_BLOCK_FRAMES);
    Frame music[MIXER_BLOCK_FRAMES] = {0};
    Frame effects[MIXER_BLOCK_FRAMES] = {0};
    music_render(&mixer->music, music, count);
    synth_render(&mixer->effects, effects, count);
    for (int i = 0; i < count; i++) {
        Frame frame = limit(mixer, block_dc(mixer, mix(mixer, music[i], effects[i])));
        mixer->samples[i] = frame[LANE_LEFT];
        mixer->samples[MIXER_BLOCK_FRAMES + i] = frame[LANE_RIGHT];
    }
    return mixer->samples;
}
