#include "games/stones/ai/technique.h"

#include "games/stones/ai/move_facts.h"

enum {
    FEWEST_STAIRS = 3, // links
    TAILED_CHAIN = 3,  // a shorter one has no ends to speak of
};

// The chain that stands ready on a board, played out.
typedef struct {
    int count;
    int keys;
    bool classic;
    StoneMask stones; // on the board, before the keys
    Link links[MAX_LINKS];
} Trace;

static void trace_chain(const Position *position, Trace *trace) {
    ReadyChain ready = stones_ready_chain(position);
    StonesBoard board = stones_state(position)->board;
    stones_settle(&board);
    trace->keys = ready.keys;
    trace->classic = stones_mode(position)->classic;
    trace->stones = stones_occupied(&board);
    for (int key = 0; key < ready.keys; key++) {
        stones_drop(&board, ready.x, ready.colour);
    }
    int links = stones_resolve(&board, trace->classic, trace->links).links;
    trace->count = stones_is_nearly_made(links, ready.keys) ? links : 0;
}

// Where `cells` were before the stones in `popped` went from under them.
static StoneMask before_fall(StoneMask cells, StoneMask popped) {
    for (int x = 0; x < STONES_COLUMNS; x++) {
        for (unsigned gaps = popped[x]; gaps != 0; gaps &= gaps - 1) {
            unsigned below = (1U << lowest_bit(gaps)) - 1;
            cells[x] = (uint16_t)((cells[x] & below) | (cells[x] & ~below) << 1);
        }
    }
    return cells;
}

// Where the `cells` of a link's board were at the start.
static StoneMask at_start(const Trace *trace, int link, StoneMask cells) {
    while (link-- > 0) {
        cells = before_fall(cells, trace->links[link].popped);
    }
    return cells & trace->stones;
}

static StoneMask groups_of(const Trace *trace, int link) {
    return stones_groups(&trace->links[link].board, trace->classic);
}

static StoneMask stones_in(const Trace *trace, int link) {
    return at_start(trace, link, groups_of(trace, link));
}

// A link's stones as they lay when the link before it popped. None if they are several groups.
static StoneMask parts_of(const Trace *trace, int link) {
    StoneMask groups = groups_of(trace, link);
    Connections connections = stones_connections(&trace->links[link].board);
    Cell first;
    if (mask_any(groups ^ first_group(&connections, groups, &first))) {
        return (StoneMask){0};
    }
    return before_fall(groups, trace->links[link - 1].popped);
}

// The cells under the lowest of `cells` in each column, or all of a column that has none.
static StoneMask under_lowest(StoneMask cells) {
    return ~cells & (cells - 1);
}

// In stairs, a cap drops down column `x` to an upright group that stands still in `next`.
static bool is_stair(const Trace *trace, int link, int x, int next) {
    if (link >= trace->count || !is_index(next, STONES_COLUMNS)) {
        return false;
    }
    StoneMask parts = parts_of(trace, link);
    StoneMask still = under_lowest(trace->links[link - 1].popped);
    StoneMask cap = parts & ~still & mask_of_column(x);
    StoneMask step = parts & still & mask_of_column(next);
    return mask_any(cap) && mask_count(step) >= 2 && !mask_any(parts ^ (cap | step));
}

// The links of the longest stairs that hold any of `cells`.
static int longest_stairs(const Trace *trace, StoneMask cells) {
    int longest = 0;
    for (int first = 0; first < trace->count; first++) {
        for (int way = 0; way < 2 * STONES_COLUMNS; way++) {
            int direction = way % 2 == 0 ? 1 : -1;
            StoneMask stairs = {0};
            int links = 1;
            for (int x = way / 2; is_stair(trace, first + links, x, x + direction);
                 x += direction) {
                stairs |= stones_in(trace, first + links++);
            }
            longest = mask_any(stairs & cells) ? max_int(longest, links) : longest;
        }
    }
    return longest;
}

// The column where one of `cells` tops a sandwich: it falls onto its own colour when the link
// between them pops. -1 if there is none.
static int find_sandwich(const Trace *trace, StoneMask cells) {
    for (int link = 1; link < trace->count; link++) {
        StoneMask parts = parts_of(trace, link);
        StoneMask under = under_lowest(groups_of(trace, link - 1));
        StoneMask tops = at_start(trace, link - 1, parts & ~under) & cells;
        StoneMask bottoms = parts & under & groups_of(trace, link - 1) >> 1;
        for (int x = 0; x < STONES_COLUMNS; x++) {
            if (tops[x] != 0 && bottoms[x] != 0) {
                return x;
            }
        }
    }
    return -1;
}

// Whether the old links pop as they did, and more follow them.
static bool has_longer_tail(const Trace *before, const Trace *after) {
    bool is_same = before->count >= TAILED_CHAIN && after->count > before->count;
    for (int link = 0; is_same && link < before->count; link++) {
        is_same = !mask_any(stones_in(before, link) & ~stones_in(after, link));
    }
    return is_same;
}

// On the floor, against the wall at column `wall`.
static bool has_gtr(const Position *position, int wall) {
    static const char ROWS[][4] = {"bb.", "aab", "ab."}; // from the floor up
    StonesBoard board = stones_state(position)->board;
    stones_settle(&board);
    Stone first = stones_at(&board, wall, 1);
    Stone second = stones_at(&board, wall, 0);
    bool matches = first != second && first != STONE_NONE && first != STONE_NUISANCE &&
                   second != STONE_NUISANCE;
    for (int y = 0; y < COUNT_OF(ROWS); y++) {
        for (int i = 0; ROWS[y][i] != '\0'; i++) {
            Stone stone = stones_at(&board, abs(wall - i), y);
            matches &= ROWS[y][i] == '.' || stone == (ROWS[y][i] == 'a' ? first : second);
        }
    }
    return matches;
}

// Of a move that pops nothing. Only a longer chain counts, so that no form is praised twice.
static Reason find_form(const Position *position, const Position *moved) {
    for (int wall = 0; wall < STONES_COLUMNS; wall += STONES_COLUMNS - 1) {
        if (has_gtr(moved, wall) && !has_gtr(position, wall)) {
            return (Reason){"technique_gtr", {wall + 1}};
        }
    }
    Trace before;
    Trace after;
    trace_chain(position, &before);
    trace_chain(moved, &after);
    if (after.count <= before.count) {
        return (Reason){0};
    }
    StoneMask pair = after.stones & ~before.stones;
    int stairs = longest_stairs(&after, pair);
    if (stairs >= FEWEST_STAIRS && stairs > longest_stairs(&before, before.stones)) {
        return (Reason){"technique_stairs", {stairs}};
    }
    if (has_longer_tail(&before, &after)) {
        return (Reason){"technique_tail", {before.count, after.count}};
    }
    // Loose sandwiches are common, so only one that a single stone sets off is named.
    int x = after.keys == 1 ? find_sandwich(&after, pair) : -1;
    return x >= 0 ? (Reason){"technique_sandwich", {x + 1, after.count}} : (Reason){0};
}

Reason stones_find_technique(const Position *position, const Plan *plan) {
    Position moved = *position;
    Report report;
    STONES_RULES.apply(&moved, plan->line[0], &report);
    int links = stones_report(&report)->link_count;
    if (moved.over) {
        return (Reason){0};
    }
    if (links == 0) {
        return find_form(position, &moved);
    }
    if (!mask_any(stones_occupied(&stones_state(&moved)->board))) {
        return (Reason){"technique_all_clear", {0}};
    }
    if (links >= LONG_CHAIN && links >= stones_ready_chain(position).links) {
        return (Reason){"technique_long_chain", {links}};
    }
    return (Reason){0};
}
