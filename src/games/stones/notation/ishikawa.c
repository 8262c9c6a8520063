// ishikawapuyo.net/simu/pn.html?FIELD_QUEUE__GOAL. An entry of the queue is two digits: a pair and
// its place, or whole rows of nuisance and the columns that get one more.
#include "engine/link_text.h"
#include "games/stones/notation/puzzle_goal.h"
#include "games/stones/notation/simulator_field.h"
#include "games/stones/notation/simulators.h"
#include "games/stones/rules/chain.h"

enum {
    UNPLACED = 1,
    PIVOT_CODES = SIMULATOR_COLOURS + 1, // the last stands for nuisance
};

static const FieldSpelling FIELD = {DIGITS_AND_LETTERS ".-", 2, "", ""};
// After "~", a character to a cell, with "." in place of the blanks that end a row.
static const FieldSpelling LONG_FIELD = {"0123456", 1, "9", "78"};

static bool read_long_field(Span rows, StonesBoard *board, Error *error) {
    Text cells = {0};
    while (rows.length > 0) {
        Span row = span_take_until(&rows, '.');
        text_add_bytes(&cells, row.start, row.length);
        size_t blanks = STONES_COLUMNS - row.length % STONES_COLUMNS;
        text_add_bytes(&cells, "000000", row.length > 0 ? blanks % STONES_COLUMNS : blanks);
    }
    bool ok = (!cells.failed || refuse(error, 0, "out of memory")) &&
              simulator_field_read(&LONG_FIELD, link_span(&cells), board, error);
    text_free(&cells);
    return ok;
}

static bool add_nuisance(int rows, int columns, Record *record, Error *error) {
    RecordStep step = {.kind = RECORD_NUISANCE};
    for (int x = 0; x < STONES_COLUMNS; x++) {
        step.nuisance[x] = (uint8_t)(rows + (columns >> (STONES_COLUMNS - 1 - x) & 1));
    }
    return record_add_step(record, step, error);
}

static bool read_entry(Span *entries, Record *record, Error *error) {
    Span entry = {entries->start, 2};
    int first = 0;
    int second = 0;
    if (!link_take_digit(entries, FIELD.alphabet, &first, error) ||
        !link_take_digit(entries, FIELD.alphabet, &second, error)) {
        return false;
    }
    int pivot = first / 2 % PIVOT_CODES;
    int child = first / 2 / PIVOT_CODES;
    if (first % 2 != 0 || child >= SIMULATOR_COLOURS) {
        return refuse_entry(record, entry, error);
    }
    if (pivot == SIMULATOR_COLOURS) {
        return add_nuisance(child, second, record, error);
    }
    uint8_t pair = simulator_pair(pivot, child);
    if (second % 2 == UNPLACED) {
        return record_add_step(record, (RecordStep){.pair = pair}, error);
    }
    int side = second / 2 / STONES_COLUMNS;
    int column = side < CHILD_SIDES ? second / 2 % STONES_COLUMNS : -1;
    return record_add_placed(record, pair, column, (ChildSide)(side % CHILD_SIDES), error);
}

bool ishikawa_read(Span path, Record *record, Error *error) {
    bool is_simulator = span_take_prefix(&path, "simu/p") && span_take_letter(&path, "esvn") >= 0 &&
                        span_take_prefix(&path, ".html?");
    path = link_without_parameters(path);
    if (!is_simulator || path.length == 0) {
        return refuse_no_field(error);
    }
    Span field = span_take_until(&path, '_');
    bool ok = span_take_prefix(&field, "~")
                  ? read_long_field(field, &record->board, error)
                  : simulator_field_read(&FIELD, field, &record->board, error);
    for (Span entries = span_take_until(&path, '_'); ok && entries.length > 0;) {
        ok = read_entry(&entries, record, error);
    }
    span_take_any(&path, "_");
    puzzle_goal_read_ishikawa(path, &record->goal, &record->notes);
    return ok;
}

bool ishikawa_write(const Record *record, Text *out) {
    Name goal;
    if (!puzzle_goal_write_ishikawa(&record->goal, &goal)) {
        return false;
    }
    text_add(out, "https://ishikawapuyo.net/simu/pn.html?");
    simulator_field_write(&FIELD, &record->board, out);
    text_add_char(out, '_');
    for (int i = 0; i < record->count; i++) {
        uint8_t pair = record->steps[i].pair;
        int colours = simulator_colour(pivot_colour(pair)) +
                      PIVOT_CODES * simulator_colour(child_colour(pair));
        text_printf(out, "%c%c", FIELD.alphabet[(size_t)2 * (size_t)colours],
                    FIELD.alphabet[UNPLACED]);
    }
    text_printf(out, "__%s", goal.text);
    return true;
}
