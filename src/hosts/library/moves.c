// Listing, naming, trying and playing moves.
#include "hosts/library/handle.h"
#include "hosts/library/results.h"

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

int64_t tsubu_move_fact(const tsubu_game *game, tsubu_move move, const char *name) {
    int32_t result = check_move(game, move);
    if (result != TSUBU_OK) {
        return result;
    }
    Position before = handle_seen(game);
    Position after = before;
    Report report;
    game->game->rules->apply(&after, (Move)move, &report);
    Facts facts = {0};
    facts_add_number(&facts, "score", after.score - before.score);
    facts_add_flag(&facts, "over", after.over);
    game->game->judge->describe_move(&before, &after, &report, &facts);
    return give_fact(&facts, name);
}
