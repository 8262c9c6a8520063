#include "base/unicode.h"
#include "games/blocks/notation/fumen.h"

#include <ctype.h>
#include <string.h>

enum {
    LINE_LENGTH = 47, // between the "?" marks at which a fumen may be wrapped
    MOST_REPEATS = (1 << FUMEN_DIGIT_BITS) - 1,
};

typedef struct {
    Text *out;
    size_t start; // where the fumen begins in `out`
} FumenWriter;

static void add_number(const FumenWriter *writer, int digit_count, int number) {
    for (int i = 0; i < digit_count; i++) {
        if ((writer->out->length - writer->start) % (LINE_LENGTH + 1) == LINE_LENGTH) {
            text_add_char(writer->out, '?');
        }
        text_add_char(writer->out, FUMEN_DIGITS[number % (1 << FUMEN_DIGIT_BITS)]);
        number >>= FUMEN_DIGIT_BITS;
    }
}

static void add_changes(const FumenWriter *writer, const FumenField *from, const FumenField *to) {
    for (int index = 0; index < FUMEN_CELLS;) {
        int change = to->cells[index] - from->cells[index];
        int end = index + 1;
        while (end < FUMEN_CELLS && to->cells[end] - from->cells[end] == change) {
            end++;
        }
        add_number(writer, FUMEN_RUN_DIGITS,
                   (change + FUMEN_UNCHANGED) * FUMEN_CELLS + end - index - 1);
        index = end;
    }
}

// As JavaScript's escape() does.
static void add_escaped(Span character, Text *out) {
    Text units = {0};
    unicode_to_utf16(&units, character.start, character.length);
    for (size_t i = 0; i + 1 < units.length; i += 2) {
        unsigned unit = (unsigned)(uint8_t)units.data[i] << 8 | (uint8_t)units.data[i + 1];
        if (unit < 0x80 && (isalnum((int)unit) || span_contains(span_of("@*_+-./"), (char)unit))) {
            text_add_char(out, (char)unit);
        } else {
            text_printf(out, unit > 0xFF ? "%%u%04X" : "%%%02X", unit);
        }
    }
    out->failed |= units.failed;
    text_free(&units);
}

// Returns whether all of it fits.
static bool add_comment(const FumenWriter *writer, Span comment) {
    Text escaped = {0};
    int length = 0;
    while (comment.length > 0 && escaped.length <= FUMEN_LONGEST_COMMENT) {
        size_t size = unicode_character_size(comment.start, comment.length);
        add_escaped((Span){comment.start, size}, &escaped);
        comment = (Span){comment.start + size, comment.length - size};
        length = escaped.length <= FUMEN_LONGEST_COMMENT ? (int)escaped.length : length;
    }
    add_number(writer, FUMEN_LENGTH_DIGITS, length);
    for (int first = 0; first < length; first += FUMEN_GROUP_CHARACTERS) {
        int group = 0;
        for (int i = min_int(first + FUMEN_GROUP_CHARACTERS, length) - 1; i >= first; i--) {
            group = group * FUMEN_CHARACTER_CODES + text_string(&escaped)[i] - ' ';
        }
        add_number(writer, FUMEN_GROUP_DIGITS, group);
    }
    bool fits = escaped.length <= FUMEN_LONGEST_COMMENT;
    writer->out->failed |= escaped.failed;
    text_free(&escaped);
    return fits;
}

static FumenField field_before(const Fumen *fumen, int page) {
    return page > 0 ? fumen_field_after(&fumen->pages[page - 1]) : (FumenField){0};
}

// How many pages in a row, from this one, start as the one before left off.
static int count_unchanged(const Fumen *fumen, int first) {
    int page = first;
    for (; page < fumen->count && page - first <= MOST_REPEATS; page++) {
        FumenField before = field_before(fumen, page);
        if (memcmp(&before, &fumen->pages[page].field, sizeof before) != 0) {
            break;
        }
    }
    return page - first;
}

// Returns how many more pages it serves.
static int add_field(const FumenWriter *writer, const Fumen *fumen, int page) {
    FumenField before = field_before(fumen, page);
    add_changes(writer, &before, &fumen->pages[page].field);
    int unchanged = count_unchanged(fumen, page);
    if (unchanged > 0) {
        add_number(writer, FUMEN_REPEAT_DIGITS, unchanged - 1);
    }
    return max_int(unchanged - 1, 0);
}

void fumen_write(const Fumen *fumen, Text *out, Notes *notes) {
    FumenWriter writer = {out, out->length};
    text_add(out, "v115@");
    int repeats = 0;
    for (int i = 0; i < fumen->count; i++) {
        const FumenPage *page = &fumen->pages[i];
        repeats = repeats > 0 ? repeats - 1 : add_field(&writer, fumen, i);
        int flags = (int)page->flags | (i == 0 ? FUMEN_USUAL_COLOURS : 0);
        add_number(&writer, FUMEN_ACTION_DIGITS,
                   flags * FUMEN_PIECE_CODES * FACINGS * FUMEN_CELLS +
                       fumen_placement(page->piece));
        if ((flags & FUMEN_HAS_COMMENT) != 0 && !add_comment(&writer, fumen_comment(fumen, page))) {
            notes_add(notes, "the comment of page %d is cut, since it is too long for a fumen",
                      i + 1);
        }
    }
}
