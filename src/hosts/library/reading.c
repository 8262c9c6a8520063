// What a caller can read of a game: numbers, the board, the pieces, its text and its replay.
#include "formats/position_text.h"
#include "formats/replay.h"
#include "hosts/library/handle.h"
#include "hosts/library/results.h"

_Static_assert((int)MAX_BOARD_CELLS <= (int)TSUBU_MAX_CELLS, "callers' arrays hold every cell");
_Static_assert((int)LASTING_GLITCH_CELL == (int)TSUBU_LASTING_GLITCH,
               "cells are copied as they are");

int64_t tsubu_score(const tsubu_game *game) {
    return game != NULL ? game->position.score : TSUBU_ERROR_NULL;
}

int32_t tsubu_is_over(const tsubu_game *game) {
    return game != NULL ? game->position.over : TSUBU_ERROR_NULL;
}

static void describe_board(const tsubu_game *game, Facts *facts) {
    BoardCells board;
    game->game->notation->list_cells(&game->position, &board);
    facts_add_number(facts, "width", board.width);
    facts_add_number(facts, "height", board.height);
    facts_add_number(facts, "depth", board.depth);
}

int64_t tsubu_fact(const tsubu_game *game, const char *name) {
    if (game == NULL || name == NULL) {
        return TSUBU_ERROR_NULL;
    }
    const Position *position = &game->position;
    Facts facts = {0};
    facts_add_number(&facts, "score", position->score);
    facts_add_number(&facts, "moves", position->moves);
    facts_add_flag(&facts, "over", position->over);
    facts_add_flag(&facts, "won", position->won);
    game->game->judge->describe_game(position, NULL, &facts);
    if (facts_find(&facts, name) == NULL) {
        describe_board(game, &facts);
    }
    return give_fact(&facts, name);
}

int32_t tsubu_board(const tsubu_game *game, int8_t *cells, int32_t capacity) {
    if (game == NULL) {
        return TSUBU_ERROR_NULL;
    }
    BoardCells board;
    game->game->notation->list_cells(&game->position, &board);
    int count = board.width * board.height * board.depth;
    return give_array(board.cells, count, sizeof *cells, cells, capacity);
}

int32_t tsubu_queue(const tsubu_game *game, char *text, size_t size) {
    if (game == NULL) {
        return TSUBU_ERROR_NULL;
    }
    Queue queue = handle_seen(game).queue;
    Text names = {0};
    for (int i = 0; i < queue.length; i++) {
        text_add(&names, i > 0 ? " " : "");
        text_add(&names, game->game->notation->name_piece(queue_at(&queue, i)).text);
    }
    return give_text(&names, text, size);
}

int32_t tsubu_held(const tsubu_game *game, char *text, size_t size) {
    if (game == NULL) {
        return TSUBU_ERROR_NULL;
    }
    const Notation *notation = game->game->notation;
    Name held = notation->name_held != NULL ? notation->name_held(&game->position) : (Name){0};
    return give_string(held.text, text, size);
}

int32_t tsubu_position(const tsubu_game *game, char *text, size_t size) {
    if (game == NULL) {
        return TSUBU_ERROR_NULL;
    }
    Position seen = handle_seen(game);
    Text written = {0};
    position_write(game->game, &seen, &written);
    return give_text(&written, text, size);
}

int32_t tsubu_replay(const tsubu_game *game, char *text, size_t size) {
    if (game == NULL) {
        return TSUBU_ERROR_NULL;
    }
    if (game->chance != CHANCE_REAL) {
        return TSUBU_ERROR_SKETCH;
    }
    Session session = {.setup = game->setup};
    Text replay = {.failed = !record_to_journal(game->record, &session.journal)};
    if (!replay.failed) {
        replay_write(&session, 0, &replay);
    }
    session_close(&session);
    return give_file(&replay, &REPLAY_FORMAT, text, size);
}
