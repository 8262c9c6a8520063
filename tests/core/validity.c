// Each game's consistency check passes every real position, and rejects each kind of corruption.
#include "games/blocks/rules/validity.h"
#include "games/blocks/game.h"
#include "games/blocks/rules/rules.h"
#include "games/cube/rules/rules.h"
#include "games/cube/rules/validity.h"
#include "games/stones/game.h"
#include "games/stones/rules/rules.h"
#include "games/stones/rules/validity.h"
#include "support/positions.h"
#include "support/samples.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const char STONES_TEXT[] = "game: stones\nqueue: RB GY\nboard:\nRB....\nRGX...";
static const char BLOCKS_TEXT[] = "game: blocks\nqueue: T O\nhold: I\nboard:\nLLL...XXXX";
static const char CUBE_TEXT[] = "game: cube\nboard:\n. . . .\n. . . .\n2 . G .\n4 4 8 .";

// The position that a test corrupts, and each game's view of its state.
static Position position;
static StonesState *const stones = (StonesState *)&position.state;
static BlocksState *const blocks = (BlocksState *)&position.state;
static CubeState *const cube = (CubeState *)&position.state;

// The check passes the text's position, and fails it after the corruption.
#define assert_rejects(check, text, corruption)                                                    \
    do {                                                                                           \
        position = board_read("%s", text).position;                                                \
        assert_true(check(&position));                                                             \
        corruption;                                                                                \
        assert_false(check(&position));                                                            \
    } while (0)

static void check_sample(const Game *game, const Position *sample) {
    if (game == &STONES) {
        assert_true(stones_is_valid(sample));
    } else if (game == &BLOCKS) {
        assert_true(blocks_is_valid(sample));
    } else {
        assert_true(cube_is_valid(sample));
    }
}

TEST(played_and_loaded_positions_are_valid) {
    samples_for_each(20, check_sample);
}

static void check_shared_fields(bool (*is_valid)(const Position *), const char *text) {
    assert_rejects(is_valid, text, position.variant = -1);
    assert_rejects(is_valid, text, position.variant = 99);
    assert_rejects(is_valid, text, position.score = -1);
    assert_rejects(is_valid, text, position.moves = -1);
    assert_rejects(is_valid, text, position.queue.length = QUEUE_CAPACITY + 1);
    assert_rejects(is_valid, text, position.won = true);
}

TEST(every_game_rejects_shared_fields_that_are_wrong) {
    check_shared_fields(stones_is_valid, STONES_TEXT);
    check_shared_fields(blocks_is_valid, BLOCKS_TEXT);
    check_shared_fields(cube_is_valid, CUBE_TEXT);
}

TEST(stones_rejects_a_corrupt_state) {
    StonesBoard *board = &stones->board;
    assert_rejects(stones_is_valid, STONES_TEXT, board->planes[0][STONES_COLUMNS] = 1);
    assert_rejects(stones_is_valid, STONES_TEXT,
                   stones_put(board, 0, STONES_VISIBLE_ROWS, STONE_RED));
    assert_rejects(stones_is_valid, STONES_TEXT, stones_put(board, 5, 0, STONE_NUISANCE + 1));
    assert_rejects(stones_is_valid, STONES_TEXT,
                   stones_put(board, ENTRY_COLUMN, ENTRY_ROW, STONE_RED));
    assert_rejects(stones_is_valid, STONES_TEXT,
                   queue_push(&position.queue, pair_of(STONE_RED, STONE_NONE)));
    assert_rejects(stones_is_valid, STONES_TEXT,
                   queue_push(&position.queue, pair_of(STONE_NUISANCE, STONE_RED)));
    assert_rejects(stones_is_valid, STONES_TEXT, stones->last_chain = 1);
    assert_rejects(stones_is_valid, STONES_TEXT, stones->best_chain = 1);
}

TEST(floating_stones_and_groups_may_be_loaded_but_not_left_by_a_move) {
    assert_rejects(stones_is_resolved, STONES_TEXT, stones_put(&stones->board, 5, 1, STONE_RED));
    assert_true(stones_is_valid(&position));
    assert_rejects(stones_is_resolved, STONES_TEXT, stones_put(&stones->board, 0, 2, STONE_RED));
    assert_true(stones_is_valid(&position));
}

TEST(blocks_rejects_a_corrupt_state) {
    BlocksBoard *board = &blocks->board;
    assert_rejects(blocks_is_valid, BLOCKS_TEXT, board->kinds[1].bands[0] |= band_bit(4, 0));
    assert_rejects(blocks_is_valid, BLOCKS_TEXT, board->filled.bands[0] |= BAND_CELLS + 1);
    assert_rejects(blocks_is_valid, BLOCKS_TEXT,
                   board->filled.bands[BANDS - 1] |= band_bit(0, BLOCKS_ROWS));
    assert_rejects(blocks_is_valid, BLOCKS_TEXT, blocks_put(board, 4, ENTRY_LINE, KIND_GARBAGE));
    assert_rejects(blocks_is_valid, BLOCKS_TEXT, queue_push(&position.queue, KIND_GARBAGE));
    assert_rejects(blocks_is_valid, BLOCKS_TEXT, blocks->held = KIND_GARBAGE);
    assert_rejects(blocks_is_valid, BLOCKS_TEXT, blocks->level = 0);
    assert_rejects(blocks_is_valid, BLOCKS_TEXT, position.score = level_threshold(2));
    assert_rejects(blocks_is_valid, BLOCKS_TEXT, blocks->combo_length = 1);
    assert_rejects(blocks_is_valid, BLOCKS_TEXT, blocks->combo_length = -1);
    assert_rejects(blocks_is_valid, BLOCKS_TEXT, blocks->fours = 1);
    assert_rejects(blocks_is_valid, BLOCKS_TEXT, blocks->spins = 1);
    assert_rejects(blocks_is_valid, BLOCKS_TEXT, blocks->perfect_clears = 1);
    assert_rejects(blocks_is_valid, BLOCKS_TEXT, blocks->attack = -1);
}

TEST(a_sprint_that_has_its_lines_must_be_won_and_over) {
    const char *sprint = "game: blocks\nmode: sprint\nboard:";
    assert_rejects(blocks_is_valid, sprint, blocks->lines = 40);
    position.won = true;
    assert_false(blocks_is_valid(&position));
    position.over = true;
    assert_true(blocks_is_valid(&position));
}

TEST(a_full_line_may_be_loaded_but_not_left_by_a_move) {
    assert_rejects(blocks_is_resolved, BLOCKS_TEXT, blocks->board.filled.bands[0] |= LINE_CELLS);
    assert_true(blocks_is_valid(&position));
}

TEST(the_cube_rejects_a_corrupt_state) {
    uint8_t *cells = cube->board.cells;
    assert_rejects(cube_is_valid, CUBE_TEXT, cells[cube_cell(0, 0, 1)] = 1);
    assert_rejects(cube_is_valid, CUBE_TEXT, cells[0] = (uint8_t)cube_mode(&position)->goal_power);
    assert_rejects(cube_is_valid, CUBE_TEXT, position.over = true);
    assert_rejects(cube_is_valid, CUBE_TEXT, queue_push(&position.queue, 1));
    const char *stuck = "game: cube\nboard:\n2048 4 2 4\n4 2 4 2\n2 4 2 4\n4 2 G G";
    assert_rejects(cube_is_valid, stuck, position.over = false);
    assert_rejects(cube_is_valid, stuck, cells[0] = 1);
    assert_rejects(cube_is_valid, stuck, cells[0] = TOP_POWER + 1);
}

// Plays the move, or deals if it is null, in a child process.
static bool aborts(const Game *game, const char *move_name) {
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        close(STDERR_FILENO);
        Dealer dealer = dealer_new(1);
        Move move = 0;
        if (move_name == NULL) {
            game->rules->deal(&position, &dealer, NULL);
        } else if (game->notation->read_move(span_of(move_name), &move)) {
            game->rules->apply(&position, move, NULL);
        }
        _exit(EXIT_SUCCESS);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT;
}

static void check_assertions(const char *text, const char *legal, const char *illegal) {
    Board board = board_read("%s", text);
    position = board.position;
    assert_false(aborts(board.game, legal));
    assert_false(aborts(board.game, NULL));
    assert_true(aborts(board.game, illegal));
    position.moves = -2;
    assert_true(aborts(board.game, legal));
    assert_true(aborts(board.game, NULL));
}

TEST(the_rules_abort_on_an_illegal_move_or_a_corrupt_position) {
#ifndef TSUBU_ASSERTIONS
    skip();
#endif
    check_assertions(STONES_TEXT, "3u", "1l");
    check_assertions(BLOCKS_TEXT, "T4u1", "T4u9");
    check_assertions(CUBE_TEXT, "x+", "z+");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(played_and_loaded_positions_are_valid),
        cmocka_unit_test(every_game_rejects_shared_fields_that_are_wrong),
        cmocka_unit_test(stones_rejects_a_corrupt_state),
        cmocka_unit_test(floating_stones_and_groups_may_be_loaded_but_not_left_by_a_move),
        cmocka_unit_test(blocks_rejects_a_corrupt_state),
        cmocka_unit_test(a_sprint_that_has_its_lines_must_be_won_and_over),
        cmocka_unit_test(a_full_line_may_be_loaded_but_not_left_by_a_move),
        cmocka_unit_test(the_cube_rejects_a_corrupt_state),
        cmocka_unit_test(the_rules_abort_on_an_illegal_move_or_a_corrupt_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
