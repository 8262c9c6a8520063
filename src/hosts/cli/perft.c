// `tsubu perft`: counts sequences of moves.
#include "tools/perft.h"
#include "base/json.h"
#include "games/list.h"
#include "hosts/cli/input.h"
#include "hosts/cli/machine.h"
#include "hosts/cli/options.h"
#include "hosts/cli/output.h"

#include <inttypes.h>

enum {
    DEEPEST = 64,
};

static Status run(Call *call) {
    if (call->options[OPTION_DEPTH] == NULL) {
        complain("perft needs --depth N");
        return STATUS_BAD_INPUT;
    }
    uint64_t depth = 0;
    const Game *game = NULL;
    Position position;
    CpuLevel cpu;
    if (!options_read_number(call, OPTION_DEPTH, 0, DEEPEST, &depth) || !machine_cpu_level(&cpu) ||
        !input_read_position(call->operands[0], &game, &position)) {
        return STATUS_BAD_INPUT;
    }
    if (game_has_queue(game) && depth > position.queue.length) {
        complain("depth %d needs a queue of %d, but the position's has %d", (int)depth, (int)depth,
                 position.queue.length);
        return STATUS_BAD_INPUT;
    }
    const Tuning *tuning = games_tuning(game);
    int64_t nodes = tuning->count_sequences != NULL
                        ? tuning->count_sequences(&position, (int)depth, cpu)
                        : perft_count(game, &position, (int)depth);
    if (call->json) {
        json_open_object(&call->out, NULL);
        json_number(&call->out, "depth", (int64_t)depth);
        json_number(&call->out, "nodes", nodes);
        json_close_object(&call->out);
    } else {
        text_printf(&call->out, "%" PRId64, nodes);
    }
    text_add_char(&call->out, '\n');
    return STATUS_DONE;
}

const Command PERFT_COMMAND = {
    .name = "perft",
    .operands = "POSITION --depth N",
    .summary = "count the sequences of N moves, without hold",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = 1 << OPTION_JSON | 1 << OPTION_DEPTH,
    .run = run,
};
