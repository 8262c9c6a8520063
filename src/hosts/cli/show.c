// `tsubu show` and `tsubu move`: a position, as it is or after some moves.
#include "base/json.h"
#include "base/unicode.h"
#include "formats/position_text.h"
#include "hosts/cli/input.h"
#include "hosts/cli/output.h"
#include "hosts/cli/picture.h"
#include "hosts/cli/table.h"

static void write_puzzle_json(const Puzzle *puzzle, Text *out) {
    position_write_json(puzzle->game, &puzzle->position, out);
    if (puzzle->goal.count > 0 || puzzle->goal.move_limit > 0) {
        goal_write_json(puzzle->game, &puzzle->goal, out);
    }
}

static void draw_puzzle(Call *call, const Puzzle *puzzle, const Facts *facts) {
    picture_draw(call, puzzle->game, &puzzle->position);
    goal_write(puzzle->game, &puzzle->goal, &call->out);
    if (facts->count > 0) {
        table_write_sentence(call, facts);
    }
    if (puzzle->position.over) {
        text_add(&call->out, "The game is over.\n");
    }
}

// Empty for a page with none, and for the first of a puzzle, whose moves are its answer.
static Name move_of(const Notebook *notebook, int page) {
    bool is_shown = notebook->pages[page].has_move && (page > 0 || notebook->goal.count == 0);
    return is_shown ? notebook->game->notation->name_move(notebook->pages[page].move) : (Name){0};
}

static void write_page_json(const Notebook *notebook, int page, Text *out) {
    Puzzle puzzle = notebook_puzzle_as_given(notebook, page);
    Name move = move_of(notebook, page);
    const char *comment = notebook_comment(notebook, page);
    json_open_object(out, NULL);
    write_puzzle_json(&puzzle, out);
    json_put_number(out, "pages", notebook->page_count);
    if (move.text[0] != '\0') {
        json_put_string(out, "move", move.text);
    }
    if (comment[0] != '\0') {
        json_put_string(out, "comment", comment);
    }
    output_notes_json(&notebook->notes, out);
    json_close_object(out);
    text_add_char(out, '\n');
}

static void draw_page(Call *call, const Notebook *notebook, int page) {
    Puzzle puzzle = notebook_puzzle_as_given(notebook, page);
    Name move = move_of(notebook, page);
    draw_puzzle(call, &puzzle, &(Facts){0});
    if (notebook->page_count > 1 || move.text[0] != '\0') {
        text_printf(&call->out, "Page %d of %d%s%s\n", page + 1, notebook->page_count,
                    move.text[0] != '\0' ? ", with the move " : "", move.text);
    }
    for (Span rest = span_of(notebook_comment(notebook, page)); rest.length > 0;) {
        Span line = span_take_until(&rest, '\n');
        text_add(&call->out, "| ");
        unicode_add_visible(&call->out, line.start, line.length);
        text_add_char(&call->out, '\n');
    }
}

static Status run_show(Call *call) {
    Notebook notebook;
    int page = 0;
    bool ok = input_read_pages(call->operands[0], false, &notebook) &&
              input_choose_page(call, &notebook, &page);
    if (ok && call->json) {
        write_page_json(&notebook, page, &call->out);
    } else if (ok) {
        draw_page(call, &notebook, page);
    }
    notebook_free(&notebook);
    return ok ? STATUS_DONE : STATUS_BAD_INPUT;
}

static void write_outcome(Call *call, const Puzzle *puzzle, const Facts *facts) {
    if (!call->json) {
        draw_puzzle(call, puzzle, facts);
        return;
    }
    json_open_object(&call->out, NULL);
    write_puzzle_json(puzzle, &call->out);
    facts_write_json(facts, &call->out);
    json_close_object(&call->out);
    text_add_char(&call->out, '\n');
}

static Status run_move(Call *call) {
    Puzzle puzzle;
    if (!input_read_puzzle(call, &puzzle)) {
        return STATUS_BAD_INPUT;
    }
    const Game *game = puzzle.game;
    Position *position = &puzzle.position;
    GoalProgress progress = {0};
    Report report;
    for (int i = 1; i < call->operand_count; i++) {
        Move move = 0;
        Status status = input_read_move(game, position, call->operands[i], i, &move);
        if (status != STATUS_DONE) {
            return status;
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
    write_outcome(call, &puzzle, &facts);
    return STATUS_DONE;
}

const Command SHOW_COMMAND = {
    .name = "show",
    .operands = "POSITION",
    .summary = "draw a position, or a page of a link",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_PAGE),
    .run = run_show,
};

const Command MOVE_COMMAND = {
    .name = "move",
    .operands = "POSITION MOVE...",
    .summary = "play moves, dealing nothing",
    .fewest_operands = 2,
    .most_operands = ANY_NUMBER,
    .options = OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_PAGE),
    .run = run_move,
};
