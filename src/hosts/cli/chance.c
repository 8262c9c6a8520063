// `tsubu chance`: how often a set-up gives a perfect clear.
#include "analysis/odds.h"
#include "base/json.h"
#include "hosts/cli/input.h"
#include "hosts/cli/interrupt.h"
#include "hosts/cli/options.h"
#include "hosts/cli/output.h"
#include "hosts/cli/progress.h"

#include <inttypes.h>

// An interruption stops it with the deals that it has tried.
static Odds count(Call *call, OddsCounter *counter) {
    Progress progress = progress_begin();
    Interrupts interrupts = interrupts_hold();
    const Odds *odds = NULL;
    do {
        odds = odds_count_on(counter);
        progress_show(&progress, (double)odds->tried / (double)odds->question.deals,
                      "%.2f%% so far", odds_share(odds) / 100.0);
        call->interrupt = interrupts_take(&interrupts);
    } while (!odds_are_final(odds) && call->interrupt == 0);
    progress_hide(&progress);
    interrupts_release(&interrupts);
    return *odds;
}

static void write_odds(const Odds *odds, Text *out) {
    text_printf(
        out, "%s%.2f%%: %" PRId64 " of %" PRId64 " deals clear %d lines, with %d pieces at hand.\n",
        odds_are_final(odds) ? "" : "About ", odds_share(odds) / 100.0, odds->cleared, odds->tried,
        odds->question.lines, odds->question.pieces);
    if (odds_miss_count(odds) > 0 && odds->question.deals > 1) {
        text_add(out, "Deals that fail:");
        for (int i = 0; i < odds_miss_count(odds); i++) {
            text_printf(out, " %s", odds->misses[i].text);
        }
        text_add(out, odds->tried - odds->cleared > SHOWN_MISSES ? " and more\n" : "\n");
    }
}

static Status run(Call *call) {
    uint64_t lines = 0;
    uint64_t pieces = 0;
    Puzzle puzzle;
    if (!options_read_number(call, OPTION_LINES, 1, QUEUE_CAPACITY, &lines) ||
        !options_read_number(call, OPTION_PIECES, 1, QUEUE_CAPACITY, &pieces) ||
        !input_read_puzzle(call, &puzzle)) {
        return STATUS_BAD_INPUT;
    }
    OddsQuestion question = {.lines = (int)lines, .pieces = (int)pieces};
    Error error;
    if (!odds_pose(puzzle.game, &puzzle.position, &question, &error)) {
        complain_of_error(NULL, &error);
        return STATUS_BAD_INPUT;
    }
    OddsCounter *counter = odds_counter_new(puzzle.game, &puzzle.position, question);
    if (counter == NULL) {
        complain("out of memory");
        return STATUS_BAD_INPUT;
    }
    Odds odds = count(call, counter);
    free(counter);
    if (call->json) {
        json_open_object(&call->out, NULL);
        odds_write_json(&odds, &call->out);
        json_close_object(&call->out);
        text_add_char(&call->out, '\n');
    } else {
        write_odds(&odds, &call->out);
    }
    return STATUS_DONE;
}

const Command CHANCE_COMMAND = {
    .name = "chance",
    .operands = "POSITION",
    .summary = "count the deals with which a Blocks set-up gives a perfect clear",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_PAGE) | OPTION_BIT(OPTION_LINES) |
               OPTION_BIT(OPTION_PIECES),
    .run = run,
};
