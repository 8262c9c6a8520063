#include "engine/position_fields.h"

#include "base/unicode.h"

#include <strings.h>

static bool add_row(PositionFields *fields, Line line, Error *error) {
    if (span_contains(line.text, ':')) {
        return refuse(error, line.number, "%s stands after the board, which must come last",
                      span_quote(line.text).text);
    }
    if (fields->row_count == MAX_POSITION_ROWS) {
        return refuse(error, line.number, "the board has too many rows");
    }
    fields->rows[fields->row_count++] = line;
    return true;
}

static bool same_key(Span a, Span b) {
    return a.length == b.length && strncasecmp(a.start, b.start, a.length) == 0;
}

static bool add_field(PositionFields *fields, Line line, Error *error) {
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
    int number = 0;
    while (rest.length > 0) {
        Span whole = span_take_until(&rest, '\n');
        Line line = {span_trim(span_take_until(&whole, '#')), ++number};
        if (line.text.length == 0) {
            continue;
        }
        bool in_board = fields->board_line > 0;
        if (!(in_board ? add_row(fields, line, error) : add_field(fields, line, error))) {
            return false;
        }
    }
    if (fields->board_line == 0 && fields->field_count == 0) {
        return refuse(error, 1,
                      "the position is empty; it starts with a line such as \"game: ...\"");
    }
    return fields->board_line > 0 || refuse(error, number, "the position has no \"board:\" line");
}

void fields_free(PositionFields *fields) {
    text_free(&fields->folded);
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
