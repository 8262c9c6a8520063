// puyonexus.com/chainsim/?w=6&h=12&hr=1&chain=FIELD, or the older ??(6,12,1)FIELD.
#include "engine/link_text.h"
#include "games/stones/notation/simulator_field.h"
#include "games/stones/notation/simulators.h"

static const FieldSpelling FIELD = {"0475681", 1, "", "BCA32"};

static bool is_absent_or(Span value, uint64_t expected) {
    uint64_t number = 0;
    return value.length == 0 || (span_to_number(value, &number) && number == expected);
}

static bool read_sized(Span width, Span height, Span hidden, Span field, Record *record,
                       Error *error) {
    if (!is_absent_or(width, STONES_COLUMNS) || !is_absent_or(height, STONES_VISIBLE_ROWS) ||
        !is_absent_or(hidden, RECORD_ROWS - STONES_VISIBLE_ROWS)) {
        return refuse(error, 0, "the link's field is not %d by %d with one hidden row",
                      STONES_COLUMNS, STONES_VISIBLE_ROWS);
    }
    return field.length > 0 ? simulator_field_read(&FIELD, field, &record->board, error)
                            : refuse_no_field(error);
}

bool nexus_read(Span path, Record *record, Error *error) {
    Span query = path;
    Span page = span_take_until(&query, '?');
    if (link_skip_past(&page, "chain/")) {
        return refuse(error, 0,
                      "a Puyo Nexus /chain/ link is only a key to that site's database; use a "
                      "link with chain= in it");
    }
    if (!span_take_prefix(&query, "?")) {
        return read_sized(link_parameter(query, "w"), link_parameter(query, "h"),
                          link_parameter(query, "hr"), link_parameter(query, "chain"), record,
                          error);
    }
    Span size = span_take_prefix(&query, "(") ? span_take_until(&query, ')') : span_of("");
    Span width = span_take_until(&size, ',');
    Span height = span_take_until(&size, ',');
    return read_sized(width, height, size, link_without_parameters(query), record, error);
}
