#include "tools/simulate.h"

#include "analysis/coach.h"
#include "formats/replay.h"

const char *const PLAYER_NAMES[PLAYER_KIND_COUNT] = {
    [PLAYER_RANDOM] = "random",
    [PLAYER_CYCLE] = "cycle",
    [PLAYER_COACH] = "coach",
};

// Every other move, and then the rest. Opposite moves are numbered side by side, and one straight
// after the other would mostly undo it.
static Move fixed_move_at(unsigned turn, unsigned count) {
    unsigned evens = (count + 1) / 2;
    unsigned index = turn % count;
    return index < evens ? 2 * index : 2 * (index - evens) + 1;
}

static Move next_in_cycle(const Game *game, const MoveList *legal, unsigned *turn) {
    unsigned fixed = (unsigned)game->judge->fixed_move_count;
    if (fixed == 0) {
        return legal->moves[(*turn)++ % (unsigned)legal->count];
    }
    while (!move_list_has(legal, fixed_move_at(*turn, fixed))) {
        (*turn)++;
    }
    return fixed_move_at((*turn)++, fixed);
}

typedef struct {
    const Simulation *simulation;
    Random random;
    unsigned turn;
    Coach *coach; // for the coach
    bool has_left;
} Player;

// False if memory runs out.
static bool choose(Player *player, const Position *position, Move *move) {
    const Simulation *simulation = player->simulation;
    const Game *game = simulation->game;
    MoveList legal;
    game->rules->list_moves(position, MOVES_ALL, &legal);
    ASSERT(legal.count > 0);
    if (simulation->style != NULL) {
        Position seen = position_as_seen(game, position);
        *move = simulation->style(&seen, &player->random);
        return true;
    }
    if (simulation->ask != NULL) {
        Position seen = position_as_seen(game, position);
        player->has_left = !simulation->ask(simulation->outsider, &seen, move);
        return true;
    }
    if (simulation->player == PLAYER_CYCLE) {
        *move = next_in_cycle(game, &legal, &player->turn);
        return true;
    }
    if (simulation->player == PLAYER_RANDOM ||
        random_below(&player->random, 100) < simulation->random_percent) {
        *move = legal.moves[random_below(&player->random, legal.count)];
        return true;
    }
    int64_t nodes = simulation->nodes > 0 ? simulation->nodes
                                          : games_ai(game)->budget(position, simulation->effort);
    bool ok = coach_rank_moves(player->coach, position, &legal, nodes);
    *move = player->coach->ranking.plans[0].line[0];
    return ok;
}

static bool goes_on(const Simulation *simulation, const Position *position) {
    if (position->moves > 0 && simulation->after_move != NULL &&
        !simulation->after_move(simulation->context)) {
        return false;
    }
    bool is_done = position->over || (simulation->until_won && position->won);
    return !is_done && position->moves < simulation->max_moves;
}

static bool play_game(const Simulation *simulation, uint64_t seed, bool keeps_journal,
                      Session *session) {
    *session = (Session){.setup = setup_new(simulation->game, simulation->variant, 1, seed)};
    session->setup.by_bot = true;
    session->setup.start.half_turns = simulation->half_turns;
    run_init(&session->run, &session->setup);
    Play *play = &session->run.play;
    Player player = {.simulation = simulation, .random = random_new(seed, STREAM_PLAYER)};
    if (simulation->player == PLAYER_COACH) {
        player.coach = coach_new(simulation->game);
        if (player.coach == NULL) {
            return false;
        }
        player.coach->weights = simulation->weights;
    }
    bool ok = true;
    while (ok && goes_on(simulation, &play->position)) {
        Input input = {.kind = INPUT_MOVE};
        ok = choose(&player, &play->position, &input.subject);
        if (player.has_left) {
            break;
        }
        ok = ok && (!keeps_journal || journal_add(&session->journal, input));
        if (ok) {
            play_move(play, input.subject);
        }
    }
    coach_free(player.coach);
    return ok;
}

bool simulate_game(const Simulation *simulation, uint64_t seed, Position *end) {
    Session session;
    bool ok = play_game(simulation, seed, false, &session);
    *end = session.run.play.position;
    return ok;
}

bool simulate_session(const Simulation *simulation, uint64_t seed, Session *session) {
    return play_game(simulation, seed, true, session);
}

bool simulate_and_record(const Simulation *simulation, uint64_t seed, Position *end, Text *replay) {
    Session session;
    bool ok = simulate_session(simulation, seed, &session);
    if (ok) {
        replay_write(&session, 0, replay);
    }
    *end = session.run.play.position;
    session_close(&session);
    return ok && !replay->failed;
}
