// Every sentence of the cube's coach has words, and is true of the board that the oracle gives.
#include "analysis/coach.h"
#include "analysis/explain.h"
#include "games/cube/game.h"
#include "games/cube/rules/rules.h"
#include "support/plain.h"
#include "support/positions.h"
#include "support/samples.h"

enum {
    AXES = 3,
    MOVES = 2 * AXES,
    GENERATED_A_VARIANT = 40,
    MOVES_A_GAME = 400,
    MOVES_APART = 5,
    NODES = 12,
    CODES = 39,
};

// The features after a move, computed independently of the engine. Tiles are values, and 0 is none.
typedef struct {
    int64_t goal; // 1 if it has just been reached
    int64_t top;
    int64_t corner;
    int64_t merges;
    int64_t made;
    int64_t free;
    int64_t cells;
    int64_t pair;
    int64_t ready;
    int64_t chances;
    int64_t wedge;
    int64_t stranded;
    int64_t disorder;
    int64_t twins; // the value of `pair`, if just two tiles have it and they touch
    int64_t free_before;
    int axis;
    double risk; // percent
} Seen;

static int64_t larger(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static int cell_count(const Plain *plain) {
    return plain->width * plain->height * plain->depth;
}

static int count_of(const Plain *plain, int64_t content) {
    int count = 0;
    for (int i = 0; i < cell_count(plain); i++) {
        count += plain->cells[i] == content;
    }
    return count;
}

// Only merges into the largest tile made add to its number with none taken away.
static int64_t largest_made(const Plain *before, const Plain *after) {
    int64_t made = 0;
    for (int i = 0; i < cell_count(after); i++) {
        int64_t tile = after->cells[i];
        if (tile > made && count_of(after, tile) > count_of(before, tile)) {
            made = tile;
        }
    }
    return made;
}

static void look_along_line(const int64_t *line, int stride, int length, Seen *seen) {
    int rises = 0;
    int falls = 0;
    for (int i = 0; i < length; i++) {
        int64_t tile = line[i * stride];
        for (int later = i + 1; tile > 0 && later < length; later++) {
            rises += line[later * stride] > tile;
            falls += line[later * stride] > 0 && line[later * stride] < tile;
        }
        int64_t a = i > 0 && i < length - 1 ? line[(i - 1) * stride] : -1;
        int64_t b = a >= 0 ? line[(i + 1) * stride] : -1;
        if (tile > 0 && a > tile && b > tile) {
            seen->wedge = larger(seen->wedge, a < b ? a : b);
        } else if (b >= 0 && a < tile && b < tile) {
            seen->stranded = larger(seen->stranded, tile);
        }
    }
    seen->disorder += rises > 0 && falls > 0;
}

static void look_along_axis(const Plain *plain, int axis, Seen *seen) {
    int length = (int[]){plain->width, plain->height, plain->depth}[axis];
    int stride = (int[]){1, plain->width, plain->width * plain->height}[axis];
    for (int first = 0; first < cell_count(plain); first++) {
        if (first / stride % length == 0) {
            look_along_line(&plain->cells[first], stride, length, seen);
        }
    }
    Plain slid = *plain;
    int merges = cube_oracle_slide(&slid, axis, '-');
    seen->ready = larger(seen->ready, merges);
    seen->chances += merges;
    seen->pair = larger(seen->pair, largest_made(plain, &slid) / 2);
}

static int64_t top_of(const Plain *plain) {
    int64_t top = 0;
    for (int i = 0; i < cell_count(plain); i++) {
        top = larger(top, plain->cells[i]);
    }
    return top;
}

static bool has_top_in_corner(const Plain *plain) {
    bool found = false;
    for (int i = 0; i < 8; i++) {
        int corner = plain_index(plain, i % 2 * (plain->width - 1), i / 2 % 2 * (plain->height - 1),
                                 i / 4 * (plain->depth - 1));
        found |= plain->cells[corner] == top_of(plain);
    }
    return found && top_of(plain) > 0;
}

static bool has_touching_twins(const Plain *plain, int64_t tile) {
    int touching = 0;
    int stride = 1;
    for (int axis = 0; axis < AXES; axis++) {
        int length = (int[]){plain->width, plain->height, plain->depth}[axis];
        for (int i = 0; i < cell_count(plain); i++) {
            bool has_next = i / stride % length < length - 1;
            touching += has_next && plain->cells[i] == tile && plain->cells[i + stride] == tile;
        }
        stride *= length;
    }
    return touching == 1 && count_of(plain, tile) == 2;
}

static bool can_merge(const Plain *plain) {
    int merges = 0;
    for (int axis = 0; axis < AXES; axis++) {
        Plain slid = *plain;
        merges += cube_oracle_slide(&slid, axis, '+');
    }
    return merges > 0;
}

// Deals one thing to each free cell in turn, and the rest after it.
static double percent_lost(Plain *plain, const CubeMode *mode, int tiles, bool glitch) {
    static const double ODDS[2][4] = {{0.9, 0.1, 0, 0}, {0.25, 0.25, 0.25, 0.25}};
    int free = count_of(plain, 0);
    if (free == 0 || free > tiles + glitch) {
        return free == 0 && !can_merge(plain) ? 100 : 0;
    }
    double sum = 0;
    for (int64_t *cell = plain->cells; cell < plain->cells + cell_count(plain); cell++) {
        if (*cell == 0 && glitch) {
            *cell = LASTING_GLITCH;
            sum += percent_lost(plain, mode, tiles, false) / free;
            *cell = 0;
        } else if (*cell == 0) {
            for (int i = 0; i < 4 && ODDS[mode->even_tiles][i] > 0; i++) {
                *cell = 2 << i;
                sum += ODDS[mode->even_tiles][i] * percent_lost(plain, mode, tiles - 1, false);
            }
            *cell = 0;
            break;
        }
    }
    return sum;
}

static Seen look_at(const Position *position, const Plain *before, Answer *answer) {
    const CubeMode *mode = cube_mode(position);
    Plain *after = &answer->after;
    bool glitch = mode->glitch_every > 0 && (position->moves + 1) % mode->glitch_every == 0;
    Seen seen = {
        .goal = after->won && !before->won,
        .top = top_of(after),
        .corner = has_top_in_corner(after),
        .merges = answer->claims[0].number,
        .made = largest_made(before, after),
        .free = count_of(after, 0),
        .cells = cell_count(after),
        .free_before = count_of(before, 0),
        .axis = answer->move[0] - 'x',
        .risk = percent_lost(after, mode, mode->new_tiles, glitch),
    };
    for (int axis = 0; axis < AXES; axis++) {
        look_along_axis(after, axis, &seen);
    }
    seen.twins = has_touching_twins(after, seen.pair) ? seen.pair : 0;
    return seen;
}

// A sentence about `mine`. A fault compares it with `other`, an idea with some other move, and a
// technique with every other move.
typedef struct {
    Reason reason;
    const Seen *mine;
    const Seen *other;
    bool had_corner;
} Statement;

static bool is_near(int64_t percent, double exact) {
    return exact > (double)percent - 0.51 && exact < (double)percent + 0.51;
}

typedef struct {
    const char *code;
    bool holds;
} Verdict;

static bool technique_holds(const Statement *statement) {
    const Seen *a = statement->mine;
    const Seen *b = statement->other;
    const int64_t *n = statement->reason.numbers;
    const char *code = statement->reason.code;
    bool is_ready = n[0] == a->twins && n[0] >= 64 && n[1] == 2 * n[0];
    if (strcmp(code, "technique_cascade") == 0) {
        return is_ready && a->made == n[0];
    }
    if (strcmp(code, "technique_line_up") == 0) {
        return is_ready && a->made < n[0] && (a == b || (b->pair < n[0] && b->made < n[1]));
    }
    if (strcmp(code, "technique_escape") == 0) {
        return n[0] == a->free && n[1] == a->free_before && n[1] <= a->cells / 16 &&
               n[0] >= n[1] + 3;
    }
    return n[0] == a->merges && n[0] >= 4 && (a->axis == b->axis || a->merges > b->merges);
}

// The index of the statement's code, and whether it holds.
static int check(const Statement *statement, bool *holds) {
    const Seen *a = statement->mine;
    const Seen *b = statement->other;
    const int64_t *n = statement->reason.numbers;
    bool is_technique = is_near(0, a->risk) && technique_holds(statement);
    const Verdict verdicts[] = {
        {"corner_kept", statement->had_corner && a->corner && n[0] == a->top},
        {"corner_lost", statement->had_corner && !a->corner && n[0] == a->top},
        {"corner_won", !statement->had_corner && a->corner && n[0] == a->top},
        {"free", n[0] == a->free && n[1] == a->cells},
        {"goal", a->goal && n[0] == a->top},
        {"merge", a->merges == 1 && n[0] == a->made},
        {"merges", a->merges > 1 && n[0] == a->made && n[1] == a->merges},
        {"pair", n[0] > 0 && n[0] == a->pair},
        {"risk", n[0] > 0 && is_near(n[0], a->risk)},
        {"fault_chances", n[0] == a->chances && n[1] == b->chances && n[0] < n[1]},
        {"fault_corner", b->corner && !a->corner},
        {"fault_disorder", n[0] == a->disorder && n[1] == b->disorder && n[0] > n[1]},
        {"fault_free", n[0] == a->free && n[1] == b->free && n[0] < n[1]},
        {"fault_goal", b->goal && !a->goal},
        {"fault_later", a->free >= b->free && a->made >= b->made && a->ready >= b->ready},
        {"fault_made", n[1] == b->made && a->made < b->made},
        {"fault_pair", n[1] == b->pair && a->pair < b->pair},
        {"fault_ready", n[0] == a->ready && n[1] == b->ready && n[0] < n[1]},
        {"fault_risk", is_near(n[0], a->risk) && is_near(n[1], b->risk) && n[0] > n[1]},
        {"fault_stranded", n[0] == a->stranded && a->stranded > b->stranded},
        {"fault_wedge", n[0] == a->wedge && a->wedge > b->wedge},
        {"idea_corner", a->corner && !b->corner},
        {"idea_disorder", a->disorder < b->disorder},
        {"idea_forced", a == b},
        {"idea_merges", n[0] > 1 && n[0] == a->merges && a->merges > b->merges},
        {"idea_goal", a->goal != 0},
        {"idea_later", a != b},
        {"idea_made", n[0] == a->made && (a->made > b->made || a->made == a->top)},
        {"idea_lost", is_near(100, a->risk) && is_near(100, b->risk)},
        {"idea_danger", a->free < a->cells / 2},
        {"idea_pair", n[0] == a->pair && a->pair > b->pair},
        {"idea_ready", a->ready > b->ready || a->chances > b->chances},
        {"idea_risk", a->risk < b->risk},
        {"idea_stranded", a->stranded < b->stranded},
        {"idea_wedge", a->wedge < b->wedge},
        {"technique_cascade", is_technique},
        {"technique_escape", is_technique},
        {"technique_line_up", is_technique},
        {"technique_many_merges", is_technique},
    };
    assert_int_equal(COUNT_OF(verdicts), CODES);
    for (int i = 0; i < CODES; i++) {
        if (strcmp(verdicts[i].code, statement->reason.code) == 0) {
            *holds = verdicts[i].holds;
            return i;
        }
    }
    fail_msg("no check for %s", statement->reason.code);
    return 0;
}

// Fails unless it holds against one of the `others`. Returns a bit for its code.
static uint64_t assert_holds(const Position *position, Statement statement,
                             const Seen *const *others, int count) {
    bool holds = false;
    int index = 0;
    for (int i = 0; i < count && !holds; i++) {
        statement.other = others[i];
        index = check(&statement, &holds);
    }
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        Text text = {0};
        reason_write_sentence(&CUBE, &statement.reason, language, &text);
        Printed sentence = printed_from(&text);
        assert_contains(sentence.text, language == LANGUAGE_ENGLISH ? " " : "。");
        if (!holds) {
            fail_msg("%s\n%s", sentence.text, position_text(&CUBE, position).text);
        }
    }
    return UINT64_C(1) << index;
}

// Returns a bit for each code that was used.
static uint64_t check_position(Coach *coach, const Position *position) {
    static Answers answers;
    answers.count = 0;
    Plain before = plain_of(&CUBE, position);
    cube_oracle(&before, &answers);
    Seen seen[MOVES];
    for (Answer *answer = answers.list; answer < answers.list + answers.count; answer++) {
        Move move = 0;
        assert_true(CUBE.notation->read_move(span_of(answer->move), &move));
        seen[move] = look_at(position, &before, answer);
    }
    assert_true(coach_rank(coach, position, NODES));
    const Plan *plans = coach->ranking.plans;
    int count = coach->ranking.count;
    const Seen *ranked[MOVES];
    for (int i = 0; i < count; i++) {
        ranked[i] = &seen[plans[i].line[0]];
    }
    uint64_t used = 0;
    for (int i = 0; i < count; i++) {
        Statement statement = {.mine = ranked[i], .had_corner = has_top_in_corner(&before)};
        Reasons reasons = {0};
        CUBE_AI.give_reasons(position, &plans[i], &reasons);
        Reason technique = CUBE_AI.find_technique(position, &plans[i]);
        if (technique.code != NULL) {
            assert_string_equal(reasons.list[0].code, technique.code);
        }
        for (int k = 0; k < reasons.count; k++) {
            statement.reason = reasons.list[k];
            for (int other = 0; other < count; other++) {
                used |= assert_holds(position, statement, ranked + other, 1);
            }
        }
        statement.reason = i == 0 ? CUBE_AI.give_idea(position, plans)
                                  : CUBE_AI.find_fault(position, &plans[i], plans);
        bool has_rivals = i == 0 && count > 1;
        used |= assert_holds(position, statement, ranked + has_rivals, has_rivals ? count - 1 : 1);
    }
    return used;
}

static uint64_t check_random_game(Coach *coach, int variant, Dealer *dealer) {
    uint64_t used = 0;
    Position position = game_start(&CUBE, variant, 1);
    CUBE_RULES.deal(&position, dealer, NULL);
    while (!position.over && position.moves < MOVES_A_GAME) {
        bool is_tight = count_bits(cube_empty_cells(&position)) == 0;
        if (is_tight || position.moves % MOVES_APART == 0) {
            used |= check_position(coach, &position);
        }
        MoveList legal;
        CUBE_RULES.list_moves(&position, MOVES_ALL, &legal);
        CUBE_RULES.apply(&position, legal.moves[random_below(&dealer->random, legal.count)], NULL);
        CUBE_RULES.deal(&position, dealer, NULL);
    }
    return used;
}

TEST(every_sentence_is_used_and_is_true_whenever_it_is) {
    static const char *const RARE_BOARDS[] = {
        "2 4 8 16\n. . . .\n. . . .\n. . . .",           "1024 1024 . .\n2 . . .\n. . . .\n. . . .",
        "2 4 8 16\n4 8 16 2\n8 16 2 4\n. . . .",         "2 . . .\n. . . .\n. . . .\n. . . .",
        "2 4 2 4\n4 2 4 2\n8 16 32 64\n128 128 512 256",
    };
    Coach *coach = coach_new(&CUBE);
    Dealer dealer = {.random = random_new(1, STREAM_DEAL)};
    uint64_t used = 0;
    for (int variant = 0; variant < CUBE.variant_count; variant++) {
        used |= check_random_game(coach, variant, &dealer);
        for (int i = 0; i < GENERATED_A_VARIANT; i++) {
            Position position = sample_generated(&CUBE, variant, &dealer.random);
            used |= check_position(coach, &position);
        }
    }
    for (int i = 0; i < COUNT_OF(RARE_BOARDS); i++) {
        Board board = board_read("game: cube\nboard:\n%s", RARE_BOARDS[i]);
        used |= check_position(coach, &board.position);
    }
    assert_int_equal(used, (UINT64_C(1) << CODES) - 1);
    coach_free(coach);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sentence_is_used_and_is_true_whenever_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
