#include "base/error.h"

#include "base/json.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_set(Error *error, int line, const char *format, ...) {
    *error = (Error){.line = line, .format = format};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);

    va_start(arguments, format);
    for (const char *at = strchr(format, '%'); at != NULL; at = strchr(at + 1, '%')) {
        ASSERT(error->detail_count < MAX_ERROR_DETAILS && (at[1] == 's' || at[1] == 'd'));
        char *detail = error->details[error->detail_count++];
        if (at[1] == 's') {
            snprintf(detail, sizeof error->details[0], "%s", va_arg(arguments, const char *));
        } else {
            snprintf(detail, sizeof error->details[0], "%d", va_arg(arguments, int));
        }
    }
    va_end(arguments);
}

bool refuse_encoding(Error *error, int line) {
    return refuse(error, line, "this text is not UTF-8; save it again as UTF-8");
}

void error_write_json(const Error *error, Text *out) {
    ASSERT(error->format != NULL);
    json_open_object(out, "error");
    json_put_number(out, "line", error->line);
    json_put_string(out, "message", error->message);
    json_put_string(out, "format", error->format);
    json_open_array(out, "details");
    for (int i = 0; i < error->detail_count; i++) {
        json_put_string(out, NULL, error->details[i]);
    }
    json_close_array(out);
    json_close_object(out);
}
