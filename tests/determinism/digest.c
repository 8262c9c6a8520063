#include "determinism/digest.h"

#include "app/session_json.h"
#include "base/json.h"
#include "formats/position_text.h"
#include "games/list.h"
#include "tools/simulate.h"

#include <inttypes.h>

enum {
    SEEDS = 4,
    EDGES = 600,
    LONGEST_GAP_MS = 150,
    MOST_SIMULATED_MOVES = 400,
    HIGHEST_LEVEL = 15,
};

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
    summary_write_state(session, &state);
    hash_text(&hashes->states, &state);
    Scene scene;
    session_draw(session, &scene);
    for (int i = 0; i < scene.count; i++) {
        hash_sprite(&hashes->scenes, &scene.sprites[i]);
    }
}

static void hash_session(const Game *game, int variant, uint64_t seed, Hashes *hashes) {
    Random random = random_new(seed, STREAM_PLAYER);
    Setup setup = setup_new(game, variant, 1 + random_below(&random, HIGHEST_LEVEL), seed);
    Session session;
    Millis now = 0;
    session_open(&session, &setup, now);
    session_start(&session, now);
    unsigned held = 0;
    for (int edge = 0; edge < EDGES; edge++) {
        now += random_below(&random, LONGEST_GAP_MS);
        Button button = (Button)random_below(&random, BUTTON_COUNT);
        held ^= 1U << button;
        if (held >> button & 1) {
            session_press(&session, button, now);
        } else {
            session_release(&session, button, now);
        }
        hash_moment(&session, hashes);
    }
    session_close(&session);
}

static void hash_simulation(const Simulation *simulation, uint64_t seed, Hashes *hashes) {
    Position end;
    simulate_game(simulation, seed, &end);
    Facts totals = {0};
    simulation->game->judge->describe_game(&end, NULL, &totals);
    Text state = {0};
    position_write_json(simulation->game, &end, &state);
    json_number(&state, "score", end.score);
    json_number(&state, "moves", end.moves);
    facts_write_json(&totals, &state);
    hash_text(&hashes->simulations, &state);
}

static void write_variant(const Game *game, int variant, Text *out) {
    static const PlayerKind PLAYERS[] = {PLAYER_RANDOM, PLAYER_CYCLE};
    Hashes hashes = {HASH_START, HASH_START, HASH_START};
    for (uint64_t i = 0; i < SEEDS; i++) {
        // Seeds that use all 64 bits, which a 32-bit target might cut short.
        uint64_t seed = i * HASH_START;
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

void digest_write(Text *out) {
    text_printf(out, "%-7s%-9s%-6s%-17s%-17s%s\n", "game", "mode", "size", "states", "scenes",
                "simulations");
    for (int i = 0; i < GAME_COUNT; i++) {
        for (int variant = 0; variant < GAMES[i]->variant_count; variant++) {
            write_variant(GAMES[i], variant, out);
        }
    }
}
