#include "base/message.h"

Span message_take_line(Span *rest) {
    Span line = span_take_until(rest, '\n');
    span_take_any(&line, "> ");
    Span code = line;
    span_take_any(&code, "` ");
    return code.length > 0 ? span_trim_end(code, "` ") : span_trim(line);
}

bool message_is_divider(Span line) {
    return span_equals(line, "--") || span_take_prefix(&line, "`") ||
           span_take_prefix(&line, "~~~");
}
