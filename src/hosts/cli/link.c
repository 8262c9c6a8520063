// `tsubu link`: a position, a line of moves or a whole game, as a link that other programs open.
#include "base/json.h"
#include "hosts/cli/input.h"
#include "hosts/cli/output.h"

// Leaves the one page that --page names, or that the moves start from.
static bool narrow(const Call *call, Notebook *notebook) {
    int page = 0;
    bool is_puzzle = notebook->goal.count > 0;
    if (call->options[OPTION_PAGE] == NULL && call->operand_count == 1 && !is_puzzle) {
        return true;
    }
    if (!input_choose_page(call, notebook, &page)) {
        return false;
    }
    notebook->goal = notebook_puzzle(notebook, page).goal;
    notebook->pages[0] = notebook->pages[page];
    notebook->pages[0].has_move = notebook->pages[0].infers_queue = false;
    notebook->page_count = 1;
    return true;
}

static Status add_moves(const Call *call, Notebook *notebook) {
    for (int i = 1; i < call->operand_count; i++) {
        Move move = 0;
        Error error;
        Status status = input_read_move(notebook->game, &notebook->pages[i - 1].position,
                                        call->operands[i], i, &move);
        if (status != STATUS_DONE) {
            return status;
        }
        if (notebook_add_move(notebook, move, &error) == NULL) {
            complain_of_error(NULL, &error);
            return STATUS_BAD_INPUT;
        }
    }
    return STATUS_DONE;
}

static Status write_link(Call *call, Notebook *notebook) {
    Text link = {0};
    Notes notes = {0};
    Error error;
    bool ok = notebook_write_link(notebook, &link, &notes, &error);
    if (!ok) {
        complain_of_error(NULL, &error);
    } else if (call->json) {
        notes_keep_all(&notebook->notes, &notes);
        json_open_object(&call->out, NULL);
        json_put_string(&call->out, "link", text_string(&link));
        output_notes_json(&notebook->notes, &call->out);
        json_close_object(&call->out);
        text_add_char(&call->out, '\n');
    } else {
        text_printf(&call->out, "%s\n", text_string(&link));
        complain_of_notes(NULL, &notes);
    }
    text_free(&link);
    return ok ? STATUS_DONE : STATUS_BAD_INPUT;
}

static Status run_link(Call *call) {
    Notebook notebook;
    bool is_read = input_read_pages(call->operands[0], true, &notebook) && narrow(call, &notebook);
    Status status = is_read ? add_moves(call, &notebook) : STATUS_BAD_INPUT;
    status = status == STATUS_DONE ? write_link(call, &notebook) : status;
    notebook_free(&notebook);
    return status;
}

const Command LINK_COMMAND = {
    .name = "link",
    .operands = "POSITION [MOVE...]",
    .summary = "write a position, a line or a replay as a fumen or Stones link",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .options = OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_PAGE),
    .run = run_link,
};
