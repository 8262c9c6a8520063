// The note notation, and the tunes and cues as they are written.
#include "sound/cues.h"
#include "sound/repertoire.h"
#include "sound/sequencer.h"
#include "support/testing.h"

#include <limits.h>
#include <string.h>

enum {
    FEWEST_BARS = 16,
    FASTEST_BEATS_PER_MINUTE = 170,
};

static const struct {
    const char *game;
    int level;
} PIECES[] = {
    {"stones", 0}, {"cube", 0},   {"blocks", 0}, {"blocks", 1},
    {"blocks", 2}, {"blocks", 3}, {"blocks", 4},
};

static Arrangement piece(int index) {
    return repertoire_choose(PIECES[index].game, PIECES[index].level);
}

static void assert_note(const Note *note, int tick, int ticks, int pitch) {
    assert_int_equal(note->tick, tick);
    assert_int_equal(note->ticks, ticks);
    assert_int_equal(note->pitch, pitch);
}

TEST(notation_gives_times_and_pitches) {
    Line line;
    assert_true(notation_read("C4 - . F#5/Bb3 A4+B4 - - s | % |", INSTRUMENT_KOTO, &line));
    assert_int_equal(line.ticks, 2 * BAR_TICKS);
    assert_int_equal(line.count, 12);
    assert_note(&line.notes[0], 0, 12, 60);
    assert_note(&line.notes[1], 18, 3, 78);
    assert_note(&line.notes[2], 21, 3, 58);
    assert_note(&line.notes[3], 24, 18, 69);
    assert_note(&line.notes[4], 24, 18, 71);
    assert_int_equal(line.notes[4].instrument, INSTRUMENT_KOTO);
    assert_int_equal(line.notes[5].instrument, INSTRUMENT_SNARE);
    assert_note(&line.notes[6], BAR_TICKS, 12, 60);
}

TEST(notation_refuses_mistakes) {
    static const char *const MISTAKES[] = {
        "C",
        "C9",
        "X4",
        "k4",
        "C4/",
        "k/k/k/k",
        "% |",
        "C4 - - - - - - | D4 - - - - - - - - |",
        "k/k/k k/k/k k/k/k k/k/k k/k/k k/k/k k/k/k k/k/k | % | % | % | % |",
    };
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        Line line;
        assert_false(notation_read(MISTAKES[i], INSTRUMENT_KOTO, &line));
    }
}

TEST(every_voice_fills_every_bar) {
    for (int i = 0; i < COUNT_OF(PIECES); i++) {
        Arrangement arrangement = piece(i);
        int phrases = (int)strlen(arrangement.tune->form);
        assert_true(phrases * PHRASE_BARS >= FEWEST_BARS);
        for (int place = 0; place < phrases; place++) {
            Line lines[VOICE_COUNT];
            assert_true(sequencer_read_phrase(&arrangement, place, lines));
            for (int voice = 0; voice < VOICE_COUNT; voice++) {
                assert_int_equal(lines[voice].ticks, PHRASE_BARS * BAR_TICKS);
                assert_true(lines[voice].count > 0);
            }
        }
    }
}

// A minor second or ninth, in any octave. A major seventh is a colour, and is allowed.
static bool clash(const Note *a, const Note *b) {
    int together = min_int(a->tick + a->ticks, b->tick + b->ticks) - max_int(a->tick, b->tick);
    return together >= STEP_TICKS && abs(a->pitch - b->pitch) % 12 == 1;
}

static int count_clashes(const Line *upper, const Line *lower, int index, char phrase) {
    int clashes = 0;
    for (int i = 0; i < upper->count; i++) {
        for (int j = 0; j < lower->count; j++) {
            if (clash(&upper->notes[i], &lower->notes[j])) {
                print_error("%s %d, phrase %c, bar %d\n", PIECES[index].game, PIECES[index].level,
                            phrase, lower->notes[j].tick / BAR_TICKS + 1);
                clashes++;
            }
        }
    }
    return clashes;
}

TEST(voices_do_not_clash) {
    int clashes = 0;
    for (int i = 0; i < COUNT_OF(PIECES); i++) {
        Arrangement arrangement = piece(i);
        for (int place = 0; arrangement.tune->form[place] != '\0'; place++) {
            char phrase = arrangement.tune->form[place];
            Line lines[VOICE_COUNT];
            sequencer_read_phrase(&arrangement, place, lines);
            clashes += count_clashes(&lines[VOICE_MELODY], &lines[VOICE_HARMONY], i, phrase);
            clashes += count_clashes(&lines[VOICE_MELODY], &lines[VOICE_BASS], i, phrase);
            clashes += count_clashes(&lines[VOICE_HARMONY], &lines[VOICE_BASS], i, phrase);
        }
    }
    assert_int_equal(clashes, 0);
}

TEST(each_piece_has_its_own_tune) {
    for (int i = 0; i < COUNT_OF(PIECES); i++) {
        for (int j = 0; j < i; j++) {
            assert_ptr_not_equal(piece(i).tune, piece(j).tune);
        }
    }
}

static void assert_level_changes_tune(int level) {
    Arrangement arrangement = repertoire_choose("blocks", level);
    assert_ptr_not_equal(arrangement.tune, repertoire_choose("blocks", level - 1).tune);
    assert_true(arrangement.beats_per_minute <= FASTEST_BEATS_PER_MINUTE);
}

TEST(every_level_changes_the_tune) {
    for (int level = 1; level < 1000; level++) {
        assert_level_changes_tune(level);
    }
    assert_level_changes_tune(INT_MAX);
}

TEST(a_tune_comes_back_on_another_instrument) {
    for (int level = 5; level < 100; level++) {
        Arrangement now = repertoire_choose("blocks", level);
        Arrangement before = repertoire_choose("blocks", level - 4);
        assert_ptr_equal(now.tune, before.tune);
        assert_int_not_equal(now.band.melody, before.band.melody);
    }
}

TEST(every_cue_is_written_correctly) {
    for (int kind = 0; kind < CUE_KIND_COUNT; kind++) {
        for (int amount = 1; amount <= MOST_LINES; amount++) {
            const CuePart *parts = cue_sound((Cue){(CueKind)kind, amount})->parts;
            assert_non_null(parts[0].notes);
            for (int i = 0; i < MAX_CUE_PARTS && parts[i].notes != NULL; i++) {
                Line line;
                assert_true(notation_read(parts[i].notes, parts[i].instrument, &line));
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notation_gives_times_and_pitches),
        cmocka_unit_test(notation_refuses_mistakes),
        cmocka_unit_test(every_voice_fills_every_bar),
        cmocka_unit_test(voices_do_not_clash),
        cmocka_unit_test(each_piece_has_its_own_tune),
        cmocka_unit_test(every_level_changes_the_tune),
        cmocka_unit_test(a_tune_comes_back_on_another_instrument),
        cmocka_unit_test(every_cue_is_written_correctly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
