#include "formats/escaped_word.h"
#include "formats/replay_tokens.h"
#include "formats/study_file.h"
#include "games/list.h"

enum {
    HEAD_BYTES = 1024, // enough for the longest name
    MOST_DRAWN_ROWS = 40,
};

typedef struct {
    Document document;
    Refusal *refusal;
    int line;
    Span key;   // the first word of the line in hand
    Span words; // what is left of it
} StudyReader;

static void take_line(StudyReader *reader) {
    DocumentLine line = document_take_line(&reader->document);
    reader->line = line.number;
    reader->words = line.text;
    reader->key = take_word(&reader->words);
}

// The caller turns this into damage if the file fails its check.
static bool refuse_unknown(StudyReader *reader) {
    return refuse_newer(reader->refusal, reader->line);
}

static bool end_line(StudyReader *reader) {
    if (take_word(&reader->words).length > 0) {
        return refuse_unknown(reader);
    }
    take_line(reader);
    return true;
}

static bool take_number(StudyReader *reader, uint64_t least, uint64_t most, uint64_t *number) {
    Span word = take_word(&reader->words);
    return (span_to_number(word, number) && *number >= least && *number <= most) ||
           refuse_word(reader->refusal, reader->line, word);
}

static bool read_field(StudyReader *reader, const char *key, uint64_t least, uint64_t most,
                       uint64_t *number) {
    return (span_equals(reader->key, key) || refuse_unknown(reader)) &&
           take_number(reader, least, most, number) && end_line(reader);
}

// Takes the next word if it is "key=number".
static uint64_t take_option(StudyReader *reader, const char *key, uint64_t most, uint64_t usual) {
    Span rest = reader->words;
    uint64_t number = 0;
    if (!token_read_number(take_word(&rest), key, most, &number)) {
        return usual;
    }
    reader->words = rest;
    return number;
}

static bool take_flag(StudyReader *reader, const char *flag) {
    Span rest = reader->words;
    bool is_set = span_equals(take_word(&rest), flag);
    reader->words = is_set ? rest : reader->words;
    return is_set;
}

// The line may be absent.
static bool read_remark(StudyReader *reader, const char *key, size_t most, Remark *remark) {
    if (!span_equals(reader->key, key)) {
        return true;
    }
    Span rest = reader->words;
    Span word = take_word(&rest);
    if (span_contains(word, '=')) {
        word.length = 0;
    } else {
        reader->words = rest;
    }
    Millis changed_at = (Millis)take_option(reader, "changed=", LARGEST_STORED_NUMBER, 0);
    char *text = malloc(word.length + 1);
    if (text == NULL) {
        return refuse_no_memory(reader->refusal);
    }
    size_t length = 0;
    bool ok = ((escaped_word_read(word, text, &length) && length <= most) ||
               refuse_word(reader->refusal, reader->line, word)) &&
              (remark_set(remark, (Span){text, length}, most, changed_at) ||
               refuse_no_memory(reader->refusal));
    free(text);
    return ok && end_line(reader);
}

static bool read_head(StudyReader *reader, StudyHead *head) {
    take_line(reader);
    if (!span_equals(reader->key, "game:")) {
        return refuse_unknown(reader);
    }
    head->game = games_named(take_word(&reader->words));
    uint64_t count = 0;
    bool ok = (head->game != NULL || refuse_unknown(reader)) && end_line(reader) &&
              read_remark(reader, "name:", MAX_TITLE_BYTES, &head->title) &&
              read_field(reader, "steps:", 1, MAX_STUDY_STEPS, &count);
    head->step_count = (int)count;
    return ok;
}

static bool read_position(StudyReader *reader, const Game *game, Puzzle *puzzle) {
    Text text = {0};
    document_take_quoted(&reader->document, &text);
    Error *error = at_fault(reader->refusal, FAULT_DAMAGED);
    bool ok = !text.failed || refuse_no_memory(reader->refusal);
    if (ok && !puzzle_read(text_string(&text), text.length, puzzle, error)) {
        error->line += reader->line;
        ok = false;
    }
    text_free(&text);
    return ok &&
           (puzzle->game == game || refuse(error, reader->line, "this position is for %s, not %s",
                                           puzzle->game->name, game->name));
}

static bool read_drawn_piece(StudyReader *reader, StudyStep *step) {
    const Game *game = step->puzzle.game;
    // Position text knows the names of the pieces.
    Span name = take_word(&reader->words);
    Text text = {0};
    text_printf(&text, "game: %s\nhold: %.*s\nqueue: %.*s\nboard:\n", game->name, (int)name.length,
                name.start, (int)name.length, name.start);
    Puzzle named;
    Error error;
    bool ok = puzzle_read(text_string(&text), text.length, &named, &error) &&
              named.position.queue.length == 1;
    text_free(&text);
    if (!ok) {
        return refuse_word(reader->refusal, reader->line, name);
    }
    BoardCells board;
    game->notation->list_cells(&named.position, &board);
    step->drawn = (DrawnPiece){DRAWN_PIECE_CELLS, queue_at(&named.position.queue, 0), {{0}}};
    for (int i = 0; i < DRAWN_PIECE_CELLS; i++) {
        uint64_t column = 0;
        uint64_t row = 0;
        if (!take_number(reader, 1, (uint64_t)board.width, &column) ||
            !take_number(reader, 1, MOST_DRAWN_ROWS, &row)) {
            return false;
        }
        step->drawn.cells[i] = (Cell){(int)column - 1, (int)row - 1};
    }
    return end_line(reader);
}

static bool read_piece(StudyReader *reader, StudyStep *step) {
    const Puzzle *puzzle = &step->puzzle;
    if (span_equals(reader->key, "draws")) {
        return read_drawn_piece(reader, step);
    }
    if (!span_equals(reader->key, "shows")) {
        return true;
    }
    Span name = take_word(&reader->words);
    step->shows_move = puzzle->game->notation->read_move(name, &step->shown_move) &&
                       game_allows(puzzle->game, &puzzle->position, step->shown_move);
    return (step->shows_move || refuse_word(reader->refusal, reader->line, name)) &&
           end_line(reader);
}

// What a step's own line says.
typedef struct {
    StepKind kind;
    Span move;
    int parent;
    StudyMove played;
    bool is_given;
    bool is_hidden;
} StepLine;

static bool read_step_line(StudyReader *reader, int index, StepLine *line) {
    *line = (StepLine){.move = reader->key};
    while (line->kind < STEP_KIND_COUNT && !span_equals(reader->key, STEP_KIND_NAMES[line->kind])) {
        line->kind++;
    }
    if (line->kind == STEP_KIND_COUNT) {
        return refuse_unknown(reader);
    }
    if (line->kind == STEP_MOVE) {
        line->move = take_word(&reader->words);
    }
    line->parent = (int)take_option(reader, "after=", (uint64_t)index, (uint64_t)index) - 1;
    line->played.drop_points = (int)take_option(reader, "drop=", MOST_DROP_POINTS, 0);
    line->played.is_dealt = take_flag(reader, "dealt");
    line->is_given = take_flag(reader, "given");
    line->is_hidden = take_flag(reader, "hidden");
    bool is_root = line->kind == STEP_PAGE && !line->is_hidden;
    return (index == 0 ? is_root : line->parent != NO_STEP) ||
           refuse_word(reader->refusal, reader->line, reader->key);
}

static bool make_step(StudyReader *reader, const Game *game, const StudyStep *before, StepLine line,
                      StudyStep *step) {
    if (line.kind == STEP_PAGE || line.kind == STEP_EDIT) {
        Puzzle puzzle;
        if (!read_position(reader, game, &puzzle)) {
            return false;
        }
        *step = step_of_puzzle(before, line.kind, &puzzle);
        return true;
    }
    bool ok = line.kind == STEP_SETTLE ? step_of_settling(before, step)
                                       : game->notation->read_move(line.move, &line.played.move) &&
                                             step_of_move(before, line.played, step);
    return ok || refuse_word(reader->refusal, reader->line, line.move);
}

static bool read_step(StudyReader *reader, const Game *game, Study *study) {
    StepLine line;
    StudyStep step = {.puzzle.game = game};
    StudyStep nothing = {.dealer = dealer_new(study->seed)};
    if (!read_step_line(reader, study->count, &line) ||
        !make_step(reader, game, study->count > 0 ? &study->steps[line.parent] : &nothing, line,
                   &step) ||
        !end_line(reader) || !read_piece(reader, &step)) {
        return false;
    }
    step.is_given = line.is_given;
    step.is_hidden = line.is_hidden;
    int index = study_add(study, line.parent, &step);
    return (index != NO_STEP || refuse_no_memory(reader->refusal)) &&
           read_remark(reader, "comment", MAX_COMMENT_BYTES, &study->steps[index].comment);
}

// Nothing on the way to a step that is on show can be hidden.
static void go_openly(Study *study, int step) {
    study_go(study, step);
    for (; step > 0; step = study->steps[step].parent) {
        study->steps[step].is_hidden = false;
    }
}

static bool read_study(StudyReader *reader, int last_line, Study *study) {
    StudyHead head = {0};
    bool ok = read_head(reader, &head);
    study->title = head.title;
    uint64_t at = 0;
    uint64_t line_end = 0;
    ok = ok && read_field(reader, "seed:", 0, UINT64_MAX, &study->seed) &&
         read_field(reader, "at:", 1, (uint64_t)head.step_count, &at) &&
         read_field(reader, "line:", 1, (uint64_t)head.step_count, &line_end);
    while (ok && head.game != NULL && study->count < head.step_count) {
        ok = read_step(reader, head.game, study);
    }
    if (!ok) {
        return false;
    }
    if (reader->line != last_line || !span_equals(reader->key, "end")) {
        return refuse_unknown(reader);
    }
    go_openly(study, (int)line_end - 1);
    go_openly(study, (int)at - 1);
    return end_line(reader) &&
           (reader->key.length == 0 || refuse_word(reader->refusal, reader->line, reader->key));
}

static bool read_checked(StudyReader *reader, Study *study) {
    Refusal *refusal = reader->refusal;
    DocumentLine last = document_find_checksum(&reader->document);
    if (!last.has_checksum) {
        return refuse_cut(refusal, last.number);
    }
    bool ok = read_study(reader, last.number, study);
    if (line_matches(&last, last.checksum) || (!ok && refusal->fault == FAULT_DAMAGED)) {
        return ok;
    }
    return refuse(at_fault(refusal, FAULT_DAMAGED), ok ? last.number : refusal->error.line,
                  "the file has been damaged or altered: it fails its check");
}

bool study_read(const char *bytes, size_t count, Study *study, Refusal *refusal) {
    *study = (Study){0};
    StudyReader reader = {.refusal = refusal};
    bool ok = document_open(&reader.document, &STUDY_FORMAT, bytes, count, refusal) &&
              read_checked(&reader, study);
    if (!ok) {
        document_blame_wrapping(&reader.document, refusal);
        study_free(study);
    }
    document_close(&reader.document);
    return ok;
}

bool study_read_head(Span text, StudyHead *head, Refusal *refusal) {
    *head = (StudyHead){0};
    StudyReader reader = {.refusal = refusal};
    size_t count = text.length < HEAD_BYTES ? text.length : HEAD_BYTES;
    bool ok = document_open(&reader.document, &STUDY_FORMAT, text.start, count, refusal) &&
              read_head(&reader, head);
    document_close(&reader.document);
    return ok;
}
