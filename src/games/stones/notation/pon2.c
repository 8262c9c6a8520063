// 24ik.github.io/pon2/...?field=0_CELLS&steps=STEPS&goal=GOAL. A step is a pair, "rb", with any
// place, "1N", "1S" or "12"; or the nuisance of each column, "o1_0_0_0_0_2o".
#include "engine/link_text.h"
#include "games/stones/notation/puzzle_goal.h"
#include "games/stones/notation/simulator_field.h"
#include "games/stones/notation/simulators.h"
#include "games/stones/rules/chain.h"

static const FieldSpelling FIELD = {".rgbypo", 1, "h", ""};
static const char COLOURS[] = "rgbyp";
static const char COLUMNS[] = "123456";

static bool refuse_rule(Error *error) {
    return refuse(error, 0,
                  "the link's field turns or is under water, which no mode of Stones does");
}

static bool read_field(Span field, StonesBoard *board, Error *error) {
    if (field.length == 0 || span_take_prefix(&field, "0_")) {
        return simulator_field_read(&FIELD, field, board, error);
    }
    return span_is_digits(span_take_until(&field, '_'))
               ? refuse_rule(error)
               : refuse(error, 0,
                        "this link is from an older Pon2; open it there and copy it again");
}

static bool read_nuisance(Span counts, Record *record, Error *error) {
    RecordStep step = {.kind = RECORD_NUISANCE};
    Span rest = counts;
    for (int x = 0; x < STONES_COLUMNS; x++) {
        uint64_t count = 0;
        if (!span_to_number(span_take_until(&rest, '_'), &count)) {
            return refuse_entry(record, counts, error);
        }
        step.nuisance[x] = (uint8_t)(count < RECORD_ROWS ? count : RECORD_ROWS);
    }
    return rest.length == 0 ? record_add_step(record, step, error)
                            : refuse_entry(record, counts, error);
}

static bool read_place(Span *steps, uint8_t pair, Record *record, Error *error) {
    int column = span_take_letter(steps, COLUMNS);
    if (column < 0) {
        return record_add_step(record, (RecordStep){.pair = pair}, error);
    }
    int upright = span_take_letter(steps, "NS");
    if (upright >= 0) {
        return record_add_placed(record, pair, column, upright == 0 ? CHILD_UP : CHILD_DOWN, error);
    }
    int child = span_take_letter(steps, COLUMNS);
    return record_add_placed(record, pair, abs(child - column) == 1 ? column : -1,
                             child > column ? CHILD_RIGHT : CHILD_LEFT, error);
}

static bool read_step(Span *steps, Record *record, Error *error) {
    Span entry = {steps->start, steps->length < 2 ? steps->length : 2};
    if (steps->start[0] == 'h') {
        return refuse_hard_blocks(error);
    }
    if (steps->start[0] == 'R' || steps->start[0] == 'C') {
        return refuse_rule(error);
    }
    if (span_take_prefix(steps, "o")) {
        return read_nuisance(span_take_until(steps, 'o'), record, error);
    }
    int pivot = span_take_letter(steps, COLOURS);
    int child = span_take_letter(steps, COLOURS);
    return pivot >= 0 && child >= 0 ? read_place(steps, simulator_pair(pivot, child), record, error)
                                    : refuse_entry(record, entry, error);
}

bool pon2_read(Span path, Record *record, Error *error) {
    span_take_until(&path, '?');
    Span field = link_parameter(path, "field");
    Span steps = link_parameter(path, "steps");
    if (field.length == 0 && steps.length == 0) {
        return refuse_no_field(error);
    }
    bool ok = read_field(field, &record->board, error);
    while (ok && steps.length > 0) {
        ok = read_step(&steps, record, error);
    }
    puzzle_goal_read_pon2(link_parameter(path, "goal"), &record->goal, &record->notes);
    return ok;
}

bool pon2_write(const Record *record, Text *out) {
    Name goal;
    if (!puzzle_goal_write_pon2(&record->goal, &goal)) {
        return false;
    }
    text_add(out, "https://24ik.github.io/pon2/stable/studio/?mode=0&field=0_");
    simulator_field_write(&FIELD, &record->board, out);
    text_add(out, "&steps=");
    for (int i = 0; i < record->count; i++) {
        text_add_char(out, COLOURS[simulator_colour(pivot_colour(record->steps[i].pair))]);
        text_add_char(out, COLOURS[simulator_colour(child_colour(record->steps[i].pair))]);
    }
    text_printf(out, "&goal=%s", goal.text);
    return true;
}
