#include "hosts/cli/sim_options.h"

#include "base/unicode.h"
#include "games/list.h"
#include "hosts/cli/batch.h"
#include "hosts/cli/options.h"
#include "hosts/cli/output.h"

static Span option_text(const Call *call, Option option) {
    return span_of(call->options[option] != NULL ? call->options[option] : "");
}

bool options_read_variant(const Call *call, const Game **game, int *variant) {
    // The size may be written as the docs write it: 3×3×3.
    Span typed = option_text(call, OPTION_SIZE);
    Text size = {0};
    unicode_fold(&size, typed.start, typed.length);
    Error error;
    bool found = games_find(span_of(call->operands[0]), game, &error) &&
                 game_find_variant(*game, option_text(call, OPTION_MODE),
                                   span_of(text_string(&size)), variant, &error);
    if (!found) {
        complain_of_error(NULL, &error);
    }
    text_free(&size);
    return found;
}

bool options_read_turns(const Call *call, const Game *game, bool *half_turns) {
    static const char *const NAMES[] = {"quarter", "half"};
    int choices = 1 + game_has_button(game, BUTTON_HALF_TURN);
    int choice = 0;
    bool ok = options_read_choice(call, OPTION_TURNS, NAMES, choices, &choice);
    *half_turns = choice == 1;
    return ok;
}

bool options_read_simulation(const Call *call, Simulation *simulation) {
    *simulation = (Simulation){.until_won = call->options[OPTION_UNTIL_WON] != NULL};
    int player = PLAYER_RANDOM;
    uint64_t max_moves = INT32_MAX;
    uint64_t nodes = 0;
    bool ok = options_read_variant(call, &simulation->game, &simulation->variant) &&
              options_read_turns(call, simulation->game, &simulation->half_turns) &&
              options_read_choice(call, OPTION_PLAYER, PLAYER_NAMES, PLAYER_KIND_COUNT, &player) &&
              options_read_effort(call, &simulation->effort) &&
              options_read_number(call, OPTION_NODES, 1, MAX_COACH_NODES, &nodes) &&
              options_read_number(call, OPTION_MAX_MOVES, 0, INT32_MAX, &max_moves);
    simulation->player = (PlayerKind)player;
    simulation->nodes = (int64_t)nodes;
    simulation->max_moves = (int)max_moves;
    return ok;
}

bool options_read_threads(const Call *call, int *threads) {
    uint64_t count = (uint64_t)min_int(batch_default_threads(), MAX_THREADS);
    bool ok = options_read_number(call, OPTION_THREADS, 1, MAX_THREADS, &count);
    *threads = (int)count;
    return ok;
}
