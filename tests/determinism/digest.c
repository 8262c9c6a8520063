#include "determinism/digest.h"

#include "analysis/puzzles/miner.h"
#include "app/session_json.h"
#include "base/json.h"
#include "formats/match_file.h"
#include "formats/position_text.h"
#include "games/list.h"
#include "tools/duel.h"
#include "tools/simulate.h"

#include <inttypes.h>

enum {
    SEEDS = 4,
    TIMED_SEEDS = 3,
    EDGES = 600,
    LONGEST_GAP_MS = 150,
    MOST_SIMULATED_MOVES = 400,
    RECIPES_APART = 7,
    HIGHEST_LEVEL = 15,
    // The buttons that the hashes were made with. It stays at this when a Button is added.
    HASHED_BUTTONS = 10,
    // A game that must last until its time limit presses only one in this many drops.
    TIMED_DROP_ODDS = 40,
};

_Static_assert(BUTTON_HOLD + 1 == HASHED_BUTTONS, "new buttons go after the hashed ones");

// 64-bit FNV-1a.
static const uint64_t HASH_START = 0xCBF29CE484222325U;
static const uint64_t HASH_PRIME = 0x100000001B3U;

typedef struct {
    uint64_t states;
    uint64_t scenes;
    uint64_t simulations;
} Hashes;

static void hash_number(uint64_t *hash, int32_t number) {
    for (int shift = 0; shift < 32; shift += 8) {
        *hash = (*hash ^ ((uint32_t)number >> shift & UINT8_MAX)) * HASH_PRIME;
    }
}

// Frees the text.
static void hash_text(uint64_t *hash, Text *text) {
    for (size_t i = 0; i < text->length; i++) {
        *hash = (*hash ^ (uint8_t)text->data[i]) * HASH_PRIME;
    }
    text_free(text);
}

static void hash_sprite(uint64_t *hash, const Sprite *sprite) {
    int32_t fields[] = {sprite->kind,  sprite->layer,  sprite->value,   sprite->detail,
                        sprite->flags, sprite->x,      sprite->y,       sprite->z,
                        sprite->width, sprite->height, sprite->opacity, sprite->glow};
    for (int i = 0; i < COUNT_OF(fields); i++) {
        hash_number(hash, fields[i]);
    }
}

static void hash_moment(const Session *session, Hashes *hashes) {
    Text state = {0};
    json_open_object(&state, NULL);
    summary_write_state(session, &state);
    json_close_object(&state);
    hash_text(&hashes->states, &state);
    Scene scene;
    session_draw(session, &scene);
    for (int i = 0; i < scene.count; i++) {
        hash_sprite(&hashes->scenes, &scene.sprites[i]);
    }
}

// A session that is played by pressing and releasing buttons at random.
typedef struct {
    Session session;
    Random random;
    Millis now;
    unsigned held; // bit n is set while Button n is down
} RandomGame;

static void begin_game(RandomGame *played, const Game *game, int variant, uint64_t seed) {
    *played = (RandomGame){.random = random_new(seed, STREAM_PLAYER)};
    Setup setup = setup_new(game, variant, 1 + random_below(&played->random, HIGHEST_LEVEL), seed);
    session_open(&played->session, &setup, played->now);
    session_start(&played->session, played->now);
}

// Lets a little time pass on the host's clock, and chooses a button.
static Button next_button(RandomGame *played) {
    played->now += random_below(&played->random, LONGEST_GAP_MS);
    return (Button)random_below(&played->random, HASHED_BUTTONS);
}

static void toggle(RandomGame *played, Button button) {
    played->held ^= 1U << button;
    if (played->held >> button & 1) {
        session_press(&played->session, button, played->now);
    } else {
        session_release(&played->session, button, played->now);
    }
}

static void hash_session(const Game *game, int variant, uint64_t seed, Hashes *hashes) {
    RandomGame played;
    begin_game(&played, game, variant, seed);
    for (int edge = 0; edge < EDGES; edge++) {
        toggle(&played, next_button(&played));
        hash_moment(&played.session, hashes);
    }
    session_close(&played.session);
}

// Drops are rare and brief, so that the stack does not reach the top before the time is up.
static void play_to_the_end(RandomGame *played, Hashes *hashes) {
    while (session_phase(&played->session) != PHASE_OVER) {
        Button button = next_button(played);
        if (button != BUTTON_DOWN && button != BUTTON_DROP) {
            toggle(played, button);
        } else if (random_below(&played->random, TIMED_DROP_ODDS) == 0) {
            toggle(played, button);
            toggle(played, button);
        }
        session_advance(&played->session, played->now);
        hash_moment(&played->session, hashes);
    }
}

static void hash_simulation(const Simulation *simulation, uint64_t seed, Hashes *hashes) {
    Position end;
    simulate_game(simulation, seed, &end);
    Facts totals = {0};
    simulation->game->judge->describe_game(&end, NULL, &totals);
    Text state = {0};
    position_write_json(simulation->game, &end, &state);
    json_put_number(&state, "score", end.score);
    json_put_number(&state, "moves", end.moves);
    facts_write_json(&totals, &state);
    hash_text(&hashes->simulations, &state);
}

// Seeds that use all 64 bits, which a 32-bit target might cut short.
static uint64_t seed_at(uint64_t index) {
    return index * HASH_START;
}

static void write_variant(const Game *game, int variant, Text *out) {
    static const PlayerKind PLAYERS[] = {PLAYER_RANDOM, PLAYER_CYCLE};
    Hashes hashes = {HASH_START, HASH_START, HASH_START};
    for (uint64_t i = 0; i < SEEDS; i++) {
        uint64_t seed = seed_at(i);
        hash_session(game, variant, seed, &hashes);
        PlayerKind player = PLAYERS[i % COUNT_OF(PLAYERS)];
        Simulation simulation = {
            .game = game,
            .variant = variant,
            .player = player,
            .max_moves = MOST_SIMULATED_MOVES,
        };
        hash_simulation(&simulation, seed, &hashes);
    }
    const Variant *names = &game->variants[variant];
    text_printf(out, "%-7s%-9s%-6s%016" PRIx64 " %016" PRIx64 " %016" PRIx64 "\n", game->name,
                names->mode, names->size != NULL ? names->size : "-", hashes.states, hashes.scenes,
                hashes.simulations);
}

static void write_timed_games(const Game *game, int variant, Text *out) {
    const Variant *mode = &game->variants[variant];
    for (uint64_t i = 0; i < TIMED_SEEDS && mode->time_limit_ms > 0; i++) {
        Hashes hashes = {HASH_START, HASH_START, HASH_START};
        RandomGame played;
        begin_game(&played, game, variant, seed_at(i));
        play_to_the_end(&played, &hashes);
        const Run *run = &played.session.run;
        bool by_time = run_clock(run) >= mode->time_limit_ms;
        text_printf(out, "%-7s%-9s%-9s%-7d%-6d%016" PRIx64 " %016" PRIx64 "\n", game->name,
                    mode->mode, by_time ? "time" : "top-out", (int)run_clock(run),
                    run->play.position.moves, hashes.states, hashes.scenes);
        session_close(&played.session);
    }
}

// It clears whenever it can, and otherwise keeps low: a player that no tuning of the coach changes.
static bool choose_greedily(void *context, Side side, const RivalView *view, Move *move) {
    const Game *game = context;
    int64_t best = INT64_MIN;
    Random random = random_new(view->luck, STREAM_PLAYER);
    (void)side;
    for (int i = 0; i < view->offered.count; i++) {
        Position after = view->position;
        Report report;
        Facts facts = {0};
        game->rules->apply(&after, view->offered.moves[i], &report);
        game->judge->describe_move(&view->position, &after, &report, &facts);
        const Fact *holes = facts_find(&facts, "holes");
        int64_t mess =
            facts_find(&facts, "height")->number + (holes != NULL ? 4 * holes->number : 0);
        int64_t worth =
            8 * (4 * (int64_t)game->versus->attack(&report) - mess) + random_below(&random, 8);
        *move = worth > best ? view->offered.moves[i] : *move;
        best = worth > best ? worth : best;
    }
    return true;
}

static void write_match(const Game *game, uint64_t seed, Text *out) {
    Contestant program = contestant_new(game, CONTESTANT_PROGRAM, 0);
    MatchLog log;
    match_log_open(&log, &(MatchSetup){game, seed, 1, .contestants = {program, program}});
    duel_play_round(&log, &(DuelOptions){.choose = choose_greedily, .context = (void *)game});
    uint64_t hash = HASH_START;
    Text file = {0};
    match_file_write(&log, &file);
    hash_text(&hash, &file);
    const Round *round = match_log_round(&log);
    text_printf(out, "%-7s%-7d%-7d%016" PRIx64 "\n", game->name, (int)round->clock,
                round->totals[SIDE_LEFT].taken + round->totals[SIDE_RIGHT].taken, hash);
    match_log_close(&log);
}

// A seed is a link, so it must stay the same puzzle.
static void write_puzzles(const Game *game, Text *out) {
    Miner *miner = miner_new(game);
    uint64_t hash = HASH_START;
    for (int recipe = 0; recipe < games_mining(game)->recipe_count; recipe += RECIPES_APART) {
        RatedPuzzle rated;
        Text json = {0};
        miner_find(miner, &(PuzzleWish){(uint64_t)recipe, .is_exact = true}, &rated);
        rated_puzzle_write_json(game, &rated, &json);
        hash_text(&hash, &json);
    }
    text_printf(out, "%-7s%016" PRIx64 "\n", game->name, hash);
    miner_free(miner);
}

static void write_each_variant(void (*write)(const Game *, int, Text *), Text *out) {
    for (int i = 0; i < GAME_COUNT; i++) {
        for (int variant = 0; variant < game_solo_variants(GAMES[i]); variant++) {
            write(GAMES[i], variant, out);
        }
    }
}

void digest_write(Text *out) {
    text_printf(out, "%-7s%-9s%-6s%-17s%-17s%s\n", "game", "mode", "size", "states", "scenes",
                "simulations");
    write_each_variant(write_variant, out);
    text_printf(out, "\n%-7s%-9s%-9s%-7s%-6s%-17s%s\n", "game", "mode", "ended by", "clock",
                "moves", "states", "scenes");
    write_each_variant(write_timed_games, out);
    text_printf(out, "\n%-7s%-7s%-7s%s\n", "match", "clock", "landed", "file");
    for (int i = 0; i < GAME_COUNT; i++) {
        for (uint64_t seed = 0; seed < SEEDS && GAMES[i]->versus != NULL; seed++) {
            write_match(GAMES[i], seed_at(seed), out);
        }
    }
    text_add(out, "\npuzzles\n");
    for (int i = 0; i < GAME_COUNT; i++) {
        write_puzzles(GAMES[i], out);
    }
}
