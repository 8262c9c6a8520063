#include "hosts/cli/input.h"

#include "app/practice/lessons.h"
#include "engine/position_fields.h"
#include "formats/links.h"
#include "formats/position_text.h"
#include "hosts/cli/output.h"
#include "platform/files.h"

#include <string.h>
#include <unistd.h>

Status input_read_recording(const char *operand, Recording *recording, Refusal *refusal) {
    *recording = (Recording){0};
    *refusal = (Refusal){.fault = FAULT_UNREADABLE};
    Text contents = {0};
    bool ok = file_read(operand, format_most_bytes(&REPLAY_FORMAT), &contents, &refusal->error) &&
              recording_read(text_string(&contents), contents.length, recording, refusal);
    text_free(&contents);
    if (ok) {
        return STATUS_DONE;
    }
    complain_of_error(operand, &refusal->error);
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
        complain_of_error(NULL, &error);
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
    bool ok = file_read(operand, MAX_POSITION_BYTES, &contents, &error) &&
              read_contents(&contents, puzzle, &error);
    if (!ok) {
        complain_of_error(operand, &error);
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

bool input_find_lesson(const char *id, int *lesson) {
    *lesson = lessons_find(id);
    if (*lesson == NO_LESSON) {
        complain("unknown lesson %s; tsubu lessons lists them", span_quote(span_of(id)).text);
    }
    return *lesson != NO_LESSON;
}
