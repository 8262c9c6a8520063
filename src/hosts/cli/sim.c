// `tsubu sim`: whole games, played by the coach or a simple player.
#include "base/json.h"
#include "formats/replay.h"
#include "games/list.h"
#include "hosts/cli/batch.h"
#include "hosts/cli/options.h"
#include "hosts/cli/output.h"
#include "hosts/cli/output_file.h"
#include "hosts/cli/outside_bot.h"
#include "hosts/cli/progress.h"
#include "hosts/cli/sim_options.h"
#include "hosts/cli/spread.h"
#include "hosts/cli/table.h"
#include "platform/environment.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>

typedef struct {
    Call *call;
    Simulation simulation;
    TbpOptions bot; // its command is null unless it is the player
    uint64_t games;
    uint64_t first_seed;
    const char *folder; // null if the games are not recorded
    Progress progress;
    Spread spread;
    atomic_llong moves; // in all games so far
    atomic_bool failed;
} Series;

typedef struct {
    bool played; // or else memory ran out
    Position end;
    Text replay;
    bool forfeited;
    Error fault;
    TbpMoveInfo info;
} GameResult;

static void write_game(Call *call, const Facts *facts, uint64_t seed, const GameResult *result,
                       bool is_first) {
    if (call->json) {
        json_open_object(&call->out, NULL);
        json_put_unsigned(&call->out, "seed", seed);
        facts_write_json(facts, &call->out);
        if (result->forfeited) {
            json_put_string(&call->out, "forfeit", result->fault.message);
        }
        tbp_put_move_info(&call->out, "move_info", &result->info);
        json_close_object(&call->out);
        text_add_char(&call->out, '\n');
        return;
    }
    if (is_first) {
        table_write_heading(call, "seed", facts);
    }
    char label[24];
    snprintf(label, sizeof label, "%" PRIu64, seed);
    table_write_row(call, label, facts);
}

static bool count_move(void *context) {
    Series *series = context;
    // Threads would fight over the counter for nothing if no bar shows it.
    if (series->progress.wanted) {
        atomic_fetch_add_explicit(&series->moves, 1, memory_order_relaxed);
    }
    return !series->failed;
}

static bool ask_bot(void *bot, const Position *seen, Move *move) {
    return tbp_client_choose(bot, seen, NULL, move);
}

static void play_game(void *context, int64_t index, void *slot) {
    const Series *series = context;
    GameResult *result = slot;
    uint64_t seed = series->first_seed + (uint64_t)index;
    Simulation simulation = series->simulation;
    TbpClient *bot = NULL;
    if (series->bot.command != NULL) {
        bot = tbp_client_new(&series->bot, environment_clock());
        if (bot == NULL) {
            return;
        }
        simulation.ask = ask_bot;
        simulation.outsider = bot;
    }
    result->played = series->folder != NULL
                         ? simulate_and_record(&simulation, seed, &result->end, &result->replay)
                         : simulate_game(&simulation, seed, &result->end);
    result->forfeited = bot != NULL && tbp_client_fault(bot) != NULL;
    if (result->forfeited) {
        result->fault = *tbp_client_fault(bot);
    }
    if (bot != NULL) {
        result->info = tbp_client_move_info(bot);
    }
    tbp_client_free(bot);
}

static bool report_game(Series *series, int64_t index, const GameResult *result) {
    Call *call = series->call;
    Facts facts = {0};
    facts_add_number(&facts, "moves", result->end.moves);
    facts_add_number(&facts, "score", result->end.score);
    facts_add_flag(&facts, "over", result->end.over);
    series->simulation.game->judge->describe_game(&result->end, NULL, &facts);
    progress_hide(&series->progress);
    if (!result->played || (!call->json && !spread_add(&series->spread, &facts))) {
        complain("out of memory");
        return false;
    }
    uint64_t seed = series->first_seed + (uint64_t)index;
    if (series->folder != NULL &&
        !output_file_record(series->folder, seed, &REPLAY_FORMAT, &result->replay)) {
        return false;
    }
    if (result->forfeited) {
        outside_bot_complain(seed, "the player", &result->fault);
    }
    write_game(call, &facts, seed, result, index == 0);
    return output_flush(call);
}

static bool take_game(void *context, int64_t index, void *slot) {
    Series *series = context;
    GameResult *result = slot;
    series->failed = series->failed || !report_game(series, index, result);
    text_free(&result->replay);
    return !series->failed;
}

static void show_progress(void *context, int64_t finished) {
    Series *series = context;
    long long moves = series->moves;
    double games = (double)series->games;
    double by_games = (double)finished / games;
    double by_moves = (double)moves / (games * max_int(series->simulation.max_moves, 1));
    progress_show(&series->progress, by_moves > by_games ? by_moves : by_games,
                  "%" PRId64 " of %" PRIu64 " games, %lld moves", finished, series->games, moves);
}

static bool read_player(const Call *call, Series *series) {
    Call rest = *call;
    const char *player = call->options[OPTION_PLAYER];
    if (player != NULL && tbp_command_in(player) != NULL) {
        rest.options[OPTION_PLAYER] = NULL;
    }
    return options_read_simulation(&rest, &series->simulation) &&
           outside_bot_read(call, OPTION_PLAYER, series->simulation.game, &series->bot);
}

static Status run(Call *call) {
    Series series = {.call = call, .games = 1, .first_seed = 1};
    series.folder = call->options[OPTION_RECORD];
    Batch batch = {0, 0, sizeof(GameResult), &series, play_game, take_game, show_progress};
    if (!read_player(call, &series) || !options_read_threads(call, &batch.threads) ||
        !options_read_number(call, OPTION_GAMES, 1, INT32_MAX, &series.games) ||
        !options_read_number(call, OPTION_SEED, 0, UINT64_MAX, &series.first_seed) ||
        (series.folder != NULL && !output_folder_make(series.folder))) {
        return STATUS_BAD_INPUT;
    }
    series.simulation.after_move = count_move;
    series.simulation.context = &series;
    series.progress = progress_begin();
    batch.count = (int64_t)series.games;
    bool ok = batch_run(&batch);
    progress_hide(&series.progress);
    if (ok && series.spread.count > 1) {
        spread_write(&series.spread, games_tuning(series.simulation.game)->headline, call);
    }
    spread_free(&series.spread);
    return ok ? STATUS_DONE : STATUS_BAD_INPUT;
}

const Command SIM_COMMAND = {
    .name = "sim",
    .operands = "GAME",
    .summary = "play whole games, with no clock running",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_MODE) | OPTION_BIT(OPTION_SIZE) |
               OPTION_BIT(OPTION_TURNS) | OPTION_BIT(OPTION_GAMES) | OPTION_BIT(OPTION_SEED) |
               OPTION_BIT(OPTION_MAX_MOVES) | OPTION_BIT(OPTION_PLAYER) |
               OPTION_BIT(OPTION_RECORD) | OPTION_BIT(OPTION_EFFORT) | OPTION_BIT(OPTION_NODES) |
               OPTION_BIT(OPTION_THREADS) | OPTION_BIT(OPTION_UNTIL_WON) | OPTION_BIT(OPTION_THINK),
    .run = run,
};
