#include "hosts/terminal/draw/pen.h"

#include "platform/words.h"

#include <string.h>

enum {
    KEY_GAP = 2,
};

static const char NEVER_FIRST[] =
    "、。，．・：；？！ー）」』】々ぁぃぅぇぉっゃゅょァィゥェォッャュョ";
static const char NEVER_LAST[] = "（「『【";

Rect pen_take_line(Pen *pen) {
    if (pen->room.height <= 0) {
        return (Rect){0};
    }
    Rect line = rect_line(pen->room, 0);
    pen->room.y++;
    pen->room.height--;
    pen->after_blank = false;
    return line;
}

void pen_skip(Pen *pen) {
    if (!pen->after_blank) {
        pen_take_line(pen);
    }
    pen->after_blank = true;
}

static bool is_among(Character character, const char *set) {
    for (Span rest = span_of(set); rest.length > 0;) {
        if (character_take(&rest) == character) {
            return true;
        }
    }
    return false;
}

static bool may_break(Character before, Character after) {
    if (before == ' ' || after == ' ') {
        return true;
    }
    bool is_japanese = character_width(before) == 2 || character_width(after) == 2;
    return is_japanese && !is_among(after, NEVER_FIRST) && !is_among(before, NEVER_LAST);
}

// Removes as much as fits on a line, and at least one character.
static Span take_wrapped_line(Span *text, int width) {
    Span rest = *text;
    const char *last_break = NULL;
    const char *end = text->start + text->length;
    Character before = 0;
    for (int used = 0; rest.length > 0;) {
        const char *at = rest.start;
        Character character = character_take(&rest);
        if (used > 0 && may_break(before, character)) {
            last_break = at;
        }
        used += character_width(character);
        if (character == '\n' || (used > width && at > text->start)) {
            end = character == '\n' || last_break == NULL ? at : last_break;
            break;
        }
        before = character;
    }
    Span line = {text->start, (size_t)(end - text->start)};
    *text = (Span){end, text->length - line.length};
    if (!span_take_prefix(text, "\n")) {
        span_take_prefix(text, " ");
    }
    return line;
}

void pen_write(Pen *pen, const char *text, Style style) {
    for (Span rest = span_of(text); rest.length > 0;) {
        Span line = take_wrapped_line(&rest, pen->room.width);
        Words words = words_printf("%.*s", (int)line.length, line.start);
        canvas_text(pen->canvas, pen_take_line(pen), ALIGN_LEFT, words.text, style);
    }
}

int paragraph_height(const char *text, int width) {
    int height = 0;
    for (Span rest = span_of(text); rest.length > 0; height++) {
        take_wrapped_line(&rest, width);
    }
    return height;
}

static void write_ends(Canvas *canvas, Rect line, const char *label, const char *value,
                       const Style *styles) {
    int taken = canvas_text(canvas, line, ALIGN_RIGHT, value, styles[1]);
    line.width -= taken > 0 ? taken + 1 : 0;
    canvas_text(canvas, line, ALIGN_LEFT, label, styles[0]);
}

void pen_pair(Pen *pen, const char *label, const char *value) {
    write_ends(pen->canvas, pen_take_line(pen), label, value, (Style[]){in(SOFT), in(PROSE)});
}

void pen_choice(Pen *pen, const char *label, const char *value, bool is_chosen) {
    Rect line = pen_take_line(pen);
    Style styles[] = {in(PROSE), in(SOFT)};
    if (is_chosen) {
        styles[0] = styles[1] = chosen_style();
        canvas_fill(pen->canvas, line, ' ', chosen_style());
    }
    write_ends(pen->canvas, rect_inset(line, 1, 0), label, value, styles);
}

// In ASCII, "<" or "v" would look like a key of its own.
static const char *spell(const Canvas *canvas, const char *keys) {
    static const KeyHelp SPELLINGS[] = {
        {"←↑↓→", "Arrows"},
        {"← →", "Left/Right"},
        {"↑ ↓", "Up/Down"},
    };
    for (int i = 0; i < COUNT_OF(SPELLINGS) && canvas->look.plain; i++) {
        if (strcmp(SPELLINGS[i].keys, keys) == 0) {
            return SPELLINGS[i].label;
        }
    }
    return keys;
}

static int help_width(const Canvas *canvas, KeyHelp help) {
    return text_width(spell(canvas, help.keys)) + 1 + text_width(help.label);
}

static void write_help(Canvas *canvas, Rect line, int indent, KeyHelp help) {
    int width = canvas_text(canvas, line, ALIGN_LEFT, spell(canvas, help.keys), in_bold(PROSE));
    indent = max_int(indent, width + 1);
    canvas_text(canvas, (Rect){line.x + indent, line.y, line.width - indent, 1}, ALIGN_LEFT,
                help.label, in(SOFT));
}

static void list_keys(Pen *pen, const KeyHelp *keys, int count) {
    int indent = 0;
    for (int i = 0; i < count; i++) {
        indent = max_int(indent, text_width(spell(pen->canvas, keys[i].keys)) + KEY_GAP);
    }
    for (int i = 0; i < count; i++) {
        write_help(pen->canvas, pen_take_line(pen), indent, keys[i]);
    }
}

void pen_keys(Pen *pen, const KeyHelp *keys, int count) {
    if (count <= pen->room.height) {
        list_keys(pen, keys, count);
        return;
    }
    Rect line = {0};
    for (int i = 0; i < count; i++) {
        int width = help_width(pen->canvas, keys[i]);
        if (width > line.width) {
            line = pen_take_line(pen);
        }
        write_help(pen->canvas, line, 0, keys[i]);
        line.x += width + KEY_GAP;
        line.width -= width + KEY_GAP;
    }
}

void keys_line(Canvas *canvas, Rect line, const KeyHelp *keys, int count) {
    int width = -KEY_GAP;
    for (int i = 0; i < count; i++) {
        width += help_width(canvas, keys[i]) + KEY_GAP;
    }
    Pen pen = pen_in(canvas, rect_centred(line, (Size){min_int(width, line.width), 1}));
    pen_keys(&pen, keys, count);
}

int list_first_shown(int chosen, int count, int room) {
    return clamp_int(chosen - room / 2, 0, max_int(count - room, 0));
}
