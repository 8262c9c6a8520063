// Whatever the coach of Blocks says is true. Each claim is checked on plain boards, cell by cell.
#include "analysis/grade.h"
#include "games/blocks/ai/explain.h"
#include "games/blocks/game.h"
#include "games/blocks/rules/rules.h"
#include "oracles/tetromino.h"
#include "support/plain.h"
#include "support/positions.h"
#include "support/samples.h"

#include <jansson.h>
#include <stdio.h>

enum {
    NODES = 3000,
    GAMES_PLAYED = 9,
    GAME_MOVES = 130,
    GENERATED = 90,
    GRADED_ONE_IN = 4,
};

// A plan played out. Step 0 is the position before it.
typedef struct {
    int length;
    Plain boards[MAX_LINE_MOVES + 1];
    Clear clears[MAX_LINE_MOVES + 1];
    Move move;
    int attack;
    int most_lines; // that any first move clears
    // In versus, around the first move.
    int owed[2];
    int risen;
    bool is_buried;
} PlayedLine;

typedef struct {
    const char *code;
    bool is_true;
} Check;

// The English words. A code's entry is set to true once it has been checked.
static json_t *words;

static int most_lines(const Position *position) {
    MoveList list;
    BLOCKS.rules->list_moves(position, MOVES_ALL, &list);
    int most = 0;
    for (const Move *move = list.moves; move < list.moves + list.count; move++) {
        Position after = *position;
        BLOCKS.rules->apply(&after, *move, NULL);
        most = max_int(most, blocks_state(&after)->lines - blocks_state(position)->lines);
    }
    return most;
}

// Lets the match's own rule land the garbage.
static void play_garbage(PlayedLine *line, Position position) {
    line->owed[0] = position.garbage;
    BLOCKS.rules->apply(&position, line->move, NULL);
    line->owed[1] = position.garbage;
    if (!position.over) {
        Dealer dealer = dealer_new(1);
        line->risen = BLOCKS.versus->land(&position, &dealer, NULL);
        line->is_buried = position.over;
    }
}

static int cancelled(const PlayedLine *line) {
    return line->owed[0] - line->owed[1];
}

static bool holds_off(const PlayedLine *line) {
    return line->clears[1].lines > 0 && line->owed[1] > 0 && line->risen == 0;
}

static void play_line(PlayedLine *line, Position position, const Plan *plan) {
    *line = (PlayedLine){.length = plan->line_length, .move = plan->line[0]};
    line->most_lines = most_lines(&position);
    if (blocks_mode(&position)->is_versus) {
        play_garbage(line, position);
    }
    line->boards[0] = plain_of(&BLOCKS, &position);
    for (int i = 1; i <= plan->line_length; i++) {
        Report report;
        BLOCKS.rules->apply(&position, plan->line[i - 1], &report);
        line->boards[i] = plain_of(&BLOCKS, &position);
        line->clears[i] = blocks_report(&report)->clear;
        line->attack += clear_attack(line->clears[i]);
    }
}

// Columns count from 1, as in the sentences. A wall is higher than any column.
static int top(const Plain *board, int column) {
    return plain_contains(board, column - 1, 0) ? plain_column_height(board, column - 1) : 99;
}

// The holes in a column, or the grains above them.
static int count_in(const Plain *board, int column, bool grains) {
    int counts[2] = {0};
    for (int y = 0; y < top(board, column) && plain_contains(board, column - 1, y); y++) {
        bool is_grain = plain_at(board, column - 1, y) != 0;
        counts[is_grain] += !is_grain || counts[0] > 0;
    }
    return counts[grains];
}

static int count_all(const Plain *board, bool grains) {
    int count = 0;
    for (int column = 1; column <= board->width; column++) {
        count += count_in(board, column, grains);
    }
    return count;
}

static int holes(const Plain *board) {
    return count_all(board, false);
}

static bool adds_hole(const Plain *before, const Plain *after) {
    bool adds = false;
    for (int column = 1; column <= before->width; column++) {
        adds |= count_in(after, column, false) > count_in(before, column, false);
    }
    return adds;
}

static int depth(const Plain *board, int column) {
    return min_int(top(board, column - 1), top(board, column + 1)) - top(board, column);
}

static bool fills_pit(const Plain *before, const Plain *after) {
    bool fills = false;
    for (int column = 1; column <= before->width; column++) {
        fills |= depth(before, column) >= 3 && top(after, column) > top(before, column);
    }
    return fills;
}

static int lowest_column(const Plain *board) {
    int well = 1;
    for (int column = 2; column <= board->width; column++) {
        well = top(board, column) <= top(board, well) ? column : well;
    }
    return well;
}

// Leaving out the steps into the lowest column.
static int bumpiness(const Plain *board) {
    int well = lowest_column(board);
    int sum = 0;
    for (int column = 1; column < board->width; column++) {
        bool counts = column != well && column + 1 != well;
        sum += counts ? abs(top(board, column) - top(board, column + 1)) : 0;
    }
    return sum;
}

static int grains_in_line(const Plain *board, int y) {
    int grains = 0;
    for (int x = 0; x < board->width && y < board->height; x++) {
        grains += plain_at(board, x, y) != 0;
    }
    return grains;
}

// How many lines an upright I would complete.
static int ready(const Plain *board, int column) {
    int lines = 0;
    for (int y = top(board, column); y < top(board, column) + GRAINS && y < board->height; y++) {
        lines += grains_in_line(board, y) == board->width - 1;
    }
    return lines;
}

// The lines that lack only the lowest column's cell, from its floor up to the first that lacks
// more.
static int well_lines(const Plain *board) {
    int well = lowest_column(board);
    int lines = 0;
    while (lines < GRAINS && grains_in_line(board, top(board, well) + lines) == board->width - 1) {
        lines++;
    }
    return lines;
}

// Whether the oracle can spin a T in to face down: in that column, or in any for column 0.
static bool has_slot(const Plain *board, int column) {
    Placements placements;
    tetromino_find_placements(board, 'T', &placements);
    bool found = false;
    for (const RestingPlace *placement = placements.list;
         placement < placements.list + placements.count; placement++) {
        bool is_there = column == 0 || placement->cells[0] % board->width == column - 1;
        found |= placement->spin == FULL_SPIN && placement->turns == 2 && is_there;
    }
    return found;
}

// The most lines that the oracle can clear with a T-spin.
static int spin_lines(const Plain *board) {
    Placements placements;
    tetromino_find_placements(board, 'T', &placements);
    int most = 0;
    for (const RestingPlace *placement = placements.list;
         placement < placements.list + placements.count; placement++) {
        int added[BLOCKS_ROWS] = {0};
        int lines = 0;
        for (int i = 0; i < GRAINS && placement->spin == FULL_SPIN; i++) {
            int y = placement->cells[i] / board->width;
            lines += grains_in_line(board, y) + ++added[y] == board->width;
        }
        most = max_int(most, lines);
    }
    return most;
}

static bool is_spin(Clear clear) {
    return clear.lines > 0 && clear.spin == SPIN_FULL;
}

static bool is_four(Clear clear) {
    return clear.lines == 4;
}

static bool is_perfect(Clear clear) {
    return clear.perfect;
}

// The first move with such a clear, or 0.
static int first(const PlayedLine *line, bool (*is_such)(Clear)) {
    for (int i = 1; i <= line->length; i++) {
        if (is_such(line->clears[i])) {
            return i;
        }
    }
    return 0;
}

static int misses(const PlayedLine *played, const PlayedLine *better, bool (*is_such)(Clear)) {
    return first(played, is_such) == 0 ? first(better, is_such) : 0;
}

static int wins(const PlayedLine *line) {
    return line->boards[line->length].won ? line->length : 0;
}

static int tops_out(const PlayedLine *line) {
    return line->boards[line->length].over && !wins(line) ? line->length : 0;
}

static bool digs(const PlayedLine *line, int from, int to) {
    return holes(line->boards) == from && holes(&line->boards[line->length]) == to && to < from;
}

// Whether the move's cells are under a grain, so that no plain drop reaches them.
static bool is_under_roof(const PlayedLine *line) {
    bool is_under = false;
    for (int i = 0; i < GRAINS; i++) {
        Cell grain = piece_grain(move_piece(line->move), i);
        is_under |= grain.y < top(line->boards, grain.x + 1);
    }
    return is_under;
}

// Whether steps left, right and down bring the piece from above the stack to its place.
static bool slides_in(const PlayedLine *line) {
    Piece goal = move_piece(line->move);
    bool reached[BLOCKS_COLUMNS + 2] = {0};
    for (int y = BLOCKS_ROWS - GRAINS; y >= goal.y; y--) {
        for (int step = 0; step < BLOCKS_COLUMNS * BLOCKS_COLUMNS; step++) {
            int x = step % BLOCKS_COLUMNS;
            bool fits = true;
            for (int i = 0; i < GRAINS; i++) {
                Cell grain = piece_grain((Piece){goal.kind, goal.facing, x, y, SPIN_NONE}, i);
                fits &= plain_contains(line->boards, grain.x, grain.y) &&
                        plain_at(line->boards, grain.x, grain.y) == 0;
            }
            // The first sweep only falls, and the others spread sideways.
            bool is_beside = step >= BLOCKS_COLUMNS && (reached[x] || reached[x + 2]);
            reached[x + 1] = fits && (y == BLOCKS_ROWS - GRAINS || reached[x + 1] || is_beside);
        }
    }
    return reached[goal.x + 1];
}

static bool is_tuck(const PlayedLine *line) {
    return is_under_roof(line) && slides_in(line);
}

static bool is_twist(const PlayedLine *line) {
    return line->clears[1].spin != SPIN_NONE || !slides_in(line);
}

// False too if the code is not among them.
static bool passes(const Check *checks, int count, const char *code) {
    bool is_true = false;
    for (int i = 0; i < count; i++) {
        is_true |= checks[i].is_true && strcmp(checks[i].code, code) == 0;
    }
    return is_true;
}

static bool reason_is_true(const char *code, int a, int b, const PlayedLine *it) {
    const Plain *before = &it->boards[0];
    const Plain *after = &it->boards[1];
    Clear clear = it->clears[1];
    bool new_hole = count_in(after, a, false) > count_in(before, a, false);
    const Check checks[] = {
        {"wins", after->won},
        {"tops_out", tops_out(it) == 1},
        {"is_buried", it->is_buried},
        {"cancels", a > 0 && cancelled(it) == a},
        {"counters", it->owed[0] > 0 && it->owed[1] == 0 && clear_attack(clear) == it->owed[0] + a},
        {"holds_off", holds_off(it)},
        {"garbage_rises", a > 0 && it->risen == a},
        {"plan_tops_out", a > 1 && tops_out(it) == a},
        {"line", after->lines == before->lines + 1},
        {"lines", a > 1 && after->lines == before->lines + a},
        {"tuck", strcmp(code, "tuck") == 0 && is_tuck(it)},
        {"twist", strcmp(code, "twist") == 0 && is_twist(it)},
        {"back_to_back",
         clear.back_to_back && (plain_mode_is(before, "ultra") || plain_mode_is(before, "versus"))},
        {"breaks_back_to_back",
         before->last_clear_was_difficult && !after->last_clear_was_difficult},
        {"slot", strcmp(code, "slot") == 0 && has_slot(after, a)},
        {"hole", new_hole},
        {"passing_hole",
         new_hole && b > 1 && b <= it->length && holes(&it->boards[b]) <= holes(before)},
        {"fewer_holes", holes(before) == a && holes(after) == b && b < a},
        {"saves_lines", plain_mode_is(before, "marathon") && it->most_lines > clear.lines &&
                            it->most_lines < 4 && well_lines(after) > 0 &&
                            !adds_hole(before, after)},
        {"plan_wins", a > 1 && wins(it) == a},
        {"plan_perfect", a > 1 && first(it, is_perfect) == a},
        {"plan_spin", a > 1 && first(it, is_spin) == a},
        {"plan_four", a > 1 && first(it, is_four) == a},
        {"plan_digs", digs(it, a, b)},
        {"pit", b > 1 && depth(after, a) == b},
        {"tall", plain_height(after) == a},
        {"well_ready", ready(after, a) == 4},
        {"saves_t", move_holds(it->move) && after->held == 'T'},
        {"saves_i", move_holds(it->move) && after->held == 'I'},
        {"buries",
         count_in(before, a, false) > 0 && count_in(after, a, true) > count_in(before, a, true)},
        {"flatter", bumpiness(after) < bumpiness(before)},
        {"no_holes", holes(after) == 0},
        {"no_new_hole", !adds_hole(before, after)},
    };
    return passes(checks, COUNT_OF(checks), code);
}

static bool technique_is_true(const char *code, int a, const PlayedLine *it) {
    const Plain *before = &it->boards[0];
    const Plain *after = &it->boards[1];
    int spun = is_spin(it->clears[1]) ? after->lines - before->lines : 0;
    bool mends = holes(after) < holes(before) && !adds_hole(before, after);
    const Check checks[] = {
        {"technique_perfect", plain_height(after) == 0},
        {"technique_spin_single", spun == 1},
        {"technique_spin_double", spun == 2},
        {"technique_spin_triple", spun == 3},
        {"technique_four", after->lines == before->lines + 4},
        {"technique_set_up",
         strcmp(code, "technique_set_up") == 0 && spin_lines(after) == a && spin_lines(before) < a},
        {"technique_tuck", strcmp(code, "technique_tuck") == 0 && mends && is_tuck(it)},
        {"technique_twist", strcmp(code, "technique_twist") == 0 && mends && is_twist(it)},
    };
    return tops_out(it) != 1 && passes(checks, COUNT_OF(checks), code);
}

static bool idea_is_true(const char *code, int a, int b, const PlayedLine *it) {
    const Plain *before = &it->boards[0];
    const Plain *after = &it->boards[1];
    bool is_clean = !adds_hole(before, after);
    const Check checks[] = {
        {"idea_win", after->won},
        {"idea_perfect", plain_height(after) == 0},
        {"idea_spin", first(it, is_spin) == 1},
        {"idea_four", first(it, is_four) == 1},
        {"idea_cancel", a > 0 && cancelled(it) == a},
        {"idea_hold_off", holds_off(it)},
        {"idea_come_down", plain_height(before) == a && after->lines > before->lines},
        {"idea_plan_win", a > 1 && wins(it) == a},
        {"idea_plan_perfect", a > 1 && first(it, is_perfect) == a},
        {"idea_slot", strcmp(code, "idea_slot") == 0 && has_slot(after, 0)},
        {"idea_tuck", strcmp(code, "idea_tuck") == 0 && is_tuck(it)},
        {"idea_twist", strcmp(code, "idea_twist") == 0 && is_twist(it)},
        {"idea_mend", holes(after) < holes(before)},
        {"idea_clear", after->lines > before->lines},
        {"idea_keep_slot",
         strcmp(code, "idea_keep_slot") == 0 && has_slot(before, a) && has_slot(after, a)},
        {"idea_passing_hole",
         !is_clean && a > 1 && a <= it->length && holes(&it->boards[a]) <= holes(before)},
        {"idea_dig", digs(it, a, b)},
        {"idea_fill_pit", fills_pit(before, after)},
        {"idea_plan_spin", a > 1 && first(it, is_spin) == a},
        {"idea_plan_four", a > 1 && first(it, is_four) == a},
        {"idea_keep_off", holes(before) > 0 && count_all(after, true) <= count_all(before, true)},
        {"idea_keep_well", is_clean && top(after, a) == top(before, a) && ready(after, a) > 0},
        {"idea_flatten", bumpiness(after) < bumpiness(before)},
        {"idea_fit", is_clean},
        {"idea_accept_hole", !is_clean},
    };
    return passes(checks, COUNT_OF(checks), code);
}

static bool fault_is_true(const char *code, int a, int b, const PlayedLine *bad,
                          const PlayedLine *good) {
    const Plain *before = &bad->boards[0];
    const Plain *worse = &bad->boards[1];
    const Plain *kept = &good->boards[1];
    int hole_count = count_in(worse, a, false);
    bool is_there = move_piece(good->move).x + 1 == a;
    const Check checks[] = {
        {"fault_buried", bad->is_buried && !good->is_buried && !kept->over},
        {"fault_not_cancelled", bad->risen > 0 && a > 0 && cancelled(good) == a},
        {"fault_doomed", a > 1 && tops_out(bad) == a && tops_out(good) == 0},
        {"fault_no_win", kept->won && !worse->won},
        {"fault_no_perfect", misses(bad, good, is_perfect) == 1},
        {"fault_spoils_slot",
         strcmp(code, "fault_spoils_slot") == 0 && has_slot(before, a) && !has_slot(worse, a)},
        {"fault_hole",
         hole_count > count_in(before, a, false) && hole_count > count_in(kept, a, false)},
        {"fault_no_spin", first(good, is_spin) == 1 && first(bad, is_spin) != 1},
        {"fault_tuck", strcmp(code, "fault_tuck") == 0 && is_there && is_tuck(good)},
        {"fault_twist", strcmp(code, "fault_twist") == 0 && is_there && is_twist(good)},
        {"fault_back_to_back", reason_is_true("breaks_back_to_back", a, b, bad)},
        {"fault_pit", reason_is_true("pit", a, b, bad)},
        {"fault_buries", reason_is_true("buries", a, b, bad)},
        {"fault_no_four", misses(bad, good, is_four) == 1},
        {"fault_more_holes", holes(worse) == a && holes(kept) == b && a > b},
        {"fault_blocks_well",
         top(worse, a) > top(before, a) && top(kept, a) <= top(before, a) && ready(kept, a) > 0},
        {"fault_small_clear",
         bad->clears[1].lines > 0 && bad->clears[1].lines < 4 && !plain_mode_is(before, "sprint")},
        {"fault_taller", plain_height(worse) == a && plain_height(kept) == b && a > b},
        {"fault_no_slot",
         strcmp(code, "fault_no_slot") == 0 && has_slot(kept, a) && !has_slot(worse, a)},
        {"fault_bumpier", bumpiness(worse) > bumpiness(kept)},
        {"fault_later_win", a > 1 && wins(good) == a && (wins(bad) == 0 || wins(bad) > a)},
        {"fault_plan_perfect", a > 1 && misses(bad, good, is_perfect) == a},
        {"fault_wastes_t",
         a > 1 && misses(bad, good, is_spin) == a && move_piece(bad->move).kind == KIND_T},
        {"fault_plan_spin", a > 1 && misses(bad, good, is_spin) == a},
        {"fault_plan_four", a > 1 && misses(bad, good, is_four) == a},
        {"fault_plan_holes",
         holes(&bad->boards[bad->length]) == a && holes(&good->boards[good->length]) == b && a > b},
        {"fault_less_attack", bad->attack == a && good->attack == b && a < b},
        {"fault_fit", true},
    };
    return passes(checks, COUNT_OF(checks), code);
}

static void check_claim(const Position *position, Reason reason, const PlayedLine *it,
                        const PlayedLine *best) {
    int a = (int)reason.numbers[0];
    int b = (int)reason.numbers[1];
    if (!reason_is_true(reason.code, a, b, it) && !idea_is_true(reason.code, a, b, it) &&
        !technique_is_true(reason.code, a, it) && !fault_is_true(reason.code, a, b, it, best)) {
        fail_msg("%s %d %d is false of %s, beside %s, in\n%s", reason.code, a, b,
                 BLOCKS.notation->name_move(it->move).text,
                 BLOCKS.notation->name_move(best->move).text,
                 position_text(&BLOCKS, position).text);
    }
    char key[64];
    snprintf(key, sizeof key, "why.blocks.%s", reason.code);
    assert_non_null(json_object_get(words, key));
    json_object_set_new(words, key, json_true());
}

static void check_fault(const Position *position, Reason fault, const PlayedLine *played,
                        const PlayedLine *best) {
    check_claim(position, fault, played, best);
    bool tells_route = strcmp(fault.code, "fault_tuck") == 0 ||
                       strcmp(fault.code, "fault_twist") == 0 ||
                       strcmp(fault.code, "fault_no_spin") == 0;
    assert_true(tells_route || !is_under_roof(best) || tops_out(played) == 1);
}

static void check_grade(Coach *coach, Position seen, Move move) {
    static PlayedLine played;
    static PlayedLine best;
    GradedMove graded;
    assert_true(grade_move(coach, &seen, move, EFFORT_FAST, &graded));
    if (!grade_is_sound(graded.grade)) {
        play_line(&played, seen, &graded.played);
        play_line(&best, seen, &graded.best);
        check_fault(&seen, graded.fault, &played, &best);
        assert_true(graded.fault.numbers[FAULT_COST] > 0);
    }
}

// They name the move's technique, and say how to reach a place under an overhang.
static void check_reasons(const Position *seen, const Plan *plan, const PlayedLine *line) {
    Reasons reasons = {0};
    BLOCKS_AI.give_reasons(seen, plan, &reasons);
    Reason technique = BLOCKS_AI.find_technique(seen, plan);
    bool has_technique = technique.code == NULL;
    bool tells_route = !is_under_roof(line) || is_spin(line->clears[1]);
    for (const Reason *reason = reasons.list; reason < reasons.list + reasons.count; reason++) {
        check_claim(seen, *reason, line, line);
        has_technique |= technique.code != NULL && strcmp(reason->code, technique.code) == 0;
        tells_route |=
            strstr(reason->code, "tuck") != NULL || strstr(reason->code, "twist") != NULL;
    }
    assert_true(has_technique);
    assert_true(tells_route);
}

// Checks what is said of the best move, a near rival and any other.
static void check_position(Coach *coach, const Position *position, Random *random) {
    static PlayedLine best;
    static PlayedLine other;
    assert_true(coach_rank(coach, position, NODES));
    const Ranking *ranking = &coach->ranking;
    const Position *seen = &coach->seen;
    play_line(&best, *seen, ranking->plans);
    check_claim(seen, BLOCKS_AI.give_idea(seen, ranking->plans), &best, &best);
    int places[] = {0, random_below(random, min_int(ranking->count, 6)),
                    random_below(random, ranking->count)};
    for (int i = 0; i < COUNT_OF(places); i++) {
        const Plan *plan = &ranking->plans[places[i]];
        play_line(&other, *seen, plan);
        check_reasons(seen, plan, &other);
        if (places[i] > 0) {
            check_fault(seen, BLOCKS_AI.find_fault(seen, plan, ranking->plans), &other, &best);
        }
    }
}

static void check_game(Coach *coach, int variant, uint64_t seed, int random_percent) {
    Random random = random_new(seed, STREAM_PLAYER);
    Dealer dealer = {.random = random_new(seed, STREAM_DEAL)};
    Position position = game_start(&BLOCKS, variant, 1);
    BLOCKS.rules->deal(&position, &dealer, NULL);
    while (!position.over && position.moves < GAME_MOVES) {
        check_position(coach, &position, &random);
        bool strays = random_below(&random, 100) < random_percent;
        int place = strays ? random_below(&random, coach->ranking.count) : 0;
        Move move = coach->ranking.plans[place].line[0];
        if (strays && position.moves % GRADED_ONE_IN == 0) {
            check_grade(coach, coach->seen, move);
        }
        BLOCKS.rules->apply(&position, move, NULL);
        BLOCKS.rules->deal(&position, &dealer, NULL);
    }
}

// Perfect clears are too rare in play.
static void check_perfect_clears(Coach *coach, Random *random) {
    static const char *const QUEUES[] = {"O S", "S O", "L L S", "I I S"};
    for (int i = 0; i < 4 * COUNT_OF(QUEUES); i++) {
        const char *row = i % COUNT_OF(QUEUES) < 2 ? "XXXXXXXX.." : "XXXXXX....";
        Board board = board_read("game: blocks\nmode: ultra\nqueue: %s\nboard:\n%s",
                                 QUEUES[i % COUNT_OF(QUEUES)], repeat_row(row, 2).text);
        check_position(coach, &board.position, random);
    }
}

// So are triples.
static void check_triple(Coach *coach, Random *random) {
    Board board = board_read("game: blocks\nmode: ultra\nqueue: T O\nboard:\n%s",
                             "XX........\nX.........\nX.XXXXXXXX\nX..XXXXXXX\nX.XXXXXXXX");
    check_position(coach, &board.position, random);
}

// And moves that lose only a little later.
static void check_tall_stacks(Coach *coach, Random *random) {
    for (int height = 16; height < 20; height++) {
        Board board =
            board_read("game: blocks\nqueue: I O S Z O S\nboard:\n%s\n%s",
                       repeat_row("XXXXXXXXX.", 4).text, repeat_row(".XXXXXXXXX", height - 4).text);
        for (int i = 0; i < 4; i++) {
            check_position(coach, &board.position, random);
        }
    }
}

// And garbage that is owed: a little, more than can be cancelled, and enough to lose by.
static void check_garbage(Coach *coach, Random *random) {
    static const char *const QUEUES[] = {"I S O", "L S O", "S Z O"};
    for (int i = 0; i < 6 * COUNT_OF(QUEUES); i++) {
        int round = i / COUNT_OF(QUEUES);
        Board board = board_read(
            "game: blocks\nmode: versus\nqueue: %s\ngarbage: %d\nboard:\n%s\n%s",
            QUEUES[i % COUNT_OF(QUEUES)], 2 + 2 * round, repeat_row("XXXXXXXXX.", 4).text,
            repeat_row("XXXX.XXXXX", 1 + 2 * round).text);
        check_position(coach, &board.position, random);
    }
}

TEST(every_claim_is_true_and_every_sentence_is_used) {
    words = json_load_file(TESTS_DIR "/../words/en/blocks.json", 0, NULL);
    Coach *coach = coach_new(&BLOCKS);
    Random random = random_new(1, STREAM_PLAYER);
    for (int i = 0; i < GAMES_PLAYED; i++) {
        check_game(coach, i % BLOCKS.variant_count, (uint64_t)i + 1,
                   12 * (i / BLOCKS.variant_count % 3));
    }
    for (int i = 0; i < GENERATED; i++) {
        Position position = sample_generated(&BLOCKS, i % BLOCKS.variant_count, &random);
        if (!position.over) {
            check_position(coach, &position, &random);
        }
    }
    check_perfect_clears(coach, &random);
    check_tall_stacks(coach, &random);
    check_triple(coach, &random);
    check_garbage(coach, &random);
    const char *key = NULL;
    json_t *is_checked = NULL;
    json_object_foreach(words, key, is_checked) {
        if (!json_is_true(is_checked)) {
            fail_msg("%s was never said", key);
        }
    }
    coach_free(coach);
    json_decref(words);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_claim_is_true_and_every_sentence_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
