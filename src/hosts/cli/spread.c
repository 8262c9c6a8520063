#include "hosts/cli/spread.h"

#include "hosts/cli/output.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_BARS = 10,
    LONGEST_BAR = 40,
    QUARTERS = 4,
};

bool spread_add(Spread *spread, const Facts *facts) {
    if (spread->count == spread->capacity) {
        size_t capacity = 2 * spread->capacity + 1;
        for (int i = 0; i < facts->count; i++) {
            int64_t *grown = realloc(spread->columns[i], capacity * sizeof *grown);
            if (grown == NULL) {
                return false;
            }
            spread->columns[i] = grown;
        }
        spread->capacity = capacity;
        spread->first = *facts;
    }
    for (int i = 0; i < facts->count; i++) {
        spread->columns[i][spread->count] = facts->list[i].number;
    }
    spread->count++;
    return true;
}

void spread_free(Spread *spread) {
    for (int i = 0; i < MAX_FACTS; i++) {
        free(spread->columns[i]);
    }
}

static int compare_numbers(const void *a, const void *b) {
    int64_t first = *(const int64_t *)a;
    int64_t second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

static void write_quartiles(const char *name, const int64_t *sorted, size_t count, Text *out) {
    text_printf(out, "%-16s", name);
    for (size_t quarter = 0; quarter <= QUARTERS; quarter++) {
        text_printf(out, " %11" PRId64, sorted[(count - 1) * quarter / QUARTERS]);
    }
    text_add_char(out, '\n');
}

static void write_share(const char *name, const int64_t *flags, size_t count, Text *out) {
    size_t set = 0;
    for (size_t i = 0; i < count; i++) {
        set += flags[i] != 0;
    }
    text_printf(out, "%-16s %zu of %zu (%.1f%%)\n", name, set, count,
                100.0 * (double)set / (double)count);
}

// A bar for each value if they are few, and otherwise for each of several equal ranges.
static uint64_t bar_range(const int64_t *sorted, size_t count) {
    size_t distinct = 1;
    for (size_t i = 1; i < count; i++) {
        distinct += sorted[i] != sorted[i - 1];
    }
    return distinct <= MOST_BARS ? 1 : (uint64_t)(sorted[count - 1] - sorted[0]) / MOST_BARS + 1;
}

static void write_histogram(const int64_t *sorted, size_t count, Text *out) {
    uint64_t range = bar_range(sorted, count);
    uint64_t low = (uint64_t)sorted[0];
    for (size_t next = 0; next < count; low += range) {
        low = range == 1 ? (uint64_t)sorted[next] : low;
        size_t games = 0;
        for (; next < count && (uint64_t)sorted[next] - low < range; next++) {
            games++;
        }
        char label[48];
        int length = snprintf(label, sizeof label, "%" PRIu64, low);
        if (range > 1) {
            snprintf(label + length, sizeof label - (size_t)length, "-%" PRIu64, low + range - 1);
        }
        text_printf(out, "%16s %6zu%s", label, games, games > 0 ? " " : "");
        for (size_t i = 0; i * count < games * LONGEST_BAR; i++) {
            text_add_char(out, '#');
        }
        text_add_char(out, '\n');
    }
}

void spread_write(Spread *spread, const char *headline, Call *call) {
    const Facts *facts = &spread->first;
    char heading[96];
    char games[32];
    snprintf(games, sizeof games, "%zu games", spread->count);
    snprintf(heading, sizeof heading, "\n%-16s %11s %11s %11s %11s %11s\n", games, "least", "25%",
             "median", "75%", "most");
    output_styled(call, "1", heading);
    for (int i = 0; i < facts->count; i++) {
        qsort(spread->columns[i], spread->count, sizeof(int64_t), compare_numbers);
        if (facts->list[i].type == FACT_NUMBER) {
            write_quartiles(facts->list[i].name, spread->columns[i], spread->count, &call->out);
        }
    }
    for (int i = 0; i < facts->count; i++) {
        if (facts->list[i].type == FACT_FLAG) {
            write_share(facts->list[i].name, spread->columns[i], spread->count, &call->out);
        }
    }
    for (int i = 0; i < facts->count; i++) {
        if (strcmp(facts->list[i].name, headline) == 0) {
            snprintf(heading, sizeof heading, "\n%16s %6s\n", headline, "games");
            output_styled(call, "1", heading);
            write_histogram(spread->columns[i], spread->count, &call->out);
        }
    }
}
