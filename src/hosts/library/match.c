// Starting a match, and playing it.
#include "hosts/library/match.h"

#include "hosts/library/results.h"

#include <string.h>

_Static_assert((int)SIDE_LEFT == TSUBU_LEFT && (int)SIDE_RIGHT == TSUBU_RIGHT &&
                   (int)SIDE_NONE == TSUBU_NEITHER,
               "sides are passed as they are");

enum {
    QUICKEST_MOVE_MS = 50,
    SLOWEST_MOVE_MS = 10 * SECOND_MS,
};

static bool read_player(const Game *game, const char *name, Contestant *contestant, Error *error) {
    if (strcmp(name, "moves") == 0 || strcmp(name, "buttons") == 0) {
        *contestant = contestant_new(game, CONTESTANT_PROGRAM, 0);
        if (strcmp(name, "buttons") == 0) {
            contestant->handling = game->motion->default_handling;
        }
        return true;
    }
    return (contestant_read(game, span_of(name), contestant) &&
            contestant->kind == CONTESTANT_RIVAL) ||
           refuse(error, 0, "unknown player %s; the players are moves, buttons and level:1 to %d",
                  span_quote(span_of(name)).text, RIVAL_LEVELS);
}

static bool read_setup(const char *name, const char *left, const char *right, MatchSetup *setup,
                       Error *error) {
    return games_find(span_of(name), &setup->game, error) &&
           (setup->game->versus != NULL ||
            refuse(error, 0, "%s is a game for one", setup->game->name)) &&
           read_player(setup->game, left, &setup->contestants[SIDE_LEFT], error) &&
           read_player(setup->game, right, &setup->contestants[SIDE_RIGHT], error);
}

static void seat_bots(tsubu_match *match) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        match->bots[side] = bot_new(&match->log, side, match->move_ms[side]);
    }
}

int32_t tsubu_match_new(tsubu_match **match, const char *name, const char *left, const char *right,
                        int32_t wins, uint64_t seed, char *why, size_t why_size) {
    if (match != NULL) {
        *match = NULL;
    }
    if (match == NULL || name == NULL || left == NULL || right == NULL ||
        (why == NULL && why_size > 0)) {
        return give_cause(TSUBU_ERROR_NULL, why, why_size);
    }
    if (wins < 1 || wins > MOST_WINS) {
        return give_cause(TSUBU_ERROR_RANGE, why, why_size);
    }
    MatchSetup setup = {.seed = seed, .wins = wins};
    Error error;
    if (!read_setup(name, left, right, &setup, &error)) {
        return give_refusal(TSUBU_ERROR_NAME, &error, why, why_size);
    }
    Coach *coach = coach_new(setup.game);
    tsubu_match *handle = coach != NULL ? calloc(1, sizeof *handle) : NULL;
    if (handle == NULL) {
        coach_free(coach);
        return give_cause(TSUBU_ERROR_MEMORY, why, why_size);
    }
    handle->coach = coach;
    handle->by_buttons[SIDE_LEFT] = strcmp(left, "buttons") == 0;
    handle->by_buttons[SIDE_RIGHT] = strcmp(right, "buttons") == 0;
    match_log_open(&handle->log, &setup);
    seat_bots(handle);
    *match = handle;
    return give_cause(TSUBU_OK, why, why_size);
}

void tsubu_match_free(tsubu_match *match) {
    if (match != NULL) {
        match_log_close(&match->log);
        coach_free(match->coach);
        free(match);
    }
}

int32_t handle_check_side(const tsubu_match *match, int32_t side) {
    if (match == NULL) {
        return TSUBU_ERROR_NULL;
    }
    return is_index(side, SIDE_COUNT) ? TSUBU_OK : TSUBU_ERROR_RANGE;
}

static int32_t check_in_play(const tsubu_match *match, int32_t side) {
    int32_t result = handle_check_side(match, side);
    return result == TSUBU_OK && match_is_over(&match->log.match) ? TSUBU_ERROR_GAME_OVER : result;
}

int32_t tsubu_match_set_pace(tsubu_match *match, int32_t side, int32_t move_ms) {
    int32_t result = handle_check_side(match, side);
    if (result != TSUBU_OK) {
        return result;
    }
    if (move_ms < QUICKEST_MOVE_MS || move_ms > SLOWEST_MOVE_MS) {
        return TSUBU_ERROR_RANGE;
    }
    match->move_ms[side] = match->bots[side].move_ms = move_ms;
    return TSUBU_OK;
}

static bool is_rival(const tsubu_match *match, Side side) {
    return match->log.setup.contestants[side].kind == CONTESTANT_RIVAL;
}

static bool needs_move(const tsubu_match *match, Side side) {
    return !match->by_buttons[side] && bot_needs_move(&match->bots[side], &match->log);
}

// Has the rivals choose. Returns the side whose move the caller must give, or an error.
static int32_t gather_moves(tsubu_match *match) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (!needs_move(match, side)) {
            continue;
        }
        if (!is_rival(match, side)) {
            return (int32_t)side;
        }
        RivalView view;
        Move move = 0;
        bot_look(&match->bots[side], &match->log, &view);
        if (!coach_choose(match->coach, &view, &move)) {
            return TSUBU_ERROR_MEMORY;
        }
        bot_take_move(&match->bots[side], &match->log, move);
    }
    return TSUBU_NEITHER;
}

int32_t tsubu_match_advance(tsubu_match *match, int64_t until) {
    if (match == NULL) {
        return TSUBU_ERROR_NULL;
    }
    int first = match->by_buttons[SIDE_LEFT];
    int count = SIDE_COUNT - first - match->by_buttons[SIDE_RIGHT];
    while (!match_is_over(&match->log.match)) {
        int32_t waiting = gather_moves(match);
        if (waiting != TSUBU_NEITHER || match_clock(&match->log.match) >= until) {
            return waiting;
        }
        bots_play_until_needed(match->bots + first, count, &match->log, until);
    }
    return TSUBU_ERROR_GAME_OVER;
}

// Of a side whose move the caller must give.
static int32_t look(const tsubu_match *match, int32_t side, RivalView *view) {
    int32_t result = check_in_play(match, side);
    if (result != TSUBU_OK) {
        return result;
    }
    if (is_rival(match, (Side)side) || !needs_move(match, (Side)side)) {
        return TSUBU_ERROR_TURN;
    }
    bot_look(&match->bots[side], &match->log, view);
    return TSUBU_OK;
}

int32_t tsubu_match_moves(const tsubu_match *match, int32_t side, tsubu_move *moves,
                          int32_t capacity) {
    RivalView view;
    int32_t result = look(match, side, &view);
    return result == TSUBU_OK
               ? give_array(view.offered.moves, view.offered.count, sizeof(Move), moves, capacity)
               : result;
}

int32_t tsubu_match_play(tsubu_match *match, int32_t side, tsubu_move move) {
    RivalView view;
    int32_t result = look(match, side, &view);
    if (result != TSUBU_OK) {
        return result;
    }
    if (!move_list_has(&view.offered, (Move)move)) {
        return TSUBU_ERROR_ILLEGAL_MOVE;
    }
    bot_take_move(&match->bots[side], &match->log, (Move)move);
    return TSUBU_OK;
}

static int32_t use_button(tsubu_match *match, int32_t side, const char *name, InputKind kind) {
    int32_t result = name != NULL ? check_in_play(match, side) : TSUBU_ERROR_NULL;
    if (result != TSUBU_OK) {
        return result;
    }
    if (!match->by_buttons[side]) {
        return TSUBU_ERROR_TURN;
    }
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        if (strcmp(name, BUTTON_NAMES[button]) == 0 &&
            game_always_has_button(match->log.setup.game, button)) {
            bool is_done = match_log_perform(&match->log, (Side)side, kind, button, 0);
            return is_done ? TSUBU_OK : TSUBU_ERROR_MEMORY;
        }
    }
    return TSUBU_ERROR_NAME;
}

int32_t tsubu_match_press(tsubu_match *match, int32_t side, const char *button) {
    return use_button(match, side, button, INPUT_PRESS);
}

int32_t tsubu_match_release(tsubu_match *match, int32_t side, const char *button) {
    return use_button(match, side, button, INPUT_RELEASE);
}

int32_t tsubu_match_forfeit(tsubu_match *match, int32_t side) {
    int32_t result = check_in_play(match, side);
    if (result == TSUBU_OK) {
        match_log_forfeit(&match->log, (Side)side);
    }
    return result;
}

int32_t tsubu_match_next_round(tsubu_match *match) {
    if (match == NULL) {
        return TSUBU_ERROR_NULL;
    }
    if (match_log_is_over(&match->log)) {
        return TSUBU_ERROR_GAME_OVER;
    }
    if (!match_is_over(&match->log.match)) {
        return TSUBU_ERROR_TURN;
    }
    match_log_next_round(&match->log);
    seat_bots(match);
    return TSUBU_OK;
}
