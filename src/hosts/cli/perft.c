// `tsubu perft`: counts sequences of moves.
#include "tools/perft.h"
#include "base/json.h"
#include "games/list.h"
#include "hosts/cli/input.h"
#include "hosts/cli/machine.h"
#include "hosts/cli/options.h"
#include "hosts/cli/output.h"
#include "hosts/cli/progress.h"

#include <inttypes.h>

enum {
    DEEPEST = 64,
    PART_DEPTH = 5, // quick in every game, and long enough that splitting costs nothing
};

static void show_progress(void *progress, double share, int64_t counted) {
    progress_show(progress, share, "%" PRId64 " sequences", counted);
}

static int64_t count(const Game *game, const Position *position, int depth, CpuLevel cpu) {
    Progress progress = progress_begin();
    Perft perft = {game, cpu, progress.wanted ? show_progress : NULL, &progress, PART_DEPTH};
    int64_t nodes = perft_run(&perft, position, depth);
    progress_hide(&progress);
    return nodes;
}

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
        !input_read_position(call, &game, &position)) {
        return STATUS_BAD_INPUT;
    }
    if (game_has_queue(game) && depth > position.queue.length) {
        complain("depth %d needs a queue of %d, but the position's has %d", (int)depth, (int)depth,
                 position.queue.length);
        return STATUS_BAD_INPUT;
    }
    int64_t nodes = count(game, &position, (int)depth, cpu);
    if (call->json) {
        json_open_object(&call->out, NULL);
        json_put_number(&call->out, "depth", (int64_t)depth);
        json_put_number(&call->out, "nodes", nodes);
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
    .options = OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_PAGE) | OPTION_BIT(OPTION_DEPTH),
    .run = run,
};
