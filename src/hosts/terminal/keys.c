#include "hosts/terminal/keys.h"

#include "base/unicode.h"
#include "hosts/terminal/kitty.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const char *sequence; // after the escape, and without any modifiers
    Key key;
} Sequence;

static const Sequence SEQUENCES[] = {
    {"[A", ARROW_UP},
    {"[B", ARROW_DOWN},
    {"[C", ARROW_RIGHT},
    {"[D", ARROW_LEFT},
    {"[H", HOME},
    {"[1~", HOME},
    {"[7~", HOME},
    {"[F", END},
    {"[4~", END},
    {"[8~", END},
    {"[5~", PAGE_UP},
    {"[6~", PAGE_DOWN},
    // The middle of the keypad without NumLock, in xterm and on the Linux console.
    {"[E", '5'},
    {"[G", '5'},
    {"[2;3R", REPORT_OF_WIDE},
    {"[O", FOCUS_LOST},
};

static bool is_final(char byte) {
    return byte >= '@' && byte <= '~';
}

static Key find_sequence(const char *sequence) {
    for (int i = 0; i < COUNT_OF(SEQUENCES); i++) {
        if (strcmp(SEQUENCES[i].sequence, sequence) == 0) {
            return SEQUENCES[i].key;
        }
    }
    return NO_KEY;
}

// `body` runs from the "[" or the "O" to the final byte.
static Key key_of_sequence(Span body) {
    char last = body.start[body.length - 1];
    if (body.start[0] == 'O' && (last == 'M' || (last >= 'p' && last <= 'y'))) {
        return last == 'M' ? ENTER : '0' + last - 'p';
    }
    char sequence[16] = {'[', last};
    bool is_numbered = last == '~' || last == 'R' || body.start[1] == '[';
    if (is_numbered && body.length < sizeof sequence) {
        Span rest = body;
        Span name = last == '~' ? span_take_until(&rest, ';') : body;
        memcpy(sequence, name.start, name.length);
        sequence[name.length - (name.length == body.length)] = last;
    }
    return find_sequence(sequence);
}

static Stroke stroke_of_sequence(Span body) {
    if (body.start[0] != '[' || body.length == 1) {
        return (Stroke){.key = key_of_sequence(body)};
    }
    Span parameters = {body.start + 1, body.length - 2};
    if (body.start[body.length - 1] == 'u') {
        return kitty_read(parameters);
    }
    Key key = key_of_sequence(body);
    // Negative, to be clear of the protocol's own codes.
    return (Stroke){key, kitty_event(parameters), -key};
}

// The length of the key that starts with an escape, or 0 if its end is still to come.
static size_t measure_escape(Span bytes) {
    if (bytes.length == 1) {
        return 0;
    }
    if (bytes.start[1] != '[' && bytes.start[1] != 'O') {
        return 1;
    }
    // The Linux console's function keys have a second bracket.
    size_t at = bytes.length > 2 && bytes.start[2] == '[' ? 3 : 2;
    while (at < bytes.length && !is_final(bytes.start[at])) {
        at++;
    }
    return at < bytes.length ? at + 1 : 0;
}

// Likewise for a character. Only those of three bytes can be keys, as full-width forms.
static size_t measure_character(Span bytes) {
    bool leads_three = ((uint8_t)bytes.start[0] & 0xF0) == 0xE0;
    if (leads_three && bytes.length < 3) {
        return 0;
    }
    return unicode_character_size(bytes.start, bytes.length);
}

static Key key_of_character(Span character) {
    Key key = (uint8_t)character.start[0];
    if (character.length > 1) {
        Text folded = {0};
        unicode_fold(&folded, character.start, character.length);
        key = folded.length == 1 ? folded.data[0] : NO_KEY;
        text_free(&folded);
    }
    if (key == '\n' || key == '\b') {
        return key == '\n' ? ENTER : BACKSPACE;
    }
    if (key >= 'A' && key <= 'Z') {
        return key - 'A' + 'a';
    }
    return key <= BACKSPACE ? key : NO_KEY;
}

Stroke keys_take(Span *bytes, bool more_may_come) {
    bool is_escape = bytes->start[0] == ESCAPE;
    size_t length = is_escape ? measure_escape(*bytes) : measure_character(*bytes);
    Stroke stroke = {0};
    if (length == 0 && !more_may_come) {
        length = is_escape ? bytes->length : 1;
        stroke.key = is_escape && length == 1 ? ESCAPE : NO_KEY;
    } else if (is_escape && length > 1) {
        stroke = stroke_of_sequence((Span){bytes->start + 1, length - 1});
    } else if (length > 0) {
        stroke.key = key_of_character((Span){bytes->start, length});
    }
    *bytes = (Span){bytes->start + length, bytes->length - length};
    return stroke;
}

// Any other key is named by its character.
static const struct {
    Key key;
    Name name;
    Name legend;
} NAMES[] = {
    {ARROW_UP, {"Up"}, {"↑"}},
    {ARROW_DOWN, {"Down"}, {"↓"}},
    {ARROW_RIGHT, {"Right"}, {"→"}},
    {ARROW_LEFT, {"Left"}, {"←"}},
    {HOME, {"Home"}, {"Home"}},
    {END, {"End"}, {"End"}},
    {PAGE_UP, {"PageUp"}, {"PgUp"}},
    {PAGE_DOWN, {"PageDown"}, {"PgDn"}},
    {TAB, {"Tab"}, {"Tab"}},
    {BACKSPACE, {"Backspace"}, {"Backspace"}},
    {CONTROL_Y, {"Ctrl+Y"}, {"Ctrl+Y"}},
    {' ', {"Space"}, {"Space"}},
    {',', {"Comma"}, {","}},
    {'"', {"Quote"}, {"\""}},
    {'\\', {"Backslash"}, {"\\"}},
};

static bool is_printable(Key key) {
    return key > ' ' && key < BACKSPACE;
}

Name key_stored_name(Key key) {
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        if (NAMES[i].key == key) {
            return NAMES[i].name;
        }
    }
    return (Name){{(char)(is_printable(key) ? toupper(key) : '\0')}};
}

bool key_is_bindable(Key key) {
    return key_stored_name(key).text[0] != '\0';
}

Key key_with_name(Span name) {
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        if (span_equals(name, NAMES[i].name.text)) {
            return NAMES[i].key;
        }
    }
    return name.length == 1 && is_printable(name.start[0]) ? key_of_character(name) : NO_KEY;
}

Name key_legend(Key key, bool plain) {
    bool is_spelt = plain && key >= ARROW_UP && key <= ARROW_LEFT;
    for (int i = 0; i < COUNT_OF(NAMES) && !is_spelt; i++) {
        if (NAMES[i].key == key) {
            return NAMES[i].legend;
        }
    }
    return key_stored_name(key);
}

Key keys_in_menu(Key key) {
    switch (key) {
    case '8':
    case 'k':
        return ARROW_UP;
    case '2':
    case 'j':
        return ARROW_DOWN;
    case '4':
    case 'h':
        return ARROW_LEFT;
    case '6':
    case 'l':
        return ARROW_RIGHT;
    case ' ':
        return ENTER;
    default:
        return key;
    }
}
