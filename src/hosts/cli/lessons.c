// `tsubu lessons`: the list of lessons, or one of them as position text.
#include "practice/lessons.h"
#include "base/json.h"
#include "hosts/cli/output.h"

#include <string.h>

// The first of these that is set names the language of messages, as in POSIX.
static bool locale_is_japanese(void) {
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < COUNT_OF(VARIABLES); i++) {
        const char *locale = getenv(VARIABLES[i]);
        if (locale != NULL && locale[0] != '\0') {
            return strncmp(locale, "ja", 2) == 0;
        }
    }
    return false;
}

static void write_json(int index, Text *out) {
    json_open_object(out, NULL);
    lesson_write_json(index, out);
    json_close_object(out);
    text_add_char(out, '\n');
}

static void write_list(Call *call) {
    const char *key = locale_is_japanese() ? "title-ja" : "title";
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

static Status write_one(Call *call, Span id) {
    for (int i = 0; i < LESSON_COUNT; i++) {
        if (!span_equals(id, LESSONS[i].id)) {
            continue;
        }
        if (call->json) {
            write_json(i, &call->out);
        } else {
            text_add(&call->out, LESSONS[i].source);
        }
        return STATUS_DONE;
    }
    complain("unknown lesson %s; tsubu lessons lists them", span_quote(id).text);
    return STATUS_BAD_INPUT;
}

static Status run(Call *call) {
    if (call->operand_count > 0) {
        return write_one(call, span_of(call->operands[0]));
    }
    write_list(call);
    return STATUS_DONE;
}

const Command LESSONS_COMMAND = {
    .name = "lessons",
    .operands = "[ID]",
    .summary = "list the lessons, or print one as a position",
    .most_operands = 1,
    .options = 1 << OPTION_JSON,
    .run = run,
};
