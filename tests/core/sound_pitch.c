// The frequencies that come out of the synthesiser, measured from its samples.
#include "sound/cues.h"
#include "support/testing.h"

#include <math.h>

enum {
    MOST_FRAMES = 4800,
    CUE_RATE_HERTZ = 12000,
    LOWEST_CUE_PITCH = 55,
    HIGHEST_CUE_PITCH = 105,
};

typedef struct {
    int sample_rate;
    int count;
    double samples[MOST_FRAMES];
} Excerpt;

// The left channel between two times, under a Hann window.
static void take_excerpt(Synth *synth, int from_ms, int to_ms, Excerpt *excerpt) {
    int skipped = frames_in(from_ms, synth->sample_rate);
    *excerpt = (Excerpt){.sample_rate = synth->sample_rate};
    excerpt->count = frames_in(to_ms, synth->sample_rate) - skipped;
    assert_in_range(excerpt->count, 1, MOST_FRAMES);
    for (int i = -skipped; i < excerpt->count; i++) {
        Frame frame = {0};
        synth_render(synth, &frame, 1);
        if (i >= 0) {
            excerpt->samples[i] = frame[LANE_LEFT] * pow(sin(M_PI * i / excerpt->count), 2);
        }
    }
}

// The Goertzel algorithm.
static double power_at(const Excerpt *excerpt, double hertz) {
    double factor = 2 * cos(2 * M_PI * hertz / excerpt->sample_rate);
    double last = 0;
    double before = 0;
    for (int i = 0; i < excerpt->count; i++) {
        double next = excerpt->samples[i] + factor * last - before;
        before = last;
        last = next;
    }
    return last * last + before * before - factor * last * before;
}

static double hertz_of_cents(int cents) {
    return 440 * pow(2, (cents - 6900) / 1200.0);
}

static int strongest_cents(const Excerpt *excerpt, int lowest, int highest, int stride) {
    int strongest = lowest;
    double most = 0;
    for (int cents = lowest; cents <= highest; cents += stride) {
        double power = power_at(excerpt, hertz_of_cents(cents));
        if (power > most) {
            most = power;
            strongest = cents;
        }
    }
    return strongest;
}

static void play_note(InstrumentKind instrument, int pitch, int sample_rate, Excerpt *excerpt) {
    Synth synth = {.sample_rate = sample_rate};
    NoteOn note_on = {instrument, pitch, .held_frames = sample_rate, .level = 1};
    synth_note_on(&synth, &note_on);
    int from_ms = min_int(100, INSTRUMENTS[instrument].ring_ms / 4);
    take_excerpt(&synth, from_ms, from_ms + 100, excerpt);
}

TEST(every_instrument_is_in_tune_at_any_sample_rate) {
    static const int RATES[] = {8000, 44100, 48000};
    enum {
        TOLERANCE_CENTS = 6,
    };
    for (int instrument = 0; instrument < FIRST_DRUM; instrument++) {
        for (int i = 0; i < COUNT_OF(RATES) * 3; i++) {
            int cents = 5200 + 1700 * (i % 3);
            Excerpt excerpt;
            play_note((InstrumentKind)instrument, cents / 100, RATES[i / 3], &excerpt);
            int rough = strongest_cents(&excerpt, cents - 1200, cents + 1200, 100);
            int measured = strongest_cents(&excerpt, rough - 48, rough + 48, 3);
            assert_in_range(measured, cents - TOLERANCE_CENTS, cents + TOLERANCE_CENTS);
        }
    }
}

TEST(high_notes_do_not_alias) {
    // At 8000 Hz the harmonics of 1760 Hz from the third up would fold back to these.
    static const double FOLDED_HERTZ[] = {2720, 960, 800, 2560};
    Excerpt excerpt;
    play_note(INSTRUMENT_PULSE, 93, 8000, &excerpt);
    for (int i = 0; i < COUNT_OF(FOLDED_HERTZ); i++) {
        assert_true(power_at(&excerpt, FOLDED_HERTZ[i]) < 1e-8 * power_at(&excerpt, 1760));
    }
}

static int cue_cents(CueKind kind, int amount, int from_ms, int to_ms) {
    Synth synth = {.sample_rate = CUE_RATE_HERTZ};
    cue_play((Cue){kind, amount}, &synth);
    Excerpt excerpt;
    take_excerpt(&synth, from_ms, to_ms, &excerpt);
    return strongest_cents(&excerpt, LOWEST_CUE_PITCH * 100, HIGHEST_CUE_PITCH * 100, 20);
}

TEST(each_link_of_a_chain_is_higher) {
    int before = 0;
    for (int link = 1; link <= HIGHEST_LINK; link++) {
        int cents = cue_cents(CUE_CHAIN, link, 20, 60);
        assert_true(cents > before + 50);
        before = cents;
    }
}

TEST(bigger_merges_are_higher) {
    int before = 0;
    for (int power = 1; power <= HIGHEST_TILE_POWER; power += power < 16 ? 1 : 5) {
        int cents = cue_cents(CUE_MERGE, power, 65, 100);
        assert_true(cents > before + 50);
        before = cents;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_instrument_is_in_tune_at_any_sample_rate),
        cmocka_unit_test(high_notes_do_not_alias),
        cmocka_unit_test(each_link_of_a_chain_is_higher),
        cmocka_unit_test(bigger_merges_are_higher),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
