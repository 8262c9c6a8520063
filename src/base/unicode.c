#include "base/unicode.h"

enum {
    REPLACEMENT = 0xFFFD,
    BYTE_ORDER_MARK = 0xFEFF,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATES_END = 0xE000,
    FIRST_ASTRAL = 0x10000,
    LAST_CHARACTER = 0x10FFFF,
    FULL_WIDTH_FIRST = 0xFF01,
    FULL_WIDTH_LAST = 0xFF5E,
    SOFT_HYPHEN = 0xAD,
    LINE_SEPARATOR = 0x2028,
    PARAGRAPH_SEPARATOR = 0x2029,
    MULTIPLICATION_SIGN = 0xD7,
};

typedef enum {
    UTF8,
    UTF16_LITTLE,
    UTF16_BIG,
} Encoding;

typedef struct {
    const uint8_t *at;
    const uint8_t *end;
    Encoding encoding;
} Decoder;

static Decoder decoder_for(const char *bytes, size_t count, Encoding encoding) {
    const uint8_t *start = (const uint8_t *)bytes;
    return (Decoder){start, start + count, encoding};
}

static bool is_surrogate(uint32_t code) {
    return code >= HIGH_SURROGATE && code < SURROGATES_END;
}

// Without a byte-order mark, UTF-16 is recognised by the zero halves of ASCII characters. The first
// line end tells the byte order best: U+3000, the ideographic space, has its zero in the other
// half.
static Encoding detect_encoding(const uint8_t *bytes, size_t count) {
    if (count >= 2 && bytes[0] == 0xFF && bytes[1] == 0xFE) {
        return UTF16_LITTLE;
    }
    if (count >= 2 && bytes[0] == 0xFE && bytes[1] == 0xFF) {
        return UTF16_BIG;
    }
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < count; i++) {
        zeros[i % 2] += bytes[i] == 0;
    }
    if (zeros[0] + zeros[1] < 2 || count % 2 != 0) {
        return UTF8;
    }
    for (size_t i = 0; i < count; i++) {
        if ((bytes[i] == '\n' || bytes[i] == '\r') && bytes[i ^ 1] == 0) {
            return i % 2 == 0 ? UTF16_LITTLE : UTF16_BIG;
        }
    }
    return zeros[1] >= zeros[0] ? UTF16_LITTLE : UTF16_BIG;
}

static uint32_t next_utf8(Decoder *decoder) {
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, FIRST_ASTRAL};
    uint32_t lead = *decoder->at++;
    if (lead < 0x80) {
        return lead;
    }
    if (lead < 0xC0 || lead >= 0xF8) {
        return REPLACEMENT;
    }
    int trailing = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t code = lead & (0x3FU >> trailing);
    for (int i = 0; i < trailing; i++) {
        if (decoder->at == decoder->end || (*decoder->at & 0xC0) != 0x80) {
            return REPLACEMENT;
        }
        code = code << 6 | (*decoder->at++ & 0x3FU);
    }
    bool valid = code >= SMALLEST[trailing] && code <= LAST_CHARACTER && !is_surrogate(code);
    return valid ? code : REPLACEMENT;
}

static uint32_t next_utf16_unit(Decoder *decoder) {
    if (decoder->end - decoder->at < 2) {
        decoder->at = decoder->end;
        return REPLACEMENT;
    }
    uint32_t first = *decoder->at++;
    uint32_t second = *decoder->at++;
    return decoder->encoding == UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t next_utf16(Decoder *decoder) {
    uint32_t high = next_utf16_unit(decoder);
    if (!is_surrogate(high)) {
        return high;
    }
    Decoder ahead = *decoder;
    uint32_t low = next_utf16_unit(&ahead);
    if (high >= LOW_SURROGATE || low < LOW_SURROGATE || !is_surrogate(low)) {
        return REPLACEMENT;
    }
    *decoder = ahead;
    return FIRST_ASTRAL + ((high - HIGH_SURROGATE) << 10) + (low - LOW_SURROGATE);
}

static void add_utf8(Text *out, uint32_t code) {
    static const uint32_t LEAD[] = {0, 0xC0, 0xE0, 0xF0};
    ASSERT(code <= LAST_CHARACTER);
    int trailing = (code >= 0x80) + (code >= 0x800) + (code >= FIRST_ASTRAL);
    text_add_char(out, (char)(LEAD[trailing] | code >> (6 * trailing)));
    for (int i = trailing - 1; i >= 0; i--) {
        text_add_char(out, (char)(0x80 | (code >> (6 * i) & 0x3F)));
    }
}

static bool is_space(uint32_t code) {
    bool typographic = code >= 0x2000 && code <= 0x200A;
    bool no_break = code == 0xA0 || code == 0x202F;
    return code == '\t' || code == 0x3000 || typographic || no_break;
}

static bool separates_lines(uint32_t code) {
    return code == LINE_SEPARATOR || code == PARAGRAPH_SEPARATOR;
}

// Joiners, marks of direction, and the places at which a long word may be broken.
static bool has_no_width(uint32_t code) {
    return (code >= 0x200B && code <= 0x200F) || (code >= 0x202A && code <= 0x202E) ||
           (code >= 0x2060 && code <= 0x2069) || code == SOFT_HYPHEN || code == BYTE_ORDER_MARK;
}

static uint32_t plain_form(uint32_t code) {
    if (code >= FULL_WIDTH_FIRST && code <= FULL_WIDTH_LAST) {
        return code - FULL_WIDTH_FIRST + '!';
    }
    if (is_space(code)) {
        return ' ';
    }
    if (code == '\r' || separates_lines(code)) {
        return '\n';
    }
    return code == MULTIPLICATION_SIGN ? 'x' : code;
}

void unicode_fold(Text *out, const char *bytes, size_t count) {
    Decoder decoder = decoder_for(bytes, count, detect_encoding((const uint8_t *)bytes, count));
    uint32_t previous = 0;
    while (decoder.at < decoder.end) {
        uint32_t code = decoder.encoding == UTF8 ? next_utf8(&decoder) : next_utf16(&decoder);
        bool ends_crlf = previous == '\r' && code == '\n';
        if (!has_no_width(code) && !ends_crlf) {
            add_utf8(out, plain_form(code));
        }
        previous = code;
    }
}

size_t unicode_character_size(const char *bytes, size_t count) {
    ASSERT(count > 0);
    Decoder decoder = decoder_for(bytes, count, UTF8);
    next_utf8(&decoder);
    return count - (size_t)(decoder.end - decoder.at);
}

void unicode_add_valid(Text *out, const char *bytes, size_t count) {
    Decoder decoder = decoder_for(bytes, count, UTF8);
    while (decoder.at < decoder.end) {
        uint32_t code = next_utf8(&decoder);
        add_utf8(out, code != 0 ? code : REPLACEMENT);
    }
}

void unicode_from_utf16(Text *out, const char *bytes, size_t count) {
    Decoder decoder = decoder_for(bytes, count, UTF16_BIG);
    while (decoder.at < decoder.end) {
        add_utf8(out, next_utf16(&decoder));
    }
}

static void add_utf16_unit(Text *out, uint32_t unit) {
    text_add_char(out, (char)(unit >> 8));
    text_add_char(out, (char)unit);
}

void unicode_to_utf16(Text *out, const char *bytes, size_t count) {
    Decoder decoder = decoder_for(bytes, count, UTF8);
    while (decoder.at < decoder.end) {
        uint32_t code = next_utf8(&decoder);
        if (code >= FIRST_ASTRAL) {
            add_utf16_unit(out, HIGH_SURROGATE + ((code - FIRST_ASTRAL) >> 10));
            code = LOW_SURROGATE + (code & 0x3FF);
        }
        add_utf16_unit(out, code);
    }
}

static bool is_invisible(uint32_t code) {
    bool control = code < ' ' || (code >= 0x7F && code < 0xA0);
    return control || has_no_width(code) || separates_lines(code);
}

void unicode_add_visible(Text *out, const char *bytes, size_t count) {
    Decoder decoder = decoder_for(bytes, count, UTF8);
    while (decoder.at < decoder.end) {
        uint32_t code = next_utf8(&decoder);
        if (is_invisible(code)) {
            text_printf(out, "<U+%04X>", (unsigned)code);
        } else {
            add_utf8(out, code);
        }
    }
}
