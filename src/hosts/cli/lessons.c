// `tsubu lessons`: the list of lessons, or one of them as position text.
#include "app/practice/lessons.h"
#include "base/json.h"
#include "hosts/cli/input.h"
#include "platform/environment.h"

#include <string.h>

static void write_json(int index, Text *out) {
    json_open_object(out, NULL);
    lesson_write_json(index, out);
    json_close_object(out);
    text_add_char(out, '\n');
}

static void write_list(Call *call) {
    const char *key = environment_language() == LANGUAGE_JAPANESE ? "title-ja" : "title";
    int id_width = 0;
    for (int i = 0; i < LESSON_COUNT; i++) {
        id_width = max_int(id_width, (int)strlen(LESSONS[i].id));
    }
    for (int i = 0; i < LESSON_COUNT; i++) {
        if (call->json) {
            write_json(i, &call->out);
        } else {
            Span title = lesson_prose(i, key);
            text_printf(&call->out, "%-*s  %.*s\n", id_width, LESSONS[i].id, (int)title.length,
                        title.start);
        }
    }
}

static Status write_one(Call *call, const char *id) {
    int lesson = 0;
    if (!input_find_lesson(id, &lesson)) {
        return STATUS_BAD_INPUT;
    }
    if (call->json) {
        write_json(lesson, &call->out);
    } else {
        text_add(&call->out, LESSON_FILES[lesson]);
    }
    return STATUS_DONE;
}

static Status run(Call *call) {
    if (call->operand_count > 0) {
        return write_one(call, call->operands[0]);
    }
    write_list(call);
    return STATUS_DONE;
}

const Command LESSONS_COMMAND = {
    .name = "lessons",
    .operands = "[ID]",
    .summary = "list the lessons, or print one as a position",
    .most_operands = 1,
    .options = OPTION_BIT(OPTION_JSON),
    .run = run,
};
