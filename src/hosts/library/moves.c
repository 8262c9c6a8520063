// Listing, naming, trying and playing moves.
#include "hosts/library/handle.h"
#include "hosts/library/results.h"

#include <string.h>

_Static_assert((int)MAX_MOVES <= (int)TSUBU_MAX_MOVES, "callers' arrays hold every move");
_Static_assert(sizeof(Move) == sizeof(tsubu_move), "lists of moves are copied as they are");
_Static_assert(sizeof(Name) <= TSUBU_MOVE_NAME_SIZE, "callers' buffers hold every name");

// The rules trust their moves, so every move from outside passes through here.
static int32_t check_move(const tsubu_game *game, tsubu_move move) {
    if (game == NULL) {
        return TSUBU_ERROR_NULL;
    }
    if (game->position.over) {
        return TSUBU_ERROR_GAME_OVER;
    }
    bool legal = game->listed ? move_list_has(&game->legal, (Move)move)
                              : game_allows(game->game, &game->position, (Move)move);
    return legal ? TSUBU_OK : TSUBU_ERROR_ILLEGAL_MOVE;
}

int32_t tsubu_moves(tsubu_game *game, tsubu_move *moves, int32_t capacity) {
    if (game == NULL) {
        return TSUBU_ERROR_NULL;
    }
    if (!game->listed) {
        game->game->rules->list_moves(&game->position, MOVES_ALL, &game->legal);
        game->listed = true;
    }
    return give_array(game->legal.moves, game->legal.count, sizeof(Move), moves, capacity);
}

int32_t tsubu_play(tsubu_game *game, tsubu_move move) {
    int32_t result = check_move(game, move);
    if (result != TSUBU_OK) {
        return result;
    }
    if (game->chance == CHANCE_REAL && !record_add(&game->record, (Move)move)) {
        return TSUBU_ERROR_MEMORY;
    }
    game->game->rules->apply(&game->position, (Move)move, NULL);
    game->listed = false;
    game->owes_deal = true;
    if (game->chance != CHANCE_OFF) {
        handle_deal(game);
    }
    return TSUBU_OK;
}

int32_t tsubu_move_name(const tsubu_game *game, tsubu_move move, char *text, size_t size) {
    if (game == NULL) {
        return TSUBU_ERROR_NULL;
    }
    // A number is a move if its name reads back as that number.
    const Notation *notation = game->game->notation;
    Name name = notation->name_move((Move)move);
    Move read = 0;
    if (!notation->read_move(span_of(name.text), &read) || read != (Move)move) {
        return TSUBU_ERROR_ILLEGAL_MOVE;
    }
    return give_string(name.text, text, size);
}

tsubu_move tsubu_find_move(const tsubu_game *game, const char *name) {
    if (game == NULL || name == NULL) {
        return TSUBU_ERROR_NULL;
    }
    Move move = 0;
    if (!game->game->notation->read_move(span_trim(span_of(name)), &move)) {
        return TSUBU_ERROR_TEXT;
    }
    int32_t result = check_move(game, (tsubu_move)move);
    return result == TSUBU_OK ? (tsubu_move)move : result;
}

// Returns the position after the move.
static Position try_move(const Game *game, const Position *before, Move move, Facts *facts) {
    Position after = *before;
    Report report;
    game->rules->apply(&after, move, &report);
    facts->count = 0;
    facts_add_number(facts, "score", after.score - before->score);
    facts_add_flag(facts, "over", after.over);
    game->judge->describe_move(before, &after, &report, facts);
    return after;
}

int64_t tsubu_move_fact(const tsubu_game *game, tsubu_move move, const char *name) {
    int32_t result = check_move(game, move);
    if (result != TSUBU_OK) {
        return result;
    }
    Position before = handle_seen(game);
    Facts facts;
    try_move(game->game, &before, (Move)move, &facts);
    return give_fact(&facts, name);
}

// Splits them, and checks each against the facts of a move. Returns their count, or an error.
static int32_t read_names(const char *names, const Facts *facts, Name list[TSUBU_MAX_FACTS]) {
    int count = 0;
    Span rest = span_of(names);
    for (Span word = span_take_word(&rest); word.length > 0; word = span_take_word(&rest)) {
        if (count == TSUBU_MAX_FACTS) {
            return TSUBU_ERROR_RANGE;
        }
        if (word.length >= sizeof(Name)) {
            return TSUBU_ERROR_NAME;
        }
        list[count] = (Name){0};
        memcpy(list[count].text, word.start, word.length);
        if (give_fact(facts, list[count++].text) < 0) {
            return TSUBU_ERROR_NAME;
        }
    }
    return count;
}

// Returns where the next board goes.
static int8_t *add_board(const Game *game, const Position *position, int8_t *boards) {
    BoardCells board;
    game->notation->list_cells(position, &board);
    int count = board.width * board.height * board.depth;
    memcpy(boards, board.cells, (size_t)count);
    return boards + count;
}

int32_t tsubu_outcomes(tsubu_game *game, const char *names, tsubu_move *moves, int8_t *boards,
                       int64_t *facts, int32_t capacity) {
    if (game == NULL || (names == NULL && facts != NULL)) {
        return TSUBU_ERROR_NULL;
    }
    if (capacity < 0) {
        return TSUBU_ERROR_RANGE;
    }
    int count = tsubu_moves(game, moves, moves != NULL ? capacity : 0);
    Position before = handle_seen(game);
    Name wanted[TSUBU_MAX_FACTS];
    int wanted_count = 0;
    for (int i = 0; i < min_int(count, capacity); i++) {
        Facts found;
        Position after = try_move(game->game, &before, game->legal.moves[i], &found);
        if (i == 0 && facts != NULL && (wanted_count = read_names(names, &found, wanted)) < 0) {
            return wanted_count;
        }
        for (int fact = 0; fact < wanted_count; fact++) {
            *facts++ = give_fact(&found, wanted[fact].text);
        }
        boards = boards != NULL ? add_board(game->game, &after, boards) : NULL;
    }
    return count;
}
