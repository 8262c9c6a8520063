#include "base/unicode.h"
#include "engine/link_text.h"
#include "games/blocks/notation/fumen.h"

enum {
    VERSION_DIGITS = 3,
    OLD_ROWS = 21, // of version 110
};

static const char HEXADECIMAL[] = "0123456789abcdef";

typedef struct {
    Span data;
    int rows;
    int repeats; // pages still to come that have no field of their own
    FumenField field;
    Text comment;
} FumenReader;

// Removes everything up to the end of a mark such as "v115@". Its letter only chooses a view.
static bool take_version(Span *rest, Span *version) {
    while (span_contains(*rest, '@')) {
        Span before = span_take_until(rest, '@');
        if (before.length > VERSION_DIGITS) {
            *version = (Span){before.start + before.length - VERSION_DIGITS, VERSION_DIGITS};
            Span letter = {version->start - 1, 1};
            if (span_is_digits(*version) && span_take_letter(&letter, "vmd") >= 0) {
                return true;
            }
        }
    }
    return false;
}

bool fumen_is_recognised(Span link) {
    Span version;
    return take_version(&link, &version);
}

static bool refuse_damage(Error *error) {
    return refuse(error, 0, "the fumen is damaged; copy it again");
}

static bool take_number(Span *data, int digit_count, int *number, Error *error) {
    *number = 0;
    for (int i = 0; i < digit_count; i++) {
        span_take_any(data, "?" LINK_GAPS);
        int digit = 0;
        if (!link_take_digit(data, FUMEN_DIGITS, &digit, error)) {
            return false;
        }
        *number |= digit << (i * FUMEN_DIGIT_BITS);
    }
    return true;
}

static int cell_count(const FumenReader *reader) {
    return (reader->rows + 1) * BLOCKS_COLUMNS;
}

static bool take_field(FumenReader *reader, Error *error) {
    int cells = cell_count(reader);
    for (int index = FUMEN_CELLS - cells; index < FUMEN_CELLS;) {
        int run = 0;
        if (!take_number(&reader->data, FUMEN_RUN_DIGITS, &run, error)) {
            return false;
        }
        int change = run / cells - FUMEN_UNCHANGED;
        int length = run % cells + 1;
        if (index + length > FUMEN_CELLS) {
            return refuse_damage(error);
        }
        if (change == 0 && length == cells) {
            return take_number(&reader->data, FUMEN_REPEAT_DIGITS, &reader->repeats, error);
        }
        for (int end = index + length; index < end; index++) {
            int code = reader->field.cells[index] + change;
            if (!is_index(code, FUMEN_CELL_CODES)) {
                return refuse_damage(error);
            }
            reader->field.cells[index] = (uint8_t)code;
        }
    }
    return true;
}

// False, with nothing removed, unless the mark and so many digits come next.
static bool take_escape(Span *rest, const char *mark, int digit_count, unsigned *unit) {
    Span ahead = *rest;
    bool is_escape = span_take_prefix(&ahead, mark);
    unsigned value = 0;
    for (int i = 0; i < digit_count && is_escape; i++) {
        int digit = span_take_letter(&ahead, HEXADECIMAL);
        is_escape = digit >= 0;
        value = value << 4 | ((unsigned)digit & 0xF);
    }
    if (is_escape) {
        *rest = ahead;
        *unit = value;
    }
    return is_escape;
}

// Undoes JavaScript's escape(), which writes units of UTF-16.
static void unescape(Span rest, Text *out) {
    char units[2 * FUMEN_LONGEST_COMMENT];
    size_t size = 0;
    while (rest.length > 0) {
        unsigned unit = (uint8_t)rest.start[0];
        if (!take_escape(&rest, "%u", 4, &unit) && !take_escape(&rest, "%", 2, &unit)) {
            rest = (Span){rest.start + 1, rest.length - 1};
        }
        units[size++] = (char)(unit >> 8);
        units[size++] = (char)unit;
    }
    unicode_from_utf16(out, units, size);
}

static bool take_comment(FumenReader *reader, Error *error) {
    int length = 0;
    if (!take_number(&reader->data, FUMEN_LENGTH_DIGITS, &length, error)) {
        return false;
    }
    char escaped[FUMEN_LONGEST_COMMENT];
    int group = 0;
    for (int i = 0; i < length; i++) {
        if (i % FUMEN_GROUP_CHARACTERS == 0 &&
            !take_number(&reader->data, FUMEN_GROUP_DIGITS, &group, error)) {
            return false;
        }
        escaped[i] = (char)(' ' + group % FUMEN_CHARACTER_CODES);
        group /= FUMEN_CHARACTER_CODES;
    }
    text_clear(&reader->comment);
    unescape((Span){escaped, (size_t)length}, &reader->comment);
    return true;
}

static bool take_page(FumenReader *reader, FumenPage *page, Error *error) {
    if (reader->repeats > 0) {
        reader->repeats--;
    } else if (!take_field(reader, error)) {
        return false;
    }
    int action = 0;
    if (!take_number(&reader->data, FUMEN_ACTION_DIGITS, &action, error)) {
        return false;
    }
    int placements = FUMEN_PIECE_CODES * FACINGS * cell_count(reader);
    *page = (FumenPage){reader->field, fumen_piece(action % placements, reader->rows),
                        .flags = (unsigned)(action / placements)};
    if (page->flags >= FUMEN_FLAG_SETS) {
        return refuse_damage(error);
    }
    reader->field = fumen_field_after(page);
    return (page->flags & FUMEN_HAS_COMMENT) == 0 || take_comment(reader, error);
}

// A fumen does not say how many pages it has, so words after it are told by making no page.
static bool must_go_on(const FumenReader *reader) {
    Span rest = reader->data;
    span_take_any(&rest, "?");
    return reader->repeats > 0 || span_take_any(&rest, FUMEN_DIGITS).length > 0;
}

static bool take_pages(FumenReader *reader, Fumen *fumen, Notes *notes, Error *error) {
    for (;;) {
        bool is_due = must_go_on(reader);
        FumenPage page;
        if (!take_page(reader, &page, error)) {
            if (fumen->count > 0 && is_due) {
                notes_add(notes, "the fumen is cut off or damaged after page %d; copy it again",
                          fumen->count);
            }
            return fumen->count > 0;
        }
        if (fumen->count == MAX_NOTEBOOK_PAGES) {
            notes_add(notes, "only the first %d pages are read", MAX_NOTEBOOK_PAGES);
            return true;
        }
        if (reader->comment.failed) {
            return refuse(error, 0, "out of memory");
        }
        if (!fumen_add_page(fumen, &page, link_span(&reader->comment), error)) {
            return false;
        }
    }
}

bool fumen_read(Span link, Fumen *fumen, Notes *notes, Error *error) {
    Span version = {0};
    take_version(&link, &version);
    if (!span_equals(version, "115") && !span_equals(version, "110")) {
        return refuse(error, 0,
                      "fumen version %s cannot be read; open it in a fumen editor and copy it "
                      "again as version %s",
                      span_quote(version).text, "115");
    }
    Span rest = link;
    Span next = {0};
    if (take_version(&rest, &next)) {
        link = link_before_another(link, next.start - 1, notes);
    }
    FumenReader reader = {
        .data = span_take_until(&link, '&'),
        .rows = span_equals(version, "115") ? FUMEN_ROWS : OLD_ROWS,
    };
    bool ok = take_pages(&reader, fumen, notes, error);
    text_free(&reader.comment);
    return ok;
}
