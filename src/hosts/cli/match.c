// `tsubu match`: rounds of versus between programs, on a simulated clock.
#include "base/json.h"
#include "formats/match_file.h"
#include "hosts/cli/batch.h"
#include "hosts/cli/match_options.h"
#include "hosts/cli/options.h"
#include "hosts/cli/output.h"
#include "hosts/cli/output_file.h"
#include "hosts/cli/outside_bot.h"
#include "hosts/cli/progress.h"
#include "hosts/cli/sim_options.h"
#include "platform/environment.h"
#include "tools/duel.h"

#include <inttypes.h>

typedef struct {
    Call *call;
    MatchSetup setup; // of the first round
    DuelOptions options;
    TbpOptions bots[SIDE_COUNT]; // the command is null for a side that has none
    uint64_t rounds;
    const char *folder; // null if the rounds are not recorded
    Progress progress;
    int64_t wins[SIDE_COUNT + 1]; // the last are the draws
} Series;

typedef struct {
    bool played; // or else memory ran out
    Side winner;
    Side forfeited;
    Error fault; // of that side
    TbpMoveInfo infos[SIDE_COUNT];
    Text line;
    Text file;
} RoundResult;

static const char *const INFO_KEYS[SIDE_COUNT] = {"left_move_info", "right_move_info"};

static void write_json(const MatchLog *log, const RoundResult *result, Text *out) {
    json_open_object(out, NULL);
    json_put_unsigned(out, "seed", log->setup.seed);
    match_log_write_json(log, out);
    if (result->forfeited != SIDE_NONE) {
        json_put_string(out, "forfeit", result->fault.message);
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        tbp_put_move_info(out, INFO_KEYS[side], &result->infos[side]);
    }
    json_close_object(out);
    text_add_char(out, '\n');
}

static const char HEADING[] =
    "                           left                  right\n"
    "seed    winner    time    moves attack  taken    moves attack  taken\n";

static void write_row(const MatchLog *log, Text *out) {
    const Round *round = match_log_round(log);
    text_printf(out, "%-8" PRIu64 "%-7s%4d:%02d", log->setup.seed,
                round->winner != SIDE_NONE ? SIDE_NAMES[round->winner] : "draw",
                (int)(round->clock / MINUTE_MS), (int)(round->clock % MINUTE_MS / SECOND_MS));
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const SideTotals *totals = &round->totals[side];
        text_printf(out, "%9d%7d%7d", totals->moves, totals->attack, totals->taken);
    }
    text_add_char(out, '\n');
}

static bool ask_bot(void *context, Side side, const RivalView *view, Move *move) {
    TbpClient **bots = context;
    return tbp_client_choose(bots[side], &view->position, &view->offered, move);
}

// With a process of its own for each outside bot. False if memory runs out.
static bool duel(const Series *series, MatchLog *log, RoundResult *result) {
    TbpClient *bots[SIDE_COUNT] = {0};
    bool ok = true;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (series->bots[side].command != NULL) {
            bots[side] = tbp_client_new(&series->bots[side], environment_clock());
            ok &= bots[side] != NULL;
        }
    }
    DuelOptions options = series->options;
    options.choose = ask_bot;
    options.context = bots;
    ok = ok && duel_play_round(log, &options);
    if (log->match.forfeited != SIDE_NONE) {
        result->fault = *tbp_client_fault(bots[log->match.forfeited]);
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (bots[side] != NULL) {
            result->infos[side] = tbp_client_move_info(bots[side]);
        }
        tbp_client_free(bots[side]);
    }
    return ok;
}

static void play_round(void *context, int64_t index, void *slot) {
    const Series *series = context;
    RoundResult *result = slot;
    MatchSetup setup = series->setup;
    setup.seed += (uint64_t)index;
    MatchLog log;
    match_log_open(&log, &setup);
    result->played = duel(series, &log, result);
    result->winner = match_log_winner(&log);
    result->forfeited = log.match.forfeited;
    if (series->call->json) {
        write_json(&log, result, &result->line);
    } else {
        write_row(&log, &result->line);
    }
    if (series->folder != NULL) {
        match_file_write(&log, &result->file);
    }
    match_log_close(&log);
}

static bool report_round(Series *series, int64_t index, const RoundResult *result) {
    Call *call = series->call;
    progress_hide(&series->progress);
    if (!result->played || result->line.failed || result->file.failed) {
        complain("out of memory");
        return false;
    }
    uint64_t seed = series->setup.seed + (uint64_t)index;
    if (series->folder != NULL &&
        !output_file_record(series->folder, seed, &MATCH_FORMAT, &result->file)) {
        return false;
    }
    if (result->forfeited != SIDE_NONE) {
        outside_bot_complain(seed, SIDE_NAMES[result->forfeited], &result->fault);
    }
    series->wins[result->winner]++;
    text_add(&call->out, index == 0 && !call->json ? HEADING : "");
    text_add(&call->out, text_string(&result->line));
    return output_flush(call);
}

static bool take_round(void *context, int64_t index, void *slot) {
    RoundResult *result = slot;
    bool ok = report_round(context, index, result);
    text_free(&result->line);
    text_free(&result->file);
    return ok;
}

static void show_progress(void *context, int64_t finished) {
    Series *series = context;
    progress_show(&series->progress, (double)finished / (double)series->rounds,
                  "%" PRId64 " of %" PRIu64 " rounds", finished, series->rounds);
}

// With --json every line of the output is a round, so the rate goes to standard error.
static void write_win_rate(const Series *series) {
    const int64_t *wins = series->wins;
    WinRate rate = win_rate(wins[SIDE_LEFT], wins[SIDE_NONE], (int64_t)series->rounds);
    Text line = {0};
    text_printf(&line,
                "Left won %" PRId64 ", right %" PRId64 ", drawn %" PRId64
                ". Left's win rate is %.1f%% (95%% interval %.1f to %.1f).",
                wins[SIDE_LEFT], wins[SIDE_RIGHT], wins[SIDE_NONE], 100 * rate.share,
                100 * rate.low, 100 * rate.high);
    if (series->call->json) {
        complain("%s", text_string(&line));
    } else {
        text_printf(&series->call->out, "\n%s\n", text_string(&line));
    }
    text_free(&line);
}

static bool read_sides(const Call *call, Series *series) {
    MatchSetup *setup = &series->setup;
    return options_read_versus_game(call, &setup->game) &&
           options_read_turns(call, setup->game, &setup->half_turns) &&
           options_read_contestant(call, OPTION_LEFT, setup->game, &setup->contestants[SIDE_LEFT],
                                   &series->bots[SIDE_LEFT]) &&
           options_read_contestant(call, OPTION_RIGHT, setup->game, &setup->contestants[SIDE_RIGHT],
                                   &series->bots[SIDE_RIGHT]);
}

static bool read_pace(const Call *call, Millis *move_ms) {
    const double slowest = 0.1;
    const double fastest = 20;
    const char *text = call->options[OPTION_PACE];
    if (text == NULL) {
        return true;
    }
    char *end = NULL;
    double pace = strtod(text, &end);
    if (*end != '\0' || !(pace >= slowest && pace <= fastest)) {
        complain("--pace needs pieces a second from %g to %g, not %s", slowest, fastest,
                 span_quote(span_of(text)).text);
        return false;
    }
    *move_ms = (Millis)((double)SECOND_MS / pace + 0.5);
    return true;
}

static Status run(Call *call) {
    Series series = {.call = call, .setup = {.seed = 1, .wins = 1}, .rounds = 1};
    series.folder = call->options[OPTION_RECORD];
    Batch batch = {0, 0, sizeof(RoundResult), &series, play_round, take_round, show_progress};
    if (!read_sides(call, &series) || !read_pace(call, &series.options.move_ms) ||
        !options_read_threads(call, &batch.threads) ||
        !options_read_number(call, OPTION_ROUNDS, 1, INT32_MAX, &series.rounds) ||
        !options_read_number(call, OPTION_SEED, 0, UINT64_MAX, &series.setup.seed) ||
        (series.folder != NULL && !output_folder_make(series.folder))) {
        return STATUS_BAD_INPUT;
    }
    series.progress = progress_begin();
    batch.count = (int64_t)series.rounds;
    bool ok = batch_run(&batch);
    progress_hide(&series.progress);
    if (ok) {
        write_win_rate(&series);
    }
    return ok ? STATUS_DONE : STATUS_BAD_INPUT;
}

const Command MATCH_COMMAND = {
    .name = "match",
    .operands = "GAME",
    .summary = "play rounds of versus between programs",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_LEFT) | OPTION_BIT(OPTION_RIGHT) |
               OPTION_BIT(OPTION_ROUNDS) | OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_PACE) |
               OPTION_BIT(OPTION_TURNS) | OPTION_BIT(OPTION_RECORD) | OPTION_BIT(OPTION_THREADS) |
               OPTION_BIT(OPTION_THINK),
    .run = run,
};
