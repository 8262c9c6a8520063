#include "games/stones/ai/tactics.h"

#include "games/stones/ai/power.h"
#include "games/stones/ai/shots.h"

enum {
    READING_PLIES = 10,
    READING_FUTURES = 2,
    CHAIN_SHOWN_MS = 600, // a rival that is busy for longer is showing a chain
    BOARD_CELLS = STONES_COLUMNS * STONES_VISIBLE_ROWS,
    BURYING_NUISANCE = 42,
    STONES_SPOILT_A_NUISANCE = 3,
    EARLY_STONES = 16, // an all clear is worth more than a chain of so few
};

// What makes a shot worth trying. Values are in the search's units.
enum {
    FEWEST_STONES = 30,
    MOST_STONES = 56, // a fuller board cannot take the answer
    LEAST_ATTACK = 10,
    MOST_USEFUL_ATTACK = 24,
    ATTACK_VALUE = 100,   // a stone; a reading sees only perfect defence
    WAITING_VALUE = -200, // a pair
};

// Powers of chains.
enum {
    POWER_A_STONE = 165,
    GROWTH_A_PAIR = 400,
    GROWTH_A_FREE_CELL = 190,
    SAFETY_MARGIN = 1500, // by which a reading may underrate the rival
    LEAST_LEAD = 1000,
};

// A small search of any board. Returns the value of its best move.
static int64_t look_ahead(const Reading *reading, const Position *position, Incoming incoming,
                          Forecast *forecast) {
    MoveList legal;
    STONES_RULES.list_moves(position, MOVES_ALL, &legal);
    *forecast = (Forecast){.plies = READING_PLIES};
    if (legal.count == 0) {
        return 0;
    }
    SearchParams params = *reading->params;
    params.position = position;
    params.moves = legal.moves;
    params.move_count = legal.count;
    params.nodes = READING_NODES;
    params.weights = NULL;
    Situation situation = {incoming, .limits = {.seen = position->queue.length,
                                                .futures = READING_FUTURES,
                                                .plies = READING_PLIES}};
    Ranking ranking;
    stones_search_in(&params, &situation, &ranking, forecast);
    // A board that is lost is worth nothing, and no less.
    int64_t best = 0;
    for (int i = 0; i < ranking.count; i++) {
        best = ranking.plans[i].value > best ? ranking.plans[i].value : best;
    }
    return best;
}

// Makes up the pairs that are not on show yet, or the search would take the queue to be ending.
static void fill_queue(Position *position) {
    while (position->queue.length < stones_pieces_seen(position)) {
        bool is_odd = position->queue.length % 2 != 0;
        queue_push(&position->queue,
                   is_odd ? pair_of(STONE_RED, STONE_GREEN) : pair_of(STONE_BLUE, STONE_YELLOW));
    }
}

// What the rival still owes at the end of its chain lands before its next pair.
static void land_after_chain(Position *rival) {
    StonesBoard board = stones_state(rival)->board;
    int count = min_int(rival->garbage, MOST_NUISANCE_A_FALL);
    nuisance_land_rows(&board, stones_mode(rival), count);
    stones_set_board(rival, &board);
    rival->garbage -= count;
}

void stones_read_rival(const SearchParams *params, const Threat *threat, Reading *reading) {
    *reading = (Reading){.params = params, .tempo = tempo_of(threat), .rival = threat->rival};
    Position *rival = &reading->rival;
    fill_queue(rival);
    if (rival->garbage > 0 && threat->rival_busy_ms > CHAIN_SHOWN_MS) {
        land_after_chain(rival);
    }
    reading->rival_incoming = (Incoming){.owed = min_int(rival->garbage, MOST_FORESEEN)};
    reading->rival_value =
        look_ahead(reading, rival, reading->rival_incoming, &reading->rival_forecast);
}

// The power of the best chain that a board can fire within so many pairs. Past the forecast it
// is taken to grow steadily, for as long as there is room.
static int power_within(const StonesBoard *board, const Forecast *forecast, int pairs) {
    int known = min_int(pairs, forecast->plies);
    int stones = mask_count(stones_occupied(board)) + 2 * known;
    int free_cells = max_int(BOARD_CELLS - stones, 0);
    int growth = min_int((pairs - known) * GROWTH_A_PAIR, free_cells * GROWTH_A_FREE_CELL);
    return power_of_points(forecast->points[known - 1]) + growth;
}

static int best_answer(const Reading *reading, int pairs) {
    return power_within(&stones_state(&reading->rival)->board, &reading->rival_forecast, pairs);
}

// A reading misses what a player can make of a board by popping some stones and building again.
static int feared_answer(const Reading *reading, int pairs) {
    const StonesBoard *board = &stones_state(&reading->rival)->board;
    int stones = min_int(mask_count(stones_occupied(board)) + 2 * pairs, BOARD_CELLS);
    int usable = stones - STONES_SPOILT_A_NUISANCE * mask_count(stones_nuisance(board));
    return max_int(best_answer(reading, pairs), usable * POWER_A_STONE) + SAFETY_MARGIN;
}

void stones_aim_to_finish(const Reading *reading, int owed, Aim *aim) {
    const Position *own = reading->params->position;
    StonesPurse purse = stones_state(own)->purse;
    Skyline skyline = skyline_of(&stones_state(&reading->rival)->board);
    int headroom = STONES_VISIBLE_ROWS - skyline.heights[ENTRY_COLUMN];
    int burying = min_int(headroom * STONES_COLUMNS, BURYING_NUISANCE);
    int stones = owed + max_int(burying - reading->rival_incoming.owed, 0) -
                 (purse.has_all_clear ? ALL_CLEAR_ATTACK : 0) +
                 (stones_state(&reading->rival)->purse.has_all_clear ? ALL_CLEAR_ATTACK : 0);
    for (int ply = 0; ply < MAX_PLIES; ply++) {
        for (int links = 0; links <= MAX_LINKS; links++) {
            int pairs = tempo_pairs_to_answer(reading->tempo, ply + 1, links);
            int64_t points = points_of_power(feared_answer(reading, pairs)) +
                             (int64_t)stones * purse.target_points;
            aim->enough[ply][links] = points < NEVER_ENOUGH ? (int32_t)points : NEVER_ENOUGH;
        }
    }
}

static int64_t value_after(const Reading *reading, const Shot *shot, Forecast *forecast) {
    Position after = *reading->params->position;
    stones_set_board(&after, &shot->rest);
    for (int i = 0; i < shot->pairs; i++) {
        queue_pop(&after.queue);
    }
    fill_queue(&after);
    return look_ahead(reading, &after, (Incoming){0}, forecast);
}

// By how much the board that a shot leaves outdoes the best chain that the rival can answer with.
static int lead_after(const Reading *reading, const Shot *shot, const Forecast *forecast) {
    int answer =
        best_answer(reading, tempo_pairs_to_answer(reading->tempo, shot->pairs, shot->links));
    int pairs = tempo_pairs_in_links(reading->tempo, answer / LINK_VALUE) + 1;
    return power_within(&shot->rest, forecast, pairs) - answer;
}

// What the rival loses by the best of digging out, cancelling and firing its chain too soon. It
// cannot prepare for a shot until that is fired.
static int64_t damage_of(const Reading *reading, const Shot *shot) {
    int owed = reading->rival_incoming.owed;
    Incoming incoming = {
        .owed = min_int(owed + shot->attack, MOST_FORESEEN),
        .later = min_int(shot->attack, MOST_FORESEEN),
        .pairs = tempo_pairs_to_answer(reading->tempo, 1, shot->links),
    };
    Forecast unused;
    int64_t value = look_ahead(reading, &reading->rival, incoming, &unused);
    // The search credits what is cancelled, which is no gain over being left alone.
    const int32_t *weights = stones_mode(&reading->rival)->ai->weights;
    int credit = stones_debt_cost(weights, incoming.owed) - stones_debt_cost(weights, owed);
    return reading->rival_value - (value - credit);
}

// `value` is that of the player's board if it builds on.
static int64_t gain_of(const Reading *reading, const Shot *shot, int64_t value) {
    Forecast forecast;
    int64_t cost = value - value_after(reading, shot, &forecast);
    if (lead_after(reading, shot, &forecast) < LEAST_LEAD) {
        return 0;
    }
    int pressure = ATTACK_VALUE * min_int(shot->attack, MOST_USEFUL_ATTACK) +
                   WAITING_VALUE * (shot->pairs - 1);
    return damage_of(reading, shot) + pressure - cost;
}

static uint32_t roots_of(const SearchParams *params) {
    uint32_t roots = 0;
    for (int i = 0; i < params->move_count; i++) {
        roots |= 1U << params->moves[i];
    }
    return roots;
}

bool stones_find_harassment(const Reading *reading, int least_gain, Move *move) {
    const Position *own = reading->params->position;
    int stones = mask_count(stones_occupied(&stones_state(own)->board));
    bool is_early = stones <= EARLY_STONES;
    if (!is_early && (stones < FEWEST_STONES || stones > MOST_STONES)) {
        return false;
    }
    Shots shots;
    stones_find_shots(own, roots_of(reading->params), LEAST_ATTACK, &shots);
    if (is_early) {
        *move = shots.all_clear.first;
        return shots.all_clear.links > 0;
    }
    Forecast unused;
    int64_t value = shots.count > 0 ? look_ahead(reading, own, (Incoming){0}, &unused) : 0;
    int64_t best = least_gain;
    for (int i = 0; i < shots.count; i++) {
        int64_t gain = gain_of(reading, &shots.best[i], value);
        if (gain > best) {
            best = gain;
            *move = shots.best[i].first;
        }
    }
    return best > least_gain;
}
