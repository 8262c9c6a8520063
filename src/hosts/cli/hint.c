// `tsubu hint`: the coach's ranking of the moves.
#include "analysis/hint.h"
#include "analysis/explain.h"
#include "base/json.h"
#include "hosts/cli/input.h"
#include "hosts/cli/machine.h"
#include "hosts/cli/options.h"
#include "hosts/cli/output.h"
#include "hosts/cli/picture.h"

#include <inttypes.h>

enum {
    SHOWN_MOVES = 8, // to a person; JSON has them all
};

static void write_why(const Game *game, const Reasons *reasons, Text *out) {
    Text why = {0};
    reasons_write_sentences(game, reasons, LANGUAGE_ENGLISH, &why);
    json_put_string(out, "why", text_string(&why));
    text_free(&why);
}

static void write_ranking(Call *call, const Hint *hint) {
    const Notation *notation = hint->game->notation;
    const Ranking *ranking = &hint->ranking;
    Text *out = &call->out;
    Reason idea = hint_idea(hint);
    reason_write_sentence(hint->game, &idea, LANGUAGE_ENGLISH, out);
    text_add(out, "\n\n");
    output_styled(call, "1", "move               value  why\n");
    for (int rank = 0; rank < min_int(ranking->count, SHOWN_MOVES); rank++) {
        const Plan *plan = &ranking->plans[rank];
        text_printf(out, "%-15s %8" PRId64 "  ", notation->name_move(plan->line[0]).text,
                    plan->value);
        Reasons reasons = hint_reasons(hint, rank);
        reasons_write_sentences(hint->game, &reasons, LANGUAGE_ENGLISH, out);
        text_add_char(out, '\n');
    }
    if (ranking->count > SHOWN_MOVES) {
        text_printf(out, "... and %d more, which --json lists.\n", ranking->count - SHOWN_MOVES);
    }
    text_add(out, "\nPlanned line:");
    for (int i = 0; i < ranking->plans[0].line_length; i++) {
        text_printf(out, " %s", notation->name_move(ranking->plans[0].line[i]).text);
    }
    text_add_char(out, '\n');
}

static void write_answer(Call *call, const Hint *hint, const Position *position) {
    if (call->json) {
        json_open_object(&call->out, NULL);
        hint_write_json(hint, MAX_PLANS, write_why, &call->out);
        json_close_object(&call->out);
        text_add_char(&call->out, '\n');
        return;
    }
    picture_draw(call, hint->game, position);
    text_add_char(&call->out, '\n');
    if (hint->ranking.count > 0) {
        write_ranking(call, hint);
    } else {
        picture_explain_no_moves(call, hint->game, position);
    }
}

static Status run(Call *call) {
    Effort effort;
    CpuLevel cpu;
    Puzzle puzzle;
    if (!options_read_effort(call, &effort) || !machine_cpu_level(&cpu) ||
        !input_read_puzzle(call, &puzzle)) {
        return STATUS_BAD_INPUT;
    }
    Situation situation;
    situation_of_puzzle(&situation, &puzzle, NULL);
    Coach *coach = coach_new(puzzle.game);
    if (coach != NULL) {
        coach->cpu = cpu;
    }
    Hint hint;
    if (coach != NULL && hint_find(&hint, coach, &situation, effort)) {
        write_answer(call, &hint, &puzzle.position);
    } else {
        call->out.failed = true;
    }
    coach_free(coach);
    return STATUS_DONE;
}

const Command HINT_COMMAND = {
    .name = "hint",
    .operands = "POSITION",
    .summary = "ask the coach to rank the moves",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_PAGE) | OPTION_BIT(OPTION_EFFORT),
    .run = run,
};
