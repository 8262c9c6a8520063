// What the coach's marks claim about a board is true of it.
#include "games/blocks/game.h"
#include "games/cube/game.h"
#include "games/stones/game.h"
#include "games/stones/rules/rules.h"
#include "support/games.h"
#include "support/scene_checks.h"

enum {
    GAMES_A_MODE = 4,
    MOVES_A_GAME = 40,
};

static Scene scene;

static void draw(const Board *board, Move move, Move rival, bool is_made) {
    Position shown = board->position;
    if (is_made) {
        board->game->rules->apply(&shown, move, NULL);
    }
    View view = view_default();
    board->game->painter->draw_position(&shown, &scene);
    board->game->painter->draw_marks(&(ShownMove){&board->position, move, rival, is_made}, &view,
                                     &scene);
    assert_scene_in_bounds(&scene);
}

static const Sprite *find_mark(MarkKind kind, int x, int y, int z) {
    for (const Sprite *mark = scene.sprites; mark < scene_end(&scene); mark++) {
        if (mark->kind == SPRITE_MARK && mark->value == (int)kind && mark->x == x * UNIT &&
            mark->y == y * UNIT && mark->z == z * UNIT) {
            return mark;
        }
    }
    return NULL;
}

static int letter_at(int x, int y) {
    for (MarkKind kind = 0; kind < MARK_KIND_COUNT; kind++) {
        const Sprite *mark = find_mark(kind, x, y, 0);
        if (mark != NULL) {
            int faint = mark->opacity < UNIT ? 'a' - 'A' : 0;
            return kind == MARK_LINK ? '0' + mark->detail : " THSMP"[kind] + faint;
        }
    }
    return '.';
}

// The lowest `rows` rows, from the top, joined by "/". A faint mark is in lower case.
static Printed marks_of(const Board *board, const char *move, const char *rival, int rows) {
    draw(board, board_find_move(board, move), board_find_move(board, rival), board->game == &CUBE);
    Text text = {0};
    for (int y = rows - 1; y >= 0; y--) {
        for (int x = 0; x < scene.columns; x++) {
            text_add_char(&text, (char)letter_at(x, y));
        }
        text_add(&text, y > 0 ? "/" : "");
    }
    return printed_from(&text);
}

TEST(links_are_numbered_where_their_stones_stand_and_the_trigger_is_marked) {
    Board board = board_read("game: stones\nmode: classic\nqueue: YY RR\nboard:\n"
                             ".BG...\n.RBG..\n.RBG..\n.RBG..\n");
    assert_string_equal(marks_of(&board, "6u", "6u", 4).text, ".23.../.123../.123../T123..");
    board_play(&board, "6u");
    assert_string_equal(marks_of(&board, "1u", "1u", 4).text, ".23.../.123../1123../1123..");
}

TEST(a_new_hole_is_ringed_where_it_is_before_the_lines_clear) {
    Board board = board_read("game: blocks\nmode: sprint\nqueue: I\nboard:\n"
                             "X.........\n.XXXXXXXX.\n");
    assert_string_equal(marks_of(&board, "I1u3", "I1u3", 2).text, ".HHH....../..........");
    board = board_read("game: blocks\nmode: sprint\nqueue: L\nboard:\n"
                       "XXXXXXXX..\nXXXXXXXXX.\n");
    assert_string_equal(marks_of(&board, "L9l1", "L9l1", 3).text,
                        "........../........H./..........");
}

TEST(the_hole_under_a_slots_roof_is_a_slot_only_where_spins_pay) {
    const char *text = "game: blocks\nmode: %s\nqueue: I\nboard:\nXXXX...XXX\nXXXXX.XXXX\n";
    Board board = board_read(text, "ultra");
    assert_string_equal(marks_of(&board, "I2u3", "I2u3", 2).text, "....SSS.../.....S....");
    board = board_read(text, "sprint");
    assert_string_equal(marks_of(&board, "I2u3", "I2u3", 2).text, "....H...../..........");
}

TEST(merges_and_pairs_that_both_moves_have_are_faint) {
    Board board = board_read("game: cube\nsize: 4x4x1\nboard:\n"
                             ". . . .\n. . . .\n4 . . .\n2 2 8 8\n");
    assert_string_equal(marks_of(&board, "x-", "x+", 2).text, "P.../mm..");
    assert_string_equal(marks_of(&board, "x-", "y+", 2).text, "P.../MM..");
}

static int count_marks(MarkKind kind, int *largest_detail) {
    int count = 0;
    for (const Sprite *mark = scene.sprites; mark < scene_end(&scene); mark++) {
        if (mark->kind == SPRITE_MARK && mark->value == (int)kind) {
            count++;
            *largest_detail = max_int(*largest_detail, mark->detail);
        }
    }
    return count;
}

// Whether any other cell in a straight line holds the same tile.
static bool has_equal_in_line(const Sprite *tile) {
    for (const Sprite *other = scene.sprites; other < scene_end(&scene); other++) {
        int shared = (other->x == tile->x) + (other->y == tile->y) + (other->z == tile->z);
        if (other->kind == SPRITE_TILE && other->value == tile->value && shared == 2) {
            return true;
        }
    }
    return false;
}

static bool is_covered(int x, int y) {
    for (const Sprite *cell = scene.sprites; cell < scene_end(&scene); cell++) {
        if (sprite_is_cell(cell) && cell->x == x * UNIT && cell->y > y * UNIT) {
            return true;
        }
    }
    return false;
}

static int kinds_met[MARK_KIND_COUNT];

static void check_mark(const Sprite *mark) {
    int x = mark->x / UNIT;
    int y = mark->y / UNIT;
    const Sprite *cell = scene_find_cell(&scene, x, y, mark->z / UNIT);
    bool is_on_cell = mark->value == MARK_LINK || mark->value >= MARK_MERGE;
    kinds_met[mark->value]++;
    assert_int_equal(cell != NULL, is_on_cell);
    assert_true(mark->value != MARK_HOLE || is_covered(x, y));
    assert_true(mark->value != MARK_PAIR || has_equal_in_line(cell));
}

// Drops the marked keys by the rules, and counts what pops.
static void check_trigger(const Board *after) {
    int colour = 0;
    int links = 0;
    int keys = count_marks(MARK_TRIGGER, &colour);
    int stones = count_marks(MARK_LINK, &links);
    for (const Sprite *mark = scene.sprites; keys > 0 && mark < scene_end(&scene); mark++) {
        if (mark->kind == SPRITE_MARK && mark->value == MARK_TRIGGER) {
            Board fired = *after;
            fired.position.queue = (Queue){0};
            queue_push(&fired.position.queue,
                       pair_of((Stone)colour, keys == 2 ? (Stone)colour : STONE_NONE));
            board_play(&fired, (char[]){(char)('1' + mark->x / UNIT), 'u', '\0'});
            const StonesState *state = stones_state(&fired.position);
            assert_int_equal(state->last_chain, links);
            assert_int_equal(state->stones_cleared - stones_state(&after->position)->stones_cleared,
                             stones + keys);
        }
    }
}

static void check_random_games(const Setup *setup) {
    for (uint64_t seed = 1; seed <= GAMES_A_MODE; seed++) {
        Play play;
        play_init(&play, setup->game, &setup->start, seed, (PracticeOptions){0});
        Random random = random_new(seed, STREAM_PLAYER);
        while (!play.position.over && play.position.moves < MOVES_A_GAME) {
            MoveList legal;
            play.game->rules->list_moves(&play.position, MOVES_ALL, &legal);
            Move move = legal.moves[random_below(&random, legal.count)];
            draw(&(Board){.game = play.game, .position = play.position}, move, legal.moves[0],
                 true);
            for (const Sprite *mark = scene.sprites; mark < scene_end(&scene); mark++) {
                if (mark->kind == SPRITE_MARK) {
                    check_mark(mark);
                }
            }
            Board after = {play.game, play.position, {{0}}};
            play.game->rules->apply(&after.position, move, NULL);
            check_trigger(&after);
            play_move(&play, move);
        }
    }
}

TEST(every_mark_in_random_games_is_true) {
    setups_for_each(check_random_games);
    for (MarkKind kind = 0; kind < MARK_KIND_COUNT; kind++) {
        assert_true(kind == MARK_SLOT || kind == MARK_GUIDE || kinds_met[kind] > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(links_are_numbered_where_their_stones_stand_and_the_trigger_is_marked),
        cmocka_unit_test(a_new_hole_is_ringed_where_it_is_before_the_lines_clear),
        cmocka_unit_test(the_hole_under_a_slots_roof_is_a_slot_only_where_spins_pay),
        cmocka_unit_test(merges_and_pairs_that_both_moves_have_are_faint),
        cmocka_unit_test(every_mark_in_random_games_is_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
