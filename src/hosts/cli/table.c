#include "hosts/cli/table.h"

#include "hosts/cli/output.h"

#include <inttypes.h>
#include <string.h>

enum {
    LABEL_WIDTH = 16,
    NARROWEST_COLUMN = 6,
};

static void write_value(const Fact *fact, Text *out) {
    if (fact->type == FACT_NUMBER) {
        text_printf(out, "%" PRId64, fact->number);
    } else if (fact->type == FACT_FLAG) {
        text_add(out, fact->number != 0 ? "yes" : "no");
    } else if (fact->type == FACT_WORD) {
        text_add(out, fact->word);
    } else if (fact->item_count == 0) {
        text_add_char(out, '-');
    }
    for (int i = 0; i < fact->item_count; i++) {
        text_printf(out, "%s%d", i > 0 ? "+" : "", fact->items[i]);
    }
}

// Cells are for programs: a move's name already tells a person where it goes.
static bool is_shown(const Fact *fact) {
    return fact->type != FACT_CELLS;
}

static int column_width(const Fact *fact) {
    return max_int((int)strlen(fact->name), NARROWEST_COLUMN);
}

void table_write_heading(Call *call, const char *first, const Facts *facts) {
    Text line = {0};
    text_printf(&line, "%-*s", LABEL_WIDTH, first);
    for (int i = 0; i < facts->count; i++) {
        if (is_shown(&facts->list[i])) {
            text_printf(&line, "  %*s", column_width(&facts->list[i]), facts->list[i].name);
        }
    }
    output_styled(call, "1", text_string(&line));
    text_add_char(&call->out, '\n');
    text_free(&line);
}

void table_write_row(Call *call, const char *label, const Facts *facts) {
    Text value = {0};
    text_printf(&call->out, "%-*s", LABEL_WIDTH, label);
    for (int i = 0; i < facts->count; i++) {
        if (is_shown(&facts->list[i])) {
            text_clear(&value);
            write_value(&facts->list[i], &value);
            // A long number may take half of the gap before it pushes the row out of line.
            text_printf(&call->out, " %*s", column_width(&facts->list[i]) + 1, text_string(&value));
        }
    }
    text_add_char(&call->out, '\n');
    text_free(&value);
}

static bool has_news(const Fact *fact) {
    return fact->number != 0 || fact->word != NULL || fact->item_count > 0;
}

static void write_phrase(const Fact *fact, Text *out) {
    for (const char *letter = fact->name; *letter != '\0'; letter++) {
        text_add_char(out, (char)(*letter == '_' ? ' ' : *letter));
    }
    if (fact->type != FACT_FLAG) {
        text_add_char(out, ' ');
        write_value(fact, out);
    }
}

void table_write_sentence(Call *call, const Facts *facts) {
    for (int i = 0; i < facts->count; i++) {
        if (i == 0 || has_news(&facts->list[i])) {
            text_add(&call->out, i > 0 ? ", " : "");
            write_phrase(&facts->list[i], &call->out);
        }
    }
    text_add_char(&call->out, '\n');
}
