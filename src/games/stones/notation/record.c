#include "games/stones/notation/record.h"

#include "games/stones/game.h"
#include "games/stones/rules/rules.h"

#include <string.h>

bool record_add_step(Record *record, RecordStep step, Error *error) {
    if (record->count == MAX_RECORD_STEPS) {
        return refuse(error, 0, "the queue is longer than %d pairs", MAX_RECORD_STEPS);
    }
    record->steps[record->count++] = step;
    return true;
}

bool record_add_placed(Record *record, uint8_t pair, int column, ChildSide side, Error *error) {
    if (is_index(column, STONES_COLUMNS) &&
        is_index(column + child_offset(side).x, STONES_COLUMNS)) {
        return record_add_step(
            record, (RecordStep){RECORD_PLACED_PAIR, pair, stones_move(column, side), {0}}, error);
    }
    notes_add(&record->notes,
              "entry %d of the link is placed outside the field, so it is left unplaced",
              record->count + 1);
    return record_add_step(record, (RecordStep){.pair = pair}, error);
}

static Position classic_position(const StonesBoard *board) {
    int classic = 0;
    Error error;
    game_find_variant(&STONES, span_of("classic"), span_of(""), &classic, &error);
    Position position = game_start(&STONES, classic, 1);
    stones_set_board(&position, board);
    return position;
}

static Position position_before(const Record *record, int first, const StonesBoard *board) {
    Position position = classic_position(board);
    for (int i = first; i < record->count && position.queue.length < QUEUE_CAPACITY; i++) {
        if (record->steps[i].kind != RECORD_NUISANCE) {
            queue_push(&position.queue, record->steps[i].pair);
        }
    }
    return position;
}

// A stone that finds no room is lost, as in play.
static void drop(StonesBoard *board, int x, Stone stone) {
    int height = skyline_of(board).heights[x];
    if (height < RECORD_ROWS) {
        stones_put(board, x, height, stone);
    }
}

// By the simulators' rules, which do not ask whether a pair can be steered to its place.
static void play_step(StonesBoard *board, const RecordStep *step) {
    stones_settle(board);
    if (step->kind == RECORD_NUISANCE) {
        for (int x = 0; x < STONES_COLUMNS; x++) {
            for (int i = 0; i < step->nuisance[x]; i++) {
                drop(board, x, STONE_NUISANCE);
            }
        }
        return;
    }
    int x = move_column(step->move);
    ChildSide side = move_side(step->move);
    drop(board, x, side == CHILD_DOWN ? child_colour(step->pair) : pivot_colour(step->pair));
    drop(board, x + child_offset(side).x,
         side == CHILD_DOWN ? pivot_colour(step->pair) : child_colour(step->pair));
    stones_resolve(board, true, NULL);
}

// The steps that have happened: all before the first pair that is not placed.
static int count_played(const Record *record) {
    int count = 0;
    while (count < record->count && record->steps[count].kind != RECORD_PAIR) {
        count++;
    }
    return count;
}

static bool check_steps(const Record *record, Notes *notes, Error *error) {
    int played = count_played(record);
    for (int i = 0; i < record->count; i++) {
        RecordStepKind kind = record->steps[i].kind;
        if (kind == RECORD_NUISANCE && (i > played || record->goal.count > 0)) {
            return refuse(error, 0,
                          "entry %d of the link is a nuisance drop, which can be read only in a "
                          "game that has been played",
                          i + 1);
        }
        if (kind == RECORD_PLACED_PAIR && i > played) {
            notes_add(notes, "pair %d is not placed, so the places of later pairs are left out",
                      played + 1);
        }
    }
    int to_come = record->count - (record->goal.count > 0 ? 0 : played);
    return to_come <= QUEUE_CAPACITY ||
           refuse(error, 0, "the queue is longer than %d pairs", QUEUE_CAPACITY);
}

static void set_move(Notebook *notebook, Move move) {
    NotebookPage *page = &notebook->pages[notebook->page_count - 1];
    page->has_move = game_allows(&STONES, &page->position, move);
    page->move = move;
    if (!page->has_move) {
        notes_add(&notebook->notes,
                  "the pair of page %d cannot be steered to its place by these rules; the next "
                  "page has it there",
                  notebook->page_count);
    }
}

bool record_to_notebook(const Record *record, Notebook *notebook, Error *error) {
    notes_keep_all(&notebook->notes, &record->notes);
    if (!check_steps(record, &notebook->notes, error)) {
        return false;
    }
    StonesBoard board = record->board;
    Position position = position_before(record, 0, &board);
    notebook->goal = record->goal;
    notebook->goal.move_limit = record->goal.count > 0 ? position.queue.length : 0;
    bool ok = notebook_add_page(notebook, &position, error) != NULL;
    int played = count_played(record);
    for (int i = 0; i < played && ok; i++) {
        if (record->steps[i].kind == RECORD_PLACED_PAIR) {
            set_move(notebook, record->steps[i].move);
        }
        play_step(&board, &record->steps[i]);
        // Nuisance lands as the end of the move before it.
        if (i + 1 == played || record->steps[i + 1].kind != RECORD_NUISANCE) {
            position = position_before(record, i + 1, &board);
            ok = notebook_go_on_to(notebook, &position, error) != NULL;
        }
    }
    return ok;
}

static bool is_same_board(const StonesBoard *a, const StonesBoard *b) {
    StoneMask differences = {0};
    for (int plane = 0; plane < STONE_PLANES; plane++) {
        differences |= a->planes[plane] ^ b->planes[plane];
    }
    return !mask_any(differences);
}

// Adds the step if it leads from one board to the other, perhaps with a drop of nuisance.
static bool add_step_to(Record *record, const RecordStep *step, StonesBoard board,
                        const StonesBoard *wanted) {
    if (step != NULL) {
        play_step(&board, step);
    }
    bool needs_nuisance = !is_same_board(&board, wanted);
    RecordStep nuisance = {.kind = RECORD_NUISANCE};
    for (int x = 0; x < STONES_COLUMNS; x++) {
        int rise = skyline_of(wanted).heights[x] - skyline_of(&board).heights[x];
        nuisance.nuisance[x] = (uint8_t)max_int(rise, 0);
    }
    if (needs_nuisance) {
        play_step(&board, &nuisance);
    }
    if (!is_same_board(&board, wanted) || record->count + 2 + QUEUE_CAPACITY > MAX_RECORD_STEPS) {
        return false;
    }
    if (step != NULL) {
        record->steps[record->count++] = *step;
    }
    if (needs_nuisance) {
        record->steps[record->count++] = nuisance;
    }
    return true;
}

static bool add_page(Record *record, const NotebookPage *page) {
    const NotebookPage *before = page - 1;
    RecordStep step = {.kind = RECORD_PLACED_PAIR, .move = before->move};
    if (before->has_move) {
        step.pair = queue_at(&before->position.queue, 0);
    }
    return add_step_to(record, before->has_move ? &step : NULL,
                       stones_state(&before->position)->board,
                       &stones_state(&page->position)->board);
}

void record_from_notebook(const Notebook *notebook, Record *record) {
    const NotebookPage *pages = notebook->pages;
    *record = (Record){.board = stones_state(&pages[0].position)->board, .goal = notebook->goal};
    int last = 0;
    while (last + 1 < notebook->page_count && add_page(record, &pages[last + 1])) {
        last++;
    }
    if (!stones_mode(&pages[0].position)->classic) {
        notes_add(&record->notes, "the link's simulator pops groups of four, as Classic does");
    }
    if (last + 1 < notebook->page_count) {
        notes_add(&record->notes,
                  "the link ends at page %d, since the next does not follow from it there",
                  last + 1);
    }
    // A puzzle's limit is the length of its queue.
    const Queue *queue = &pages[last].position.queue;
    int limit = notebook->goal.count > 0 ? notebook->goal.move_limit : 0;
    int length = limit > 0 ? min_int(queue->length, limit - last) : queue->length;
    for (int i = 0; i < length; i++) {
        record->steps[record->count++] = (RecordStep){.pair = queue_at(queue, i)};
    }
    if (notebook->comments.length > 0) {
        notes_add(&record->notes, "the link cannot hold comments");
    }
}
