#include "hosts/cli/input.h"

#include "games/links.h"
#include "games/position_text.h"
#include "games/sheet.h"
#include "hosts/cli/output.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// Stops once it has more than `limit` bytes, so that an endless input is refused at once.
static bool read_file(const char *path, size_t limit, Text *contents, Error *error) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (file == NULL) {
        return refuse(error, 0, "%s", strerror(errno));
    }
    char chunk[BUFSIZ];
    size_t count = 1;
    while (count > 0 && contents->length <= limit && !contents->failed) {
        count = fread(chunk, 1, sizeof chunk, file);
        text_add_bytes(contents, chunk, count);
    }
    bool ok = ferror(file) == 0 || refuse(error, 0, "%s", strerror(errno));
    if (file != stdin) {
        fclose(file);
    }
    return ok && (!contents->failed || refuse(error, 0, "out of memory"));
}

Status input_read_replay(const char *operand, Session *session, Refusal *refusal) {
    *session = (Session){0};
    *refusal = (Refusal){.fault = FAULT_UNREADABLE};
    Text contents = {0};
    bool ok = read_file(operand, format_most_bytes(&REPLAY_FORMAT), &contents, &refusal->error) &&
              replay_read(text_string(&contents), contents.length, session, refusal);
    text_free(&contents);
    if (ok) {
        return STATUS_DONE;
    }
    complain_about_file(operand, refusal->error.line, refusal->error.message);
    bool was_checked = refusal->fault != FAULT_UNREADABLE && refusal->fault != FAULT_NEWER;
    return was_checked ? STATUS_NO : STATUS_BAD_INPUT;
}

static bool read_contents(const Text *contents, Puzzle *puzzle, Error *error) {
    const char *bytes = text_string(contents);
    return link_is_recognised(bytes, contents->length)
               ? link_read(bytes, contents->length, &puzzle->game, &puzzle->position, error)
               : puzzle_read(bytes, contents->length, puzzle, error);
}

static bool read_pasted_link(const char *operand, const Game **game, Position *position) {
    Error error;
    bool ok = link_read(operand, strlen(operand), game, position, &error);
    if (!ok) {
        complain("%s", error.message);
    }
    return ok;
}

bool input_read_puzzle(const char *operand, Puzzle *puzzle) {
    *puzzle = (Puzzle){0};
    if (access(operand, F_OK) != 0 && link_is_recognised(operand, strlen(operand))) {
        return read_pasted_link(operand, &puzzle->game, &puzzle->position);
    }
    Text contents = {0};
    Error error;
    bool ok = read_file(operand, MAX_POSITION_BYTES, &contents, &error) &&
              read_contents(&contents, puzzle, &error);
    if (!ok) {
        complain_about_file(operand, error.line, error.message);
    }
    text_free(&contents);
    return ok;
}

bool input_read_position(const char *operand, const Game **game, Position *position) {
    Puzzle puzzle;
    if (!input_read_puzzle(operand, &puzzle)) {
        return false;
    }
    *game = puzzle.game;
    *position = puzzle.position;
    return true;
}
