// How players share Blocks: as a fumen, or as bare rows.
#include "games/blocks/notation/links.h"

#include "base/message.h"
#include "games/blocks/game.h"
#include "games/blocks/notation/fumen_pages.h"
#include "games/blocks/notation/notation.h"

enum {
    SHORTEST_ROW = 6, // anything shorter may be a word
};

static const char ROW_CHARACTERS[] = BLOCKS_PIECE_LETTERS "X._";

static bool read_fumen(Span link, Notebook *notebook, Error *error) {
    Fumen fumen = {0};
    bool ok = fumen_read(link, &fumen, &notebook->notes, error) &&
              fumen_to_notebook(&fumen, notebook, error);
    fumen_free(&fumen);
    return ok;
}

static bool write_fumen(const Notebook *notebook, Text *out, Notes *notes, Error *error) {
    Fumen fumen = {0};
    bool ok = fumen_from_notebook(notebook, &fumen, error);
    if (ok) {
        fumen_write(&fumen, out, notes);
    }
    if (ok && notebook->goal.count > 0) {
        notes_add(notes, "the link cannot hold this goal; the position text does");
    }
    fumen_free(&fumen);
    return ok;
}

static void empty_queue(Position *position) {
    BlocksState state = *blocks_state(position);
    position->queue = (Queue){0};
    blocks_set_board(position, &state.board, state.held);
}

// A damaged row counts too, so that it is refused and not lost. Empty after the last.
static Span take_row(Span *rest) {
    while (rest->length > 0) {
        Span line = message_take_line(rest);
        size_t cells = 0;
        for (size_t i = 0; i < line.length; i++) {
            cells += span_contains(span_of(ROW_CHARACTERS), line.start[i]);
        }
        if (cells >= SHORTEST_ROW && 4 * cells >= 3 * line.length) {
            return line;
        }
    }
    return (Span){0};
}

static bool recognises_rows(Span text) {
    for (Span row = take_row(&text); row.length > 0; row = take_row(&text)) {
        bool has_grain = span_trim_end(row, "._").length > 0;
        bool is_queue = span_trim_end(row, BLOCKS_PIECE_LETTERS).length == 0;
        if (row.length == BLOCKS_COLUMNS && has_grain && !is_queue) {
            return true;
        }
    }
    return false;
}

static bool read_rows(Span text, Notebook *notebook, Error *error) {
    PositionFields fields = {0};
    Text rows = {0};
    for (Span row = take_row(&text); row.length > 0; row = take_row(&text)) {
        text_add_bytes(&rows, row.start, row.length);
        text_add_char(&rows, '\n');
    }
    fields.after_board = (Span){text_string(&rows), rows.length};
    Position position = game_start(&BLOCKS, 0, 1);
    bool ok = (!rows.failed || refuse(error, 0, "out of memory")) &&
              BLOCKS_NOTATION.read(&fields, &position, error) &&
              notebook_add_page(notebook, &position, error) != NULL;
    text_free(&rows);
    return ok;
}

const LinkFormat BLOCKS_LINKS = {
    .recognises = fumen_is_recognised,
    .read = read_fumen,
    .write = write_fumen,
    .empty_queue = empty_queue,
    .record_mode = "ultra",
    .recognises_board = recognises_rows,
    .read_board = read_rows,
};
