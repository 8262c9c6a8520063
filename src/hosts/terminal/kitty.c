#include "hosts/terminal/kitty.h"

#include <ctype.h>

enum {
    REPORTS_EVENTS = 1 << 1, // a flag of the protocol
    SHIFT = 1 << 0,
    CONTROL = 1 << 2,
    LOCKS = 1 << 6 | 1 << 7,
    EVENT_REPEAT = 2,
    EVENT_RELEASE = 3,
    KEYPAD_0 = 57399,
    KEYPAD_9 = 57408,
    LAST_CODE = 0x10FFFF,
};

static const struct {
    int code;
    Key key;
} KEYPAD[] = {
    {57414, ENTER},      {57417, ARROW_LEFT}, {57418, ARROW_RIGHT}, {57419, ARROW_UP},
    {57420, ARROW_DOWN}, {57421, PAGE_UP},    {57422, PAGE_DOWN},   {57423, HOME},
    {57424, END},        {57427, '5'},
};

// The next of a field's numbers, or 0 if it is left out.
static int take_number(Span *field) {
    uint64_t number = 0;
    bool is_given = span_to_number(span_take_until(field, ':'), &number);
    return is_given && number <= LAST_CODE ? (int)number : 0;
}

StrokeKind kitty_event(Span parameters) {
    span_take_until(&parameters, ';');
    Span field = span_take_until(&parameters, ';');
    take_number(&field);
    int event = take_number(&field);
    if (event == EVENT_RELEASE) {
        return STROKE_RELEASE;
    }
    return event == EVENT_REPEAT ? STROKE_REPEAT : STROKE_PRESS;
}

static Key key_of_code(int code) {
    if (code >= KEYPAD_0 && code <= KEYPAD_9) {
        return '0' + code - KEYPAD_0;
    }
    for (int i = 0; i < COUNT_OF(KEYPAD); i++) {
        if (KEYPAD[i].code == code) {
            return KEYPAD[i].key;
        }
    }
    return code <= BACKSPACE ? tolower(code) : NO_KEY;
}

static Key with_control(Key key) {
    bool has_control_form = (key >= 'a' && key <= 'z') || key == '\\' || key == '[';
    if (has_control_form) {
        return key & 0x1F;
    }
    return key > BACKSPACE ? key : NO_KEY;
}

Stroke kitty_read(Span parameters) {
    if (span_take_prefix(&parameters, "?")) {
        bool has_events = (take_number(&parameters) & REPORTS_EVENTS) != 0;
        return (Stroke){.key = has_events ? REPORT_OF_RELEASES : REPORT_OF_KITTY};
    }
    StrokeKind kind = kitty_event(parameters);
    Span codes = span_take_until(&parameters, ';');
    Span state = span_take_until(&parameters, ';');
    int code = take_number(&codes);
    int shifted = take_number(&codes);
    int on_usual_layout = take_number(&codes);
    int modifiers = (max_int(take_number(&state), 1) - 1) & ~LOCKS;
    Key key = key_of_code(modifiers & SHIFT && shifted != 0 ? shifted : code);
    key = key != NO_KEY ? key : key_of_code(on_usual_layout);
    return (Stroke){modifiers & CONTROL ? with_control(key) : key, kind, code};
}
