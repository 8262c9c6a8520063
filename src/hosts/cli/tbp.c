// `tsubu tbp`: a bot of the Tetris Bot Protocol, on standard input and output.
#include "hosts/cli/options.h"
#include "hosts/cli/output.h"
#include "platform/tbp/messages.h"
#include "platform/tbp/server.h"

#include <stdio.h>

// False at the end of the input. A line that is too long is cut, and so refused.
static bool read_line(Text *line) {
    text_clear(line);
    int next = getchar();
    bool has_line = next != EOF;
    for (; next != EOF && next != '\n'; next = getchar()) {
        if (line->length < TBP_LONGEST_LINE) {
            text_add_char(line, (char)next);
        }
    }
    return has_line;
}

static Status run(Call *call) {
    Effort effort;
    if (!options_read_effort(call, &effort)) {
        return STATUS_BAD_INPUT;
    }
    TbpServer server;
    bool is_open = tbp_server_open(&server, effort, &call->out);
    call->out.failed |= !is_open;
    bool can_write = output_flush(call);
    bool is_understood = true;
    Text line = {0};
    for (int64_t number = 1; can_write && !server.has_quit && read_line(&line); number++) {
        Error error;
        if (!tbp_server_take(&server, (Span){text_string(&line), line.length}, &call->out,
                             &error)) {
            error.line = number < INT32_MAX ? (int)number : 0;
            complain_of_error("stdin", &error);
            is_understood = false;
        }
        can_write = output_flush(call);
    }
    text_free(&line);
    tbp_server_close(&server);
    return can_write && is_understood ? STATUS_DONE : STATUS_BAD_INPUT;
}

const Command TBP_COMMAND = {
    .name = "tbp",
    .operands = "",
    .summary = "be a Blocks bot, over the Tetris Bot Protocol",
    .options = OPTION_BIT(OPTION_EFFORT),
    .run = run,
};
