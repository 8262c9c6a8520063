#include "sound/sequencer.h"

#include <string.h>

enum {
    PHRASE_BEATS = PHRASE_BARS * BAR_BEATS,
    HELD_PERCENT = 90, // of a note's written length, so that repeated notes stand apart
};

// A voice's level, pan and echo send.
typedef struct {
    float level;
    float pan;
    float echo;
} Channel;

static const Channel CHANNELS[VOICE_COUNT] = {
    [VOICE_MELODY] = {0.074F, -0.15F, 1},
    [VOICE_HARMONY] = {0.03F, 0.45F, 0.7F},
    [VOICE_BASS] = {0.054F, 0, 0},
    [VOICE_RHYTHM] = {0.053F, -0.1F, 0},
};

static const Channel DOUBLING_CHANNEL = {0.017F, 0.5F, 1.5F};

static int beat_frames_of(const Arrangement *arrangement, int sample_rate) {
    ASSERT(arrangement->tune != NULL && arrangement->beats_per_minute > 0);
    return 60 * sample_rate / arrangement->beats_per_minute;
}

int sequencer_loop_frames(const Arrangement *arrangement, int sample_rate) {
    int beats = (int)strlen(arrangement->tune->form) * PHRASE_BEATS;
    return beats * beat_frames_of(arrangement, sample_rate);
}

static bool is_doubled(const Tune *tune, int place) {
    return tune->form[place] < 'a';
}

bool sequencer_read_phrase(const Arrangement *arrangement, int place, Line lines[VOICE_COUNT]) {
    ASSERT(is_index(place, (int)strlen(arrangement->tune->form)));
    const Tune *tune = arrangement->tune;
    int index = tune->form[place] - (is_doubled(tune, place) ? 'A' : 'a');
    const InstrumentKind players[VOICE_COUNT] = {
        [VOICE_MELODY] = arrangement->band.melody,
        [VOICE_HARMONY] = arrangement->band.harmony,
        [VOICE_BASS] = INSTRUMENT_BASS,
        [VOICE_RHYTHM] = INSTRUMENT_PEBBLE,
    };
    bool valid = true;
    for (int voice = 0; voice < VOICE_COUNT; voice++) {
        valid &= notation_read(tune->phrases[index].voices[voice], players[voice], &lines[voice]);
    }
    return valid;
}

void sequencer_start(Sequencer *sequencer, const Arrangement *arrangement, int sample_rate) {
    sequencer->arrangement = *arrangement;
    sequencer->beat_frames = beat_frames_of(arrangement, sample_rate);
    sequencer->frames_to_beat = 0;
    sequencer->beat = 0;
    sequencer->place = 0;
    sequencer->synth = (Synth){.sample_rate = sample_rate};
    // An echo after three quarters of a beat falls between the notes, but would clash with a swung
    // rhythm.
    int quarters = arrangement->tune->swing_percent > 0 ? 4 : 3;
    echo_start(&sequencer->echo, sequencer->beat_frames * quarters / 4, sample_rate);
}

// The time from the start of a beat to a tick after it, with swing.
static int frames_to_tick(const Sequencer *sequencer, int tick) {
    int within = tick % BEAT_TICKS;
    int lag = min_int(within, BEAT_TICKS - within) * sequencer->arrangement.tune->swing_percent;
    return (int)((int64_t)sequencer->beat_frames * (tick * 100 + lag) / (BEAT_TICKS * 100));
}

// Accents the strong beats of a bar.
static float accent_at(int tick) {
    if (tick % BEAT_TICKS == 0) {
        return tick % BAR_TICKS == 0 ? 1 : 0.92F;
    }
    return tick % STEP_TICKS == 0 ? 0.82F : 0.68F;
}

static void play_note(Sequencer *sequencer, const Note *note, const Channel *channel) {
    const Tune *tune = sequencer->arrangement.tune;
    int start = frames_to_tick(sequencer, note->tick % BEAT_TICKS);
    int end = frames_to_tick(sequencer, note->tick % BEAT_TICKS + note->ticks);
    NoteOn note_on = {
        .instrument = note->instrument,
        .pitch = note->pitch,
        .wait_frames = start,
        .held_frames = (end - start) / 100 * HELD_PERCENT,
        .level = channel->level * accent_at(note->tick) * (float)tune->level_percent / 100,
        .pan = channel->pan,
        .echo = channel->echo * (float)tune->echo_percent / 100,
    };
    synth_note_on(&sequencer->synth, &note_on);
}

static void play_voice(Sequencer *sequencer, Voice voice) {
    const Line *line = &sequencer->lines[voice];
    for (int i = 0; i < line->count; i++) {
        Note note = line->notes[i];
        if (note.tick / BEAT_TICKS != sequencer->beat) {
            continue;
        }
        play_note(sequencer, &note, &CHANNELS[voice]);
        if (voice == VOICE_MELODY && is_doubled(sequencer->arrangement.tune, sequencer->place)) {
            note.instrument = INSTRUMENT_BELL;
            note.pitch += 12;
            play_note(sequencer, &note, &DOUBLING_CHANNEL);
        }
    }
}

// Schedules a whole beat of notes in the synthesiser, each with its own delay.
static void play_beat(Sequencer *sequencer) {
    if (sequencer->beat == 0) {
        bool is_well_formed =
            sequencer_read_phrase(&sequencer->arrangement, sequencer->place, sequencer->lines);
        ASSERT(is_well_formed);
    }
    for (int voice = 0; voice < VOICE_COUNT; voice++) {
        play_voice(sequencer, (Voice)voice);
    }
    sequencer->frames_to_beat = sequencer->beat_frames;
    sequencer->beat = (sequencer->beat + 1) % PHRASE_BEATS;
    if (sequencer->beat == 0) {
        bool is_last = sequencer->arrangement.tune->form[sequencer->place + 1] == '\0';
        sequencer->place = is_last ? 0 : sequencer->place + 1;
    }
}

void sequencer_render(Sequencer *sequencer, Frame *out, int count) {
    for (int done = 0; done < count;) {
        if (sequencer->frames_to_beat == 0) {
            play_beat(sequencer);
        }
        int run = min_int(count - done, sequencer->frames_to_beat);
        synth_render(&sequencer->synth, out + done, run);
        sequencer->frames_to_beat -= run;
        done += run;
    }
    echo_apply(&sequencer->echo, out, count);
}
