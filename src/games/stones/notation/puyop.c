// puyop.com/s/FIELD_QUEUE. An entry of the queue is two digits: a pair and its place, or the
// columns that get one nuisance each, and "U".
#include "engine/link_text.h"
#include "games/stones/notation/simulator_field.h"
#include "games/stones/notation/simulators.h"
#include "games/stones/rules/chain.h"

enum {
    UNPLACED = 0,
    NUISANCE = 56,
};

static const FieldSpelling FIELD = {DIGITS_AND_LETTERS "[]", 2, "", "="};

static bool read_entry(Span *entries, Record *record, Error *error) {
    Span entry = {entries->start, 2};
    int first = 0;
    int second = 0;
    if (!link_take_digit(entries, FIELD.alphabet, &first, error) ||
        !link_take_digit(entries, FIELD.alphabet, &second, error)) {
        return false;
    }
    if (second == NUISANCE) {
        RecordStep step = {.kind = RECORD_NUISANCE};
        for (int x = 0; x < STONES_COLUMNS; x++) {
            step.nuisance[x] = first >> x & 1;
        }
        return record_add_step(record, step, error);
    }
    if (first >= SIMULATOR_COLOURS * SIMULATOR_COLOURS) {
        return refuse_entry(record, entry, error);
    }
    uint8_t pair = simulator_pair(first / SIMULATOR_COLOURS, first % SIMULATOR_COLOURS);
    int place = second / 2;
    return place == UNPLACED ? record_add_step(record, (RecordStep){.pair = pair}, error)
                             : record_add_placed(record, pair, place / CHILD_SIDES - 1,
                                                 (ChildSide)(place % CHILD_SIDES), error);
}

bool puyop_read(Span path, Record *record, Error *error) {
    if (!span_take_prefix(&path, "s/")) {
        return refuse_no_field(error);
    }
    path = link_without_parameters(path);
    if (path.length == 0) {
        return refuse_no_field(error);
    }
    bool ok = simulator_field_read(&FIELD, span_take_until(&path, '_'), &record->board, error);
    for (Span entries = span_take_until(&path, '_'); ok && entries.length > 0;) {
        ok = read_entry(&entries, record, error);
    }
    return ok;
}

static void write_entry(int first, int second, Text *out) {
    text_add_char(out, FIELD.alphabet[first]);
    text_add_char(out, FIELD.alphabet[second]);
}

static void write_nuisance(const RecordStep *step, Text *out) {
    for (int row = 0; row < RECORD_ROWS; row++) {
        int columns = 0;
        for (int x = 0; x < STONES_COLUMNS; x++) {
            columns |= (step->nuisance[x] > row) << x;
        }
        if (columns != 0) {
            write_entry(columns, NUISANCE, out);
        }
    }
}

static void write_pair(const RecordStep *step, Text *out) {
    int colours = SIMULATOR_COLOURS * simulator_colour(pivot_colour(step->pair)) +
                  simulator_colour(child_colour(step->pair));
    int place = (move_column(step->move) + 1) * CHILD_SIDES + (int)move_side(step->move);
    write_entry(colours, step->kind == RECORD_PLACED_PAIR ? 2 * place : UNPLACED, out);
}

void puyop_write(const Record *record, Text *out) {
    text_add(out, "https://www.puyop.com/s/");
    simulator_field_write(&FIELD, &record->board, out);
    text_add_char(out, '_');
    for (int i = 0; i < record->count; i++) {
        if (record->steps[i].kind == RECORD_NUISANCE) {
            write_nuisance(&record->steps[i], out);
        } else {
            write_pair(&record->steps[i], out);
        }
    }
}
