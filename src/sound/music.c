#include "sound/music.h"

enum {
    CHANGE_FADE_MS = 250,
    PAUSE_FADE_MS = 80,
};

static bool is_same(const Arrangement *a, const Arrangement *b) {
    return a->tune == b->tune && a->beats_per_minute == b->beats_per_minute &&
           a->band.melody == b->band.melody && a->band.harmony == b->band.harmony;
}

static bool should_sound(const Music *music) {
    return music->wanted.tune != NULL && !music->changing && !music->paused;
}

static void fade_over(Music *music, int milliseconds) {
    ramp_to(&music->fade, should_sound(music) ? 1 : 0, frames_in(milliseconds, music->sample_rate));
}

void music_play(Music *music, const Arrangement *arrangement) {
    ASSERT(music->sample_rate > 0);
    if (!is_same(arrangement, &music->wanted)) {
        music->wanted = *arrangement;
        music->changing = true;
        fade_over(music, CHANGE_FADE_MS);
    }
}

void music_pause(Music *music, bool paused) {
    music->paused = paused;
    fade_over(music, PAUSE_FADE_MS);
}

static void finish_change(Music *music) {
    music->changing = false;
    if (music->wanted.tune != NULL) {
        sequencer_start(&music->sequencer, &music->wanted, music->sample_rate);
    }
    fade_over(music, 0); // a fade in would blunt the first note
}

static void render_faded(Music *music, Frame *out, int count) {
    sequencer_render(&music->sequencer, out, count);
    for (int i = 0; i < count; i++) {
        out[i] *= ramp_next(&music->fade);
    }
}

void music_render(Music *music, Frame *out, int count) {
    int done = 0;
    if (!should_sound(music)) {
        // The tune stops on the very frame that the fade ends, whatever the size of the block.
        done = min_int(count, music->fade.frames_left);
        render_faded(music, out, done);
    }
    if (music->changing && done < count) {
        finish_change(music);
    }
    if (should_sound(music)) {
        render_faded(music, out + done, count - done);
    }
}
