// The engine against results that independent implementations gave, in tests/vectors.
#include "support/vectors.h"
#include "analysis/compare.h"
#include "tools/perft.h"

enum {
    // Deeper counts take too long under the sanitizers.
    MOST_PERFT_NODES = 2000000,
};

static int64_t number_at(json_t *array, size_t index) {
    return json_integer_value(json_array_get(array, index));
}

// The rows of the compare table, as programs read them. The caller releases the result.
static json_t *compare_table(const Board *board) {
    Comparison comparison;
    compare_begin(&comparison, board->game, &board->position);
    Text text = {0};
    text_add_char(&text, '{');
    compare_write_json(&comparison, &text);
    text_add_char(&text, '}');
    json_t *whole = json_loads(text_string(&text), 0, NULL);
    json_t *rows = json_incref(json_object_get(whole, "moves"));
    json_decref(whole);
    text_free(&text);
    return rows;
}

static json_t *find_row(json_t *table, const char *key, json_t *value) {
    for (size_t i = 0; i < json_array_size(table); i++) {
        if (json_equal(json_object_get(json_array_get(table, i), key), value)) {
            return json_array_get(table, i);
        }
    }
    fail_msg("no row has the %s %s", key, json_dumps(value, JSON_ENCODE_ANY));
    return NULL;
}

// `fields` pairs the vector's name for each result with the table's, and ends with null.
static void check_move(const Board *board, json_t *vector, const char *const *fields) {
    json_t *table = compare_table(board);
    json_t *row = find_row(table, "move", json_object_get(vector, "move"));
    for (; *fields != NULL; fields += 2) {
        if (!json_equal(json_object_get(vector, fields[0]), json_object_get(row, fields[1]))) {
            fail_msg("%s differs:\n%s\n%s", fields[0], json_dumps(vector, 0), json_dumps(row, 0));
        }
    }
    json_decref(table);
}

static void check_chain(json_t *vector) {
    Board board =
        board_read("game: stones\nmode: %s\nqueue: %s\nboard:\n%s", string_in(vector, "mode"),
                   string_in(vector, "pair"), rows_in(vector).text);
    const char *const fields[] = {"steps", "steps", "after", "board", "score", "score", NULL};
    check_move(&board, vector, fields);
}

TEST(stones_chains) {
    for_each_vector(TESTS_DIR "/vectors/stones-chains.jsonl", 400, check_chain);
}

TEST(stones_longest_chains) {
    for_each_vector(TESTS_DIR "/vectors/stones-longest.jsonl", 6, check_chain);
}

static void check_slide(json_t *vector) {
    json_t *size = json_object_get(vector, "size");
    size_t width = (size_t)number_at(size, 0);
    size_t height = (size_t)number_at(size, 1);
    size_t depth = (size_t)number_at(size, 2);
    Text rows = {0};
    for (size_t row = 0; row < height * depth; row++) {
        size_t y = height - 1 - row % height;
        for (size_t x = 0; x < width; x++) {
            size_t index = x + width * (y + height * (row / height));
            long long cell = number_at(json_object_get(vector, "cells"), index);
            if (cell < 0) {
                text_add(&rows, "G ");
            } else {
                text_printf(&rows, "%lld ", cell);
            }
        }
        text_add_char(&rows, '\n');
    }
    Board board = board_read("game: cube\nsize: %zux%zux%zu\nboard:\n%s", width, height, depth,
                             printed_from(&rows).text);
    const char *const fields[] = {"after",  "board", "moved", "legal", "merges",
                                  "merges", "score", "score", NULL};
    check_move(&board, vector, fields);
}

TEST(cube_slides) {
    for_each_vector(TESTS_DIR "/vectors/cube-slides.jsonl", 397, check_slide);
}

static void check_placements(json_t *vector) {
    Board board = board_read("game: blocks\nqueue: %s\nboard:\n%s", string_in(vector, "piece"),
                             rows_in(vector).text);
    json_t *placements = json_object_get(vector, "placements");
    json_t *table = compare_table(&board);
    assert_int_equal(json_array_size(table), json_array_size(placements));
    for (size_t i = 0; i < json_array_size(placements); i++) {
        assert_non_null(find_row(table, "cells", json_array_get(placements, i)));
    }
    json_decref(table);
}

TEST(blocks_placements) {
    for_each_vector(TESTS_DIR "/vectors/blocks-placements.jsonl", 200, check_placements);
}

static void check_half_turns(json_t *vector) {
    json_t *tables[2];
    for (int half = 0; half <= 1; half++) {
        Board board =
            board_read("game: blocks\nturns: %s\nqueue: %s\nboard:\n%s", half ? "half" : "quarter",
                       string_in(vector, "piece"), rows_in(vector).text);
        tables[half] = compare_table(&board);
    }
    json_t *gained = json_object_get(vector, "only_by_half_turn");
    assert_int_equal(json_array_size(tables[1]),
                     json_integer_value(json_object_get(vector, "count")));
    assert_int_equal(json_array_size(tables[0]) + json_array_size(gained),
                     json_array_size(tables[1]));
    for (size_t i = 0; i < json_array_size(gained); i++) {
        assert_non_null(find_row(tables[1], "cells", json_array_get(gained, i)));
    }
    json_decref(tables[0]);
    json_decref(tables[1]);
}

TEST(blocks_half_turns) {
    for_each_vector(TESTS_DIR "/vectors/blocks-half-turns.jsonl", 54, check_half_turns);
}

static void check_perft(json_t *vector) {
    Board board = board_read("game: blocks\nqueue: %s\nboard:\n", string_in(vector, "queue"));
    json_t *counts = json_object_get(vector, "counts");
    for (size_t i = 0; i < json_array_size(counts); i++) {
        if (number_at(counts, i) <= MOST_PERFT_NODES) {
            int64_t nodes = perft_count(board.game, &board.position, (int)i + 1);
            assert_int_equal(nodes, number_at(counts, i));
        }
    }
}

TEST(blocks_perft) {
    for_each_vector(TESTS_DIR "/vectors/blocks-perft.jsonl", 5, check_perft);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stones_chains), cmocka_unit_test(stones_longest_chains),
        cmocka_unit_test(cube_slides),   cmocka_unit_test(blocks_placements),
        cmocka_unit_test(blocks_perft),  cmocka_unit_test(blocks_half_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
