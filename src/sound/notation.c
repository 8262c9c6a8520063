#include "sound/notation.h"

#include "base/span.h"

enum {
    HIGHEST_OCTAVE = 8,
};

typedef struct {
    Line *line;
    InstrumentKind instrument;
    int first_held; // the notes from here on are those that a "-" would lengthen
} Reader;

static bool read_pitch(Span name, int *pitch) {
    static const int SEMITONES[] = {0, 2, 4, 5, 7, 9, 11};
    int letter = span_take_letter(&name, "CDEFGAB");
    int sharp = span_take_prefix(&name, "#");
    int flat = span_take_prefix(&name, "b");
    uint64_t octave = 0;
    if (letter < 0 || !span_to_number(name, &octave) || octave > HIGHEST_OCTAVE) {
        return false;
    }
    *pitch = 12 * ((int)octave + 1) + SEMITONES[letter] + sharp - flat;
    return true;
}

static bool read_note(Reader *reader, Span name, int ticks) {
    Line *line = reader->line;
    Note note = {line->ticks, ticks, reader->instrument, 0};
    int drum = span_take_letter(&name, DRUM_LETTERS);
    if (drum >= 0) {
        note.instrument = (InstrumentKind)(FIRST_DRUM + drum);
    }
    bool known = drum >= 0 ? name.length == 0 : read_pitch(name, &note.pitch);
    if (!known || line->count == MAX_LINE_NOTES) {
        return false;
    }
    line->notes[line->count++] = note;
    return true;
}

// A hold, a rest, or notes struck together.
static bool read_stroke(Reader *reader, Span stroke, int ticks) {
    Line *line = reader->line;
    if (span_equals(stroke, "-")) {
        for (int i = reader->first_held; i < line->count; i++) {
            line->notes[i].ticks += ticks;
        }
        return true;
    }
    reader->first_held = line->count;
    if (span_equals(stroke, ".")) {
        return true;
    }
    do {
        if (!read_note(reader, span_take_until(&stroke, '+'), ticks)) {
            return false;
        }
    } while (stroke.length > 0);
    return true;
}

static bool read_step(Reader *reader, Span word) {
    int strokes = 1;
    for (size_t i = 0; i < word.length; i++) {
        strokes += word.start[i] == '/';
    }
    if (STEP_TICKS % strokes != 0) {
        return false;
    }
    for (int i = 0; i < strokes; i++) {
        if (!read_stroke(reader, span_take_until(&word, '/'), STEP_TICKS / strokes)) {
            return false;
        }
        reader->line->ticks += STEP_TICKS / strokes;
    }
    return true;
}

static bool read_bar(Reader *reader, Span bar) {
    for (Span word = span_take_word(&bar); word.length > 0; word = span_take_word(&bar)) {
        if (!read_step(reader, word)) {
            return false;
        }
    }
    return true;
}

bool notation_read(const char *text, InstrumentKind instrument, Line *line) {
    Reader reader = {line, instrument, 0};
    line->ticks = 0;
    line->count = 0;
    Span rest = span_trim(span_of(text));
    bool has_bars = span_contains(rest, '|');
    Span bar = span_of("");
    for (int bars = 1; rest.length > 0; bars++) {
        Span written = span_trim(span_take_until(&rest, '|'));
        if (!span_equals(written, "%")) {
            bar = written;
        }
        if (!read_bar(&reader, bar) || (has_bars && line->ticks != bars * BAR_TICKS)) {
            return false;
        }
    }
    return true;
}
