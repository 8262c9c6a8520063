// `tsubu sound`: writes a tune, jingle or effect as a WAV file.
#include "base/json.h"
#include "base/span.h"
#include "hosts/cli/output.h"
#include "hosts/cli/output_file.h"
#include "sound/cues.h"
#include "sound/mixer.h"
#include "sound/repertoire.h"
#include "sound/sequencer.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    RATE_HERTZ = 44100,
    CHANNELS = 2,
    SAMPLE_BYTES = 2,
    REPRISE_MS = 2000, // a tune runs on into its repeat, so that the seam can be heard
    FADE_MS = 300,
};

typedef struct {
    const char *name;
    const char *game; // null for a cue
    CueKind cue;
    int most; // the highest number that may follow the name, or 0 if none may
    const char *summary;
} Sound;

static const Sound SOUNDS[] = {
    {"stones", .game = "stones", .summary = "the tune of Stones"},
    {"cube", .game = "cube", .summary = "the tune of Cube"},
    {"blocks-opening", .game = "blocks", .summary = "the opening theme of Blocks"},
    {"blocks-level", .game = "blocks", .most = ANY_NUMBER, .summary = "Blocks at level N"},
    {"start", .cue = CUE_START, .summary = "a game starts"},
    {"count-down", .cue = CUE_COUNT_DOWN, .summary = "a second before the start"},
    {"garbage", .cue = CUE_GARBAGE, .summary = "garbage lands"},
    {"warning", .cue = CUE_WARNING, .summary = "an attack has arrived"},
    {"danger", .cue = CUE_DANGER, .summary = "in a match, the stack is near the top"},
    {"top-tile", .cue = CUE_TOP_TILE, .summary = "a new largest tile"},
    {"level-up", .cue = CUE_LEVEL_UP, .summary = "a new level"},
    {"win", .cue = CUE_WIN, .summary = "the goal is reached"},
    {"game-over", .cue = CUE_GAME_OVER, .summary = "the game is lost"},
    {"move", .cue = CUE_MOVE, .summary = "a piece moves"},
    {"turn", .cue = CUE_TURN, .summary = "a piece turns"},
    {"hold", .cue = CUE_HOLD, .summary = "a piece is held"},
    {"land", .cue = CUE_LAND, .summary = "a piece lands"},
    {"drop", .cue = CUE_DROP, .summary = "a piece is dropped"},
    {"clear", .cue = CUE_CLEAR, .most = MOST_LINES, .summary = "N lines clear"},
    {"chain", .cue = CUE_CHAIN, .most = HIGHEST_LINK, .summary = "link N of a chain"},
    {"spin", .cue = CUE_SPIN, .summary = "a spin"},
    {"all-clear", .cue = CUE_ALL_CLEAR, .summary = "the board is emptied"},
    {"slide", .cue = CUE_SLIDE, .summary = "tiles slide"},
    {"merge", .cue = CUE_MERGE, .most = HIGHEST_TILE_POWER, .summary = "tiles merge into 2^N"},
};

static void describe_in_json(const Sound *sound, Text *out) {
    json_open_object(out, NULL);
    json_put_string(out, "name", sound->name);
    if (sound->most > 0) {
        json_put_number(out, "most", sound->most);
    }
    json_put_string(out, "summary", sound->summary);
    json_close_object(out);
}

static void describe(const Sound *sound, Text *out) {
    char name[32];
    snprintf(name, sizeof name, "%s%s", sound->name, sound->most > 0 ? "-N" : "");
    text_printf(out, "%-16s%s", name, sound->summary);
    if (sound->most > 0 && sound->most < ANY_NUMBER) {
        text_printf(out, " (1 to %d)", sound->most);
    }
}

static void list_sounds(Call *call) {
    for (int i = 0; i < COUNT_OF(SOUNDS); i++) {
        if (call->json) {
            describe_in_json(&SOUNDS[i], &call->out);
        } else {
            describe(&SOUNDS[i], &call->out);
        }
        text_add_char(&call->out, '\n');
    }
}

// A name that takes a number and is given none has 1.
static const Sound *find_sound(Span name, int *amount) {
    for (int i = 0; i < COUNT_OF(SOUNDS); i++) {
        const Sound *sound = &SOUNDS[i];
        if (span_equals(name, sound->name)) {
            *amount = min_int(sound->most, 1);
            return sound;
        }
        Span rest = name;
        if (sound->most == 0 || !span_take_prefix(&rest, sound->name) ||
            !span_take_prefix(&rest, "-")) {
            continue;
        }
        uint64_t number = 0;
        if (!span_to_number(rest, &number) || number < 1 || number > (uint64_t)sound->most) {
            complain("%s-N needs a whole number from 1 to %d, not %s", sound->name, sound->most,
                     span_quote(rest).text);
            return NULL;
        }
        *amount = (int)number;
        return sound;
    }
    complain("unknown sound %s; tsubu sound lists them", span_quote(name).text);
    return NULL;
}

static void add_little_endian(Text *out, size_t value, int bytes) {
    for (int i = 0; i < bytes; i++) {
        text_add_char(out, (char)(value >> 8 * i & 0xFF));
    }
}

static void record(Mixer *mixer, int frames, Text *samples) {
    for (; frames > 0; frames -= MIXER_BLOCK_FRAMES) {
        int count = min_int(frames, MIXER_BLOCK_FRAMES);
        const float *block = mixer_render(mixer, count);
        for (int i = 0; i < count * CHANNELS; i++) {
            float sample = block[i % CHANNELS * MIXER_BLOCK_FRAMES + i / CHANNELS];
            add_little_endian(samples, (size_t)lrintf(sample * INT16_MAX), SAMPLE_BYTES);
        }
    }
}

static void record_tune(Mixer *mixer, const char *game, int level, Text *samples) {
    Arrangement arrangement = repertoire_choose(game, level);
    mixer_set_music(mixer, game, level);
    record(mixer, sequencer_loop_frames(&arrangement, RATE_HERTZ), samples);
    record(mixer, frames_in(REPRISE_MS, RATE_HERTZ), samples);
    mixer_set_music(mixer, "", 0);
    record(mixer, frames_in(FADE_MS, RATE_HERTZ), samples);
}

static bool record_sound(const Sound *sound, int amount, Text *samples) {
    Mixer *mixer = mixer_new(RATE_HERTZ);
    if (mixer == NULL) {
        return false;
    }
    if (sound->game != NULL) {
        record_tune(mixer, sound->game, amount, samples);
    } else {
        mixer_cue(mixer, (int)sound->cue, amount);
        while (mixer_has_effects(mixer)) {
            record(mixer, MIXER_BLOCK_FRAMES, samples);
        }
    }
    free(mixer);
    return !samples->failed;
}

static void add_wav(Text *out, const Text *samples) {
    enum {
        FORMAT_BYTES = 16,
        HEADER_BYTES_AFTER_SIZE = 36,
        FORMAT_PCM = 1,
        FRAME_BYTES = CHANNELS * SAMPLE_BYTES,
    };
    text_add(out, "RIFF");
    add_little_endian(out, HEADER_BYTES_AFTER_SIZE + samples->length, 4);
    text_add(out, "WAVEfmt ");
    add_little_endian(out, FORMAT_BYTES, 4);
    add_little_endian(out, FORMAT_PCM, 2);
    add_little_endian(out, CHANNELS, 2);
    add_little_endian(out, RATE_HERTZ, 4);
    add_little_endian(out, RATE_HERTZ * FRAME_BYTES, 4);
    add_little_endian(out, FRAME_BYTES, 2);
    add_little_endian(out, 8 * SAMPLE_BYTES, 2);
    text_add(out, "data");
    add_little_endian(out, samples->length, 4);
    text_add_bytes(out, samples->data, samples->length);
}

static bool write_file(const char *path, const Text *contents) {
    if (strcmp(path, "-") != 0) {
        return output_file_write(path, contents);
    }
    bool written = fwrite(contents->data, 1, contents->length, stdout) == contents->length &&
                   fflush(stdout) == 0;
    if (!written) {
        complain_about_file(path, 0, strerror(errno));
    }
    return written;
}

static bool write_sound(const Sound *sound, int amount, const char *path) {
    Text samples = {0};
    Text wav = {0};
    bool made = record_sound(sound, amount, &samples);
    if (made) {
        add_wav(&wav, &samples);
        made = !wav.failed;
    }
    if (!made) {
        complain("out of memory");
    }
    bool written = made && write_file(path, &wav);
    text_free(&samples);
    text_free(&wav);
    return written;
}

static Status run(Call *call) {
    const char *path = call->options[OPTION_OUTPUT];
    if (call->operand_count == 0) {
        if (path != NULL) {
            complain("-o needs the NAME of a sound; tsubu sound lists them");
            return STATUS_BAD_INPUT;
        }
        list_sounds(call);
        return STATUS_DONE;
    }
    int amount = 0;
    const Sound *sound = find_sound(span_of(call->operands[0]), &amount);
    if (sound == NULL) {
        return STATUS_BAD_INPUT;
    }
    if (path == NULL || path[0] == '\0') {
        complain("sound needs -o FILE.wav, or -o - for standard output");
        return STATUS_BAD_INPUT;
    }
    if (strcmp(path, "-") == 0 && isatty(STDOUT_FILENO)) {
        complain("will not write a WAV file to a terminal; pipe it, or use -o FILE.wav");
        return STATUS_BAD_INPUT;
    }
    return write_sound(sound, amount, path) ? STATUS_DONE : STATUS_BAD_INPUT;
}

const Command SOUND_COMMAND = {
    .name = "sound",
    .operands = "[NAME -o FILE]",
    .summary = "write a tune or effect as a WAV file, or list them",
    .fewest_operands = 0,
    .most_operands = 1,
    .options = OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_OUTPUT),
    .run = run,
};
