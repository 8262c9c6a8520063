// The links of three chain simulators. All are read as classic mode; puyop's are also written.
//
// A field is 13 rows from the top left, with leading blanks dropped. A queue entry is two
// characters: the pair, and where it was placed, which a position has no use for.
#include "games/stones/notation/links.h"

#include "engine/link_text.h"
#include "games/stones/game.h"
#include "games/stones/rules/rules.h"

#define DIGITS_AND_LETTERS "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum {
    HIDDEN_ROWS = 1,
    FIELD_CELLS = (STONES_VISIBLE_ROWS + HIDDEN_ROWS) * STONES_COLUMNS,
    CELL_BITS = 3,
    CELL_CODES = 1 << CELL_BITS,
    COLOURS = 5,
    ENTRY_LENGTH = 2,
    UNPLACED = 0, // in a puyop queue
};

// By a field's codes. A queue counts its colours in the same order, from red.
static const Stone STONES_BY_CODE[] = {
    STONE_NONE, STONE_RED, STONE_GREEN, STONE_BLUE, STONE_YELLOW, STONE_PURPLE, STONE_NUISANCE,
};

// How a site spells fields and pairs.
typedef struct {
    const char *alphabet;
    int cells_per_character;
    int pivot_weight; // a pair's digit is the sum of its colours times these
    int child_weight;
} UrlEncoding;

static const UrlEncoding PUYOP = {DIGITS_AND_LETTERS "[]", 2, 5, 1};
static const UrlEncoding ISHIKAWA = {DIGITS_AND_LETTERS ".-", 2, 2, 12};
static const UrlEncoding NEXUS = {.alphabet = "0475681", .cells_per_character = 1};

typedef struct {
    const char *host;
    // Reads what follows the host into a started position.
    LinkReader *read;
} Site;

static int code_of(Stone stone) {
    int code = 0;
    while (STONES_BY_CODE[code] != stone) {
        code++;
    }
    return code;
}

static int digit_of_pair(const UrlEncoding *encoding, uint8_t pair) {
    return encoding->pivot_weight * (code_of(pivot_colour(pair)) - 1) +
           encoding->child_weight * (code_of(child_colour(pair)) - 1);
}

static bool find_pair(const UrlEncoding *encoding, int digit, uint8_t *pair) {
    for (int i = 0; i < COLOURS * COLOURS; i++) {
        *pair = pair_of((Stone)(STONE_RED + i / COLOURS), (Stone)(STONE_RED + i % COLOURS));
        if (digit_of_pair(encoding, *pair) == digit) {
            return true;
        }
    }
    return false;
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
        return refuse(error, 0, "the link's field is more than %d rows high",
                      FIELD_CELLS / STONES_COLUMNS);
    }
    Cell cell = field_cell(from_end);
    stones_put(board, cell.x, cell.y, STONES_BY_CODE[code]);
    return true;
}

static bool read_field(const UrlEncoding *encoding, Span field, Position *position, Error *error) {
    if (span_take_letter(&field, "~=") >= 0) {
        return refuse(error, 0, "the link's field has special blocks, which Stones does not have");
    }
    // Every character is checked first: a stray one shifts all the cells before it.
    int digit = 0;
    for (Span rest = field; rest.length > 0;) {
        if (!link_take_digit(&rest, encoding->alphabet, &digit, error)) {
            return false;
        }
    }
    StonesBoard board = {0};
    int cells = encoding->cells_per_character;
    while (field.length > 0) {
        link_take_digit(&field, encoding->alphabet, &digit, error);
        for (int i = 0; i < cells; i++) {
            int code = (digit >> (i * CELL_BITS)) % CELL_CODES;
            if (!put_cell(&board, (int)field.length * cells + i, code, error)) {
                return false;
            }
        }
    }
    stones_set_board(position, &board);
    return true;
}

static bool read_queue(const UrlEncoding *encoding, Span entries, Queue *queue, Error *error) {
    *queue = (Queue){0};
    while (entries.length > 0) {
        Span entry = {entries.start, ENTRY_LENGTH};
        int digit = 0;
        int placement = 0;
        if (!link_take_digit(&entries, encoding->alphabet, &digit, error) ||
            !link_take_digit(&entries, encoding->alphabet, &placement, error)) {
            return false;
        }
        uint8_t pair = 0;
        if (!find_pair(encoding, digit, &pair)) {
            return refuse(error, 0,
                          "entry %d of the link's queue, %s, is not a pair; nuisance drops cannot "
                          "be read",
                          queue->length + 1, span_quote(entry).text);
        }
        if (queue->length == QUEUE_CAPACITY) {
            return refuse(error, 0, "the queue is longer than %d pairs", QUEUE_CAPACITY);
        }
        queue_push(queue, pair);
    }
    return true;
}

static bool refuse_page(Error *error) {
    return refuse(error, 0, "the link has no field in it; copy the simulator's whole link");
}

static Span before_any(Span text, const char *marks) {
    for (; *marks != '\0'; marks++) {
        text = span_take_until(&text, *marks);
    }
    return text;
}

// FIELD_QUEUE, and then perhaps a goal and the address's parameters, which are left out.
static bool read_parts(const UrlEncoding *encoding, Span parts, Position *position, Error *error) {
    parts = before_any(parts, "?&");
    if (parts.length == 0) {
        return refuse_page(error);
    }
    Span field = span_take_until(&parts, '_');
    return read_field(encoding, field, position, error) &&
           read_queue(encoding, span_take_until(&parts, '_'), &position->queue, error);
}

static bool read_puyop(Span path, Position *position, Error *error) {
    return span_take_prefix(&path, "s/") ? read_parts(&PUYOP, path, position, error)
                                         : refuse_page(error);
}

static bool read_ishikawa(Span path, Position *position, Error *error) {
    bool is_simulator = span_take_prefix(&path, "simu/p") && span_take_letter(&path, "esvn") >= 0 &&
                        span_take_prefix(&path, ".html?");
    return is_simulator ? read_parts(&ISHIKAWA, path, position, error) : refuse_page(error);
}

// Empty if the parameter is absent.
static Span parameter(Span query, const char *name) {
    while (query.length > 0) {
        Span value = span_take_until(&query, '&');
        // A link that was copied out of a page's source has "&amp;".
        span_take_prefix(&value, "amp;");
        if (span_equals(span_take_until(&value, '='), name)) {
            return value;
        }
    }
    return span_of("");
}

static bool is_absent_or(Span value, uint64_t expected) {
    uint64_t number = 0;
    return value.length == 0 || (span_to_number(value, &number) && number == expected);
}

static bool read_nexus(Span path, Position *position, Error *error) {
    Span query = path;
    Span page = span_take_until(&query, '?');
    if (link_skip_past(&page, "chain/")) {
        return refuse(error, 0,
                      "a Puyo Nexus /chain/ link is only a key to that site's database; use a "
                      "link with chain= in it");
    }
    if (!is_absent_or(parameter(query, "w"), STONES_COLUMNS) ||
        !is_absent_or(parameter(query, "h"), STONES_VISIBLE_ROWS) ||
        !is_absent_or(parameter(query, "hr"), HIDDEN_ROWS)) {
        return refuse(error, 0, "the link's field is not %d by %d with one hidden row",
                      STONES_COLUMNS, STONES_VISIBLE_ROWS);
    }
    Span field = parameter(query, "chain");
    return field.length > 0 ? read_field(&NEXUS, field, position, error) : refuse_page(error);
}

static const Site SITES[] = {
    {"puyop.com/", read_puyop},
    {"ishikawapuyo.net/", read_ishikawa},
    {"ips.karou.jp/", read_ishikawa},
    {"puyonexus.com/", read_nexus},
};

static const Site *take_site(Span *link) {
    for (int i = 0; i < COUNT_OF(SITES); i++) {
        if (link_skip_past(link, SITES[i].host)) {
            return &SITES[i];
        }
    }
    return NULL;
}

static bool recognises(Span link) {
    return take_site(&link) != NULL;
}

static bool read_link(Span link, Position *position, Error *error) {
    int classic = 0;
    game_find_variant(&STONES, span_of("classic"), span_of(""), &classic, error);
    *position = game_start(&STONES, classic, 1);
    const Site *site = take_site(&link);
    return link_read_to_its_end(link, site->read, position, error);
}

static int code_at(const StonesBoard *board, int from_end) {
    Cell cell = field_cell(from_end);
    return code_of(stones_at(board, cell.x, cell.y));
}

// Every position fits, in any mode.
static bool write_link(const Position *position, Text *out, Error *error) {
    (void)error;
    const StonesBoard *board = &stones_state(position)->board;
    text_add(out, "https://www.puyop.com/s/");
    bool begun = false;
    for (int left = FIELD_CELLS - 1; left > 0; left -= PUYOP.cells_per_character) {
        int digit = code_at(board, left) * CELL_CODES + code_at(board, left - 1);
        begun = begun || digit != 0;
        if (begun) {
            text_add_char(out, PUYOP.alphabet[digit]);
        }
    }
    text_add_char(out, '_');
    for (int i = 0; i < position->queue.length; i++) {
        text_add_char(out, PUYOP.alphabet[digit_of_pair(&PUYOP, queue_at(&position->queue, i))]);
        text_add_char(out, PUYOP.alphabet[UNPLACED]);
    }
    return true;
}

static bool read_pages(Span link, Notebook *notebook, Error *error) {
    Position position;
    return read_link(link, &position, error) &&
           notebook_add_page(notebook, &position, error) != NULL;
}

static bool write_pages(const Notebook *notebook, Text *out, Notes *notes, Error *error) {
    (void)notes;
    return write_link(&notebook->pages[0].position, out, error);
}

const LinkFormat STONES_LINKS = {recognises, read_pages, write_pages};
