#include "formats/links.h"

#include "base/message.h"
#include "base/unicode.h"
#include "engine/link_text.h"
#include "engine/position_fields.h"
#include "formats/document_unwrap.h"
#include "games/list.h"

// What a pasted text is, once it is rid of what mail, chat and browsers do to it.
typedef struct {
    Text folded;
    Text link;        // without quoting, percent escapes and wrapping
    const Game *game; // null for position text, and for what is nothing known
    bool is_board;
    bool failed;
} Paste;

// Within a line, a "#" that touches a word is part of an address, a tag or a number.
static Span without_comment(Span line) {
    for (size_t i = 0; i < line.length; i++) {
        Span from = {line.start + i, line.length - i};
        if (span_take_prefix(&from, i == 0 ? "#" : " # ")) {
            return (Span){line.start, i};
        }
    }
    return line;
}

static bool marks_position_text(Span line) {
    if (!span_contains(line, ':')) {
        return false;
    }
    Span key = span_trim(span_take_until(&line, ':'));
    return span_equals(key, "game") || (span_equals(key, "board") && !span_contains(line, '['));
}

// False if the input is position text.
static bool unescape_lines(Span rest, Text *lines) {
    while (rest.length > 0) {
        Span line = without_comment(message_take_line(&rest));
        if (marks_position_text(line)) {
            return false;
        }
        while (line.length > 0) {
            text_add_char(lines, link_take_unescaped(&line));
        }
        text_add_char(lines, '\n');
    }
    return true;
}

static const Game *owner_of(const Paste *paste) {
    for (int i = 0; i < GAME_COUNT; i++) {
        const LinkFormat *format = GAME_LINKS[i];
        bool (*recognises)(Span) = NULL;
        if (format != NULL) {
            recognises = paste->is_board ? format->recognises_board : format->recognises;
        }
        if (recognises != NULL &&
            recognises(link_span(paste->is_board ? &paste->folded : &paste->link))) {
            return GAMES[i];
        }
    }
    return NULL;
}

static Paste paste_open(const char *bytes, size_t count) {
    Paste paste = {0};
    Text lines = {0};
    unicode_fold(&paste.folded, bytes, count < MAX_PASTE_BYTES ? count : MAX_PASTE_BYTES);
    if (unescape_lines(link_span(&paste.folded), &lines)) {
        link_join_lines(link_span(&lines), &paste.link);
        paste.game = owner_of(&paste);
        paste.is_board = paste.game == NULL && count <= MAX_POSITION_BYTES &&
                         document_kind_of(bytes, count) == DOCUMENT_UNKNOWN;
        paste.game = paste.is_board ? owner_of(&paste) : paste.game;
    }
    paste.failed = paste.folded.failed || lines.failed || paste.link.failed;
    text_free(&lines);
    return paste;
}

static void paste_close(Paste *paste) {
    text_free(&paste->folded);
    text_free(&paste->link);
}

bool link_is_recognised(const char *bytes, size_t count) {
    Paste paste = paste_open(bytes, count);
    paste_close(&paste);
    return paste.game != NULL;
}

static bool read_paste(const Paste *paste, size_t count, Notebook *notebook, Error *error) {
    if (paste->failed) {
        return refuse(error, 0, "out of memory");
    }
    if (count > MAX_PASTE_BYTES) {
        return refuse(error, 0, "the link is larger than %d KiB", MAX_PASTE_BYTES / 1024);
    }
    notebook->game = paste->game;
    const LinkFormat *format = GAME_LINKS[games_index(paste->game)];
    return paste->is_board ? format->read_board(link_span(&paste->folded), notebook, error)
                           : format->read(link_span(&paste->link), notebook, error);
}

static bool read_position_text(const char *bytes, size_t count, Notebook *notebook, Error *error) {
    Puzzle puzzle;
    if (!puzzle_read(bytes, count, &puzzle, error)) {
        return false;
    }
    notebook->game = puzzle.game;
    notebook->goal = puzzle.goal;
    return notebook_add_page(notebook, &puzzle.position, error) != NULL;
}

bool notebook_read(const char *bytes, size_t count, Notebook *notebook, Error *error) {
    *notebook = (Notebook){0};
    Paste paste = paste_open(bytes, count);
    bool ok = paste.game != NULL || paste.failed
                  ? read_paste(&paste, count, notebook, error)
                  : read_position_text(bytes, count, notebook, error);
    paste_close(&paste);
    if (!ok) {
        notebook_free(notebook);
    }
    return ok;
}

Puzzle notebook_puzzle(const Notebook *notebook, int page) {
    ASSERT(is_index(page, notebook->page_count));
    return (Puzzle){notebook->game, notebook->pages[page].position,
                    page == 0 ? notebook->goal : (Goal){0}};
}

Puzzle notebook_puzzle_as_given(const Notebook *notebook, int page) {
    Puzzle puzzle = notebook_puzzle(notebook, page);
    if (notebook->pages[page].infers_queue) {
        GAME_LINKS[games_index(notebook->game)]->empty_queue(&puzzle.position);
    }
    return puzzle;
}

bool puzzle_read_pasted(const char *bytes, size_t count, Puzzle *puzzle, Error *error) {
    Notebook notebook;
    bool ok = notebook_read(bytes, count, &notebook, error);
    if (ok) {
        *puzzle = notebook_puzzle_as_given(&notebook, 0);
    }
    notebook_free(&notebook);
    return ok;
}

bool game_has_links(const Game *game) {
    const LinkFormat *format = GAME_LINKS[games_index(game)];
    return format != NULL && format->write != NULL;
}

const char *game_record_mode(const Game *game) {
    const LinkFormat *format = GAME_LINKS[games_index(game)];
    return format != NULL ? format->record_mode : NULL;
}

void link_note_length(size_t length, Notes *notes) {
    if (length > LONGEST_CHAT_MESSAGE) {
        notes_add(notes, "the link has %d characters, and chat may take only %d; send it as a file",
                  (int)length, LONGEST_CHAT_MESSAGE);
    }
}

bool notebook_write_link(const Notebook *notebook, Text *out, Notes *notes, Error *error) {
    ASSERT(notebook->page_count > 0);
    const Game *game = notebook->game;
    if (!game_has_links(game)) {
        return refuse(error, 0, "%s has no link format; share the position text", game->name);
    }
    size_t start = out->length;
    bool ok = GAME_LINKS[games_index(game)]->write(notebook, out, notes, error);
    link_note_length(out->length - start, notes);
    return ok && (!out->failed || refuse(error, 0, "out of memory"));
}
