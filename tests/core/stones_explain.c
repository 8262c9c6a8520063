// Everything that the coach of Stones says is true. Each claim is worked out again here, a cell at
// a time, from moves made through the rules.
#include "analysis/grade.h"
#include "base/phrases.h"
#include "games/stones/ai/playout.h"
#include "games/stones/ai/technique.h"
#include "games/stones/ai/weights.h"
#include "games/stones/game.h"
#include "games/stones/rules/rules.h"
#include "support/positions.h"
#include "support/samples.h"

enum {
    ROWS = 16,
    NODES = 1500,
    GAME_MOVES = 50,
    GAMES_PLAYED = 16,
    POPPER_MOVES = 20,
    SAMPLES = 400,
    SAMPLES_A_GRADE = 20,
    MAX_PHRASES = 2048,
};

static const char PREFIX[] = "why.stones.";

typedef struct {
    Stone at[STONES_COLUMNS][ROWS];
    int heights[STONES_COLUMNS];
} Grid;

typedef struct {
    Position after;
    Grid landed;
    Grid grid;
    int links;
    int popped;
    int ready;      // the longest chain after the move
    int line_fires; // the longest chain along the line
    int line_ready;
    int line_keys; // the fewest that set that off
    int cancelled;
    int line_cancels;
    int landing; // nuisance that starts to fall after the move
} Truth;

typedef struct {
    const Position *position;
    Grid before;
    int stood;
    Truth own;
    Truth better;
    int64_t gap; // between the two plans' values
} Case;

// With its floating stones let down.
static Grid grid_of(const StonesBoard *board) {
    Grid grid = {0};
    for (int x = 0; x < STONES_COLUMNS; x++) {
        for (int y = 0; y < ROWS; y++) {
            if (stones_at(board, x, y) != STONE_NONE) {
                grid.at[x][grid.heights[x]++] = stones_at(board, x, y);
            }
        }
    }
    return grid;
}

static Stone visible_at(const Grid *grid, int x, int y) {
    bool is_inside = x >= 0 && x < STONES_COLUMNS && y >= 0 && y < STONES_VISIBLE_ROWS;
    return is_inside ? grid->at[x][y] : STONE_NUISANCE;
}

static int count_of(const Grid *grid, Stone stone) {
    int count = 0;
    for (int i = 0; i < STONES_COLUMNS * ROWS; i++) {
        count += grid->at[i / ROWS][i % ROWS] == stone;
    }
    return count;
}

// Turns a group into nuisance, and returns its size.
static int flood(Grid *grid, int x, int y, Stone colour, bool *is_open) {
    *is_open |= visible_at(grid, x, y) == STONE_NONE;
    if (visible_at(grid, x, y) != colour || colour == STONE_NUISANCE) {
        return 0;
    }
    grid->at[x][y] = STONE_NUISANCE;
    int size = 1;
    for (ChildSide side = 0; side < CHILD_SIDES; side++) {
        size += flood(grid, x + child_offset(side).x, y + child_offset(side).y, colour, is_open);
    }
    return size;
}

// Of the groups with a stone in column `x`.
static bool has_group(Grid grid, int64_t size, int64_t x, bool must_be_shut) {
    for (int y = 0; y < grid.heights[x]; y++) {
        bool is_open = false;
        if (flood(&grid, (int)x, y, grid.at[x][y], &is_open) == size &&
            !(must_be_shut && is_open)) {
            return true;
        }
    }
    return false;
}

// How often the pair touches older stones of its own colour.
static int touches(const Grid *before, const Grid *landed) {
    int count = 0;
    for (int x = 0; x < STONES_COLUMNS; x++) {
        for (int y = before->heights[x]; y < min_int(landed->heights[x], STONES_VISIBLE_ROWS);
             y++) {
            for (ChildSide side = 0; side < CHILD_SIDES; side++) {
                Cell offset = child_offset(side);
                count += visible_at(before, x + offset.x, y + offset.y) == landed->at[x][y];
            }
        }
    }
    return count;
}

static int step_at(const Grid *grid, int64_t x) {
    return abs(grid->heights[x + 1] - grid->heights[x]);
}

typedef struct {
    int peak;
    int steepest;
} Outline;

static Outline outline_of(const Grid *grid) {
    Outline outline = {grid->heights[0], 0};
    for (int x = 0; x + 1 < STONES_COLUMNS; x++) {
        outline.peak = max_int(outline.peak, grid->heights[x + 1]);
        outline.steepest = max_int(outline.steepest, step_at(grid, x));
    }
    return outline;
}

static int play(Position *position, Move move) {
    Report report;
    STONES_RULES.apply(position, move, &report);
    return stones_report(&report)->link_count;
}

// What `keys` stones set off, if fewer set off nothing.
static int links_with(const Position *position, int x, Stone colour, int keys) {
    Position tried = *position;
    queue_push_front(&tried.queue, pair_of(colour, keys == 2 ? colour : STONE_NONE));
    bool fits = grid_of(&stones_state(position)->board).heights[x] + keys <= STONES_VISIBLE_ROWS;
    if (!fits || !game_allows(&STONES, &tried, stones_move(x, CHILD_UP)) ||
        (keys == 2 && links_with(position, x, colour, 1) > 0)) {
        return 0;
    }
    return play(&tried, stones_move(x, CHILD_UP));
}

static int longest_with(const Position *position, int most_keys) {
    int longest = 0;
    for (int x = 0; x < STONES_COLUMNS; x++) {
        for (Stone colour = STONE_RED; colour < STONE_NUISANCE; colour++) {
            for (int keys = 1; keys <= most_keys; keys++) {
                longest = max_int(longest, links_with(position, x, colour, keys));
            }
        }
    }
    return longest;
}

static bool is_stuck(const Position *position) {
    bool is_stuck = position->queue.length > 0;
    for (Move move = 0; is_stuck && move < PLACEMENTS; move++) {
        Position after = *position;
        if (game_allows(&STONES, position, move)) {
            play(&after, move);
            is_stuck = after.over;
        }
    }
    return is_stuck;
}

// Whether every way to place the pairs in the queue ends the game.
static bool is_lost(const Position *position) {
    bool are_all_lost = position->queue.length > 0;
    for (Move move = 0; are_all_lost && move < PLACEMENTS; move++) {
        Position after = *position;
        if (game_allows(&STONES, position, move)) {
            play(&after, move);
            are_all_lost = after.over || is_lost(&after);
        }
    }
    return are_all_lost;
}

static Truth truth_of(const Position *position, const Plan *plan) {
    Truth truth = {.after = *position};
    Report report;
    STONES_RULES.apply(&truth.after, plan->line[0], &report);
    truth.landed = grid_of(&stones_report(&report)->landed);
    truth.grid = grid_of(&stones_state(&truth.after)->board);
    truth.links = stones_report(&report)->link_count;
    truth.popped =
        stones_state(&truth.after)->stones_cleared - stones_state(position)->stones_cleared;
    truth.ready = longest_with(&truth.after, 2);
    Position end = *position;
    for (int i = 0; i < plan->line_length; i++) {
        truth.line_fires = max_int(truth.line_fires, play(&end, plan->line[i]));
    }
    truth.cancelled = position->garbage - truth.after.garbage;
    truth.line_cancels = position->garbage - end.garbage;
    truth.landing = stones_state(position)->wave_in <= 1 ? truth.after.garbage : 0;
    truth.line_ready = longest_with(&end, 2);
    truth.line_keys = longest_with(&end, 1) == truth.line_ready ? 1 : 2;
    return truth;
}

// Whichever columns the odd stones fall in.
static bool is_buried(const Truth *truth) {
    bool classic = stones_mode(&truth->after)->classic;
    int height = classic ? truth->grid.heights[2] : outline_of(&truth->grid).peak;
    return height + min_int(truth->landing, 30) / STONES_COLUMNS >= STONES_VISIBLE_ROWS;
}

static bool is_trigger(const Truth *truth, Stone colour, const int64_t *n) {
    int x = (int)n[1] - 1;
    return n[0] == truth->ready && n[0] == links_with(&truth->after, x, colour, (int)n[2]);
}

#define CLAIM(name, condition)                                                                     \
    do {                                                                                           \
        if (strcmp(code, name) == 0) {                                                             \
            return condition;                                                                      \
        }                                                                                          \
    } while (0)

// Where the stones of a grid go in a chain.
typedef struct {
    int links[STONES_COLUMNS][ROWS]; // the one in which each pops, from 1; 0 if it stays
} Fates;

static bool would_pop(const Grid *grid, int x, int y, bool classic) {
    Grid copy = *grid;
    bool is_open = false;
    return grid->at[x][y] != STONE_NONE &&
           flood(&copy, x, y, grid->at[x][y], &is_open) >= stones_group_size(classic);
}

static bool goes_with_pop(const Grid *grid, int x, int y, bool classic) {
    bool goes = would_pop(grid, x, y, classic);
    bool is_nuisance = y < STONES_VISIBLE_ROWS && grid->at[x][y] == STONE_NUISANCE;
    for (ChildSide side = 0; is_nuisance && side < CHILD_SIDES; side++) {
        Cell by = {x + child_offset(side).x, y + child_offset(side).y};
        goes |=
            visible_at(grid, by.x, by.y) != STONE_NUISANCE && would_pop(grid, by.x, by.y, classic);
    }
    return goes;
}

// The stones of `start` that are left, at rest. `rows` is given the row that each came from.
static Grid survivors(const Grid *start, const Fates *fates, int rows[STONES_COLUMNS][ROWS]) {
    Grid grid = {0};
    for (int x = 0; x < STONES_COLUMNS; x++) {
        for (int y = 0; y < start->heights[x]; y++) {
            if (fates->links[x][y] == 0) {
                rows[x][grid.heights[x]] = y;
                grid.at[x][grid.heights[x]++] = start->at[x][y];
            }
        }
    }
    return grid;
}

static Fates fates_with(const Position *position, int column, Stone colour, int keys) {
    Grid start = grid_of(&stones_state(position)->board);
    for (int key = 0; key < keys; key++) {
        start.at[column][start.heights[column]++] = colour;
    }
    Fates fates = {0};
    for (int link = 1, popped = 1; popped > 0; link++) {
        int rows[STONES_COLUMNS][ROWS] = {0};
        Grid grid = survivors(&start, &fates, rows);
        popped = 0;
        for (int x = 0; x < STONES_COLUMNS; x++) {
            for (int y = 0; y < grid.heights[x]; y++) {
                if (goes_with_pop(&grid, x, y, stones_mode(position)->classic)) {
                    fates.links[x][rows[x][y]] = link;
                    popped++;
                }
            }
        }
    }
    return fates;
}

typedef bool Form(const Case *c, const Fates *fates, const int64_t *n);

// Whether some chain of this length has the form.
static bool has_form(const Case *c, const Position *position, int links, Form *form,
                     const int64_t *n) {
    for (int i = 0; i < 2 * STONES_COLUMNS; i++) {
        for (Stone colour = STONE_RED; colour < STONE_NUISANCE; colour++) {
            if (links_with(position, i / 2, colour, 1 + i % 2) == links) {
                Fates fates = fates_with(position, i / 2, colour, 1 + i % 2);
                if (form(c, &fates, n)) {
                    return true;
                }
            }
        }
    }
    return false;
}

// A new stone pops with one of its colour below it, straight after something between them.
static bool is_sandwich(const Case *c, const Fates *fates, const int64_t *n) {
    const Stone *stones = c->own.grid.at[n[0] - 1];
    const int *links = fates->links[n[0] - 1];
    for (int top = c->before.heights[n[0] - 1]; top < c->own.grid.heights[n[0] - 1]; top++) {
        bool is_filled = false;
        for (int y = top - 1; y >= 0 && links[top] > 1; y--) {
            if (is_filled && stones[y] == stones[top] && links[y] == links[top]) {
                return true;
            }
            is_filled |= links[y] == links[top] - 1;
        }
    }
    return false;
}

static int popped_in(const Fates *fates, int x, int link) {
    int count = 0;
    for (int y = 0; is_index(x, STONES_COLUMNS) && y < ROWS; y++) {
        count += fates->links[x][y] == link;
    }
    return count;
}

// Link after link, a pop in one column brings a stone of it to an upright group in the next.
static bool is_stairs(const Case *c, const Fates *fates, const int64_t *n) {
    for (int first = 1; first <= c->own.ready; first++) {
        for (int way = 0; way < 2 * STONES_COLUMNS; way++) {
            int direction = way % 2 == 0 ? 1 : -1;
            int link = first + 1;
            for (int x = way / 2;
                 popped_in(fates, x, link - 1) > 0 && popped_in(fates, x, link) > 0 &&
                 popped_in(fates, x + direction, link) >= 2;
                 x += direction) {
                link++;
            }
            if (link - first >= n[0]) {
                return true;
            }
        }
    }
    return false;
}

// `fates` are of the chain before the move. Its stones pop in the same order after it.
static bool keeps_order(const Case *c, const Fates *fates, const int64_t *n) {
    for (int i = 0; i < 2 * STONES_COLUMNS; i++) {
        for (Stone colour = STONE_RED; colour < STONE_NUISANCE; colour++) {
            bool is_same = links_with(&c->own.after, i / 2, colour, 1 + i % 2) == n[1];
            Fates later = is_same ? fates_with(&c->own.after, i / 2, colour, 1 + i % 2) : *fates;
            for (int cell = 0; is_same && cell < STONES_COLUMNS * ROWS; cell++) {
                int x = cell / ROWS;
                int y = cell % ROWS;
                Stone stone = c->before.at[x][y];
                is_same = stone == STONE_NONE || stone == STONE_NUISANCE ||
                          fates->links[x][y] == 0 || fates->links[x][y] == later.links[x][y];
            }
            if (is_same) {
                return true;
            }
        }
    }
    return false;
}

static bool is_gtr(const Grid *grid, int64_t wall) {
    const Stone *outer = grid->at[wall];
    const Stone *middle = grid->at[wall == 0 ? 1 : wall - 1];
    const Stone *inner = grid->at[wall == 0 ? 2 : wall - 2];
    return outer[1] != STONE_NONE && outer[1] != outer[0] && outer[2] == outer[1] &&
           middle[1] == outer[1] && middle[0] == outer[0] && middle[2] == outer[0] &&
           inner[1] == outer[0];
}

static bool technique_holds(const Case *c, const char *code, const int64_t *n) {
    const Truth *own = &c->own;
    bool grows = own->links == 0 && own->ready > (c->stood > 2 ? c->stood : 0);
    CLAIM("technique_all_clear", outline_of(&own->grid).peak == 0);
    CLAIM("technique_long_chain", n[0] == own->links && n[0] >= max_int(LONG_CHAIN, c->stood));
    CLAIM("technique_gtr", is_gtr(&own->grid, n[0] - 1) && !is_gtr(&c->before, n[0] - 1));
    CLAIM("technique_stairs", grows && has_form(c, &own->after, own->ready, is_stairs, n));
    CLAIM("technique_sandwich",
          grows && n[1] == own->ready && has_form(c, &own->after, own->ready, is_sandwich, n));
    CLAIM("technique_tail", grows && n[0] == c->stood && n[1] == own->ready &&
                                has_form(c, c->position, c->stood, keeps_order, n));
    return false;
}

// Follows the sentence's instructions.
static bool makes_first_chain(const Case *c, const int64_t *n) {
    const Truth *waited = &c->better;
    int x = (int)n[0] - 1;
    int top = waited->grid.heights[x] - 1;
    Stone lower = waited->grid.at[x][top - 1];
    Fates fates = fates_with(&waited->after, (int)n[2] - 1, lower, (int)n[1]);
    return c->own.links == 1 && waited->links == 0 && top >= c->before.heights[x] &&
           waited->grid.at[x][top] != lower &&
           links_with(&waited->after, (int)n[2] - 1, lower, (int)n[1]) >= 2 &&
           fates.links[x][top - 1] == 1 && fates.links[x][top] == 2;
}

static bool reason_holds(const Case *c, const char *code, const int64_t *n) {
    const Truth *own = &c->own;
    bool classic = stones_mode(c->position)->classic;
    Outline outline = outline_of(&own->grid);
    CLAIM("blocks_entry", own->after.over && own->grid.heights[2] >= STONES_VISIBLE_ROWS);
    CLAIM("tops_out", own->after.over && !classic && outline.peak == STONES_VISIBLE_ROWS);
    CLAIM("leaves_no_room", is_stuck(&own->after));
    CLAIM("fires", n[0] == own->links && n[1] == own->after.score - c->position->score);
    CLAIM("pops", own->links == 1 && n[0] == own->popped);
    CLAIM("cancels", n[0] == own->cancelled && n[0] > 0);
    CLAIM("is_buried", n[0] == own->landing && is_buried(own));
    CLAIM("clears_all", outline.peak == 0);
    CLAIM("clears_nuisance",
          n[0] == count_of(&c->before, STONE_NUISANCE) - count_of(&own->grid, STONE_NUISANCE));
    CLAIM("extends", n[0] == c->stood && n[1] == own->ready && n[1] > n[0]);
    CLAIM("leads_to_firing", n[0] == own->line_fires);
    CLAIM("leads_to_chain", n[0] == own->line_ready && n[1] == own->line_keys && n[0] > n[1]);
    CLAIM("gives_up", n[0] == c->stood && own->ready < n[0] && own->links < n[0]);
    CLAIM("ready_red", is_trigger(own, STONE_RED, n));
    CLAIM("ready_blue", is_trigger(own, STONE_BLUE, n));
    CLAIM("ready_green", is_trigger(own, STONE_GREEN, n));
    CLAIM("ready_yellow", is_trigger(own, STONE_YELLOW, n));
    CLAIM("ready_purple", is_trigger(own, STONE_PURPLE, n));
    CLAIM("joins", has_group(own->grid, n[0], n[1] - 1, false));
    CLAIM("nears_top", own->grid.heights[n[0] - 1] == n[1] && n[1] >= 10);
    CLAIM("stays_level", n[0] == outline.peak && outline.steepest <= 2);
    CLAIM("leaves_step", n[0] == step_at(&own->grid, n[1] - 1) && n[2] == n[1] + 1);
    return technique_holds(c, code, n);
}

static bool idea_holds(const Case *c, const char *code, const int64_t *n) {
    const Truth *own = &c->own;
    bool joins = touches(&c->before, &own->landed) > 0;
    bool makes_group = false;
    for (int x = 0; x < STONES_COLUMNS; x++) {
        makes_group |= has_group(own->grid, n[0], x, false);
    }
    CLAIM("idea_lost", is_lost(c->position));
    CLAIM("idea_overrun", n[0] == c->position->garbage && own->line_cancels < n[0]);
    CLAIM("idea_cancel", n[0] == own->cancelled && n[1] == c->position->garbage);
    CLAIM("idea_cancel_soon",
          n[0] == own->line_cancels && n[0] > own->cancelled && n[1] == c->position->garbage);
    CLAIM("idea_brace", n[0] == own->landing);
    CLAIM("idea_danger", outline_of(&own->grid).peak >= 10);
    CLAIM("idea_clear_all", outline_of(&own->grid).peak == 0);
    CLAIM("idea_fire", n[0] == own->links);
    CLAIM("idea_fire_soon", n[0] == own->line_fires && own->links < n[0]);
    CLAIM("idea_extend", n[0] == c->stood && n[1] == own->ready && n[1] > n[0]);
    CLAIM("idea_set_up",
          n[0] == own->ready && n[0] == longest_with(&own->after, (int)n[1]) && n[0] > n[1]);
    CLAIM("idea_prepare", n[0] == own->line_ready && n[1] == own->line_keys && n[0] > n[1]);
    CLAIM("idea_pop", n[0] == own->popped);
    CLAIM("idea_keep", n[0] == own->ready && n[0] == c->stood);
    CLAIM("idea_keep_and_join", n[0] == own->ready && n[0] == c->stood && joins);
    CLAIM("idea_join", joins && makes_group && own->links == 0);
    CLAIM("idea_leave_room", !joins && own->links == 0);
    return false;
}

static bool has_some_group(const Grid *grid, int64_t x, bool must_be_shut) {
    bool is_found = false;
    for (int size = 2; size <= STONES_COLUMNS * ROWS; size++) {
        is_found |= has_group(*grid, size, x, must_be_shut);
    }
    return is_found;
}

static bool is_scattered(const Grid *grid) {
    bool has_any = false;
    for (int x = 0; x < STONES_COLUMNS; x++) {
        has_any |= has_some_group(grid, x, false);
    }
    return !has_any;
}

// Of the sentences that end in the cost, as whole links and tenths.
static bool costed_fault_holds(const Case *c, const char *code, int64_t n) {
    const Truth *own = &c->own;
    const Truth *other = &c->better;
    Outline neater = outline_of(&other->grid);
    bool classic = stones_mode(c->position)->classic;
    CLAIM("fault_not_fired", n == other->links && own->links < n);
    CLAIM("fault_not_fired_soon", n == other->line_fires && own->line_fires < n);
    CLAIM("fault_not_cancelled", own->landing > 0 && n == other->cancelled - own->cancelled);
    CLAIM("fault_buries", n == c->stood && own->links == 0 && own->ready < 2);
    CLAIM("fault_misfires", n == c->stood && own->links >= 2 && own->links < n);
    CLAIM("fault_shortens", n == c->stood && own->ready >= 2 && own->ready < n);
    CLAIM("fault_breaks", n == c->stood && own->links == 1 && own->ready < n);
    CLAIM("fault_shorter", n == other->ready && own->ready >= 2 && own->ready < n);
    CLAIM("fault_no_chain", own->ready < 2 && n == other->ready);
    CLAIM("fault_fires_early", n == own->links && other->links == 0 && !other->after.over);
    CLAIM("fault_wastes", own->links == 1 && n == own->popped && other->links == 0);
    CLAIM("fault_pops_too_soon", own->links == 1 && other->links == 0 && n == other->ready);
    CLAIM("fault_pops_before_next", own->links == 1 && other->links == 0 && n == other->line_ready);
    CLAIM("fault_pops_last_group", own->links == 1 && n == own->popped && is_scattered(&own->grid));
    CLAIM("fault_pops_for_join", own->links == 1 && other->links == 0 &&
                                     touches(&c->before, &other->landed) > 0 &&
                                     has_some_group(&other->grid, n - 1, false));
    CLAIM("fault_no_join", touches(&c->before, &own->landed) == 0 &&
                               touches(&c->before, &other->landed) > 0 &&
                               has_some_group(&other->grid, n - 1, false));
    CLAIM("fault_seals", has_some_group(&own->grid, n - 1, true));
    CLAIM("fault_near_top",
          own->grid.heights[n - 1] >= 9 &&
              own->grid.heights[n - 1] > (classic ? other->grid.heights[2] : neater.peak));
    CLAIM("fault_step", n == outline_of(&own->grid).steepest && neater.steepest < n);
    CLAIM("fault_leads_nowhere", n == other->line_ready && own->line_ready < n);
    CLAIM("fault_later", n == PLAYOUT_PAIRS);
    return false;
}

static bool fault_holds(const Case *c, const char *code, const int64_t *n) {
    const Truth *own = &c->own;
    const Truth *other = &c->better;
    CLAIM("fault_dies", own->after.over && !other->after.over);
    CLAIM("fault_no_room", is_stuck(&own->after) && !is_stuck(&other->after));
    CLAIM("fault_buried", n[0] == own->landing && is_buried(own) && !is_buried(other));
    CLAIM("fault_risks", n[0] == PLAYOUT_PAIRS && n[1] <= 100 && n[1] > n[2] && n[2] >= 0);
    CLAIM("fault_first_chain", makes_first_chain(c, n));
    int64_t tenth = LINK_VALUE / 10;
    int64_t cost = n[1] * LINK_VALUE + n[2] * tenth;
    return n[2] < 10 && llabs(cost - c->gap) <= tenth && costed_fault_holds(c, code, n[0]);
}

// Which of the English phrases have been used.
static bool heard[MAX_PHRASES];

static void check(const Case *c, Reason reason,
                  bool (*holds)(const Case *, const char *, const int64_t *)) {
    if (!holds(c, reason.code, reason.numbers)) {
        fail_msg("%s %d %d is false of\n%s", reason.code, (int)reason.numbers[0],
                 (int)reason.numbers[1], position_text(&STONES, c->position).text);
    }
    const PhraseBook *book = &PHRASE_BOOKS[LANGUAGE_ENGLISH];
    assert_true(book->count <= MAX_PHRASES);
    for (int i = 0; i < book->count; i++) {
        const char *key = book->phrases[i].key;
        if (strncmp(key, PREFIX, strlen(PREFIX)) == 0 &&
            strcmp(key + strlen(PREFIX), reason.code) == 0) {
            assert_non_null(phrase_find(LANGUAGE_JAPANESE, key));
            heard[i] = true;
            return;
        }
    }
    fail_msg("%s has no words", reason.code);
}

// Checks the best plan, the second, the last and one at random. Returns the last that it checked.
static Move check_position(Coach *coach, const Position *position, Random *random) {
    assert_true(coach_rank(coach, position, NODES));
    const Plan *plans = coach->ranking.plans;
    int count = coach->ranking.count;
    const Position *seen = &coach->seen;
    Case c = {seen, grid_of(&stones_state(seen)->board), longest_with(seen, 2),
              .better = truth_of(seen, plans)};
    int ranks[] = {0, 1 % count, count - 1, random_below(random, count)};
    for (int i = 0; i < COUNT_OF(ranks); i++) {
        const Plan *plan = &plans[ranks[i]];
        c.own = truth_of(seen, plan);
        Reasons reasons = {0};
        STONES_AI.give_reasons(seen, plan, &reasons);
        for (int k = 0; k < reasons.count; k++) {
            check(&c, reasons.list[k], reason_holds);
        }
        Reason technique = STONES_AI.find_technique(seen, plan);
        if (technique.code != NULL) {
            check(&c, technique, technique_holds);
        }
        if (ranks[i] == 0) {
            check(&c, STONES_AI.give_idea(seen, plan), idea_holds);
        } else {
            c.gap = plans->value - plan->value;
            check(&c, STONES_AI.find_fault(seen, plan, plans), fault_holds);
        }
    }
    return plans[ranks[COUNT_OF(ranks) - 1]].line[0];
}

// A review's fault is about its own two plans, and may come from its playouts.
static void check_grade(Coach *coach, const Position *position, Move move) {
    Position seen = position_as_seen(&STONES, position);
    GradedMove graded;
    assert_true(grade_move(coach, &seen, move, EFFORT_FAST, &graded));
    if (graded.fault.code != NULL) {
        Case c = {&seen,
                  grid_of(&stones_state(&seen)->board),
                  longest_with(&seen, 2),
                  truth_of(&seen, &graded.played),
                  truth_of(&seen, &graded.best),
                  graded.best.value - graded.played.value};
        check(&c, graded.fault, fault_holds);
    }
}

// Grades every pop of a player who pops whenever it can.
static void check_popper(Coach *coach, int variant, Random *random) {
    Position position = game_start(&STONES, variant, 0);
    Dealer dealer = {.random = random_new(1, STREAM_DEAL)};
    while (!position.over && position.moves < POPPER_MOVES) {
        STONES_RULES.deal(&position, &dealer, NULL);
        Move move = check_position(coach, &position, random);
        for (int i = 0; i < coach->ranking.count; i++) {
            Position after = position;
            Move tried = coach->ranking.plans[i].line[0];
            move = play(&after, tried) == 1 ? tried : move;
        }
        Position before = position;
        if (play(&position, move) == 1) {
            check_grade(coach, &before, move);
        }
    }
}

static void check_waves(Coach *coach, Random *random) {
    static const int OWED[] = {8, 30, 300};
    static const char *const QUEUES[] = {"RR GY", "YP RR", "PY YP"};
    for (int i = 0; i < 2 * COUNT_OF(OWED) * COUNT_OF(QUEUES); i++) {
        Board board = board_read("game: stones\nmode: survival\nqueue: %s\ngarbage: %d\n"
                                 "wave-in: %d\nboard:\n.BG...\n.RBG..\n.RBG..\n%s",
                                 QUEUES[i / 2 % 3], OWED[i / 6], 1 + i % 2,
                                 repeat_row("YPYPYP\nPYPYPY", 2).text);
        check_position(coach, &board.position, random);
    }
}

TEST(every_claim_is_true_and_every_sentence_is_used) {
    Coach *coach = coach_new(&STONES);
    Random random = random_new(1, STREAM_PLAYER);
    for (int game = 0; game < GAMES_PLAYED; game++) {
        Position position =
            game_start(&STONES, game % 2 == 0 ? STONES_STANDARD : STONES_CLASSIC, 0);
        Dealer dealer = {.random = random_new((uint64_t)game, STREAM_DEAL)};
        while (!position.over && position.moves < GAME_MOVES) {
            STONES_RULES.deal(&position, &dealer, NULL);
            Move any = check_position(coach, &position, &random);
            bool strays = random_below(&random, 2 * GAMES_PLAYED) < game;
            play(&position, strays ? any : coach->ranking.plans[0].line[0]);
        }
    }
    for (int i = 0; i < SAMPLES; i++) {
        Position position = sample_generated(&STONES, i % STONES.variant_count, &random);
        if (!position.over) {
            Move any = check_position(coach, &position, &random);
            if (i % SAMPLES_A_GRADE == 0) {
                check_grade(coach, &position, any);
            }
        }
    }
    check_popper(coach, STONES_STANDARD, &random);
    check_popper(coach, STONES_CLASSIC, &random);
    check_waves(coach, &random);
    Board gtr =
        board_read("game: stones\nmode: classic\nqueue: BY RG GY\nboard:\nR.....\nRRB...\nBBYY..");
    check_position(coach, &gtr.position, &random);
    Board last_pair = board_read("game: stones\nqueue: RR\nboard:\nR.....");
    check_position(coach, &last_pair.position, &random);
    Board shaft = board_read("game: stones\nmode: classic\nqueue: RB GY GY\nboard:\n%s\n%s\n%s",
                             repeat_row(".X.X..", 4).text, repeat_row(".XRX..", 3).text,
                             repeat_row(".XXX..", 6).text);
    check_position(coach, &shaft.position, &random);
    Board wall = board_read("game: stones\nmode: classic\nqueue: RB GY BY\nboard:\n%s\n%s",
                            repeat_row("...X..", 2).text, repeat_row("XXXXX.", 9).text);
    check_grade(coach, &wall.position, board_find_move(&wall, "4u"));
    coach_free(coach);
    const PhraseBook *book = &PHRASE_BOOKS[LANGUAGE_ENGLISH];
    for (int i = 0; i < book->count; i++) {
        if (strncmp(book->phrases[i].key, PREFIX, strlen(PREFIX)) == 0 && !heard[i]) {
            fail_msg("%s is never said", book->phrases[i].key);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_claim_is_true_and_every_sentence_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
