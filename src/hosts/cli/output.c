#include "hosts/cli/output.h"

#include "base/json.h"
#include "base/unicode.h"
#include "platform/environment.h"
#include "platform/words.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

void complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("tsubu: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
}

void complain_about_file(const char *file, int line, const char *cause) {
    Text place = {0};
    unicode_add_visible(&place, file, strlen(file));
    if (line > 0) {
        text_printf(&place, ":%d", line);
    }
    fprintf(stderr, "%s: %s\n", text_string(&place), cause);
    text_free(&place);
}

void complain_of_error(const char *file, const Error *error) {
    Words cause = say_error(environment_language(), error);
    if (file != NULL) {
        complain_about_file(file, error->line, cause.text);
    } else {
        complain("%s", cause.text);
    }
}

void complain_of_notes(const char *file, const Notes *notes) {
    for (int i = 0; i < notes->count; i++) {
        complain_of_error(file, &notes->list[i]);
    }
}

void output_notes_json(const Notes *notes, Text *out) {
    json_open_array(out, "notes");
    for (int i = 0; i < notes->count; i++) {
        json_put_string(out, NULL, notes->list[i].message);
    }
    json_close_array(out);
}

bool output_wants_colour(void) {
    const char *terminal = getenv("TERM");
    bool declined = environment_declines_colour();
    return isatty(STDOUT_FILENO) && !declined && terminal != NULL && strcmp(terminal, "dumb") != 0;
}

void output_styled(Call *call, const char *style, const char *text) {
    if (call->colour) {
        text_printf(&call->out, "\033[%sm%s\033[0m", style, text);
    } else {
        text_add(&call->out, text);
    }
}

bool output_flush(Call *call) {
    bool written = false;
    if (call->out.failed) {
        complain("out of memory");
    } else if (fputs(text_string(&call->out), stdout) < 0 || fflush(stdout) != 0) {
        complain("cannot write the output: %s", strerror(errno));
    } else {
        written = true;
    }
    text_clear(&call->out);
    return written;
}
