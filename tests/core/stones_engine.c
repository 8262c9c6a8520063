// The inline steps of Stones at every level of processor, and the short cuts that the search takes.
#include "games/stones/ai/features.h"
#include "games/stones/game.h"
#include "games/stones/rules/bench.h"
#include "games/stones/rules/rules.h"
#include "support/plain.h"
#include "support/samples.h"
#include "support/vectors.h"

enum {
    SAMPLES = 300,
};

// for_each_vector() has no context argument.
static int classic_vectors;

static void check_longest(json_t *vector) {
    if (strcmp(string_in(vector, "mode"), "classic") != 0) {
        return;
    }
    Board board = board_read("game: stones\nmode: classic\nqueue: %s\nboard:\n%s",
                             string_in(vector, "pair"), rows_in(vector).text);
    BenchCase bench_case = stones_bench_case(classic_vectors++);
    assert_memory_equal(&bench_case.board, &stones_state(&board.position)->board,
                        sizeof bench_case.board);
    assert_ptr_equal(bench_case.mode, stones_mode(&board.position));
    assert_int_equal(bench_case.pair, queue_at(&board.position.queue, 0));
    assert_int_equal(bench_case.move, board_find_move(&board, string_in(vector, "move")));
    for (CpuLevel cpu = 0; cpu < CPU_LEVEL_COUNT && cpu <= cpu_best(); cpu++) {
        assert_int_equal(TUNED_AT(STONES_BENCH, cpu)->fire(&bench_case, 1, 1),
                         json_integer_value(json_object_get(vector, "score")));
    }
}

TEST(the_benchmark_fires_the_classic_boards_of_the_vector_file) {
    for_each_vector(TESTS_DIR "/vectors/stones-longest.jsonl", 6, check_longest);
    assert_int_equal(classic_vectors, LONGEST_BOARDS);
}

static StonesBoard settled(const Position *position) {
    StonesBoard board = stones_state(position)->board;
    stones_settle(&board);
    return board;
}

TEST(every_level_scores_as_the_oracle_does) {
    static Answers answers;
    Random random = random_new(1, STREAM_PLAYER);
    for (int i = 0; i < SAMPLES; i++) {
        Position position = sample_generated(&STONES, i % STONES.variant_count, &random);
        Plain plain = plain_of(&STONES, &position);
        answers.count = 0;
        stones_oracle(&plain, &answers);
        BenchCase bench_case = {settled(&position), stones_mode(&position), 0,
                                queue_at(&position.queue, 0)};
        for (int k = 0; k < answers.count; k++) {
            assert_true(
                STONES.notation->read_move(span_of(answers.list[k].move), &bench_case.move));
            for (CpuLevel cpu = 0; cpu < CPU_LEVEL_COUNT && cpu <= cpu_best(); cpu++) {
                assert_int_equal(TUNED_AT(STONES_BENCH, cpu)->fire(&bench_case, 1, 1),
                                 answers.list[k].after.score);
            }
        }
    }
}

TEST(skylines_with_one_crest_have_the_placements_that_the_oracle_finds) {
    static Answers answers;
    Random random = random_new(2, STREAM_PLAYER);
    for (int i = 0; i < SAMPLES; i++) {
        Plain plain = {.mode = "classic", .width = STONES_COLUMNS, .height = 16, .queue = "RB"};
        Skyline skyline;
        for (int x = 0; x < STONES_COLUMNS; x++) {
            skyline.heights[x] = random_below(&random, 3) == 0
                                     ? random_below(&random, ENTRY_ROW)
                                     : ENTRY_ROW + random_below(&random, 3);
            for (int y = 0; y < skyline.heights[x]; y++) {
                plain_set(&plain, x, y, 'X');
            }
        }
        answers.count = 0;
        stones_oracle(&plain, &answers);
        Skyline from_crest;
        for (int x = 0; x < STONES_COLUMNS; x++) {
            int digit = skyline_key(&skyline) >> 2 * (STONES_COLUMNS - 1 - x) & 3;
            from_crest.heights[x] = ENTRY_ROW - 1 + digit;
        }
        assert_int_equal(pair_placements(&from_crest), pair_placements(&skyline));
        assert_int_equal(count_bits(pair_placements(&skyline)), answers.count);
    }
}

// How many stones it takes to pop something, or 0 if two are not enough.
static int keys_by_trying(StonesBoard board, bool classic, int x, Stone colour) {
    for (int keys = 1; keys <= 2 && skyline_of(&board).heights[x] < stones_live_rows(classic);
         keys++) {
        stones_drop(&board, x, colour);
        if (mask_any(stones_groups(&board, classic))) {
            return keys;
        }
    }
    return 0;
}

TEST(triggers_are_where_dropped_stones_pop) {
    Random random = random_new(3, STREAM_PLAYER);
    for (int i = 0; i < SAMPLES; i++) {
        Position position = sample_generated(&STONES, i % STONES.variant_count, &random);
        bool classic = stones_mode(&position)->classic;
        StonesBoard board = settled(&position);
        stones_resolve(&board, classic, NULL);
        Clusters clusters = clusters_of(&board);
        for (Stone colour = STONE_RED; colour < STONE_NUISANCE; colour++) {
            Triggers triggers = triggers_of(&board, &clusters, colour, classic);
            for (int x = 0; x < STONES_COLUMNS; x++) {
                int keys = (triggers.one_key[x] != 0) + 2 * (triggers.two_keys[x] != 0);
                assert_int_equal(keys, keys_by_trying(board, classic, x, colour));
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_benchmark_fires_the_classic_boards_of_the_vector_file),
        cmocka_unit_test(every_level_scores_as_the_oracle_does),
        cmocka_unit_test(skylines_with_one_crest_have_the_placements_that_the_oracle_finds),
        cmocka_unit_test(triggers_are_where_dropped_stones_pop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
