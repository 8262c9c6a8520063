// Community links: what independent encoders wrote, how people paste it, and what is refused.
#include "formats/links.h"

#include "engine/position_fields.h"
#include "games/blocks/game.h"
#include "games/blocks/rules/rules.h"
#include "support/samples.h"
#include "support/scene_checks.h"
#include "support/vectors.h"

#include <ctype.h>

enum {
    FUMEN_LINES = 23,
    SAMPLES_A_VARIANT = 100,
    MUTATIONS_A_VECTOR = 200,
    FULL_WIDTH_OFFSET = 0xFF01 - '!',
};

#define FUMEN "v115@VhwwAeAtAewhAeglwhQ4AeAtAeglwwAtwwJe6LYXAF?LDmClcJSAVzbSAVG88AYP88AZ+qBA"
#define FUMEN_TEXT "game: blocks\nqueue: JTO\nhold: L\nboard:\n....T.Z.I.\nLIS.Z.LTZT"
#define PUYOP "puyop.com/s/g0o818k4o_hC6a"
#define PUYOP_TEXT "game: stones\nmode: classic\nqueue: YB GG\nboard:\nG...B.\nR..RR.\nGY.YB."

static bool link_read(const char *bytes, size_t count, const Game **game, Position *position,
                      Error *error) {
    Puzzle puzzle = {*game, *position, {0}};
    bool ok = puzzle_read_pasted(bytes, count, &puzzle, error);
    *game = puzzle.game;
    *position = puzzle.position;
    return ok;
}

static bool link_write(const Game *game, const Position *position, Text *out, Error *error) {
    NotebookPage page = {.position = *position};
    Notebook notebook = {.game = game, .pages = &page, .page_count = 1};
    return notebook_write_link(&notebook, out, &notebook.notes, error);
}

static Board board_from_link(const char *bytes, size_t count) {
    Board board = {0};
    Error error;
    assert_true(link_is_recognised(bytes, count));
    if (!link_read(bytes, count, &board.game, &board.position, &error)) {
        fail_msg("%s: %s", bytes, error.message);
    }
    return board;
}

static void assert_same(Board actual, Board expected) {
    assert_string_equal(position_text(actual.game, &actual.position).text,
                        position_text(expected.game, &expected.position).text);
    assert_int_equal(actual.position.over, expected.position.over);
}

static void assert_reads_as(const char *link, Board expected) {
    assert_same(board_from_link(link, strlen(link)), expected);
}

static Printed link_of(Board board) {
    Text link = {0};
    Error error;
    assert_true(link_write(board.game, &board.position, &link, &error));
    return printed_from(&link);
}

static const char *link_in(json_t *vector) {
    return string_in(vector, json_object_get(vector, "url") != NULL ? "url" : "fumen");
}

static void for_each_link(void (*check_stones)(json_t *), void (*check_fumen)(json_t *)) {
    for_each_vector(TESTS_DIR "/vectors/stones-links.jsonl", 24, check_stones);
    for_each_vector(TESTS_DIR "/vectors/blocks-fumen.jsonl", 45, check_fumen);
}

static void check_stones_vector(json_t *vector) {
    json_t *pairs = json_object_get(vector, "queue");
    Text queue = {0};
    for (size_t i = 0; i < json_array_size(pairs); i++) {
        text_add(&queue, json_string_value(json_array_get(pairs, i)));
    }
    text_add_char(&queue, '\n');
    assert_reads_as(link_in(vector), board_read("game: stones\nmode: classic\nqueue: %sboard:\n%s",
                                                printed_from(&queue).text, rows_in(vector).text));
}

static void check_fumen_vector(json_t *vector) {
    Span quiz = span_of(string_in(vector, "comment"));
    if (!span_take_prefix(&quiz, "#Q=[")) {
        quiz = span_of("]()");
    }
    Span hold = span_take_until(&quiz, ']');
    span_take_prefix(&quiz, "(");
    Span current = span_take_until(&quiz, ')');
    Span rest = span_take_until(&quiz, ';');
    assert_reads_as(link_in(vector),
                    board_read("game: blocks\nhold: %.*s\nqueue: %.*s%.*s\nboard:\n%s",
                               (int)hold.length, hold.start, (int)current.length, current.start,
                               (int)rest.length, rest.start, rows_in(vector).text));
}

TEST(links_from_independent_encoders_are_read) {
    for_each_link(check_stones_vector, check_fumen_vector);
}

TEST(what_surrounds_or_wraps_a_link_changes_nothing) {
    static const char *const CASES[][2] = {
        {"\uFEFF \t" FUMEN "\r\n\r\n", FUMEN_TEXT},
        {"# a note\nTry <https://fumen.zui.jp/?" FUMEN "> and tell me", FUMEN_TEXT},
        {"me@home: " FUMEN "#english.js", FUMEN_TEXT},
        {FUMEN "vh", FUMEN_TEXT},
        {"D115@ vh\nA%0AAg\u3000H", "game: blocks\nboard:"},
        {PUYOP, PUYOP_TEXT},
        {"HTTPS://WWW.PUYOP.COM/s/g0o8\r\n  18k4o_hC6a\n", PUYOP_TEXT},
        {"puyop.com/s/g0o8 18k4o_hC6a", PUYOP_TEXT},
        {"https%3A%2F%2Fpuyop.com%2fs%2Fg0o818k4o%5FhC6a", PUYOP_TEXT},
        {"[my chain](https://" PUYOP ") is short", PUYOP_TEXT},
        {"\"" PUYOP "\"", PUYOP_TEXT},
        {PUYOP "?from=chat # a note", PUYOP_TEXT},
        {"puyonexus.com/chainsim/?chain=4&amp;w=6", "game: stones\nmode: classic\nboard:\n.....R"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_reads_as(CASES[i][0], board_read("%s", CASES[i][1]));
    }
}

static void check_utf16(const char *link, const char *expected, int offset, bool big_endian) {
    Text pasted = {0};
    text_add(&pasted, offset == 0 ? "" : big_endian ? "\xFE\xFF" : "\xFF\xFE");
    for (; *link != '\0'; link++) {
        int code = *link + offset;
        text_add_char(&pasted, (char)(big_endian ? code >> 8 : code));
        text_add_char(&pasted, (char)(big_endian ? code : code >> 8));
    }
    assert_same(board_from_link(pasted.data, pasted.length), board_read("%s", expected));
    text_free(&pasted);
}

TEST(utf16_and_full_width_forms_change_nothing) {
    for (int big_endian = 0; big_endian <= 1; big_endian++) {
        for (int offset = 0; offset <= FULL_WIDTH_OFFSET; offset += FULL_WIDTH_OFFSET) {
            check_utf16(FUMEN, FUMEN_TEXT, offset, big_endian);
            check_utf16(PUYOP, PUYOP_TEXT, offset, big_endian);
        }
    }
}

static void assert_refused(const char *bytes, size_t count, const char *cause) {
    const Game *game = NULL;
    Position position = {.score = 1};
    Error error;
    if (link_read(bytes, count, &game, &position, &error)) {
        fail_msg("%s was read", bytes);
    }
    assert_contains(error.message, cause);
    assert_null(game);
    assert_int_equal(position.score, 1);
}

TEST(position_text_and_other_words_are_not_links) {
    static const char *const TEXTS[] = {
        "",
        "115@vhAAgH",
        "board:\n" FUMEN,
        "me@example.com",
        "https://example.com/s/g00_fE",
        "# " FUMEN,
        "queue: T # " FUMEN,
        "# from " PUYOP "\n" PUYOP_TEXT,
        "GAME : blocks#" FUMEN "\nboard:",
        FUMEN_TEXT "\n" FUMEN,
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_false(link_is_recognised(TEXTS[i], strlen(TEXTS[i])));
    }
}

TEST(a_refusal_names_the_cause) {
    static const char *const CASES[][2] = {
        {"https://fumen.zui.jp/?m105@7eAA4G", "version \"105\""},
        {"v115@vhAA&lng=ja", "cut off"},
        {"v115@vh!AgH", "character \"!\""},
        {"v115@vh粒AgH", "character \"粒\""},
        {"v115@vh%00AgH", "character \"<U+0000>\""},
        {"v115@AAvhAgH", "damaged"},
        {"v115@//vhAgH", "damaged"},
        {"v115@AevhAgH", "damaged"},
        {"v115@vhA///", "damaged"},
        {"https://puyonexus.com/chainsim/chain/aB3xZ", "database"},
        {"https://puyonexus.com/chainsim/?w=8&h=12&chain=4", "not 6 by 12"},
        {"https://puyonexus.com/chainsim/?w=6&h=16&chain=4", "not 6 by 12"},
        {"https://puyonexus.com/chainsim/?hr=2&chain=4", "one hidden row"},
        {"https://puyonexus.com/chainsim/?chain=424", "special blocks"},
        {"https://puyonexus.com/wiki/", "no field"},
        {"https://www.puyop.com/s/", "no field"},
        {"https://www.puyop.com/p/123", "no field"},
        {"https://ips.karou.jp/simu/px.html?3", "no field"},
        {"https://www.puyop.com/s/=1a2", "special blocks"},
        {"https://ishikawapuyo.net/simu/ps.html?_61a-", "entry 2 of the link is a nuisance drop"},
        {"https://www.puyop.com/s/_hC6", "cut off"},
        {"https://www.puyop.com/s/g0-", "character \"-\""},
        {"https://www.puyop.com/s/g07", "no stone"},
        {"https://www.puyop.com/s/1000000000000000000000000000000000000000", "more than 13 rows"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_true(link_is_recognised(CASES[i][0], strlen(CASES[i][0])));
        assert_refused(CASES[i][0], strlen(CASES[i][0]), CASES[i][1]);
    }
}

TEST(a_first_page_that_is_cut_anywhere_is_refused) {
    for (size_t kept = strlen("v115@"); kept < strlen(FUMEN); kept++) {
        assert_refused(FUMEN, kept, "cut off");
    }
}

TEST(a_link_may_be_4_mib_and_no_more) {
    Text link = {0};
    text_printf(&link, "%-*s", MAX_PASTE_BYTES + 1, FUMEN);
    assert_same(board_from_link(link.data, MAX_PASTE_BYTES), board_read(FUMEN_TEXT));
    assert_true(link_is_recognised(link.data, link.length));
    assert_refused(link.data, link.length, "larger than 4096 KiB");
    text_free(&link);
}

TEST(a_queue_may_fill_its_capacity_and_no_more) {
    Board boards[] = {board_read(FUMEN_TEXT), board_read(PUYOP_TEXT)};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        Queue *queue = &boards[i].position.queue;
        while (queue->length < QUEUE_CAPACITY) {
            queue_push(queue, queue_at(queue, 1));
        }
        if (boards[i].game == &BLOCKS) {
            blocks_set_bag(&boards[i].position, FULL_BAG);
        }
        assert_reads_as(link_of(boards[i]).text, boards[i]);
    }
    Text longer = {0};
    text_printf(&longer, "%s00", link_of(boards[1]).text);
    assert_refused(longer.data, longer.length, "longer than 256 pairs");
    text_free(&longer);
}

TEST(a_puyop_link_leaves_its_pairs_unplaced) {
    assert_string_equal(link_of(board_read(PUYOP_TEXT)).text,
                        "https://www.puyop.com/s/g0o818k4o_h060");
}

TEST(stones_and_blocks_have_links) {
    assert_true(game_has_links(board_read(FUMEN_TEXT).game));
    assert_true(game_has_links(board_read(PUYOP_TEXT).game));
    assert_false(
        game_has_links(board_read("game: cube\nboard:\n%s", repeat_row("2 . .", 9).text).game));
}

// The board and the pieces of Blocks, without what earlier moves have left.
static Position without_past(const Position *position) {
    const BlocksState *state = blocks_state(position);
    Position bare = game_start(&BLOCKS, position->variant, 1);
    bare.queue = position->queue;
    blocks_set_board(&bare, &state->board, state->held);
    return bare;
}

static void check_round_trip(const Game *game, const Position *position) {
    bool is_fumen = game == &BLOCKS;
    if (!game_has_links(game) ||
        (is_fumen && blocks_height(&blocks_state(position)->board) > FUMEN_LINES)) {
        Text link = {0};
        Error error;
        assert_false(link_write(game, position, &link, &error));
        assert_contains(error.message, is_fumen ? "only 23 lines" : "no link format");
        assert_int_equal(link.length, 0);
        return;
    }
    Printed link = link_of((Board){.game = game, .position = *position});
    Board read = board_from_link(link.text, strlen(link.text));
    // A link does not carry the mode, nor what only one mode has.
    if (game->variants[position->variant].is_versus) {
        read.position.variant = position->variant;
        assert_string_equal(strstr(position_text(game, &read.position).text, "board:"),
                            strstr(position_text(game, position).text, "board:"));
        return;
    }
    Position carried = is_fumen ? without_past(position) : *position;
    carried.variant = game->variants[position->variant].has_garbage ? 0 : position->variant;
    read.position.variant = carried.variant;
    assert_string_equal(position_text(read.game, &read.position).text,
                        position_text(game, &carried).text);
}

TEST(a_position_comes_back_from_its_link_or_is_refused_with_the_cause) {
    samples_for_each(SAMPLES_A_VARIANT, check_round_trip);
}

static void check_playable(Board board, Random *random) {
    static Scene scene;
    MoveList list;
    do {
        board.game->painter->draw_position(&board.position, &scene);
        assert_scene_in_bounds(&scene);
        board.game->rules->list_moves(&board.position, MOVES_ALL, &list);
        if (list.count > 0) {
            Move move = list.moves[random_below(random, list.count)];
            board.game->rules->apply(&board.position, move, &board.report);
        }
    } while (list.count > 0);
}

// Changes, repeats or drops a few bytes. Most new bytes are the link's own, so that they fit in.
static Text mutated(const char *link, Random *random) {
    int length = (int)strlen(link);
    Text out = {0};
    for (int i = 0; i < length; i++) {
        int copies = random_below(random, 2 * length) == 0 ? 2 * random_below(random, 2) : 1;
        for (; copies > 0; copies--) {
            text_add_char(&out, link[i]);
        }
    }
    for (int faults = random_below(random, 3); faults > 0 && out.data != NULL; faults--) {
        int byte = random_below(random, 4) == 0 ? (int)random_next(random)
                                                : (uint8_t)link[random_below(random, length)];
        out.data[random_below(random, (int)out.length)] = (char)byte;
    }
    return out;
}

static void check_mutations(json_t *vector) {
    Random random = random_new(strlen(link_in(vector)), STREAM_PLAYER);
    int accepted = 0;
    for (int i = 0; i < MUTATIONS_A_VECTOR; i++) {
        Text link = mutated(link_in(vector), &random);
        Board board = {0};
        Error error;
        if (link_read(link.data, link.length, &board.game, &board.position, &error)) {
            assert_reads_as(link_of(board).text, board);
            check_playable(board, &random);
            accepted++;
        } else {
            for (const char *at = error.message; *at != '\0'; at++) {
                assert_false(iscntrl((unsigned char)*at));
            }
        }
        text_free(&link);
    }
    assert_in_range(accepted, 1, MUTATIONS_A_VECTOR - 1);
}

TEST(a_damaged_link_is_refused_in_printable_words_or_is_safe_to_play) {
    for_each_link(check_mutations, check_mutations);
}

TEST(a_fumen_keeps_a_held_piece_that_has_no_queue) {
    Board board = board_read("game: blocks\nhold: T\nboard:\nX.........");
    assert_reads_as(link_of(board).text, board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(links_from_independent_encoders_are_read),
        cmocka_unit_test(what_surrounds_or_wraps_a_link_changes_nothing),
        cmocka_unit_test(utf16_and_full_width_forms_change_nothing),
        cmocka_unit_test(position_text_and_other_words_are_not_links),
        cmocka_unit_test(a_refusal_names_the_cause),
        cmocka_unit_test(a_first_page_that_is_cut_anywhere_is_refused),
        cmocka_unit_test(a_link_may_be_4_mib_and_no_more),
        cmocka_unit_test(a_queue_may_fill_its_capacity_and_no_more),
        cmocka_unit_test(a_puyop_link_leaves_its_pairs_unplaced),
        cmocka_unit_test(stones_and_blocks_have_links),
        cmocka_unit_test(a_position_comes_back_from_its_link_or_is_refused_with_the_cause),
        cmocka_unit_test(a_damaged_link_is_refused_in_printable_words_or_is_safe_to_play),
        cmocka_unit_test(a_fumen_keeps_a_held_piece_that_has_no_queue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
