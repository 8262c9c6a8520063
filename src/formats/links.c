#include "formats/links.h"

#include "base/message.h"
#include "base/unicode.h"
#include "engine/link_text.h"
#include "engine/position_fields.h"
#include "games/list.h"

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
    return span_equals(key, "game") || span_equals(key, "board");
}

// Leaves `lines` empty if the input is position text.
static void unescape_lines(Span rest, Text *lines) {
    while (rest.length > 0) {
        Span line = without_comment(message_take_line(&rest));
        if (marks_position_text(line)) {
            text_clear(lines);
            return;
        }
        while (line.length > 0) {
            text_add_char(lines, link_take_unescaped(&line));
        }
        text_add_char(lines, '\n');
    }
}

// Undoes what mail, chat and browsers do to a link: encodings, quoting, percent escapes and
// wrapping.
static Text unwrap(const char *bytes, size_t count) {
    Text folded = {0};
    Text lines = {0};
    Text link = {0};
    unicode_fold(&folded, bytes, count < MAX_POSITION_BYTES ? count : MAX_POSITION_BYTES);
    unescape_lines(link_span(&folded), &lines);
    link_join_lines(link_span(&lines), &link);
    link.failed = link.failed || folded.failed || lines.failed;
    text_free(&folded);
    text_free(&lines);
    return link;
}

static const Game *owner_of(const Text *link) {
    for (int i = 0; i < GAME_COUNT; i++) {
        const LinkFormat *format = GAME_LINKS[i];
        if (format != NULL && format->recognises(link_span(link))) {
            return GAMES[i];
        }
    }
    return NULL;
}

bool link_is_recognised(const char *bytes, size_t count) {
    Text link = unwrap(bytes, count);
    bool recognised = owner_of(&link) != NULL;
    text_free(&link);
    return recognised;
}

static bool read_unwrapped(const Text *link, Notebook *notebook, Error *error) {
    if (link->failed) {
        return refuse(error, 0, "out of memory");
    }
    notebook->game = owner_of(link);
    if (notebook->game == NULL) {
        return refuse(error, 0, "this is not a link of any known kind");
    }
    return GAME_LINKS[games_index(notebook->game)]->read(link_span(link), notebook, error);
}

static bool read_link(const char *bytes, size_t count, Notebook *notebook, Error *error) {
    if (count > MAX_POSITION_BYTES) {
        return refuse(error, 0, "the link is larger than %d KiB", MAX_POSITION_BYTES / 1024);
    }
    Text link = unwrap(bytes, count);
    bool ok = read_unwrapped(&link, notebook, error);
    text_free(&link);
    return ok;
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
    bool ok = link_is_recognised(bytes, count) ? read_link(bytes, count, notebook, error)
                                               : read_position_text(bytes, count, notebook, error);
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

bool link_read(const char *bytes, size_t count, const Game **game, Position *position,
               Error *error) {
    Notebook notebook = {0};
    bool ok = read_link(bytes, count, &notebook, error);
    if (ok) {
        *game = notebook.game;
        *position = notebook.pages[0].position;
    }
    notebook_free(&notebook);
    return ok;
}

bool game_has_links(const Game *game) {
    const LinkFormat *format = GAME_LINKS[games_index(game)];
    return format != NULL && format->write != NULL;
}

bool notebook_write_link(const Notebook *notebook, Text *out, Notes *notes, Error *error) {
    ASSERT(notebook->page_count > 0);
    const Game *game = notebook->game;
    if (!game_has_links(game)) {
        return refuse(error, 0, "%s has no link format; share the position text", game->name);
    }
    return GAME_LINKS[games_index(game)]->write(notebook, out, notes, error);
}

bool link_write(const Game *game, const Position *position, Text *out, Error *error) {
    NotebookPage page = {.position = *position};
    Notebook notebook = {.game = game, .pages = &page, .page_count = 1};
    return notebook_write_link(&notebook, out, &notebook.notes, error);
}
