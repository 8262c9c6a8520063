// Reviews of Stones measure what a move cost in chain and in survival.
#include "analysis/review.h"
#include "games/stones/ai/move_facts.h"
#include "games/stones/ai/palette.h"
#include "games/stones/game.h"
#include "support/positions.h"

enum {
    FIRING_LINKS = 4,
    CROWDED_ROWS = 9,
    GAME_MOVES = 40,
    GAMES_PLAYED = 6,
};

typedef struct {
    Turn turns[GAME_MOVES];
    int count;
} Record;

static GradedMove judge(const Position *position, Move move) {
    Coach *coach = coach_new(&STONES);
    GradedMove result;
    assert_true(grade_move(coach, position, move, EFFORT_NORMAL, &result));
    coach_free(coach);
    return result;
}

// With `after` of the turns that followed.
static GradedMove judge_turn(const Record *record, int at, int after) {
    Coach *coach = coach_new(&STONES);
    GradedMove result;
    assert_true(
        grade_turn(coach, (WeighParams){&record->turns[at], at, after, .percent = 100}, &result));
    coach_free(coach);
    return result;
}

static ReviewTotals review_record(const Record *record) {
    ReviewTotals totals = {.scale = accuracy_scale(&STONES, &record->turns[0].position)};
    for (int at = 0; at < record->count; at++) {
        GradedMove result = judge_turn(record, at, record->count - 1 - at);
        totals.moves++;
        totals.grades[result.grade]++;
        totals.weight += result.weight;
        totals.loss += (int64_t)result.loss * result.weight;
    }
    return totals;
}

static void record_move(Record *record, Position *position, Move move) {
    record->turns[record->count++] = (Turn){position_as_seen(&STONES, position), move};
    STONES_RULES.apply(position, move, NULL);
}

typedef Move Chooser(const Position *position, const MoveList *list, Random *random);

// It looks no further than the pair in hand: it keeps its chain, joins colours, stays level, and
// fires at four links.
static Move plain_player(const Position *position, const MoveList *list, Random *random) {
    (void)random;
    Skyline skyline = skyline_of(&stones_state(position)->board);
    bool is_crowded = skyline_peak(&skyline) >= CROWDED_ROWS;
    Move best = list->moves[0];
    int best_liking = INT32_MIN;
    for (int i = 0; i < list->count; i++) {
        StonesMoveFacts seen = stones_move_facts(position, &(Plan){0, 1, {list->moves[i]}});
        bool wants_to_fire = is_crowded || seen.chain.links >= FIRING_LINKS;
        int value = 10 * seen.ready_chain.links + 3 * seen.joins - seen.roughness +
                    (wants_to_fire ? 12 : -6) * seen.chain.links -
                    1000 * (seen.chain.is_fatal || seen.is_doomed);
        if (value > best_liking) {
            best = list->moves[i];
            best_liking = value;
        }
    }
    return best;
}

static Move random_player(const Position *position, const MoveList *list, Random *random) {
    (void)position;
    return list->moves[random_below(random, list->count)];
}

static Record record_game(int variant, uint64_t seed, Chooser *player) {
    Record record = {0};
    Position position = game_start(&STONES, variant, 0);
    Dealer dealer = {.random = random_new(seed, STREAM_DEAL)};
    Random random = random_new(seed, STREAM_PLAYER);
    while (!position.over && record.count < GAME_MOVES) {
        STONES_RULES.deal(&position, &dealer, NULL);
        MoveList list;
        STONES_RULES.list_moves(&position, MOVES_ALL, &list);
        record_move(&record, &position, player(&position, &list, &random));
    }
    return record;
}

static int accuracy_of(int variant, Chooser *player) {
    int sum = 0;
    for (uint64_t seed = 1; seed <= GAMES_PLAYED; seed++) {
        Record record = record_game(variant, seed, player);
        ReviewTotals totals = review_record(&record);
        sum += review_accuracy(&totals);
    }
    return sum / GAMES_PLAYED;
}

TEST(a_plain_builder_is_more_accurate_than_random_play) {
    static const int VARIANTS[] = {STONES_STANDARD, STONES_CLASSIC};
    for (int i = 0; i < COUNT_OF(VARIANTS); i++) {
        int random = accuracy_of(VARIANTS[i], random_player);
        assert_in_range(random, 0, 35);
        assert_in_range(accuracy_of(VARIANTS[i], plain_player), random + 10, 90);
    }
}

static Record record_of(const char *mode, const char *queue, const char *rows, const char *moves) {
    Board board = board_read("game: stones\nmode: %s\nqueue: %s\nboard:\n%s", mode, queue, rows);
    Record record = {0};
    for (; moves[0] != '\0'; moves += moves[2] == ' ' ? 3 : 2) {
        Move move = board_find_move(&board, (char[]){moves[0], moves[1], '\0'});
        record_move(&record, &board.position, move);
    }
    return record;
}

TEST(building_plain_stairs_is_sound_and_firing_them_early_is_not) {
    static const char *const STAIRS[][3] = {
        {"standard", "RR BG BG YY GY BY RG BY", "2u 3r 3r 5u 3r 2u 1u"},
        {"standard", "RB GY RB GY RR BG YR RG BY", "2r 4r 2r 4r 6u 2r 4r 1u"},
        {"classic", "RR BB GY RB GY GB GY BG YG RB GY BY", "2u 3u 4r 2r 4r 6u 4r 2r 4u 1u"},
        {"classic", "RB RB GG YY RB GY RR BG YR RY RG GY BY", "2r 2r 4u 5u 2r 4r 6u 2r 4r 6u 1u"},
    };
    for (int i = 0; i < COUNT_OF(STAIRS); i++) {
        Record record = record_of(STAIRS[i][0], STAIRS[i][1], "", STAIRS[i][2]);
        int last = record.count - 1;
        for (int at = 0; at < last; at++) {
            assert_true(grade_is_sound(judge_turn(&record, at, last - at).grade));
        }
        assert_string_equal(judge_turn(&record, last, 0).fault.code, "fault_fires_early");
    }
}

static void assert_blunder(const char *mode, const char *queue, const char *rows, const char *move,
                           const char *fault) {
    Board board = board_read("game: stones\nmode: %s\nqueue: %s\nboard:\n%s", mode, queue, rows);
    GradedMove result = judge(&board.position, board_find_move(&board, move));
    assert_int_equal(result.grade, GRADE_BLUNDER);
    assert_string_equal(result.fault.code, fault);
}

static const char OPEN_STAIRS[] = ".BGYR.\n.RBGYR\n.RBGYR";
static const char SEVEN_LINKS[] =
    ".B....\nBB....\nGG....\nBRG...\nRRG...\nGBBB..\nGYGG..\nRYGYY.\nRBYGBB\nYBBGGR";

// Stairs of five links, which can be reached only from the first column.
static const char SHAFT[] = ".XXXXX\n.XXXXX\n.BGYRX\n.RBGYR\nXRBGYR\nXRBGYR";

TEST(burying_a_chain_is_a_blunder) {
    assert_blunder("classic", "GY GB GY", SHAFT, "1u", "fault_buries");
}

TEST(setting_a_chain_off_short_is_a_blunder) {
    assert_blunder("classic", "YB GB YY", SEVEN_LINKS, "3r", "fault_misfires");
}

TEST(dying_with_a_way_out_is_a_blunder) {
    assert_blunder("standard", "GY GB", repeat_row("..X...", 10).text, "3u", "fault_dies");
    assert_blunder("classic", "GY GB RR", repeat_row("..X...", 10).text, "3u", "fault_dies");
}

TEST(a_longer_chain_is_named_before_a_small_group) {
    Board board = board_read(
        "game: stones\nqueue: GG GR\nboard:\nY....R\nG....B\nY....G\nYRB..R\nGYRBGR\nGYRBYY");
    Reason fault = judge(&board.position, board_find_move(&board, "1u")).fault;
    assert_string_equal(fault.code, "fault_leads_nowhere");
    assert_int_equal(fault.numbers[0], 6);
}

static Record record_dealt(int variant, uint64_t seed, const char *moves) {
    Record record = {0};
    Position position = game_start(&STONES, variant, 0);
    Dealer dealer = {.random = random_new(seed, STREAM_DEAL)};
    for (; moves[0] != '\0'; moves += moves[2] == ' ' ? 3 : 2) {
        Move move = 0;
        assert_true(STONES.notation->read_move((Span){moves, 2}, &move));
        STONES_RULES.deal(&position, &dealer, NULL);
        record_move(&record, &position, move);
    }
    return record;
}

TEST(the_usual_way_into_a_gtr_is_sound) {
    Record record = record_dealt(STONES_CLASSIC, 12, "2l 2u 1d 3l 4l");
    ReviewTotals totals = review_record(&record);
    assert_int_equal(totals.grades[GRADE_BEST] + totals.grades[GRADE_GOOD], 5);
}

TEST(a_beginner_is_shown_a_first_chain_and_other_pops_differ_in_words_and_cost) {
    Record record = record_dealt(STONES_STANDARD, 1, "1r 2l 3l 3r 3r 2r 2r");
    GradedMove first = judge_turn(&record, 2, 0);
    GradedMove second = judge_turn(&record, 4, 0);
    GradedMove third = judge_turn(&record, 6, 0);
    assert_string_equal(first.fault.code, "fault_first_chain");
    // The chain that its words give is the one that the better board is marked with.
    Position waited = record.turns[2].position;
    STONES_RULES.apply(&waited, first.best.line[0], NULL);
    ReadyChain marked = stones_ready_chain(&waited);
    assert_int_equal(first.fault.numbers[1], marked.keys);
    assert_int_equal(first.fault.numbers[2], marked.x + 1);
    assert_string_equal(second.fault.code, "fault_wastes");
    assert_string_equal(third.fault.code, "fault_pops_before_next");
    assert_int_not_equal(second.loss, third.loss);
    assert_true(first.loss > second.loss);
}

TEST(what_followed_may_clear_a_move_and_never_condemns_one) {
    Record record = record_game(STONES_CLASSIC, 1, plain_player);
    int cleared = 0;
    for (int at = 0; at < GAME_MOVES / 2; at++) {
        GradedMove alone = judge_turn(&record, at, 0);
        GradedMove followed = judge_turn(&record, at, record.count - 1 - at);
        assert_true(followed.loss <= alone.loss);
        cleared += !grade_is_sound(alone.grade) && grade_is_sound(followed.grade);
    }
    assert_true(cleared > 0);
}

TEST(a_likely_death_is_named_with_its_odds) {
    Board wall = board_read("game: stones\nmode: classic\nqueue: RB GY BY\nboard:\n%s\n%s",
                            repeat_row("...X..", 2).text, repeat_row("XXXXX.", 9).text);
    GradedMove result = judge(&wall.position, board_find_move(&wall, "4u"));
    assert_true(result.grade >= GRADE_MISTAKE);
    assert_string_equal(result.fault.code, "fault_risks");
    assert_true(result.fault.numbers[1] >= result.fault.numbers[2] + 15);
}

TEST(with_no_more_pairs_to_come_only_a_fired_chain_counts) {
    assert_blunder("standard", "RG", OPEN_STAIRS, "3u", "fault_not_fired");
}

TEST(purple_is_expected_in_the_place_of_a_colour_that_is_missing) {
    Board four = board_read("game: stones\nqueue: RP BY\nboard:\n");
    Palette palette = palette_of(&four.position);
    assert_int_equal(palette_pair(&palette, pair_of(STONE_GREEN, STONE_YELLOW)),
                     pair_of(STONE_PURPLE, STONE_YELLOW));
    Board five = board_read("game: stones\nqueue: RP BY\nboard:\nG.....");
    assert_int_equal(palette_of(&five.position).colours[2], STONE_GREEN);
}

static GradedMove judge_under_wave(int owed, int pairs, int floor_rows, const char *move) {
    Board board = board_read("game: stones\nmode: survival\nqueue: RR GY\ngarbage: %d\n"
                             "wave-in: %d\nboard:\n.BG...\n.RBG..\n.RBG..\n%s",
                             owed, pairs, repeat_row("YPYPYP\nPYPYPY", floor_rows / 2).text);
    return judge(&board.position, board_find_move(&board, move));
}

TEST(a_chain_fired_early_is_no_fault_if_it_cancels_a_wave) {
    assert_string_equal(judge_under_wave(0, 10, 0, "1u").fault.code, "fault_fires_early");
    for (int pairs = 1; pairs <= 12; pairs++) {
        assert_true(grade_is_sound(judge_under_wave(20, pairs, 0, "1u").grade));
    }
}

TEST(in_a_match_a_short_chain_is_no_fault_if_it_answers_an_attack) {
    for (int owed = 0; owed <= 14; owed += 14) {
        Board board = board_read("game: stones\nmode: versus\nqueue: RR GY YB\ngarbage: %d\n"
                                 "board:\n.BG...\n.RBG..\n.RBG..\n.RBG..",
                                 owed);
        GradedMove fired = judge(&board.position, board_find_move(&board, "1u"));
        assert_int_equal(grade_is_sound(fired.grade), owed > 0);
    }
}

TEST(building_on_is_sound_until_the_wave_is_about_to_bury_the_board) {
    assert_true(grade_is_sound(judge_under_wave(30, 10, 0, "5u").grade));
    GradedMove ignored = judge_under_wave(30, 1, 4, "5u");
    assert_int_equal(ignored.grade, GRADE_BLUNDER);
    assert_string_equal(ignored.fault.code, "fault_buried");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_builder_is_more_accurate_than_random_play),
        cmocka_unit_test(building_plain_stairs_is_sound_and_firing_them_early_is_not),
        cmocka_unit_test(burying_a_chain_is_a_blunder),
        cmocka_unit_test(setting_a_chain_off_short_is_a_blunder),
        cmocka_unit_test(dying_with_a_way_out_is_a_blunder),
        cmocka_unit_test(a_longer_chain_is_named_before_a_small_group),
        cmocka_unit_test(the_usual_way_into_a_gtr_is_sound),
        cmocka_unit_test(a_beginner_is_shown_a_first_chain_and_other_pops_differ_in_words_and_cost),
        cmocka_unit_test(what_followed_may_clear_a_move_and_never_condemns_one),
        cmocka_unit_test(a_likely_death_is_named_with_its_odds),
        cmocka_unit_test(with_no_more_pairs_to_come_only_a_fired_chain_counts),
        cmocka_unit_test(purple_is_expected_in_the_place_of_a_colour_that_is_missing),
        cmocka_unit_test(a_chain_fired_early_is_no_fault_if_it_cancels_a_wave),
        cmocka_unit_test(in_a_match_a_short_chain_is_no_fault_if_it_answers_an_attack),
        cmocka_unit_test(building_on_is_sound_until_the_wave_is_about_to_bury_the_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
