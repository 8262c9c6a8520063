// `tsubu compare`: what each move would do.
#include "analysis/compare.h"
#include "base/json.h"
#include "hosts/cli/input.h"
#include "hosts/cli/picture.h"
#include "hosts/cli/table.h"

static void write_table(Call *call, const Comparison *comparison) {
    for (int row = 0; row < comparison->row_count; row++) {
        Outcome outcome;
        compare_row(comparison, row, &outcome);
        Facts columns = {0};
        if (comparison->game->judge->fixed_move_count > 0) {
            facts_add_flag(&columns, "legal", outcome.legal);
        }
        facts_add_number(&columns, "score", outcome.points);
        facts_add_flag(&columns, "over", outcome.after.over);
        facts_add_all(&columns, &outcome.facts);
        if (row == 0) {
            table_write_heading(call, "move", &columns);
        }
        table_write_row(call, comparison->game->notation->name_move(outcome.move).text, &columns);
    }
}

static Status run(Call *call) {
    const Game *game = NULL;
    Position position;
    if (!input_read_position(call, &game, &position)) {
        return STATUS_BAD_INPUT;
    }
    Comparison comparison;
    compare_begin(&comparison, game, &position);
    if (call->json) {
        json_open_object(&call->out, NULL);
        compare_write_json(&comparison, &call->out);
        json_close_object(&call->out);
        text_add_char(&call->out, '\n');
        return STATUS_DONE;
    }
    picture_draw(call, game, &position);
    text_add_char(&call->out, '\n');
    write_table(call, &comparison);
    if (comparison.row_count == 0) {
        picture_explain_no_moves(call, game, &position);
    }
    return STATUS_DONE;
}

const Command COMPARE_COMMAND = {
    .name = "compare",
    .operands = "POSITION",
    .summary = "try every move and compare the results",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_PAGE),
    .run = run,
};
