// Reviews of Stones are fair to plain, sound play, and hard on real blunders.
#include "analysis/grade.h"
#include "games/stones/ai/move_facts.h"
#include "games/stones/game.h"
#include "support/positions.h"

enum {
    FIRING_LINKS = 4,
    CROWDED_ROWS = 9,
};

typedef struct {
    int moves;
    int grades[GRADE_COUNT];
    int loss;
} GradeTotals;

static GradedMove judge(const Position *position, Move move) {
    Coach *coach = coach_new(&STONES);
    GradedMove result;
    assert_true(grade_move(coach, position, move, EFFORT_NORMAL, &result));
    coach_free(coach);
    return result;
}

static void grade_and_play(Position *position, Move move, GradeTotals *totals) {
    GradedMove result = judge(position, move);
    totals->moves++;
    totals->grades[result.grade]++;
    totals->loss += result.loss;
    STONES_RULES.apply(position, move, NULL);
}

static int accuracy_of(const GradeTotals *totals) {
    return loss_accuracy(totals->loss / max_int(totals->moves, 1), 250);
}

static void assert_sound(const GradeTotals *totals) {
    assert_int_equal(totals->grades[GRADE_BLUNDER], 0);
    assert_true(100 * totals->grades[GRADE_MISTAKE] <= 12 * totals->moves);
    assert_true(100 * (totals->grades[GRADE_BEST] + totals->grades[GRADE_GOOD]) >=
                65 * totals->moves);
}

typedef Move Player(const Position *position, const MoveList *list, Random *random);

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

static void grade_game(int variant, uint64_t seed, Player *player, GradeTotals *totals) {
    Position position = game_start(&STONES, variant, 0);
    Dealer dealer = {.random = random_new(seed, STREAM_DEAL)};
    Random random = random_new(seed, STREAM_PLAYER);
    while (!position.over && position.moves < 40) {
        STONES_RULES.deal(&position, &dealer, NULL);
        MoveList list;
        STONES_RULES.list_moves(&position, MOVES_ALL, &list);
        grade_and_play(&position, player(&position, &list, &random), totals);
    }
}

TEST(a_plain_player_is_sound) {
    GradeTotals totals = {0};
    grade_game(STONES_STANDARD, 1, plain_player, &totals);
    grade_game(STONES_CLASSIC, 1, plain_player, &totals);
    assert_sound(&totals);
}

TEST(a_random_player_is_not) {
    GradeTotals totals = {0};
    grade_game(STONES_STANDARD, 1, random_player, &totals);
    grade_game(STONES_CLASSIC, 1, random_player, &totals);
    assert_in_range(accuracy_of(&totals), 0, 70);
}

// Plays the moves through a queue of the pairs that they need, and returns the last chain's links.
static int grade_script(const char *mode, const char *queue, const char *moves,
                        GradeTotals *totals) {
    Board board = board_read("game: stones\nmode: %s\nqueue: %s\nboard:\n", mode, queue);
    for (; moves[0] != '\0'; moves += moves[2] == ' ' ? 3 : 2) {
        Move move = board_find_move(&board, (char[]){moves[0], moves[1], '\0'});
        grade_and_play(&board.position, move, totals);
    }
    return stones_state(&board.position)->last_chain;
}

TEST(plain_stairs_and_a_short_chain_are_sound) {
    GradeTotals totals = {0};
    assert_int_equal(
        grade_script("standard", "RR BG BG YY GY BY RG BY", "2u 3r 3r 5u 3r 2u 1u", &totals), 4);
    assert_int_equal(
        grade_script("standard", "RB GY RB GY RR BG YR RG BY", "2r 4r 2r 4r 6u 2r 4r 1u", &totals),
        5);
    assert_int_equal(grade_script("classic", "RR BB GY RB GY GB GY BG YG RB GY BY",
                                  "2u 3u 4r 2r 4r 6u 4r 2r 4u 1u", &totals),
                     4);
    assert_int_equal(grade_script("classic", "RB RB GG YY RB GY RR BG YR RY RG GY BY",
                                  "2r 2r 4u 5u 2r 4r 6u 2r 4r 6u 1u", &totals),
                     5);
    assert_sound(&totals);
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

TEST(burying_a_chain_is_a_blunder) {
    assert_blunder("standard", "GY GB", OPEN_STAIRS, "1u", "fault_buries");
}

TEST(setting_a_chain_off_short_is_a_blunder) {
    assert_blunder("classic", "RG GB YY", SEVEN_LINKS, "2r", "fault_misfires");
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_player_is_sound),
        cmocka_unit_test(a_random_player_is_not),
        cmocka_unit_test(plain_stairs_and_a_short_chain_are_sound),
        cmocka_unit_test(burying_a_chain_is_a_blunder),
        cmocka_unit_test(setting_a_chain_off_short_is_a_blunder),
        cmocka_unit_test(dying_with_a_way_out_is_a_blunder),
        cmocka_unit_test(a_longer_chain_is_named_before_a_small_group),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
