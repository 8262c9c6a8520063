// `tsubu show` and `tsubu move`: a position, as it is or after some moves.
#include "base/json.h"
#include "base/unicode.h"
#include "formats/position_text.h"
#include "hosts/cli/input.h"
#include "hosts/cli/output.h"
#include "hosts/cli/picture.h"
#include "hosts/cli/table.h"

#include <string.h>

static void write_position(Call *call, const Puzzle *puzzle, const Facts *facts) {
    const Game *game = puzzle->game;
    const Position *position = &puzzle->position;
    if (call->json) {
        json_open_object(&call->out, NULL);
        position_write_json(game, position, &call->out);
        if (puzzle->goal.count > 0 || puzzle->goal.move_limit > 0) {
            goal_write_json(puzzle->game, &puzzle->goal, &call->out);
        }
        facts_write_json(facts, &call->out);
        json_close_object(&call->out);
        text_add_char(&call->out, '\n');
        return;
    }
    picture_draw(call, game, position);
    goal_write(puzzle->game, &puzzle->goal, &call->out);
    if (facts->count > 0) {
        table_write_sentence(call, facts);
    }
    if (position->over) {
        text_add(&call->out, "The game is over.\n");
    }
}

static Status run_show(Call *call) {
    Puzzle puzzle;
    if (!input_read_puzzle(call->operands[0], &puzzle)) {
        return STATUS_BAD_INPUT;
    }
    write_position(call, &puzzle, &(Facts){0});
    return STATUS_DONE;
}

static bool read_move(const Game *game, const char *operand, Move *move) {
    Text folded = {0};
    unicode_fold(&folded, operand, strlen(operand));
    bool ok = game->notation->read_move(span_trim(span_of(text_string(&folded))), move);
    if (!ok) {
        complain("%s is not a %s move; one looks like %s", span_quote(span_of(operand)).text,
                 game->name, game->notation->move_example);
    }
    text_free(&folded);
    return ok;
}

static const char *why_illegal(const Game *game, const Position *position) {
    if (position->over) {
        return "the game is over";
    }
    if (game_has_queue(game) && position->queue.length == 0) {
        return "the queue is empty";
    }
    return game->turns != NULL ? "it changes nothing" : "tsubu compare lists the legal ones";
}

static Status run_move(Call *call) {
    Puzzle puzzle;
    if (!input_read_puzzle(call->operands[0], &puzzle)) {
        return STATUS_BAD_INPUT;
    }
    const Game *game = puzzle.game;
    Position *position = &puzzle.position;
    GoalProgress progress = {0};
    Report report;
    for (int i = 1; i < call->operand_count; i++) {
        Move move = 0;
        if (!read_move(game, call->operands[i], &move)) {
            return STATUS_BAD_INPUT;
        }
        if (!game_allows(game, position, move)) {
            complain("move %d, %s, is illegal: %s", i, game->notation->name_move(move).text,
                     why_illegal(game, position));
            return STATUS_NO;
        }
        game->rules->apply(position, move, &report);
        goal_note_move(game, &puzzle.goal, &progress, position, &report);
    }
    Facts facts = {0};
    facts_add_number(&facts, "score", position->score);
    if (call->json) {
        facts_add_flag(&facts, "over", position->over);
    }
    if (puzzle.goal.count > 0) {
        facts_add_flag(&facts, "solved", goal_is_met(game, &puzzle.goal, &progress, position));
    }
    game->judge->describe_game(position, &report, &facts);
    write_position(call, &puzzle, &facts);
    return STATUS_DONE;
}

const Command SHOW_COMMAND = {
    .name = "show",
    .operands = "POSITION",
    .summary = "draw a position",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = OPTION_BIT(OPTION_JSON),
    .run = run_show,
};

const Command MOVE_COMMAND = {
    .name = "move",
    .operands = "POSITION MOVE...",
    .summary = "play moves, dealing nothing",
    .fewest_operands = 2,
    .most_operands = ANY_NUMBER,
    .options = OPTION_BIT(OPTION_JSON),
    .run = run_move,
};
