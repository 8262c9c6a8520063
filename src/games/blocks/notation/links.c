// Fumen, the format in which players share Blocks boards: its first page, in version 115.
//
// After "v115@" come numbers in base 64, lowest digit first. A page is:
//     field     runs of equal cells from the top left: 23 lines, and one more below the floor
//     repeats   only after an empty field: how many more pages leave it so
//     action    a piece being placed, and flags
//     comment   if the action says so: its length, then its characters in fours
#include "games/blocks/notation/links.h"

#include "engine/link_text.h"
#include "games/blocks/game.h"
#include "games/blocks/notation/notation.h"

#include <ctype.h>
#include <stdio.h>

enum {
    FIELD_ROWS = 23,
    FIELD_CELLS = (FIELD_ROWS + 1) * BLOCKS_COLUMNS,
    // A run holds its cells' change since the last page, plus this. The first follows an empty one.
    UNCHANGED = 8,

    VERSION_DIGITS = 3,
    DIGIT_BITS = 6,
    RUN_DIGITS = 2,
    REPEAT_DIGITS = 1,
    ACTION_DIGITS = 3,
    LENGTH_DIGITS = 2,
    GROUP_DIGITS = 5,

    // An action is flags x PLACEMENTS + placement, which counts 8 kinds, 4 facings and the cells.
    PLACEMENTS = 8 * FACINGS * FIELD_CELLS,
    FLAG_USUAL_COLOURS = 1 << 2,
    FLAG_COMMENT = 1 << 3,
    FLAG_SETS = 1 << 5,

    GROUP_CHARACTERS = 4,
    CHARACTER_CODES = 96, // counted from the space
    MAX_COMMENT_LENGTH = (1 << (LENGTH_DIGITS * DIGIT_BITS)) - 1,
    LINE_LENGTH = 47, // between the "?" marks at which a fumen may be wrapped
};

static const char VERSION[] = "115";
static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
static const Kind CELL_KINDS[] = {
    KIND_NONE, KIND_I, KIND_L, KIND_O, KIND_Z, KIND_T, KIND_J, KIND_S, KIND_GARBAGE,
};

typedef struct {
    size_t length;
    char text[MAX_COMMENT_LENGTH + 1];
} Comment;

// The line below the floor is y = -1.
static Cell field_cell(int index) {
    return (Cell){index % BLOCKS_COLUMNS, FIELD_ROWS - 1 - index / BLOCKS_COLUMNS};
}

// Removes everything up to the end of a mark such as "v115@". Its letter only chooses a view.
static bool take_version(Span *rest, Span *version) {
    while (span_contains(*rest, '@')) {
        Span before = span_take_until(rest, '@');
        if (before.length > VERSION_DIGITS) {
            *version = (Span){before.start + before.length - VERSION_DIGITS, VERSION_DIGITS};
            Span letter = {version->start - 1, 1};
            if (span_is_digits(*version) && span_take_letter(&letter, "vmd") >= 0) {
                return true;
            }
        }
    }
    return false;
}

static bool recognises(Span link) {
    Span version;
    return take_version(&link, &version);
}

static bool refuse_damage(Error *error) {
    return refuse(error, 0, "the fumen is damaged; copy it again");
}

static bool take_number(Span *data, int digit_count, int *number, Error *error) {
    *number = 0;
    for (int i = 0; i < digit_count; i++) {
        span_take_any(data, "?" LINK_GAPS);
        int digit = 0;
        if (!link_take_digit(data, DIGITS, &digit, error)) {
            return false;
        }
        *number |= digit << (i * DIGIT_BITS);
    }
    return true;
}

static bool take_field(Span *data, BlocksBoard *board, Error *error) {
    for (int index = 0; index < FIELD_CELLS;) {
        int run = 0;
        if (!take_number(data, RUN_DIGITS, &run, error)) {
            return false;
        }
        int code = run / FIELD_CELLS - UNCHANGED;
        int length = run % FIELD_CELLS + 1;
        if (code < 0 || code >= COUNT_OF(CELL_KINDS) || index + length > FIELD_CELLS) {
            return refuse_damage(error);
        }
        if (code == 0 && length == FIELD_CELLS) {
            int repeats = 0;
            return take_number(data, REPEAT_DIGITS, &repeats, error);
        }
        for (int end = index + length; index < end; index++) {
            Cell cell = field_cell(index);
            if (code != 0 && cell.y >= 0) {
                blocks_put(board, cell.x, cell.y, CELL_KINDS[code]);
            }
        }
    }
    return true;
}

static void unescape(Comment *comment) {
    Span rest = {comment->text, comment->length};
    for (comment->length = 0; rest.length > 0; comment->length++) {
        comment->text[comment->length] = link_take_unescaped(&rest);
    }
}

static bool take_comment(Span *data, Comment *comment, Error *error) {
    int length = 0;
    if (!take_number(data, LENGTH_DIGITS, &length, error)) {
        return false;
    }
    int group = 0;
    for (int i = 0; i < length; i++) {
        if (i % GROUP_CHARACTERS == 0 && !take_number(data, GROUP_DIGITS, &group, error)) {
            return false;
        }
        comment->text[comment->length++] = (char)(' ' + group % CHARACTER_CODES);
        group /= CHARACTER_CODES;
    }
    unescape(comment);
    return true;
}

static bool take_page(Span *data, BlocksBoard *board, Comment *comment, Error *error) {
    int action = 0;
    if (!take_field(data, board, error) || !take_number(data, ACTION_DIGITS, &action, error)) {
        return false;
    }
    int flags = action / PLACEMENTS;
    if (flags >= FLAG_SETS) {
        return refuse_damage(error);
    }
    return (flags & FLAG_COMMENT) == 0 || take_comment(data, comment, error);
}

// Letters, and the spaces and commas among them.
static Line take_letters(Span *rest) {
    size_t length = 0;
    while (length < rest->length && (isalpha((unsigned char)rest->start[length]) ||
                                     span_contains(span_of(" ,"), rest->start[length]))) {
        length++;
    }
    Line letters = {.text = {rest->start, length}};
    *rest = (Span){rest->start + length, rest->length - length};
    return letters;
}

static bool take_bracketed(Span *rest, const char *open, const char *close, Line *letters) {
    *rest = span_trim(*rest);
    bool opened = span_take_prefix(rest, open);
    *letters = take_letters(rest);
    return opened && span_take_prefix(rest, close);
}

// A quiz is "#Q=[hold](current)queue", and then any remark. Other comments give no pieces.
static bool read_quiz(Span comment, Kind *held, Queue *queue, Error *error) {
    if (!span_take_prefix(&comment, "#Q=")) {
        return true;
    }
    Line hold;
    Line current;
    if (!take_bracketed(&comment, "[", "]", &hold) ||
        !take_bracketed(&comment, "(", ")", &current)) {
        return refuse(error, 0, "the fumen's quiz is not in the form #Q=[S](T)IOL");
    }
    return blocks_read_held(hold, held, error) && blocks_read_pieces(current, queue, error) &&
           blocks_read_pieces(take_letters(&comment), queue, error);
}

static bool read_fumen(Span link, Position *position, Error *error) {
    Span version = {0};
    take_version(&link, &version);
    if (!span_equals(version, VERSION)) {
        return refuse(error, 0,
                      "fumen version %s cannot be read; open it in a fumen editor and copy it "
                      "again as version %s",
                      span_quote(version).text, VERSION);
    }
    *position = game_start(&BLOCKS, 0, 1);
    Span data = span_take_until(&link, '&');
    BlocksBoard board = {0};
    Comment comment = {0};
    Kind held = KIND_NONE;
    if (!take_page(&data, &board, &comment, error) ||
        !read_quiz((Span){comment.text, comment.length}, &held, &position->queue, error)) {
        return false;
    }
    blocks_set_board(position, &board, held);
    return true;
}

typedef struct {
    Text *out;
    size_t start; // where the fumen begins in `out`
} FumenWriter;

static void add_number(const FumenWriter *writer, int digit_count, int number) {
    for (int i = 0; i < digit_count; i++) {
        if ((writer->out->length - writer->start) % (LINE_LENGTH + 1) == LINE_LENGTH) {
            text_add_char(writer->out, '?');
        }
        text_add_char(writer->out, DIGITS[number % (1 << DIGIT_BITS)]);
        number >>= DIGIT_BITS;
    }
}

static int code_at(const BlocksBoard *board, int index) {
    Cell cell = field_cell(index);
    Kind kind = cell.y < 0 ? KIND_NONE : blocks_at(board, cell.x, cell.y);
    int code = 0;
    while (CELL_KINDS[code] != kind) {
        code++;
    }
    return code;
}

static void add_field(const FumenWriter *writer, const BlocksBoard *board) {
    for (int index = 0; index < FIELD_CELLS;) {
        int code = code_at(board, index);
        int length = 1;
        while (index + length < FIELD_CELLS && code_at(board, index + length) == code) {
            length++;
        }
        add_number(writer, RUN_DIGITS, (code + UNCHANGED) * FIELD_CELLS + length - 1);
        index += length;
    }
    if (blocks_height(board) == 0) {
        add_number(writer, REPEAT_DIGITS, 0);
    }
}

static void add_comment(const FumenWriter *writer, const Comment *comment) {
    int length = (int)comment->length;
    add_number(writer, LENGTH_DIGITS, length);
    for (int first = 0; first < length; first += GROUP_CHARACTERS) {
        int group = 0;
        for (int i = min_int(first + GROUP_CHARACTERS, length) - 1; i >= first; i--) {
            group = group * CHARACTER_CODES + comment->text[i] - ' ';
        }
        add_number(writer, GROUP_DIGITS, group);
    }
}

// A quiz has only letters and the marks that a comment must escape.
static void add_escaped(Comment *comment, const char *text) {
    for (; *text != '\0'; text++) {
        char *end = comment->text + comment->length;
        size_t room = sizeof comment->text - comment->length;
        comment->length += (size_t)snprintf(end, room, isalpha(*text) ? "%c" : "%%%02X", *text);
    }
}

// Empty for a position that has no pieces.
static Comment quiz_of(const Position *position) {
    const Queue *queue = &position->queue;
    Comment quiz = {0};
    if (queue->length == 0 && blocks_state(position)->held == KIND_NONE) {
        return quiz;
    }
    add_escaped(&quiz, "#Q=[");
    add_escaped(&quiz, BLOCKS_NOTATION.name_held(position).text);
    add_escaped(&quiz, "](");
    if (queue->length > 0) {
        add_escaped(&quiz, BLOCKS_NOTATION.name_piece(queue_at(queue, 0)).text);
    }
    add_escaped(&quiz, ")");
    for (int i = 1; i < queue->length; i++) {
        add_escaped(&quiz, BLOCKS_NOTATION.name_piece(queue_at(queue, i)).text);
    }
    return quiz;
}

static bool write_fumen(const Position *position, Text *out, Error *error) {
    const BlocksBoard *board = &blocks_state(position)->board;
    if (blocks_height(board) > FIELD_ROWS) {
        return refuse(error, 0, "the board has a grain in line %d, but a fumen holds only %d lines",
                      blocks_height(board), FIELD_ROWS);
    }
    FumenWriter writer = {out, out->length};
    Comment quiz = quiz_of(position);
    int flags = FLAG_USUAL_COLOURS | (quiz.length > 0 ? FLAG_COMMENT : 0);
    text_printf(out, "v%s@", VERSION);
    add_field(&writer, board);
    add_number(&writer, ACTION_DIGITS, flags * PLACEMENTS);
    if (quiz.length > 0) {
        add_comment(&writer, &quiz);
    }
    return true;
}

static bool read_pages(Span link, Notebook *notebook, Error *error) {
    Position position;
    return read_fumen(link, &position, error) &&
           notebook_add_page(notebook, &position, error) != NULL;
}

static bool write_pages(const Notebook *notebook, Text *out, Notes *notes, Error *error) {
    (void)notes;
    return write_fumen(&notebook->pages[0].position, out, error);
}

const LinkFormat BLOCKS_LINKS = {recognises, read_pages, write_pages};
