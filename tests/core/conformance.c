// What every game must do, checked on every variant through the tables of functions.
#include "analysis/compare.h"
#include "games/blocks/game.h"
#include "games/blocks/rules/piece.h"
#include "games/cube/game.h"
#include "games/list.h"
#include "games/stones/game.h"
#include "games/stones/rules/rules.h"
#include "support/button_search.h"
#include "support/plain.h"
#include "support/positions.h"
#include "support/samples.h"
#include "support/scene_checks.h"

#include <string.h>

// Of each kind, for each variant.
enum {
    MANY_SAMPLES = 300,
    SOME_SAMPLES = 80,
    FEW_SAMPLES = 50,
};

static void expect(bool holds, const char *what, const Game *game, const Position *position,
                   Move move) {
    if (!holds) {
        fail_msg("%s: %s in\n%s", game->notation->name_move(move).text, what,
                 position_text(game, position).text);
    }
}

static MoveList moves_of(const Game *game, const Position *position) {
    MoveList list;
    game->rules->list_moves(position, MOVES_ALL, &list);
    return list;
}

static bool same_position(const Position *a, const Position *b) {
    return memcmp(a->state.bytes, b->state.bytes, sizeof a->state.bytes) == 0 &&
           a->score == b->score && a->moves == b->moves && a->over == b->over && a->won == b->won &&
           a->queue.length == b->queue.length && a->queue.front == b->queue.front;
}

static const Answers *ask_oracle(const Game *game, const Position *position) {
    static const struct {
        const Game *game;
        void (*answer)(const Plain *, Answers *);
    } ORACLES[] = {{&STONES, stones_oracle}, {&BLOCKS, blocks_oracle}, {&CUBE, cube_oracle}};
    static Answers answers;
    Plain plain = plain_of(game, position);
    answers.count = 0;
    for (int i = 0; i < COUNT_OF(ORACLES); i++) {
        if (ORACLES[i].game == game && !position->over) {
            ORACLES[i].answer(&plain, &answers);
        }
    }
    return &answers;
}

static void check_answer(const Game *game, const Position *position, Move move,
                         const Answer *answer) {
    Position after = *position;
    Report report;
    game->rules->apply(&after, move, &report);
    Plain plain = plain_of(game, &after);
    const char *difference = plain_difference(&plain, &answer->after);
    expect(difference == NULL, difference, game, position, move);
    Facts facts = {0};
    game->judge->describe_move(position, &after, &report, &facts);
    for (int i = 0; i < MAX_CLAIMS && answer->claims[i].name != NULL; i++) {
        const Claim *claim = &answer->claims[i];
        const Fact *fact = facts_find(&facts, claim->name);
        expect(fact != NULL && fact->number == claim->number, claim->name, game, position, move);
    }
}

static void check_against_oracle(const Game *game, const Position *position) {
    const Answers *answers = ask_oracle(game, position);
    MoveList listed = moves_of(game, position);
    MoveList expected = {0};
    for (const Answer *answer = answers->list; answer < answers->list + answers->count; answer++) {
        Move move = 0;
        assert_true(game->notation->read_move(span_of(answer->move), &move));
        assert_string_equal(game->notation->name_move(move).text, answer->move);
        expect(move_list_has(&listed, move), "is not listed", game, position, move);
        check_answer(game, position, move, answer);
        expected.moves[expected.count++] = move;
    }
    for (int i = 0; i < listed.count; i++) {
        Move move = listed.moves[i];
        expect(move_list_has(&expected, move), "is no move", game, position, move);
    }
    assert_int_equal(listed.count, expected.count);
}

TEST(the_rules_agree_with_the_oracle) {
    samples_for_each(MANY_SAMPLES, check_against_oracle);
}

// The cube keeps the sum of its tiles, and the other games the number of their cells.
static int64_t mass_of(const Game *game, const Position *position) {
    Plain plain = plain_of(game, position);
    int64_t mass = 0;
    for (int i = 0; i < PLAIN_CELLS; i++) {
        if (plain.cells[i] > 0) {
            mass += game == &CUBE ? plain.cells[i] : 1;
        }
    }
    return mass;
}

static int mass_reported(const Game *game, const Outcome *outcome, const Report *report) {
    if (game == &BLOCKS) {
        return PIECE_GRAINS - BLOCKS_COLUMNS * (int)facts_find(&outcome->facts, "lines")->number;
    }
    if (game == &CUBE) {
        return 0;
    }
    const StonesReport *reported = stones_report(report);
    StoneMask kept = mask_of_rows_below(stones_mode(&outcome->after)->rows);
    int gain = 2 - mask_count(stones_occupied(&reported->landed) & ~kept);
    for (int i = 0; i < reported->link_count; i++) {
        gain -= mask_count(reported->links[i].popped);
    }
    return gain;
}

static void check_row(const Game *game, const Position *position, const Outcome *row) {
    Position reported = *position;
    Position unreported = *position;
    Report report;
    game->rules->apply(&reported, row->move, &report);
    game->rules->apply(&unreported, row->move, NULL);
    expect(same_position(&reported, &unreported), "a report changes it", game, position, row->move);
    expect(same_position(&reported, &row->after), "compare differs", game, position, row->move);
    assert_int_equal(row->points, reported.score - position->score);
    assert_int_equal(reported.moves, position->moves + 1);
    int64_t gain = mass_of(game, &reported) - mass_of(game, position);
    expect(gain == mass_reported(game, row, &report), "cells are lost", game, position, row->move);
}

static void check_compare_table(const Game *game, const Position *position) {
    Comparison comparison;
    compare_begin(&comparison, game, position);
    int legal = 0;
    for (int i = 0; i < comparison.row_count; i++) {
        Outcome row;
        compare_row(&comparison, i, &row);
        legal += row.legal;
        if (row.legal) {
            check_row(game, position, &row);
        } else {
            assert_true(same_position(position, &row.after));
        }
    }
    assert_int_equal(legal, moves_of(game, position).count);
}

TEST(compare_rows_are_the_real_results_and_conserve_cells) {
    samples_for_each(SOME_SAMPLES, check_compare_table);
}

static void check_text(const Game *game, const Position *position) {
    Printed text = position_text(game, position);
    Board read = board_read("%s", text.text);
    assert_ptr_equal(read.game, game);
    assert_int_equal(read.position.variant, position->variant);
    assert_string_equal(position_text(game, &read.position).text, text.text);
    Plain before = plain_of(game, position);
    Plain after = plain_of(game, &read.position);
    assert_memory_equal(before.cells, after.cells, sizeof before.cells);
    assert_string_equal(before.queue, after.queue);
    assert_int_equal(before.held, after.held);
}

TEST(position_text_round_trips) {
    samples_for_each(MANY_SAMPLES, check_text);
}

static Run begin_run(const Game *game, const Position *position) {
    Setup setup = setup_from_position(game, position, 1);
    Run run;
    run_init(&run, &setup);
    run_begin(&run);
    return run;
}

static void check_ending(const Game *game, const Position *position) {
    Run run = begin_run(game, position);
    assert_int_equal(run.play.position.over, moves_of(game, &run.play.position).count == 0);
    assert_int_equal(run.play.finished, run.play.position.over);
}

TEST(a_dealt_game_is_over_exactly_when_it_has_no_move) {
    samples_for_each(MANY_SAMPLES, check_ending);
}

// A player can also reach a place with a lesser spin, or by holding for a piece of the same kind.
static bool is_listed_in_some_form(const Game *game, const MoveList *listed, Move move) {
    if (game != &BLOCKS) {
        return move_list_has(listed, move);
    }
    for (Piece piece = move_piece(move); piece.spin <= SPIN_FULL; piece.spin++) {
        if (move_list_has(listed, blocks_move(piece, move_holds(move))) ||
            move_list_has(listed, blocks_move(piece, false))) {
            return true;
        }
    }
    return false;
}

static void list_turns(const Play *play, MoveList *reached) {
    View view = view_default();
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        Move move = play->game->turns->move_for(&play->position, &view, button);
        if (game_has_button(play->game, button) && game_allows(play->game, &play->position, move)) {
            reached->moves[reached->count++] = move;
        }
    }
}

static void check_buttons(const Game *game, const Position *position) {
    Run run = begin_run(game, position);
    const Position *dealt = &run.play.position;
    MoveList listed = moves_of(game, dealt);
    MoveList reached = {0};
    if (game->turns != NULL) {
        list_turns(&run.play, &reached);
    } else if (run.play.has_piece) {
        button_search(&run, &reached);
    }
    for (const Move *move = listed.moves; move < listed.moves + listed.count; move++) {
        expect(move_list_has(&reached, *move), "is out of reach", game, dealt, *move);
    }
    for (const Move *move = reached.moves; move < reached.moves + reached.count; move++) {
        expect(is_listed_in_some_form(game, &listed, *move), "is not listed", game, dealt, *move);
    }
}

TEST(buttons_reach_the_listed_moves_and_no_others) {
    samples_for_each(FEW_SAMPLES, check_buttons);
}

static void tap(Run *run, Button button) {
    run_apply(run, (Input){run->play.clock, INPUT_PRESS, button, 0});
    run_apply(run, (Input){run->play.clock, INPUT_RELEASE, button, 0});
}

// Where the piece that was just locked came to rest, before anything vanished.
static Plain landed_cells(const Play *play) {
    Position landed = play->before;
    if (play->game == &STONES) {
        StonesBoard board = stones_report(&play->report)->landed;
        stones_keep(&board, mask_of_rows_below(stones_mode(&landed)->rows));
        stones_set_board(&landed, &board);
        return plain_of(&STONES, &landed);
    }
    Plain plain = plain_of(&BLOCKS, &landed);
    Piece piece = move_piece(play->last_move);
    for (int i = 0; i < PIECE_GRAINS; i++) {
        Cell cell = piece_grain(piece, i);
        plain_set(&plain, cell.x, cell.y, BLOCKS.notation->name_piece((uint8_t)piece.kind).text[0]);
    }
    return plain;
}

// Loose stones fall with the move, so a ghost stands on the stack as that will then be.
static void settle_stack(Scene *scene) {
    int heights[STONES_COLUMNS] = {0};
    for (Sprite *sprite = scene->sprites; sprite < scene_end(scene); sprite++) {
        bool in_stack = is_board_cell(sprite) && (sprite->flags & (IS_GHOST | IS_FALLING)) == 0;
        if (in_stack && sprite->kind == SPRITE_STONE) {
            sprite->y = UNIT * heights[sprite->x / UNIT]++;
        }
    }
}

static void check_ghost(Run run, Random *random) {
    static const Button STEERING[] = {BUTTON_LEFT, BUTTON_RIGHT, BUTTON_CLOCKWISE,
                                      BUTTON_ANTICLOCKWISE};
    static Scene scene;
    const Game *game = run.play.game;
    for (int taps = random_below(random, 10); taps > 0; taps--) {
        tap(&run, STEERING[random_below(random, COUNT_OF(STEERING))]);
    }
    View view = view_default();
    game->painter->draw_play(&run.play, &view, &scene);
    assert_scene_in_bounds(&scene);
    settle_stack(&scene);
    for (int moves = run.play.position.moves; run.play.position.moves == moves;) {
        tap(&run, game_always_has_button(game, BUTTON_DROP) ? BUTTON_DROP : BUTTON_DOWN);
    }
    Plain real = landed_cells(&run.play);
    Plain promised = real;
    plain_read_scene(&promised, game, &scene, IS_FALLING);
    expect(plain_difference(&real, &promised) == NULL, "the ghost is elsewhere", game,
           &run.play.before, run.play.last_move);
}

static void check_preview(const Play *play, Button button) {
    static Scene scene;
    const Game *game = play->game;
    View view = view_default();
    Move move = game->turns->move_for(&play->position, &view, button);
    Position after = play->position;
    if (game_allows(game, &after, move)) {
        game->rules->apply(&after, move, NULL);
    }
    view.preview = button;
    game->painter->draw_play(play, &view, &scene);
    assert_scene_in_bounds(&scene);
    Plain real = plain_of(game, &after);
    Plain promised = real;
    plain_read_scene(&promised, game, &scene, 0);
    expect(plain_difference(&real, &promised) == NULL, "the preview differs", game, &play->position,
           move);
}

static void check_promises(const Game *game, const Position *position) {
    static Random random;
    Run run = begin_run(game, position);
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        if (run.play.has_piece) {
            check_ghost(run, &random);
        } else if (game->turns != NULL && game_has_button(game, button)) {
            check_preview(&run.play, button);
        }
    }
}

TEST(ghosts_and_previews_show_the_real_result) {
    samples_for_each(SOME_SAMPLES, check_promises);
}

static void check_picture(const Game *game, const Position *position) {
    static Scene scene;
    game->painter->draw_position(position, &scene);
    assert_scene_in_bounds(&scene);
}

TEST(pictures_stay_within_bounds) {
    samples_for_each(MANY_SAMPLES, check_picture);
}

TEST(every_game_is_found_by_its_names_and_has_motion_or_turns) {
    for (int i = 0; i < GAME_COUNT; i++) {
        const Game *game = NULL;
        Error error;
        assert_true(games_find(span_of(GAMES[i]->name), &game, &error));
        assert_ptr_equal(game, GAMES[i]);
        assert_true((GAMES[i]->motion == NULL) != (GAMES[i]->turns == NULL));
        for (int variant = 0; variant < GAMES[i]->variant_count; variant++) {
            const Variant *names = &GAMES[i]->variants[variant];
            Span size = span_of(names->size != NULL ? names->size : "");
            int found = -1;
            assert_true(game_find_variant(game, span_of(names->mode), size, &found, &error));
            assert_int_equal(found, variant);
        }
    }
}

TEST(every_mode_has_weights_for_its_coach) {
    for (int i = 0; i < GAME_COUNT; i++) {
        const Tuning *tuning = games_tuning(GAMES[i]);
        for (int variant = 0; variant < GAMES[i]->variant_count; variant++) {
            int set = 0;
            for (int k = 0; k < tuning->weight_count; k++) {
                set += tuning->own_weights(variant)[k] != 0;
            }
            assert_true(set > 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rules_agree_with_the_oracle),
        cmocka_unit_test(compare_rows_are_the_real_results_and_conserve_cells),
        cmocka_unit_test(position_text_round_trips),
        cmocka_unit_test(a_dealt_game_is_over_exactly_when_it_has_no_move),
        cmocka_unit_test(buttons_reach_the_listed_moves_and_no_others),
        cmocka_unit_test(ghosts_and_previews_show_the_real_result),
        cmocka_unit_test(pictures_stay_within_bounds),
        cmocka_unit_test(every_game_is_found_by_its_names_and_has_motion_or_turns),
        cmocka_unit_test(every_mode_has_weights_for_its_coach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
