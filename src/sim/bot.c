#include "sim/bot.h"

#include "base/hash.h"

enum {
    NO_MOVE = -1,
    PROGRAM_MOVE_MS = 500,
    UNEVENNESS = 20, // per cent by which a move may be quicker or slower than the pace
    LONGEST_REACTION_MS = 700,
    LONGEST_PRESS_GAP_MS = 150,
    SECOND_LOOK_MS = 20, // after a move has gone out of reach
    // No route is so long. Under fast gravity, kicks can keep a piece in the air for ever.
    MOST_PRESSES = 40,
};

static const Play *play_of(const Bot *bot, const MatchLog *log) {
    return &log->match.runs[bot->side].play;
}

static uint64_t luck_of(const MatchLog *log, Side side) {
    return hash_add(match_setup_side(&log->setup, log->round_count - 1, side).seed,
                    (uint64_t)side << 63);
}

Bot bot_new(const MatchLog *log, Side side, Millis move_ms) {
    int level = log->setup.contestants[side].level;
    Millis own_ms =
        level > 0 ? log->setup.game->versus->rivals[level - 1].move_ms : PROGRAM_MOVE_MS;
    return (Bot){
        .side = side,
        .move_ms = move_ms > 0 ? move_ms : own_ms,
        .random = random_new(luck_of(log, side), STREAM_PLAYER),
        .moves = NO_MOVE,
        .held = BUTTON_NONE,
    };
}

static bool has_move(const Bot *bot, const Play *play) {
    return play->has_piece && bot->moves == play->position.moves;
}

bool bot_needs_move(const Bot *bot, const MatchLog *log) {
    const Play *play = play_of(bot, log);
    bool is_looking_again = bot->moves == NO_MOVE && play->clock < bot->act_at;
    return !match_is_over(&log->match) && play->has_piece && !has_move(bot, play) &&
           !is_looking_again;
}

uint64_t bot_luck(const Bot *bot, const MatchLog *log) {
    return hash_add(luck_of(log, bot->side), (uint64_t)play_of(bot, log)->position.moves);
}

void bot_look(const Bot *bot, const MatchLog *log, RivalView *view) {
    const Play *play = play_of(bot, log);
    const Game *game = play->game;
    view->level = log->setup.contestants[bot->side].level;
    view->luck = bot_luck(bot, log);
    view->position = position_as_seen(game, &play->position);
    view->threat = match_threat(&log->match, bot->side);
    view->threat.move_ms = bot->move_ms;
    game->rules->list_moves(&play->position, MOVES_ALL, &view->offered);
    if (play->clock > play->entered_at) {
        game->motion->keep_possible(play, &view->offered);
    }
    // Such a piece is about to lock where it is, whatever is chosen.
    if (view->offered.count == 0) {
        game->rules->list_moves(&play->position, MOVES_ALL, &view->offered);
    }
}

// Shortens a wait before a press, if the route leaves no time for it.
static Millis hurried(Millis wait, const Steering *route) {
    return route->within_ms > 0 ? min_millis(wait, route->within_ms / route->presses) : wait;
}

static Millis reaction_time(const Play *play, Move move, Millis move_ms) {
    Millis usual = min_millis(move_ms / 3, LONGEST_REACTION_MS);
    Steering route;
    return play->game->versus->find_route(play, move, &route) ? hurried(usual, &route) : usual;
}

void bot_take_move(Bot *bot, const MatchLog *log, Move move) {
    const Play *play = play_of(bot, log);
    ASSERT(play->has_piece && game_allows(play->game, &play->position, move));
    int percent = 100 - UNEVENNESS + random_below(&bot->random, 2 * UNEVENNESS + 1);
    Millis time = (bot->move_ms * percent + 50) / 100;
    bot->moves = play->position.moves;
    bot->move = move;
    bot->presses = 0;
    bot->lock_at = play->entered_at + time;
    if (bot->held == BUTTON_NONE) {
        bot->act_at = max_millis(play->entered_at + reaction_time(play, move, time), play->clock);
    }
}

static Millis next_time(const Bot *bot, const MatchLog *log) {
    const Play *play = play_of(bot, log);
    bool is_waiting = bot->act_at > play->clock;
    return bot->held != BUTTON_NONE || has_move(bot, play) || is_waiting ? bot->act_at : NEVER;
}

// The route is found anew for each press, since the piece falls meanwhile.
static void press_next(Bot *bot, MatchLog *log) {
    const Play *play = play_of(bot, log);
    Steering route;
    if (bot->presses == MOST_PRESSES || !play->game->versus->find_route(play, bot->move, &route)) {
        bot->moves = NO_MOVE;
        bot->act_at = play->clock + SECOND_LOOK_MS;
        return;
    }
    Millis spare = bot->lock_at - route.drop_ms - play->clock;
    if (route.presses == 1 && spare > 0) {
        bot->act_at = play->clock + spare;
        return;
    }
    Millis gap = min_millis(spare / max_int(route.presses - 1, 1), LONGEST_PRESS_GAP_MS);
    bot->presses++;
    match_log_perform(log, bot->side, INPUT_PRESS, route.button, 0);
    if (route.held_ms > 0) {
        bot->held = route.button;
        bot->act_at = play->clock + route.held_ms;
    } else {
        match_log_perform(log, bot->side, INPUT_RELEASE, route.button, 0);
        bot->act_at = play->clock + max_millis(hurried(gap, &route), 1);
    }
}

static void act(Bot *bot, MatchLog *log) {
    const Play *play = play_of(bot, log);
    if (bot->act_at > play->clock) {
        return;
    }
    if (bot->held != BUTTON_NONE) {
        match_log_perform(log, bot->side, INPUT_RELEASE, bot->held, 0);
        bot->held = BUTTON_NONE;
        bot->act_at = play->clock + 1;
    } else if (has_move(bot, play)) {
        press_next(bot, log);
    }
}

static void play_step(Bot *bots, int count, MatchLog *log, Millis until) {
    for (int i = 0; i < count; i++) {
        until = min_millis(until, next_time(&bots[i], log));
    }
    match_log_advance(log, until);
    for (int i = 0; i < count; i++) {
        act(&bots[i], log);
    }
}

void bots_play(Bot *bots, int count, MatchLog *log, Millis until) {
    while (match_clock(&log->match) < until && !match_is_over(&log->match)) {
        play_step(bots, count, log, until);
    }
}

static bool any_needs_move(const Bot *bots, int count, const MatchLog *log) {
    for (int i = 0; i < count; i++) {
        if (bot_needs_move(&bots[i], log)) {
            return true;
        }
    }
    return false;
}

void bots_play_until_needed(Bot *bots, int count, MatchLog *log, Millis until) {
    const Match *match = &log->match;
    while (match_clock(match) < until && !match_is_over(match) &&
           !any_needs_move(bots, count, log)) {
        Millis wait = min_millis(until - match_clock(match), match_time_to_event(match));
        play_step(bots, count, log, match_clock(match) + wait);
    }
}
