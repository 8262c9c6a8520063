#include "sound/synth.h"

#include <math.h>

typedef int32_t I32x4 __attribute__((vector_size(16)));

enum {
    CONCERT_PITCH = 69,
    VIBRATO_ONSET_MS = 2000,
};

static const float CONCERT_HERTZ = 440;
static const float TREBLE_HERTZ = 6000; // partials are halved here, so high notes are not shrill
static const float VIBRATO_HERTZ = 5;
// The sample rate at which instruments give their noise level.
static const float NOISE_REFERENCE_HERTZ = 48000;
static const float HALF_TURN = 2147483648.0F;
static const float HIGHEST_PARTIAL = 0.45F; // as a share of the sample rate
static const float HALVINGS_IN_60_DB = 9.966F;
// Added to whatever decays, to keep it clear of denormal numbers, which are very slow.
static const float DECAY_FLOOR = 1e-15F;

// The per-frame factor that makes a value fall by 60 dB in that time.
static float decay_factor(int milliseconds, float speed, int sample_rate) {
    int frames = max_int(frames_in(milliseconds, sample_rate), 1);
    return exp2f(-HALVINGS_IN_60_DB * speed / (float)frames);
}

static Decay decay_new(float value, int milliseconds, int sample_rate) {
    return (Decay){value, decay_factor(milliseconds, 1, sample_rate)};
}

static float decay_next(Decay *decay) {
    decay->value = decay->value * decay->factor + DECAY_FLOOR;
    return decay->value;
}

static void tune_partials(Tone *tone, const Instrument *instrument, float hertz, int sample_rate) {
    float sharpest = 1 + (instrument->bend > 0 ? instrument->bend : 0) + instrument->vibrato;
    for (int i = 0; i < MAX_PARTIALS; i++) {
        float ratio = instrument->ratios[i] > 0 ? instrument->ratios[i] : (float)(i + 1);
        float turns = hertz * ratio / (float)sample_rate;
        if (turns * sharpest < HIGHEST_PARTIAL) {
            Partials *partials = &tone->partials[i / 4];
            float speed = 1 + instrument->damping * (ratio - 1);
            float treble = hertz * ratio / TREBLE_HERTZ;
            partials->steps[i % 4] = turns * 2 * HALF_TURN;
            partials->levels[i % 4] = instrument->levels[i] / (1 + treble * treble);
            partials->decay_factors[i % 4] = decay_factor(instrument->ring_ms, speed, sample_rate);
        }
    }
}

static Noise noise_new(const Instrument *instrument, uint32_t seed, int sample_rate) {
    // At a higher rate the same noise is spread over more frequencies, and less of it passes.
    float level = instrument->noise * sqrtf((float)sample_rate / NOISE_REFERENCE_HERTZ);
    float coefficient = TAU * (float)instrument->noise_hertz / (float)sample_rate;
    return (Noise){
        .level = decay_new(level, instrument->noise_ms, sample_rate),
        .seed = seed * 0x9E3779B9U,
        .coefficient =
            coefficient < 1 ? coefficient : 1, // the filter is unstable not far above this
        .smoothing_coefficient = low_pass_coefficient(2 * instrument->noise_hertz, sample_rate),
    };
}

// White noise from a linear congruential generator, through a state-variable band-pass filter, and
// then a low-pass one for the hiss that it leaves.
static float noise_next(Noise *noise) {
    noise->seed = noise->seed * 1664525U + 1013904223U;
    float white = (float)(int32_t)noise->seed / HALF_TURN;
    noise->low += noise->coefficient * noise->band;
    noise->band += noise->coefficient * (white - noise->low - noise->band);
    noise->smoothed += noise->smoothing_coefficient * (noise->band - noise->smoothed);
    return noise->smoothed * decay_next(&noise->level);
}

static float vibrato_next(Vibrato *vibrato) {
    vibrato->sine += vibrato->coefficient * vibrato->cosine;
    vibrato->cosine -= vibrato->coefficient * vibrato->sine;
    return vibrato->sine * vibrato->depth * (1 - decay_next(&vibrato->onset));
}

// A polynomial whose error is about 100 dB down.
static F32x4 sine(U32x4 phases) {
    F32x4 x = __builtin_convertvector((I32x4)phases, F32x4) * (1 / HALF_TURN);
    F32x4 square = x * x;
    return x * (1 - square) *
           (3.1415211F + square * (-2.0247731F + square * (0.5174913F - square * 0.0636898F)));
}

static F32x4 partials_next(Partials *partials, float bend) {
    F32x4 values = sine(partials->phases) * partials->levels;
    partials->phases += (U32x4) __builtin_convertvector(partials->steps * bend, I32x4);
    partials->levels = partials->levels * partials->decay_factors + DECAY_FLOOR;
    return values;
}

static float tone_next(Tone *tone) {
    float bend = 1 + decay_next(&tone->bend) + vibrato_next(&tone->vibrato);
    F32x4 sum = {0};
    for (int i = 0; i < PARTIAL_VECTORS; i++) {
        sum += partials_next(&tone->partials[i], bend);
    }
    float value = (sum[0] + sum[1]) + (sum[2] + sum[3]) + noise_next(&tone->noise);
    if (tone->age < tone->attack) {
        float risen = (float)tone->age / (float)tone->attack;
        value *= risen * risen * (3 - 2 * risen);
    }
    if (tone->age >= tone->held) {
        value *= decay_next(&tone->release);
    }
    tone->age++;
    return value;
}

static bool tone_is_free(const Tone *tone) {
    return tone->age >= tone->life;
}

static float tone_loudness(const Tone *tone) {
    if (tone_is_free(tone)) {
        return 0;
    }
    float level = tone->partials[0].levels[0] + tone->noise.level.value;
    return level * tone->release.value * (tone->gains[LANE_LEFT] + tone->gains[LANE_RIGHT]);
}

static Tone *quietest_tone(Synth *synth) {
    Tone *quietest = &synth->tones[0];
    for (int i = 1; i < MAX_TONES; i++) {
        if (tone_loudness(&synth->tones[i]) < tone_loudness(quietest)) {
            quietest = &synth->tones[i];
        }
    }
    return quietest;
}

static float hertz_of(int pitch) {
    return CONCERT_HERTZ * exp2f((float)(pitch - CONCERT_PITCH) / 12);
}

void synth_note_on(Synth *synth, const NoteOn *note_on) {
    ASSERT(note_on->instrument < INSTRUMENT_COUNT && synth->sample_rate > 0);
    ASSERT(note_on->pan >= -1 && note_on->pan <= 1);
    const Instrument *instrument = &INSTRUMENTS[note_on->instrument];
    bool is_drum = note_on->instrument >= FIRST_DRUM;
    int rate = synth->sample_rate;
    int ring = frames_in(instrument->ring_ms, rate);
    int held = is_drum ? ring : note_on->held_frames;
    Frame spread = {sqrtf(1 - note_on->pan), sqrtf(1 + note_on->pan), note_on->echo};
    Tone *tone = quietest_tone(synth);
    *tone = (Tone){
        .gains = spread * note_on->level,
        .noise = noise_new(instrument, ++synth->notes_started, rate),
        .vibrato = {.depth = instrument->vibrato,
                    .onset = decay_new(1, VIBRATO_ONSET_MS, rate),
                    .coefficient = TAU * VIBRATO_HERTZ / (float)rate,
                    .cosine = 1},
        .bend = decay_new(instrument->bend, instrument->bend_ms, rate),
        .release = decay_new(1, instrument->release_ms, rate),
        .age = -note_on->wait_frames,
        .attack = frames_in(instrument->attack_ms, rate),
        .held = held,
        .life = min_int(ring, held + frames_in(instrument->release_ms, rate)),
    };
    float hertz = is_drum ? (float)instrument->drum_hertz : hertz_of(note_on->pitch);
    tune_partials(tone, instrument, hertz, rate);
}

static void render_tone(Tone *stored, Frame *out, int count) {
    Tone tone = *stored; // a copy can live in registers, since `out` cannot point into it
    int first = clamp_int(-tone.age, 0, count);
    int end = min_int(count, tone.life - tone.age);
    tone.age += first;
    for (int i = first; i < end; i++) {
        out[i] += tone.gains * tone_next(&tone);
    }
    *stored = tone;
}

void synth_render(Synth *synth, Frame *out, int count) {
    ASSERT(count >= 0);
    for (int i = 0; i < MAX_TONES; i++) {
        if (!tone_is_free(&synth->tones[i])) {
            render_tone(&synth->tones[i], out, count);
        }
    }
}

bool synth_is_silent(const Synth *synth) {
    for (int i = 0; i < MAX_TONES; i++) {
        if (!tone_is_free(&synth->tones[i])) {
            return false;
        }
    }
    return true;
}
