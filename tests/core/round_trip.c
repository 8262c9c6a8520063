// A position that is written and read again plays on exactly as it would have, in every mode.
#include "engine/play.h"
#include "formats/position_text.h"
#include "games/blocks/rules/rules.h"
#include "games/list.h"
#include "support/games.h"
#include "support/samples.h"

enum {
    GAMES_A_MODE = 12,
    LONGEST_GAME = 40,
    MOVES_ON = 9,
    MOST_ATTACK = 9,
};

static Position reread(const Game *game, const Position *position) {
    return board_read("%s", position_text(game, position).text).position;
}

// The best of a few by points, since moves at random would seldom make a combo.
static bool choose(const Play *play, Random *random, Move *move) {
    MoveList legal;
    play->game->rules->list_moves(&play->position, MOVES_ALL, &legal);
    int64_t best = -1;
    for (int tries = (legal.count + 1) / 2; tries > 0; tries--) {
        Move tried = legal.moves[random_below(random, legal.count)];
        Position after = play->position;
        play->game->rules->apply(&after, tried, NULL);
        if (after.score > best) {
            best = after.score;
            *move = tried;
        }
    }
    return legal.count > 0;
}

// All that a move does, as text.
static Printed play_and_tell(Play *play, Move move) {
    play_move(play, move);
    Facts facts = {0};
    facts_add_number(&facts, "points", play->position.score - play->before.score);
    facts_add_number(&facts, "sent", play->garbage.attack);
    facts_add_flag(&facts, "over", play->position.over);
    facts_add_flag(&facts, "won", play->position.won);
    play->game->judge->describe_move(&play->before, &play->position, &play->report, &facts);
    Text told = {0};
    facts_write_json(&facts, &told);
    position_write(play->game, &play->position, &told);
    return printed_from(&told);
}

// The copy is given the same dealer, since chance is no part of a position.
static void assert_same_continuation(const Play *play, Random *random) {
    Play original = *play;
    Play copy = *play;
    copy.position = reread(play->game, &play->position);
    Move move = 0;
    for (int i = 0; i < MOVES_ON && choose(&original, random, &move); i++) {
        assert_true(game_allows(play->game, &copy.position, move));
        assert_string_equal(play_and_tell(&copy, move).text, play_and_tell(&original, move).text);
    }
}

static void check_mode(const Setup *setup) {
    Random random = random_new((uint64_t)setup->start.variant, STREAM_PLAYER);
    for (int game = 0; game < GAMES_A_MODE; game++) {
        Position start =
            game > 0 ? sample_generated(setup->game, setup->start.variant, &random) : setup->start;
        start.half_turns = game_has_button(setup->game, BUTTON_HALF_TURN) && game % 2 == 0;
        Play play;
        play_init(&play, setup->game, &start, (uint64_t)game, (PracticeOptions){0});
        Move move = 0;
        for (int i = 0; i < LONGEST_GAME && choose(&play, &random, &move); i++) {
            if (play_variant(&play)->is_versus && random_below(&random, 4) == 0) {
                int paid = play.garbage.claimed + random_below(&random, MOST_ATTACK);
                play_receive_garbage(&play, paid, random_below(&random, 2) == 0);
            }
            assert_same_continuation(&play, &random);
            play_move(&play, move);
        }
    }
}

TEST(every_mode_plays_on_as_it_would_have) {
    setups_for_each(check_mode);
}

static Kinds kinds_in(const Queue *queue, int first, int count) {
    Kinds kinds = 0;
    for (int i = first; i < first + count; i++) {
        kinds |= (Kinds)(1U << queue_at(queue, i));
    }
    return kinds;
}

// What the dealer will deal to a position, with the pieces that it has.
static Queue pieces_to_come(const Game *game, Position position, Dealer dealer) {
    Queue pieces = {0};
    while (pieces.length < 4 * PIECE_KINDS) {
        game->rules->deal(&position, &dealer, NULL);
        queue_push(&pieces, queue_at(&position.queue, 0));
        bag_note_taken(&((BlocksState *)&position.state)->bag, queue_pop(&position.queue));
    }
    return pieces;
}

TEST(whatever_the_seed_what_a_player_sees_goes_on_with_the_same_bag) {
    const Game *game = board_read("game: blocks\nboard:\n").game;
    Random random = random_new(1, STREAM_PLAYER);
    int partial_bags = 0;
    for (int variant = 0; variant < game->variant_count; variant++) {
        Position start = game_start(game, variant, 1);
        Play play;
        play_init(&play, game, &start, (uint64_t)variant, (PracticeOptions){0});
        for (Move move = 0; choose(&play, &random, &move); play_move(&play, move)) {
            Position seen = position_as_seen(game, &play.position);
            Queue real = pieces_to_come(game, play.position, play.dealer);
            Queue other = pieces_to_come(game, reread(game, &seen), dealer_new(99));
            int shown = seen.queue.length;
            int left = count_bits(blocks_bag_left(&seen));
            assert_int_equal(kinds_in(&real, shown, left), blocks_bag_left(&seen));
            assert_int_equal(kinds_in(&other, shown, left), blocks_bag_left(&seen));
            assert_int_equal(kinds_in(&other, shown + left, PIECE_KINDS), FULL_BAG);
            partial_bags += left < PIECE_KINDS;
        }
    }
    assert_true(partial_bags > 0);
}

TEST(a_combo_and_back_to_back_add_to_the_attack) {
    Board board = board_read("game: blocks\nmode: ultra\nqueue: I\ncombo: 4\nback-to-back: 1\n"
                             "board:\n%s",
                             repeat_row("XXXXXXXXX.", 5).text);
    board_play(&board, "I10r1");
    assert_total(&board, "attack", "7");
    assert_total(&board, "lines", "4");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_plays_on_as_it_would_have),
        cmocka_unit_test(whatever_the_seed_what_a_player_sees_goes_on_with_the_same_bag),
        cmocka_unit_test(a_combo_and_back_to_back_add_to_the_attack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
