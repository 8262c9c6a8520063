#include "engine/facts.h"

#include "base/json.h"

#include <string.h>

static Fact *add(Facts *facts, const char *name, FactType type) {
    ASSERT(facts->count < MAX_FACTS);
    Fact *fact = &facts->list[facts->count++];
    *fact = (Fact){.name = name, .type = type};
    return fact;
}

void facts_add_nothing(Facts *facts, const char *name) {
    add(facts, name, FACT_NOTHING);
}

void facts_add_flag(Facts *facts, const char *name, bool flag) {
    add(facts, name, FACT_FLAG)->number = flag;
}

void facts_add_number(Facts *facts, const char *name, int64_t number) {
    add(facts, name, FACT_NUMBER)->number = number;
}

void facts_add_word(Facts *facts, const char *name, const char *word) {
    add(facts, name, word == NULL ? FACT_NOTHING : FACT_WORD)->word = word;
}

void facts_add_list(Facts *facts, const char *name, const uint8_t *items, int count) {
    ASSERT(count <= MAX_FACT_ITEMS);
    Fact *fact = add(facts, name, FACT_LIST);
    memcpy(fact->items, items, (size_t)count);
    fact->item_count = count;
}

void facts_add_cells(Facts *facts, const char *name, const Cell *cells, int count) {
    ASSERT(2 * count <= MAX_FACT_ITEMS);
    Fact *fact = add(facts, name, FACT_CELLS);
    for (int i = 0; i < count; i++) {
        fact->items[fact->item_count++] = (uint8_t)cells[i].x;
        fact->items[fact->item_count++] = (uint8_t)cells[i].y;
    }
}

void facts_add_all(Facts *facts, const Facts *more) {
    for (int i = 0; i < more->count; i++) {
        *add(facts, NULL, FACT_NOTHING) = more->list[i];
    }
}

const Fact *facts_find(const Facts *facts, const char *name) {
    for (int i = 0; i < facts->count; i++) {
        if (strcmp(facts->list[i].name, name) == 0) {
            return &facts->list[i];
        }
    }
    return NULL;
}

static void write_items(Text *out, const char *key, const uint8_t *items, int count) {
    json_open_array(out, key);
    for (int i = 0; i < count; i++) {
        json_put_number(out, NULL, items[i]);
    }
    json_close_array(out);
}

static void write_fact(const Fact *fact, Text *out) {
    switch (fact->type) {
    case FACT_NOTHING:
    case FACT_WORD:
        json_put_string(out, fact->name, fact->word);
        break;
    case FACT_FLAG:
        json_put_bool(out, fact->name, fact->number != 0);
        break;
    case FACT_NUMBER:
        json_put_number(out, fact->name, fact->number);
        break;
    case FACT_LIST:
        write_items(out, fact->name, fact->items, fact->item_count);
        break;
    case FACT_CELLS:
        json_open_array(out, fact->name);
        for (int i = 0; i < fact->item_count; i += 2) {
            write_items(out, NULL, &fact->items[i], 2);
        }
        json_close_array(out);
        break;
    }
}

void facts_write_json(const Facts *facts, Text *out) {
    for (int i = 0; i < facts->count; i++) {
        write_fact(&facts->list[i], out);
    }
}
