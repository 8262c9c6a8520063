#include "games/stones/notation/simulator_field.h"

#include "engine/link_text.h"
#include "games/stones/rules/chain.h"

enum {
    FIELD_CELLS = RECORD_ROWS * STONES_COLUMNS,
    CELL_BITS = 3,
    CELL_CODES = 1 << CELL_BITS,
};

static const Stone STONES_BY_CODE[] = {
    STONE_NONE, STONE_RED, STONE_GREEN, STONE_BLUE, STONE_YELLOW, STONE_PURPLE, STONE_NUISANCE,
};

static int code_of(Stone stone) {
    int code = 0;
    while (STONES_BY_CODE[code] != stone) {
        code++;
    }
    return code;
}

uint8_t simulator_pair(int pivot, int child) {
    ASSERT(is_index(pivot, SIMULATOR_COLOURS) && is_index(child, SIMULATOR_COLOURS));
    return pair_of(STONES_BY_CODE[pivot + 1], STONES_BY_CODE[child + 1]);
}

int simulator_colour(Stone stone) {
    return code_of(stone) - 1;
}

// Cells count back from the end of the field, which is the bottom right.
static Cell field_cell(int from_end) {
    return (Cell){STONES_COLUMNS - 1 - from_end % STONES_COLUMNS, from_end / STONES_COLUMNS};
}

static bool put_cell(StonesBoard *board, int from_end, int code, Error *error) {
    if (code == 0) {
        return true;
    }
    if (code >= COUNT_OF(STONES_BY_CODE)) {
        return refuse(error, 0, "the link's field has a cell that is no stone");
    }
    if (from_end >= FIELD_CELLS) {
        return refuse(error, 0, "the link's field is more than %d rows high", RECORD_ROWS);
    }
    Cell cell = field_cell(from_end);
    stones_put(board, cell.x, cell.y, STONES_BY_CODE[code]);
    return true;
}

bool refuse_no_field(Error *error) {
    return refuse(error, 0, "the link has no field in it; copy the simulator's whole link");
}

bool refuse_hard_blocks(Error *error) {
    return refuse(error, 0, "the link has hard blocks, which Stones does not have");
}

bool refuse_entry(const Record *record, Span entry, Error *error) {
    return refuse(error, 0, "entry %d of the link's queue, %s, is neither a pair nor nuisance",
                  record->count + 1, span_quote(entry).text);
}

static bool check_characters(const FieldSpelling *spelling, Span field, Error *error) {
    for (int digit = 0; field.length > 0;) {
        if (span_contains(span_of(spelling->hard), field.start[0])) {
            return refuse_hard_blocks(error);
        }
        if (span_contains(span_of(spelling->special), field.start[0])) {
            return refuse(error, 0,
                          "the link's field has special blocks, which Stones does not have");
        }
        if (!link_take_digit(&field, spelling->alphabet, &digit, error)) {
            return false;
        }
    }
    return true;
}

bool simulator_field_read(const FieldSpelling *spelling, Span field, StonesBoard *board,
                          Error *error) {
    // Every character is checked first: a stray one shifts all the cells before it.
    if (!check_characters(spelling, field, error)) {
        return false;
    }
    *board = (StonesBoard){0};
    int cells = spelling->cells_per_character;
    for (int digit = 0; field.length > 0;) {
        link_take_digit(&field, spelling->alphabet, &digit, error);
        for (int i = 0; i < cells; i++) {
            int code = (digit >> (i * CELL_BITS)) % CELL_CODES;
            if (!put_cell(board, (int)field.length * cells + i, code, error)) {
                return false;
            }
        }
    }
    return true;
}

void simulator_field_write(const FieldSpelling *spelling, const StonesBoard *board, Text *out) {
    bool has_begun = false;
    for (int from_end = FIELD_CELLS - 1; from_end >= 0;) {
        int digit = 0;
        for (int i = 0; i < spelling->cells_per_character; i++) {
            Cell cell = field_cell(from_end--);
            digit = digit * CELL_CODES + code_of(stones_at(board, cell.x, cell.y));
        }
        has_begun = has_begun || digit != 0;
        if (has_begun) {
            text_add_char(out, spelling->alphabet[digit]);
        }
    }
}
