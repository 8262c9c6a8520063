// The samples that a host gets from the mixer.
#include "engine/effects.h"
#include "sound/mixer.h"
#include "sound/repertoire.h"
#include "sound/sequencer.h"
#include "support/testing.h"

#include <limits.h>
#include <math.h>

enum {
    RATE_HERTZ = 16000, // low, to be quick
    SECOND = RATE_HERTZ,
};

// A stretch of sound, summed up.
typedef struct {
    uint64_t hash;
    double peak;
    double mean;
    double rms;
    double sharpest_turn; // the largest second difference on the left, which a click would raise
} Reading;

static Reading read_in_blocks(Mixer *mixer, int frames, int block_frames) {
    Reading reading = {0};
    double energy = 0;
    double before = 0;
    double slope = 0;
    for (int done = 0; done < frames; done += block_frames) {
        int count = min_int(block_frames, frames - done);
        const float *block = mixer_render(mixer, count);
        for (int i = 0; i < count; i++) {
            double left = block[i];
            double right = block[MIXER_BLOCK_FRAMES + i];
            assert_true(fabs(left) < 1 && fabs(right) < 1);
            reading.hash = reading.hash * 31 + (uint64_t)(int64_t)((left + 3 * right) * 0x1p50);
            reading.peak = fmax(reading.peak, fmax(fabs(left), fabs(right)));
            reading.mean += (left + right) / 2 / frames;
            energy += (left * left + right * right) / 2;
            if (done + i > 1) {
                reading.sharpest_turn = fmax(reading.sharpest_turn, fabs(left - before - slope));
            }
            slope = left - before;
            before = left;
        }
    }
    reading.rms = sqrt(energy / frames);
    return reading;
}

static Reading listen_for(Mixer *mixer, int frames) {
    return read_in_blocks(mixer, frames, MIXER_BLOCK_FRAMES);
}

static Reading listen_and_free(Mixer *mixer, int frames) {
    Reading reading = listen_for(mixer, frames);
    free(mixer);
    return reading;
}

static Mixer *playing(const char *game, int level) {
    Mixer *mixer = mixer_new(RATE_HERTZ);
    assert_non_null(mixer);
    mixer_set_music(mixer, game, level);
    return mixer;
}

static bool is_near(double value, double wanted, double share) {
    return fabs(value - wanted) <= wanted * share;
}

// Gives the loudness of the whole tune.
static double check_loop(const char *game, int level) {
    enum {
        SEAM_FRAMES = 2, // before it, to know where the wave was heading
        EDGE_FRAMES = SECOND / 100,
    };
    Arrangement arrangement = repertoire_choose(game, level);
    int loop = sequencer_loop_frames(&arrangement, RATE_HERTZ);
    Mixer *mixer = playing(game, level);
    Reading opening = listen_for(mixer, 4 * SECOND);
    Reading body = listen_for(mixer, loop - 4 * SECOND - EDGE_FRAMES);
    Reading ending = listen_for(mixer, EDGE_FRAMES - SEAM_FRAMES);
    Reading seam = listen_for(mixer, SEAM_FRAMES + 1);
    Reading reprise = listen_and_free(mixer, 4 * SECOND);
    assert_true(seam.peak > 0);
    assert_true(seam.sharpest_turn <= ending.sharpest_turn);
    assert_true(is_near(reprise.rms, opening.rms, 0.05));
    assert_true(fabs(body.mean) < 1e-4);
    assert_true(body.peak < 0.5);
    return body.rms;
}

TEST(tunes_loop_smoothly_and_are_equally_loud) {
    double loudness = check_loop("stones", 0);
    assert_true(loudness > 0.02);
    assert_true(is_near(check_loop("cube", 0), loudness, 0.25));
    for (int level = 0; level <= 4; level++) {
        assert_true(is_near(check_loop("blocks", level), loudness, 0.25));
    }
}

TEST(each_level_sounds_unlike_the_last) {
    uint64_t before = 0;
    for (int level = 0; level <= 26; level++) {
        Reading reading = listen_and_free(playing("blocks", level), SECOND / 4);
        assert_true(reading.rms > 0.02);
        assert_int_not_equal(reading.hash, before);
        before = reading.hash;
    }
}

TEST(every_cue_is_heard_and_ends) {
    static const int AMOUNTS[] = {INT_MIN, 0, 4, INT_MAX};
    for (int kind = 0; kind < CUE_KIND_COUNT; kind++) {
        for (int i = 0; i < COUNT_OF(AMOUNTS); i++) {
            Mixer *mixer = playing("", 0);
            mixer_cue(mixer, kind, AMOUNTS[i]);
            assert_true(listen_for(mixer, SECOND / 4).peak > 0.1);
            for (int waits = 0; mixer_has_effects(mixer); waits++) {
                assert_true(waits < 10);
                listen_for(mixer, SECOND / 2);
            }
            free(mixer);
        }
    }
}

TEST(numbers_out_of_range_are_safe) {
    static const int NUMBERS[] = {INT_MIN, -1, CUE_KIND_COUNT, INT_MAX};
    for (int i = 0; i < COUNT_OF(NUMBERS); i++) {
        Mixer *mixer = mixer_new(NUMBERS[i]);
        mixer_set_volumes(mixer, NUMBERS[i], NUMBERS[i]);
        mixer_cue(mixer, NUMBERS[i], NUMBERS[i]);
        assert_false(mixer_has_effects(mixer));
        mixer_set_music(mixer, "blocks", NUMBERS[i]);
        mixer_render(mixer, NUMBERS[i]);
        listen_and_free(mixer, SECOND);
    }
}

TEST(a_storm_of_cues_does_not_clip) {
    Mixer *mixer = playing("blocks", 4);
    double peak = 0;
    for (int round = 0; round < 40; round++) {
        for (int i = 0; i < MAX_CUES; i++) {
            mixer_cue(mixer, (round + i) % CUE_KIND_COUNT, i);
        }
        peak = fmax(peak, listen_for(mixer, SECOND / 20).peak);
    }
    free(mixer);
    assert_true(peak > 0.8 && peak < 0.91);
}

TEST(moves_in_one_instant_sound_as_one) {
    Mixer *once = playing("", 0);
    Mixer *often = playing("", 0);
    mixer_cue(once, CUE_MOVE, 0);
    for (int i = 0; i < 9; i++) {
        mixer_cue(often, CUE_MOVE, 0);
    }
    assert_int_equal(listen_and_free(once, SECOND).hash, listen_and_free(often, SECOND).hash);
}

static Reading mix_of(const char *game, int cue, int music_volume, int effects_volume) {
    Mixer *mixer = playing(game, 1);
    mixer_set_volumes(mixer, music_volume, effects_volume);
    mixer_cue(mixer, cue, 0);
    return listen_and_free(mixer, SECOND);
}

TEST(volumes_are_independent) {
    const int no_cue = -1;
    Reading music = mix_of("blocks", no_cue, 100, 100);
    Reading jingle = mix_of("", CUE_WIN, 100, 100);
    assert_int_equal(mix_of("blocks", CUE_WIN, 100, 0).hash, music.hash);
    assert_int_equal(mix_of("blocks", CUE_WIN, 0, 100).hash, jingle.hash);
    assert_true(is_near(mix_of("blocks", no_cue, 50, 100).rms, music.rms / 4, 0.01));
    assert_true(is_near(mix_of("", CUE_WIN, 100, 50).rms, jingle.rms / 4, 0.01));
    assert_true(mix_of("blocks", CUE_WIN, 0, 0).peak == 0);
}

static void mute(Mixer *mixer) {
    mixer_set_volumes(mixer, 0, 0);
}

static void pause_music(Mixer *mixer) {
    mixer_pause(mixer, true);
}

static void stop_music(Mixer *mixer) {
    mixer_set_music(mixer, "", 0);
}

TEST(music_fades_into_true_silence) {
    void (*const ways[])(Mixer *) = {mute, pause_music, stop_music};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Mixer *steady = playing("cube", 0);
        Mixer *fading = playing("cube", 0);
        listen_for(steady, SECOND);
        listen_for(fading, SECOND);
        ways[i](fading);
        assert_true(is_near(listen_for(fading, 8).rms, listen_and_free(steady, 8).rms, 0.1));
        listen_for(fading, SECOND);
        assert_true(listen_and_free(fading, SECOND).peak == 0);
    }
}

static Reading resumed_after(int paused_frames) {
    Mixer *mixer = playing("stones", 0);
    listen_for(mixer, SECOND);
    mixer_pause(mixer, true);
    listen_for(mixer, paused_frames);
    mixer_pause(mixer, false);
    return listen_and_free(mixer, SECOND);
}

TEST(music_resumes_where_it_paused) {
    Reading resumed = resumed_after(SECOND);
    assert_true(resumed.rms > 0.02);
    assert_int_equal(resumed.hash, resumed_after(3 * SECOND + 17).hash);
}

TEST(a_pause_holds_new_music_but_not_effects) {
    Mixer *mixer = playing("stones", 0);
    mixer_pause(mixer, true);
    mixer_set_music(mixer, "cube", 0);
    assert_true(listen_for(mixer, SECOND).peak == 0);
    mixer_cue(mixer, CUE_DROP, 0);
    assert_true(listen_and_free(mixer, SECOND).peak > 0.1);
}

TEST(asking_for_the_same_music_changes_nothing) {
    Mixer *left_alone = playing("stones", 0);
    Mixer *asked = playing("stones", 0);
    listen_for(left_alone, SECOND);
    listen_for(asked, SECOND);
    mixer_set_music(asked, "stones", 7);
    assert_int_equal(listen_and_free(asked, SECOND).hash, listen_and_free(left_alone, SECOND).hash);
}

TEST(new_music_starts_from_its_top) {
    Mixer *mixer = playing("blocks", 1);
    listen_for(mixer, SECOND);
    mixer_set_music(mixer, "blocks", 2);
    listen_for(mixer, SECOND / 4); // the fade
    double fresh = listen_and_free(playing("blocks", 2), SECOND).rms;
    assert_true(is_near(listen_and_free(mixer, SECOND).rms, fresh, 1e-4));
}

static uint64_t hash_of_a_game(int block_frames) {
    Mixer *mixer = playing("blocks", 1);
    uint64_t hash = 0;
    for (int turn = 0; turn < CUE_KIND_COUNT; turn++) {
        mixer_cue(mixer, turn, turn);
        mixer_set_music(mixer, "blocks", 1 + turn / 5);
        mixer_set_volumes(mixer, 100 - turn, 80 + turn);
        mixer_pause(mixer, turn % 4 == 3);
        hash = hash * 31 + read_in_blocks(mixer, 1301, block_frames).hash;
    }
    free(mixer);
    return hash;
}

TEST(the_size_of_a_block_changes_nothing) {
    uint64_t hash = hash_of_a_game(MIXER_BLOCK_FRAMES);
    assert_int_equal(hash_of_a_game(1), hash);
    assert_int_equal(hash_of_a_game(37), hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tunes_loop_smoothly_and_are_equally_loud),
        cmocka_unit_test(each_level_sounds_unlike_the_last),
        cmocka_unit_test(every_cue_is_heard_and_ends),
        cmocka_unit_test(numbers_out_of_range_are_safe),
        cmocka_unit_test(a_storm_of_cues_does_not_clip),
        cmocka_unit_test(moves_in_one_instant_sound_as_one),
        cmocka_unit_test(volumes_are_independent),
        cmocka_unit_test(music_fades_into_true_silence),
        cmocka_unit_test(music_resumes_where_it_paused),
        cmocka_unit_test(a_pause_holds_new_music_but_not_effects),
        cmocka_unit_test(asking_for_the_same_music_changes_nothing),
        cmocka_unit_test(new_music_starts_from_its_top),
        cmocka_unit_test(the_size_of_a_block_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
