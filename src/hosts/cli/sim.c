// `tsubu sim`: whole games, played by a simple player.
#include "base/json.h"
#include "base/unicode.h"
#include "games/list.h"
#include "hosts/cli/options.h"
#include "hosts/cli/output.h"
#include "hosts/cli/table.h"
#include "practice/simulate.h"
#include "session/replay.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static Span option_text(const Call *call, Option option) {
    return span_of(call->options[option] != NULL ? call->options[option] : "");
}

static bool find_player(Span name, PlayerKind *player, Error *error) {
    for (*player = 0; *player < PLAYER_KIND_COUNT; (*player)++) {
        if (name.length == 0 || span_equals(name, PLAYER_NAMES[*player])) {
            return true;
        }
    }
    return refuse(error, 0, "unknown player %s; see tsubu sim --help", span_quote(name).text);
}

// The size may be written as the docs write it: 3×3×3.
static bool find_variant(const Call *call, Simulation *simulation, Error *error) {
    Span typed = option_text(call, OPTION_SIZE);
    Text size = {0};
    unicode_fold(&size, typed.start, typed.length);
    bool found = game_find_variant(simulation->game, option_text(call, OPTION_MODE),
                                   span_of(text_string(&size)), &simulation->variant, error);
    text_free(&size);
    return found;
}

static bool read_simulation(const Call *call, Simulation *simulation) {
    Error error;
    if (!games_find(span_of(call->operands[0]), &simulation->game, &error) ||
        !find_variant(call, simulation, &error) ||
        !find_player(option_text(call, OPTION_PLAYER), &simulation->player, &error)) {
        complain("%s", error.message);
        return false;
    }
    uint64_t max_moves = INT32_MAX;
    bool ok = options_read_number(call, OPTION_MAX_MOVES, 0, INT32_MAX, &max_moves);
    simulation->max_moves = (int)max_moves;
    return ok;
}

static void write_game(Call *call, const Game *game, const Position *end, uint64_t seed,
                       bool is_first) {
    Facts facts = {0};
    facts_add_number(&facts, "moves", end->moves);
    facts_add_number(&facts, "score", end->score);
    facts_add_flag(&facts, "over", end->over);
    game->judge->describe_game(end, NULL, &facts);
    if (call->json) {
        json_open_object(&call->out, NULL);
        json_unsigned(&call->out, "seed", seed);
        facts_write_json(&facts, &call->out);
        json_close_object(&call->out);
        text_add_char(&call->out, '\n');
        return;
    }
    if (is_first) {
        table_write_heading(call, "seed", &facts);
    }
    char label[24];
    snprintf(label, sizeof label, "%" PRIu64, seed);
    table_write_row(call, label, &facts);
}

// Makes any folders above it too.
static bool make_folder(const char *name) {
    Text path = {0};
    bool ok = true;
    for (const char *at = name; ok && *at != '\0'; at++) {
        text_add_char(&path, *at);
        if (at[1] == '/' || at[1] == '\0') {
            ok = mkdir(text_string(&path), S_IRWXU | S_IRWXG | S_IRWXO) == 0 || errno == EEXIST;
        }
    }
    if (!ok) {
        complain_about_file(text_string(&path), 0, strerror(errno));
    } else if (path.length == 0) {
        complain("--record needs the name of a folder");
        ok = false;
    }
    text_free(&path);
    return ok;
}

static bool write_replay(const char *path, const Text *replay) {
    Refusal refusal;
    if (replay->failed ? !refuse_no_memory(&refusal)
                       : !format_check_size(&REPLAY_FORMAT, replay->length, &refusal)) {
        complain_about_file(path, 0, refusal.error.message);
        return false;
    }
    FILE *file = fopen(path, "wb");
    bool written = file != NULL && fputs(text_string(replay), file) >= 0;
    if (file == NULL || fclose(file) != 0 || !written) {
        complain_about_file(path, 0, strerror(errno));
        return false;
    }
    return true;
}

// `folder` is null if the game is not to be recorded.
static bool play_game(const Simulation *simulation, uint64_t seed, const char *folder,
                      Position *end) {
    if (folder == NULL) {
        *end = simulate_game(simulation, seed);
        return true;
    }
    Text replay = {0};
    Text path = {0};
    *end = simulate_and_record(simulation, seed, &replay);
    text_printf(&path, "%s/%" PRIu64 ".tsubu", folder, seed);
    bool ok = write_replay(text_string(&path), &replay);
    text_free(&path);
    text_free(&replay);
    return ok;
}

static Status run(Call *call) {
    Simulation simulation;
    uint64_t games = 1;
    uint64_t seed = 1;
    const char *folder = call->options[OPTION_RECORD];
    if (!read_simulation(call, &simulation) ||
        !options_read_number(call, OPTION_GAMES, 1, INT32_MAX, &games) ||
        !options_read_number(call, OPTION_SEED, 0, UINT64_MAX, &seed) ||
        (folder != NULL && !make_folder(folder))) {
        return STATUS_BAD_INPUT;
    }
    for (uint64_t i = 0; i < games; i++) {
        Position end;
        if (!play_game(&simulation, seed + i, folder, &end)) {
            return STATUS_BAD_INPUT;
        }
        write_game(call, simulation.game, &end, seed + i, i == 0);
        if (!output_flush(call)) {
            return STATUS_BAD_INPUT;
        }
    }
    return STATUS_DONE;
}

const Command SIM_COMMAND = {
    .name = "sim",
    .operands = "GAME",
    .summary = "play whole games, with no clock running",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = 1 << OPTION_JSON | 1 << OPTION_MODE | 1 << OPTION_SIZE | 1 << OPTION_GAMES |
               1 << OPTION_SEED | 1 << OPTION_MAX_MOVES | 1 << OPTION_PLAYER | 1 << OPTION_RECORD,
    .run = run,
};
