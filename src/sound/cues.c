#include "sound/cues.h"

enum {
    LAST_STEEP_POWER =
        16, // tiles beyond it are rare, and rise more slowly to stay in a pleasant range
    POWERS_PER_LATE_STEP = 5,
};

// Everything here keeps to the white keys, which suit the keys of the tunes.
// clang-format off
static const CueSound SOUNDS[CUE_KIND_COUNT] = {
    [CUE_MOVE] = {30, 0, {
        {INSTRUMENT_PEBBLE, 15, "A5"}}},
    [CUE_TURN] = {24, 0, {
        {INSTRUMENT_PEBBLE, 14, "D6 G6"}}},
    [CUE_HOLD] = {55, 0, {
        {INSTRUMENT_BUBBLE, 20, "A5 D5"},
        {INSTRUMENT_PEBBLE,  5, "p"}}},
    [CUE_LAND] = {30, 0, {
        {INSTRUMENT_PEBBLE, 30, "G4"},
        {INSTRUMENT_PEBBLE, 13, "k"}}},
    [CUE_DROP] = {30, 0, {
        {INSTRUMENT_PEBBLE, 19, "t"},
        {INSTRUMENT_PEBBLE, 23, "D4+l"}}},
    [CUE_CHAIN] = {60, 0, {
        {INSTRUMENT_BUBBLE, 30, "C4"},
        {INSTRUMENT_KOTO,   17, ". C4 E4 G4 -"}}},
    [CUE_SPIN] = {28, 0, {
        {INSTRUMENT_BUBBLE, 15, "D5 A5 E5 D6 A5 E6"},
        {INSTRUMENT_PEBBLE,  8, "p"}}},
    [CUE_ALL_CLEAR] = {70, 900, {
        {INSTRUMENT_BELL,   16, ". . C6 G5 E6 C6 G6 E6 C7 - - - - -"},
        {INSTRUMENT_KOTO,   11, ". . C4+G4 - - - - - E4+C5 - - - - -"}}},
    [CUE_SLIDE] = {40, 0, {
        {INSTRUMENT_PEBBLE, 16, "p"},
        {INSTRUMENT_PEBBLE, 18, ". . D5"}}},
    [CUE_MERGE] = {50, 0, {
        {INSTRUMENT_BUBBLE, 20, ". C4"},
        {INSTRUMENT_KALIMBA, 19, ". . C5 - -"}}},
    [CUE_COUNT_DOWN] = {60, 0, {
        {INSTRUMENT_MARIMBA, 20, "G4"},
        {INSTRUMENT_PEBBLE, 10, "l"}}},
    [CUE_GARBAGE] = {45, 0, {
        {INSTRUMENT_PEBBLE, 24, "t k t"},
        {INSTRUMENT_BASS,   14, "E2 - -"}}},
    [CUE_WARNING] = {55, 0, {
        {INSTRUMENT_PULSE,  12, "A4 . D4"},
        {INSTRUMENT_PEBBLE, 10, "t . ."}}},
    [CUE_DANGER] = {80, 0, {
        {INSTRUMENT_PEBBLE, 18, "t . t"},
        {INSTRUMENT_BASS,   14, "A2 . F2 -"}}},
    [CUE_TOP_TILE] = {75, 0, {
        {INSTRUMENT_BELL,   13, ". . G5 C6 G6 - - -"},
        {INSTRUMENT_KOTO,   10, ". . C4+G4 - E4+C5 - - -"}}},
    [CUE_START] = {105, 800, {
        {INSTRUMENT_KOTO,   19, "G4 A4 D5 . E5 G5+C6 - - -"},
        {INSTRUMENT_BASS,   13, "G2 -  -  . .  C3    - - -"},
        {INSTRUMENT_PEBBLE, 13, "l  .  l  . .  w+t"}}},
    [CUE_LEVEL_UP] = {85, 900, {
        {INSTRUMENT_PULSE,  22, "D5 G5 A5 E5 A5 C6 D6 - E6 - - -"},
        {INSTRUMENT_KOTO,   10, "G3+D4 - - A3+E4 - - G4+B4 - G4+C5 - - -"},
        {INSTRUMENT_PEBBLE, 13, "l . . l . . w . r+t"}}},
    [CUE_WIN] = {135, 2800, {
        {INSTRUMENT_FLUTE,  24, "E5 G5 C6 - A5 - F5 A5 D6 - B5 - G5 D6 E6 - - - - -"},
        {INSTRUMENT_KOTO,   11, "C3+G4 - - - F3+C5 - D3+A4 - - - G3+D5 - - - C3+G4+C5 - - - - -"},
        {INSTRUMENT_PEBBLE, 14, "t . . . l . t . . . l . s s/s t+r"}}},
    [CUE_GAME_OVER] = {210, 2800, {
        {INSTRUMENT_KOTO,   23, "E5 F5 E5 C5 - B4 F4 - A4 - - - -"},
        {INSTRUMENT_KALIMBA, 10, "A3+C4 - - F3+A3 - D3+B3 - - A2+E3+C4 - - - -"},
        {INSTRUMENT_PEBBLE, 11, ". . . . . . . . t"}}},
};

static const CueSound CLEARS[MOST_LINES] = {
    {50, 0, {
        {INSTRUMENT_MARIMBA, 19, "G5 C6"}}},
    {50, 0, {
        {INSTRUMENT_MARIMBA, 19, "G5 C6 D6"}}},
    {50, 0, {
        {INSTRUMENT_MARIMBA, 19, "G5 C6 D6 E6"},
        {INSTRUMENT_KOTO,    10, "C4+G4 - - -"}}},
    {50, 450, {
        {INSTRUMENT_MARIMBA, 16, "G5 C6 D6 E6 G6"},
        {INSTRUMENT_KOTO,    11, "C4+G4+t - - - E4+C5 - - - -"},
        {INSTRUMENT_BELL,    15, ". . . . . C7 - - -"}}},
};
// clang-format on

const CueSound *cue_sound(Cue cue) {
    ASSERT(cue.kind < CUE_KIND_COUNT);
    if (cue.kind == CUE_CLEAR) {
        return &CLEARS[clamp_int(cue.amount, 1, MOST_LINES) - 1];
    }
    return &SOUNDS[cue.kind];
}

// How many white keys higher than written the cue is played.
static int keys_raised(Cue cue) {
    if (cue.kind == CUE_CHAIN) {
        return clamp_int(cue.amount, 1, HIGHEST_LINK) - 1;
    }
    if (cue.kind == CUE_MERGE) {
        int power = clamp_int(cue.amount, 1, HIGHEST_TILE_POWER);
        int steep = min_int(power, LAST_STEEP_POWER);
        return steep - 1 + (power - steep) / POWERS_PER_LATE_STEP;
    }
    return 0;
}

static int next_white_key(int pitch) {
    static const char OCTAVE[] = "C.D.EF.G.A.B";
    return OCTAVE[(pitch + 1) % 12] == '.' ? pitch + 2 : pitch + 1;
}

static void play_part(const CuePart *part, int step_frames, int keys, Synth *synth) {
    Line line;
    bool is_well_formed = notation_read(part->notes, part->instrument, &line);
    ASSERT(is_well_formed);
    for (int i = 0; i < line.count; i++) {
        const Note *note = &line.notes[i];
        NoteOn note_on = {
            .instrument = note->instrument,
            .pitch = note->pitch,
            .wait_frames = note->tick * step_frames / STEP_TICKS,
            .held_frames = note->ticks * step_frames / STEP_TICKS,
            .level = (float)part->level_percent / 100,
        };
        for (int key = 0; key < keys; key++) {
            note_on.pitch = next_white_key(note_on.pitch);
        }
        synth_note_on(synth, &note_on);
    }
}

void cue_play(Cue cue, Synth *synth) {
    const CueSound *sound = cue_sound(cue);
    int step_frames = frames_in(sound->step_ms, synth->sample_rate);
    for (int i = 0; i < MAX_CUE_PARTS && sound->parts[i].notes != NULL; i++) {
        play_part(&sound->parts[i], step_frames, keys_raised(cue), synth);
    }
}
