#include "formats/document.h"

#include "base/json.h"
#include "base/unicode.h"
#include "formats/document_unwrap.h"

enum {
    CHECKSUM_DIGITS = 6,
    CHECKSUM_MASK = (1 << 4 * CHECKSUM_DIGITS) - 1,
    HEAD_BYTES = 4096,
};

static const char QUOTE_MARK[] = "|";

const char *const FAULT_NAMES[FAULT_KIND_COUNT] = {
    [FAULT_UNREADABLE] = "unreadable",
    [FAULT_NEWER] = "newer",
    [FAULT_CUT] = "cut",
    [FAULT_DAMAGED] = "damaged",
};

Error *at_fault(Refusal *refusal, Fault fault) {
    ASSERT(fault < FAULT_KIND_COUNT);
    refusal->fault = fault;
    refusal->move = 0;
    return &refusal->error;
}

bool refuse_newer(Refusal *refusal, int line) {
    return refuse(at_fault(refusal, FAULT_NEWER), line, "this needs a newer version of Tsubu");
}

bool refuse_cut(Refusal *refusal, int line) {
    return refuse(at_fault(refusal, FAULT_CUT), line, "the file is cut short");
}

bool refuse_word(Refusal *refusal, int line, Span word) {
    if (word.length == 0) {
        return refuse(at_fault(refusal, FAULT_DAMAGED), line, "part of this line is missing");
    }
    return refuse(at_fault(refusal, FAULT_DAMAGED), line, "%s does not belong here",
                  span_quote(word).text);
}

bool refuse_no_memory(Refusal *refusal) {
    return refuse(at_fault(refusal, FAULT_UNREADABLE), 0, "out of memory");
}

bool format_check_size(const Format *format, size_t count, Refusal *refusal) {
    return count <= format_most_bytes(format) ||
           refuse(at_fault(refusal, FAULT_UNREADABLE), 1, "the file is larger than %d MiB",
                  format->most_mebibytes);
}

bool claim_holds(uint64_t claimed, uint64_t found) {
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
    claimed = found;
#endif
    return claimed == found;
}

bool line_matches(const DocumentLine *line, Checksum checksum) {
    return line->has_checksum && claim_holds(line->claimed, checksum & CHECKSUM_MASK);
}

Writer writer_begin(const Format *format, Text *out) {
    Writer writer = {out, out->length, CHECKSUM_START};
    text_printf(out, "tsubu %s %d\n", format->name, format->version);
    return writer;
}

Checksum writer_checksum(Writer *writer) {
    ASSERT(writer->checked <= writer->out->length);
    const Text *out = writer->out;
    Span fresh = {text_string(out) + writer->checked, out->length - writer->checked};
    writer->checksum = checksum_add(writer->checksum, fresh);
    writer->checked = out->length;
    return writer->checksum;
}

void writer_end_line(Writer *writer, Checksum checksum) {
    text_printf(writer->out, "=%0*x\n", CHECKSUM_DIGITS, (unsigned)(checksum & CHECKSUM_MASK));
    writer->checked = writer->out->length;
}

void write_quoted_lines(Span text, Text *out) {
    while (text.length > 0) {
        Span line = span_trim(span_take_until(&text, '\n'));
        text_printf(out, "%s%s", QUOTE_MARK, line.length > 0 ? " " : "");
        text_add_bytes(out, line.start, line.length);
        text_add_char(out, '\n');
    }
}

static void split_off_checksum(DocumentLine *line) {
    Span text = line->text;
    if (text.length <= CHECKSUM_DIGITS || text.start[0] == QUOTE_MARK[0]) {
        return;
    }
    text.length -= CHECKSUM_DIGITS + 1;
    Span digits = {text.start + text.length, CHECKSUM_DIGITS + 1};
    if (!span_take_prefix(&digits, "=") || text.length == 0 || text.start[text.length - 1] != ' ') {
        return;
    }
    for (int digit; (digit = span_take_letter(&digits, "0123456789abcdef")) >= 0;) {
        line->claimed = line->claimed << 4 | (Checksum)digit;
    }
    line->has_checksum = digits.length == 0;
    if (line->has_checksum) {
        line->text = span_trim(text);
    }
}

DocumentLine document_take_line(Document *document) {
    DocumentLine line = {.text = span_of("")};
    while (line.text.length == 0 && document->rest.length > 0) {
        line.text = span_trim(span_take_until(&document->rest, '\n'));
        document->line++;
    }
    split_off_checksum(&line);
    document->checksum = checksum_add(document->checksum, line.text);
    line.number = document->line;
    line.checksum = document->checksum;
    return line;
}

void document_take_quoted(Document *document, Text *text) {
    Document ahead = *document;
    DocumentLine line = document_take_line(&ahead);
    while (span_take_prefix(&line.text, QUOTE_MARK)) {
        Span quoted = span_trim(line.text);
        text_add_bytes(text, quoted.start, quoted.length);
        text_add_char(text, '\n');
        *document = ahead;
        line = document_take_line(&ahead);
    }
}

DocumentLine document_find_checksum(const Document *document) {
    Document ahead = *document;
    DocumentLine line = document_take_line(&ahead);
    while (!line.has_checksum && line.text.length > 0) {
        line = document_take_line(&ahead);
    }
    return line;
}

// Whole sentences, so that each can be translated.
static bool refuse_kind(DocumentKind found, const Format *format, int line, Error *error) {
    DocumentKind wanted = document_kind_named(span_of(format->name));
    if ((found == DOCUMENT_REPLAY || found == DOCUMENT_MATCH) && wanted == DOCUMENT_EXPORT) {
        return refuse(error, line,
                      "this is a replay, not an export; use \"Open a replay file\" in History, or "
                      "tsubu verify");
    }
    if (found == DOCUMENT_EXPORT && wanted == DOCUMENT_REPLAY) {
        return refuse(
            error, line,
            "this is an export, not a replay; use \"Import\" in History, or tsubu import");
    }
    if (found == DOCUMENT_STUDY) {
        return refuse(error, line, "this is a study; open it in Practice, or with tsubu play");
    }
    return refuse(error, 1, "the file does not begin with \"tsubu %s %d\"", format->name,
                  format->version);
}

// `count` is the size of the whole file.
static bool read_first_line(Document *document, const Format *format, size_t count,
                            Refusal *refusal) {
    uint64_t version = 0;
    Span line = document_take_line(document).text;
    DocumentKind found = document_read_title(&line, &version);
    // A file of another kind has another limit.
    bool is_right_kind = found == document_kind_named(span_of(format->name));
    if ((is_right_kind || found == DOCUMENT_UNKNOWN) &&
        !format_check_size(format, count, refusal)) {
        return false;
    }
    if (!is_right_kind) {
        return refuse_kind(found, format, document->line, at_fault(refusal, FAULT_UNREADABLE));
    }
    return version <= (uint64_t)format->version || refuse_newer(refusal, document->line);
}

static bool check_characters(const Text *text, Refusal *refusal) {
    int line = 1;
    for (size_t i = 0; i < text->length; i++) {
        uint8_t byte = (uint8_t)text->data[i];
        if (byte != '\n' && (byte < ' ' || byte > '~')) {
            size_t size = unicode_character_size(text->data + i, text->length - i);
            Span character = {text->data + i, size};
            return span_equals(character, UNICODE_REPLACEMENT)
                       ? refuse_encoding(at_fault(refusal, FAULT_DAMAGED), line)
                       : refuse_word(refusal, line, character);
        }
        line += byte == '\n';
    }
    return true;
}

bool document_open(Document *document, const Format *format, const char *bytes, size_t count,
                   Refusal *refusal) {
    *document = (Document){.checksum = CHECKSUM_START};
    Text message = {0};
    unicode_fold(&message, bytes, count <= format_most_bytes(format) ? count : HEAD_BYTES);
    document->folded.failed = message.failed;
    document->is_wrapped =
        document_unwrap((Span){text_string(&message), message.length}, &document->folded);
    text_free(&message);
    if (document->folded.failed) {
        return refuse_no_memory(refusal);
    }
    document->rest = (Span){text_string(&document->folded), document->folded.length};
    return read_first_line(document, format, count, refusal) &&
           check_characters(&document->folded, refusal);
}

void document_close(Document *document) {
    text_free(&document->folded);
}

void document_blame_wrapping(const Document *document, Refusal *refusal) {
    if (refusal->fault == FAULT_DAMAGED && document->is_wrapped) {
        error_set(&refusal->error, refusal->error.line,
                  "the text has been wrapped, and fails its check when joined again; send it as a "
                  "file");
    }
}
