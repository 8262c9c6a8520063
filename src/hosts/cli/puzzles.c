// `tsubu puzzles`: rated puzzles, mined from seeded games or from a replay.
#include "analysis/puzzles/miner.h"
#include "analysis/puzzles/rota.h"
#include "base/json.h"
#include "hosts/cli/input.h"
#include "hosts/cli/options.h"
#include "hosts/cli/output.h"

#include <inttypes.h>

enum {
    MOST_PUZZLES = 1000000,
    USUAL_RATING = 1200,
    MOST_REPEATS = 30, // in a row, before a replay is taken to have no more
};

typedef struct {
    const Game *game;
    uint64_t count;
    uint64_t seed;
    uint64_t rating;
    int theme;
    const Session *replay; // null for seeded games
} Order;

static bool read_order(const Call *call, Order *order) {
    const char *theme = call->options[OPTION_THEME];
    Error error;
    *order = (Order){.count = 1, .seed = 1, .rating = USUAL_RATING, .theme = NO_THEME};
    if (!games_find(span_of(call->operands[0]), &order->game, &error) ||
        (theme != NULL && !syllabus_find_theme(games_syllabus(order->game), span_of(theme),
                                               &order->theme, &error))) {
        complain_of_error(NULL, &error);
        return false;
    }
    return options_read_number(call, OPTION_PUZZLE_COUNT, 1, MOST_PUZZLES, &order->count) &&
           options_read_number(call, OPTION_SEED, 0, UINT64_MAX, &order->seed) &&
           options_read_number(call, OPTION_RATING, 0, MOST_RATING, &order->rating);
}

// As position text, with the rest in comments, so that the other commands can read it.
static void write_text(const Game *game, const RatedPuzzle *rated, Text *out) {
    text_printf(out, "# rating %d:", rated->rating);
    for (Themes rest = rated->themes; rest != 0; rest &= rest - 1) {
        text_printf(out, " %s", games_syllabus(game)->themes[lowest_bit(rest)]);
    }
    if (rated->turn > 0) {
        text_printf(out, "\n# from move %d\n", rated->turn);
    } else {
        text_printf(out, "\n# on the page: #/puzzles?game=%s&seed=%" PRIu64 "\n", game->name,
                    rated->seed);
    }
    Puzzle puzzle = rated_puzzle_open(game, rated);
    puzzle_write(&puzzle, out);
}

static bool write_puzzle(Call *call, const Game *game, const RatedPuzzle *rated, bool is_first) {
    if (call->json) {
        json_open_object(&call->out, NULL);
        rated_puzzle_write_json(game, rated, &call->out);
        json_close_object(&call->out);
        text_add_char(&call->out, '\n');
    } else {
        text_add(&call->out, is_first ? "" : "\n");
        write_text(game, rated, &call->out);
    }
    return output_flush(call);
}

static Status write_puzzles(Call *call, const Order *order, Miner *miner, Rota *rota) {
    Random random = random_new(order->seed, STREAM_DEAL);
    for (int repeats = 0; rota->count < order->count && repeats < MOST_REPEATS;) {
        PuzzleWish wish = {
            .seed = random_next(&random),
            .is_urgent = rota->count == 0 && order->replay == NULL,
            .rating = (int)order->rating,
            .theme = order->theme,
            .avoided = order->replay == NULL ? rota_tired_themes(rota) : 0,
        };
        RatedPuzzle rated;
        bool is_found = order->replay != NULL
                            ? miner_find_in_game(miner, order->replay, &wish, &rated)
                            : miner_find(miner, &wish, &rated);
        if (!is_found && order->replay == NULL) {
            complain("out of memory");
            return STATUS_BAD_INPUT;
        }
        if (!is_found || rota_has_had(rota, rated_puzzle_id(order->game, &rated))) {
            repeats += order->replay != NULL;
            continue;
        }
        repeats = 0;
        if (!write_puzzle(call, order->game, &rated, rota->count == 0)) {
            return STATUS_BAD_INPUT;
        }
        rota_add(rota, rated_puzzle_id(order->game, &rated), rated.themes);
    }
    if (rota->count < order->count) {
        complain("found %d in that game", (int)rota->count);
    }
    return rota->count > 0 ? STATUS_DONE : STATUS_NO;
}

static Status read_replay(const Call *call, Order *order, Recording *recording) {
    Status status = input_read_game(call, call->options[OPTION_REPLAY], recording);
    if (status == STATUS_DONE &&
        (recording->is_match || recording_game(recording) != order->game)) {
        complain("that is no game of %s for one", order->game->name);
        return STATUS_BAD_INPUT;
    }
    order->replay = &recording->session;
    return status;
}

static Status run(Call *call) {
    Order order;
    Recording recording = {0};
    Status status = read_order(call, &order) ? STATUS_DONE : STATUS_BAD_INPUT;
    if (status == STATUS_DONE && call->options[OPTION_REPLAY] != NULL) {
        status = read_replay(call, &order, &recording);
    }
    Miner *miner = status == STATUS_DONE ? miner_new(order.game) : NULL;
    Rota rota = {0};
    if (miner != NULL) {
        status = write_puzzles(call, &order, miner, &rota);
    } else if (status == STATUS_DONE) {
        complain("out of memory");
        status = STATUS_BAD_INPUT;
    }
    free(rota.ids);
    miner_free(miner);
    recording_close(&recording);
    return status;
}

const Command PUZZLES_COMMAND = {
    .name = "puzzles",
    .operands = "GAME",
    .summary = "mine rated puzzles",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_PUZZLE_COUNT) | OPTION_BIT(OPTION_SEED) |
               OPTION_BIT(OPTION_RATING) | OPTION_BIT(OPTION_THEME) | OPTION_BIT(OPTION_REPLAY),
    .run = run,
};
