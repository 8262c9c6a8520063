// Named values about a move or a game. Games state them; hosts lay them out and translate them.
#pragma once

#include "base/text.h"

enum {
    MAX_FACTS = 16,
    MAX_FACT_ITEMS = 28,
};

typedef enum {
    FACT_NOTHING,
    FACT_FLAG,
    FACT_NUMBER,
    FACT_WORD,
    FACT_LIST,
    FACT_CELLS,
} FactType;

typedef struct {
    int x; // from the left
    int y; // from the floor
} Cell;

typedef struct {
    const char *name;
    FactType type;
    int64_t number;
    const char *word; // static
    int item_count;
    uint8_t items[MAX_FACT_ITEMS]; // cells take two each
} Fact;

typedef struct {
    int count;
    Fact list[MAX_FACTS];
} Facts;

void facts_add_nothing(Facts *facts, const char *name);
void facts_add_flag(Facts *facts, const char *name, bool flag);
void facts_add_number(Facts *facts, const char *name, int64_t number);
// A null word adds a FACT_NOTHING.
void facts_add_word(Facts *facts, const char *name, const char *word);
void facts_add_list(Facts *facts, const char *name, const uint8_t *items, int count);
void facts_add_cells(Facts *facts, const char *name, const Cell *cells, int count);

void facts_add_all(Facts *facts, const Facts *more);

// Null if there is no such fact.
const Fact *facts_find(const Facts *facts, const char *name);

// Writes each fact as a field of the JSON object that is open in `out`.
void facts_write_json(const Facts *facts, Text *out);
