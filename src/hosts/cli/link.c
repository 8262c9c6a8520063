// `tsubu link`: a position as a link that other programs open.
#include "base/json.h"
#include "formats/links.h"
#include "hosts/cli/input.h"
#include "hosts/cli/output.h"

static void write_link(Call *call, const char *link) {
    if (call->json) {
        json_open_object(&call->out, NULL);
        json_put_string(&call->out, "link", link);
        json_close_object(&call->out);
    } else {
        text_add(&call->out, link);
    }
    text_add_char(&call->out, '\n');
}

static Status run_link(Call *call) {
    const Game *game = NULL;
    Position position;
    if (!input_read_position(call->operands[0], &game, &position)) {
        return STATUS_BAD_INPUT;
    }
    Text link = {0};
    Error error;
    bool ok = link_write(game, &position, &link, &error) &&
              (!link.failed || refuse(&error, 0, "out of memory"));
    if (ok) {
        write_link(call, text_string(&link));
    } else {
        complain("%s", error.message);
    }
    text_free(&link);
    return ok ? STATUS_DONE : STATUS_BAD_INPUT;
}

const Command LINK_COMMAND = {
    .name = "link",
    .operands = "POSITION",
    .summary = "write a position as a fumen or puyop link",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = OPTION_BIT(OPTION_JSON),
    .run = run_link,
};
