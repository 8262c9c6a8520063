#include "support/positions.h"

#include "analysis/compare.h"
#include "formats/position_text.h"

#include <stdio.h>
#include <string.h>

Printed printed_from(Text *text) {
    Printed printed;
    assert_true(text->length < sizeof printed.text);
    memcpy(printed.text, text_string(text), text->length + 1);
    text_free(text);
    return printed;
}

Board board_read(const char *format, ...) {
    Printed source;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(source.text, sizeof source.text, format, arguments);
    va_end(arguments);
    assert_in_range(length, 0, sizeof source.text - 1);
    Board board = {0};
    Error error;
    if (!position_read(source.text, (size_t)length, &board.game, &board.position, &error)) {
        fail_msg("line %d: %s\n%s", error.line, error.message, source.text);
    }
    return board;
}

static Move read_move(const Board *board, Span name) {
    Move move = 0;
    assert_true(board->game->notation->read_move(name, &move));
    return move;
}

static Move read_legal_move(const Board *board, Span name) {
    Move move = read_move(board, name);
    if (!game_allows(board->game, &board->position, move)) {
        fail_msg("%s is not among: %s", span_quote(name).text, board_moves(board).text);
    }
    return move;
}

Move board_find_move(const Board *board, const char *name) {
    return read_legal_move(board, span_of(name));
}

int64_t board_play(Board *board, const char *moves) {
    Span rest = span_of(moves);
    int64_t score_before = 0;
    while (rest.length > 0) {
        Move move = read_legal_move(board, span_take_word(&rest));
        score_before = board->position.score;
        board->game->rules->apply(&board->position, move, &board->report);
    }
    return board->position.score - score_before;
}

bool board_allows(const Board *board, const char *name) {
    return game_allows(board->game, &board->position, read_move(board, span_of(name)));
}

Printed board_moves(const Board *board) {
    MoveList list;
    board->game->rules->list_moves(&board->position, MOVES_ALL, &list);
    Text names = {0};
    for (int i = 0; i < list.count; i++) {
        Name name = board->game->notation->name_move(list.moves[i]);
        text_printf(&names, "%s%s", i > 0 ? " " : "", name.text);
    }
    return printed_from(&names);
}

static Printed fact_as_json(const Facts *facts, const char *name) {
    Facts alone = {0};
    for (int i = 0; i < facts->count; i++) {
        if (strcmp(facts->list[i].name, name) == 0) {
            alone.list[alone.count] = facts->list[i];
            alone.list[alone.count++].name = NULL;
        }
    }
    Text json = {0};
    facts_write_json(&alone, &json);
    return printed_from(&json);
}

Printed board_total(const Board *board, const char *fact) {
    Facts facts = {0};
    board->game->judge->describe_game(&board->position, &board->report, &facts);
    return fact_as_json(&facts, fact);
}

Printed board_compared(const Board *board, const char *move, const char *fact) {
    Comparison comparison;
    compare_begin(&comparison, board->game, &board->position);
    for (int row = 0; row < comparison.row_count; row++) {
        Outcome outcome;
        compare_row(&comparison, row, &outcome);
        if (outcome.move == read_move(board, span_of(move))) {
            return fact_as_json(&outcome.facts, fact);
        }
    }
    return (Printed){"no such row"};
}

Printed position_text(const Game *game, const Position *position) {
    Text text = {0};
    position_write(game, position, &text);
    return printed_from(&text);
}

Printed position_rows(const Game *game, const Position *position) {
    Printed whole = position_text(game, position);
    Span rest = span_of(strstr(whole.text, "board:\n") + strlen("board:\n"));
    Text rows = {0};
    while (rest.length > 0) {
        Span row = span_take_until(&rest, '\n');
        text_add(&rows, rows.length > 0 && row.length > 0 ? "/" : "");
        text_add_bytes(&rows, row.start, row.length);
    }
    return printed_from(&rows);
}

Printed repeat_row(const char *row, int count) {
    Text rows = {0};
    for (int i = 0; i < count; i++) {
        text_printf(&rows, "%s\n", row);
    }
    return printed_from(&rows);
}
