#include "engine/position_fields.h"

#include "base/message.h"
#include "base/unicode.h"

#include <ctype.h>
#include <strings.h>

// No line with one of these keys is ever taken for a greeting or a signature.
static const char VITAL_KEYS[] = "game mode size queue hold turns garbage goal moves board";
static const char MAIL_KEYS[] = "from to cc date sent subject";
static const char HIRAGANA_START[] = "\xE3\x81"; // in UTF-8, for most of them
static const char KEY_LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-";

// The next line without its comment. `line` counts on from the one before.
static void take_line(Span *rest, Line *line) {
    Span whole = message_take_line(rest);
    *line = (Line){span_trim(span_take_until(&whole, '#')), line->number + 1};
}

static bool same_key(Span a, Span b) {
    return a.length == b.length && strncasecmp(a.start, b.start, a.length) == 0;
}

static bool is_among(Span key, const char *keys) {
    for (Span rest = span_of(keys); rest.length > 0;) {
        if (same_key(key, span_take_word(&rest))) {
            return true;
        }
    }
    return false;
}

typedef enum {
    LINE_OTHER,
    LINE_NEAR_FIELD, // "name: value" with any other name, or a vital key that is badly set
    LINE_VITAL_FIELD,
} LineKind;

static LineKind kind_of(Span line) {
    Span rest = line;
    if (is_among(span_take_any(&rest, KEY_LETTERS), VITAL_KEYS)) {
        span_take_any(&rest, " ");
        return span_take_prefix(&rest, ":") ? LINE_VITAL_FIELD : LINE_NEAR_FIELD;
    }
    Span name = span_trim(span_take_until(&line, ':'));
    // The colon of an address, a smile or a time of day starts no value.
    if (line.length == 0 || span_take_letter(&line, "/()-0123456789") >= 0) {
        return LINE_OTHER;
    }
    size_t before = span_trim_end(name, KEY_LETTERS).length;
    bool ends_vital = is_among((Span){name.start + before, name.length - before}, VITAL_KEYS);
    bool is_name = !span_contains(name, ' ') && !is_among(name, MAIL_KEYS);
    return ends_vital || is_name ? LINE_NEAR_FIELD : LINE_OTHER;
}

static bool is_undecoded(Span line) {
    return span_includes(line, UNICODE_REPLACEMENT);
}

// Dots in a run, unless they trail after a word.
static bool has_empty_cells(Span line) {
    for (bool follows_word = false; line.length > 0; line.start++, line.length--) {
        if (!follows_word && (span_take_prefix(&line, "..") || span_take_prefix(&line, ". ."))) {
            return true;
        }
        if (line.start[0] != '.') {
            follows_word = !isascii(line.start[0]) || islower(line.start[0]);
        }
    }
    return false;
}

// Whether the line may be part of a position, however damaged.
static bool may_belong(Span line) {
    return kind_of(line) != LINE_OTHER || has_empty_cells(line) || is_undecoded(line);
}

// The number of lines before the position. It starts at its first vital field, or at the lines just
// above that may belong to it, so that a misspelt field is refused and not lost.
static int count_greeting(Span rest) {
    int count = 0;
    for (Line line = {0}; rest.length > 0;) {
        take_line(&rest, &line);
        if (kind_of(line.text) == LINE_VITAL_FIELD) {
            return count;
        }
        if (line.text.length > 0 && !may_belong(line.text)) {
            count = line.number;
        }
    }
    return 0;
}

static bool add_field(PositionFields *fields, Line line, Error *error) {
    // A lesson's prose is only shown, so it may be in any encoding.
    Span rest = line.text;
    Span checked = kind_of(rest) == LINE_NEAR_FIELD ? span_take_until(&rest, ':') : rest;
    if (is_undecoded(checked)) {
        return refuse_encoding(error, line.number);
    }
    if (!span_contains(line.text, ':')) {
        return refuse(error, line.number,
                      "expected \"name: value\" or \"board:\" before the rows, but found %s",
                      span_quote(line.text).text);
    }
    Span key = span_trim(span_take_until(&line.text, ':'));
    line.text = span_trim(line.text);
    if (span_equals(key, "board")) {
        fields->board_line = line.number;
        return line.text.length == 0 ||
               refuse(error, line.number, "the rows start on the line after \"board:\"");
    }
    for (int i = 0; i < fields->field_count; i++) {
        if (same_key(fields->list[i].key, key)) {
            return refuse(error, line.number, "%s was already given on line %d",
                          span_quote(key).text, fields->list[i].value.number);
        }
    }
    if (fields->field_count == MAX_POSITION_FIELDS) {
        return refuse(error, line.number, "the position has too many fields");
    }
    fields->list[fields->field_count++] = (Field){.key = key, .value = line};
    return true;
}

static bool refuse_late_field(Line line, Error *error) {
    return refuse(error, line.number, "%s stands after the board, which must come last",
                  span_quote(line.text).text);
}

static bool check_board_is_last(const PositionFields *fields, Error *error) {
    Line line = {.number = fields->board_line};
    for (Span rest = fields->after_board; rest.length > 0;) {
        take_line(&rest, &line);
        if (kind_of(line.text) == LINE_VITAL_FIELD) {
            return refuse_late_field(line, error);
        }
    }
    return true;
}

bool fields_read(PositionFields *fields, const char *bytes, size_t count, Error *error) {
    *fields = (PositionFields){0};
    if (count > MAX_POSITION_BYTES) {
        return refuse(error, 1, "the position is larger than %d KiB", MAX_POSITION_BYTES / 1024);
    }
    unicode_fold(&fields->folded, bytes, count);
    if (fields->folded.failed) {
        return refuse(error, 1, "out of memory");
    }
    Span rest = {text_string(&fields->folded), fields->folded.length};
    int greeting = count_greeting(rest);
    Line line = {0};
    while (rest.length > 0 && fields->board_line == 0) {
        take_line(&rest, &line);
        bool is_field = line.number > greeting && line.text.length > 0;
        if (is_field && !add_field(fields, line, error)) {
            return false;
        }
    }
    fields->after_board = rest;
    if (fields->board_line == 0 && fields->field_count == 0) {
        return refuse(error, 1,
                      "the position is empty; it starts with a line such as \"game: ...\"");
    }
    return fields->board_line > 0
               ? check_board_is_last(fields, error)
               : refuse(error, line.number, "the position has no \"board:\" line");
}

void fields_free(PositionFields *fields) {
    text_free(&fields->folded);
}

// How a line compares with a row.
typedef struct {
    int length;
    int cells;
    bool starts_as_row;
    bool has_words;  // small letters or hiragana that are no cells
    bool has_others; // any other characters outside ASCII
} Likeness;

static Likeness likeness_of(Span line, const char *cells, int width) {
    Likeness likeness = {0};
    for (Span next = span_take_character(&line); next.length > 0;
         next = span_take_character(&line)) {
        likeness.length++;
        if (span_take_letter(&next, cells) >= 0) {
            likeness.cells++;
            likeness.starts_as_row |= likeness.cells == width && likeness.length == width;
        } else if (next.length == 1) {
            likeness.has_words |= islower((unsigned char)next.start[0]) != 0;
        } else {
            likeness.has_words |= span_take_prefix(&next, HIRAGANA_START);
            likeness.has_others = true;
        }
    }
    return likeness;
}

// In doubt a line is a row, since a bad row is refused but a lost one would change the board.
static bool opens_signature(Span line, Likeness likeness, int width, bool follows_gap) {
    bool is_capitalised = line.length > 1 && isupper((unsigned char)line.start[0]) &&
                          islower((unsigned char)line.start[1]);
    bool stands_as_row = !follows_gap && likeness.length == width && !is_capitalised;
    bool is_mostly_cells = 4 * likeness.cells >= 3 * likeness.length;
    return (likeness.has_words || likeness.has_others) && !stands_as_row && !is_mostly_cells &&
           !likeness.starts_as_row && !may_belong(line);
}

// The number of the signature's first line, or one past the last line. No row may follow it.
static int find_signature(const PositionFields *fields, const char *cells, int width) {
    int signature = 0;
    int previous = 0; // the last line that was neither blank nor a divider
    Line line = {.number = fields->board_line};
    for (Span rest = fields->after_board; rest.length > 0;) {
        take_line(&rest, &line);
        Likeness likeness = likeness_of(line.text, cells, width);
        bool is_divider = message_is_divider(line.text);
        bool opens =
            is_divider || opens_signature(line.text, likeness, width, line.number > previous + 1);
        // Only plain words, set apart, can show that the board is empty.
        if (previous == 0) {
            opens &= likeness.has_words && line.number > fields->board_line + 1;
        }
        if (has_empty_cells(line.text) ||
            (likeness.starts_as_row && likeness.cells == likeness.length)) {
            signature = 0;
        } else if (opens && signature == 0) {
            signature = line.number;
        }
        previous = line.text.length == 0 || is_divider ? previous : line.number;
    }
    return signature > 0 ? signature : line.number + 1;
}

static bool add_row(PositionFields *fields, Line line, Error *error) {
    if (is_undecoded(line.text)) {
        return refuse_encoding(error, line.number);
    }
    if (span_contains(line.text, ':')) {
        return refuse_late_field(line, error);
    }
    if (fields->row_count == MAX_POSITION_ROWS) {
        return refuse(error, line.number, "the board has too many rows");
    }
    fields->rows[fields->row_count++] = line;
    return true;
}

bool fields_read_rows(PositionFields *fields, const char *cells, int width, Error *error) {
    int signature = find_signature(fields, cells, width);
    Span rest = fields->after_board;
    for (Line line = {.number = fields->board_line}; line.number + 1 < signature;) {
        take_line(&rest, &line);
        bool is_row = line.text.length > 0 && !message_is_divider(line.text);
        if (is_row && !add_row(fields, line, error)) {
            return false;
        }
    }
    return true;
}

Line fields_take(PositionFields *fields, const char *key) {
    for (int i = 0; i < fields->field_count; i++) {
        if (span_equals(fields->list[i].key, key)) {
            fields->list[i].taken = true;
            return fields->list[i].value;
        }
    }
    return (Line){span_of(""), 0};
}

static bool take_in_range(PositionFields *fields, const char *key, int least, int most,
                          int32_t *number, Error *error) {
    Line line = fields_take(fields, key);
    uint64_t value = (uint64_t)*number;
    if (line.number > 0 &&
        (!span_to_number(line.text, &value) || value < (uint64_t)least || value > (uint64_t)most)) {
        return refuse(error, line.number, "\"%s:\" takes a whole number from %d to %d, not %s", key,
                      least, most, span_quote(line.text).text);
    }
    *number = (int32_t)value;
    return true;
}

bool fields_take_number(PositionFields *fields, const char *key, int most, int32_t *number,
                        Error *error) {
    return take_in_range(fields, key, 0, most, number, error);
}

bool fields_take_positive(PositionFields *fields, const char *key, int most, int32_t *number,
                          Error *error) {
    return take_in_range(fields, key, 1, most, number, error);
}

bool fields_check_row_length(Line row, int cells, int needed, Error *error) {
    if (cells < needed) {
        return refuse(error, row.number, "the row is too short: it needs %d cells and has %d",
                      needed, cells);
    }
    return cells == needed ||
           refuse(error, row.number, "the row is too long: it needs %d cells and has %d", needed,
                  cells);
}

bool fields_check_all_taken(const PositionFields *fields, const char *game, Error *error) {
    for (int i = 0; i < fields->field_count; i++) {
        const Field *field = &fields->list[i];
        if (!field->taken) {
            return refuse(error, field->value.number, "a %s position has no field %s", game,
                          span_quote(field->key).text);
        }
    }
    return true;
}
