#include "analysis/compare.h"

#include "base/json.h"

void compare_begin(Comparison *comparison, const Game *game, const Position *position) {
    comparison->game = game;
    comparison->position = position;
    game->rules->list_moves(position, MOVES_ALL, &comparison->legal_moves);
    int fixed = game->judge->fixed_move_count;
    comparison->row_count = fixed > 0 ? fixed : comparison->legal_moves.count;
}

void compare_keep_swaps(Comparison *comparison) {
    MoveList *list = &comparison->legal_moves;
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        if (comparison->game->notation->place_move(list->moves[i]).holds) {
            list->moves[kept++] = list->moves[i];
        }
    }
    if (kept > 0) {
        comparison->row_count = list->count = kept;
    }
}

void compare_row(const Comparison *comparison, int row, Outcome *outcome) {
    ASSERT(is_index(row, comparison->row_count));
    const Game *game = comparison->game;
    const Position *before = comparison->position;
    Move move = game->judge->fixed_move_count > 0 ? (Move)row : comparison->legal_moves.moves[row];
    *outcome = (Outcome){
        .move = move,
        .legal = move_list_has(&comparison->legal_moves, move),
        .after = *before,
    };
    Report report;
    if (outcome->legal) {
        game->rules->apply(&outcome->after, move, &report);
    }
    outcome->points = outcome->after.score - before->score;
    game->judge->describe_move(before, &outcome->after, outcome->legal ? &report : NULL,
                               &outcome->facts);
}

void compare_write_json(const Comparison *comparison, Text *out) {
    const Notation *notation = comparison->game->notation;
    json_open_array(out, "moves");
    for (int row = 0; row < comparison->row_count; row++) {
        Outcome outcome;
        compare_row(comparison, row, &outcome);
        json_open_object(out, NULL);
        json_put_string(out, "move", notation->name_move(outcome.move).text);
        json_put_bool(out, "legal", outcome.legal);
        json_put_number(out, "score", outcome.points);
        json_put_bool(out, "over", outcome.after.over);
        facts_write_json(&outcome.facts, out);
        notation->write_board_json(&outcome.after, out);
        json_close_object(out);
    }
    json_close_array(out);
}
