#include "games/stones/rules.h"

#include "games/stones/game.h"

enum {
    DEALT_COLOURS = 4,
    POINTS_A_STONE = 10,
    CLASSIC_RUN_STONES = 256,
    CLASSIC_MAX_MULTIPLIER = 999,
};

const StonesMode *stones_mode(const Position *position) {
    return STONES.variants[position->variant].rules;
}

static StonesState *changeable_state(Position *position) {
    return (StonesState *)&position->state;
}

static bool entry_is_blocked(const StonesBoard *board) {
    return stones_occupied(board)[ENTRY_COLUMN] >> ENTRY_ROW != 0;
}

void stones_set_board(Position *position, const StonesBoard *board) {
    changeable_state(position)->board = *board;
    position->over = entry_is_blocked(board);
}

static void start(Position *position, int level) {
    (void)level;
    stones_set_board(position, &(StonesBoard){0});
}

static void list_moves(const Position *position, MoveFilter filter, MoveList *list) {
    (void)filter;
    list->count = 0;
    if (!position->over && position->queue.length > 0) {
        Skyline skyline = skyline_of(&stones_state(position)->board);
        pair_list_placements(&skyline, list);
    }
}

// The group that holds the first stone of `cells`.
static StoneMask first_group(const Bonds *bonds, StoneMask cells, Cell *first) {
    int x = 0;
    while (cells[x] == 0) {
        x++;
    }
    *first = (Cell){x, lowest_bit(cells[x])};
    StoneMask group = {0};
    StoneMask grown = {0};
    grown[x] = (uint16_t)(1 << first->y);
    while (mask_any(grown ^ group)) {
        group = grown;
        grown |= bonded_to(bonds, group);
    }
    return group;
}

static int group_bonus(int size) {
    static const int BONUSES[] = {0, 2, 3, 4, 5, 6, 7, 10};
    return BONUSES[min_int(size - CLASSIC_GROUP, COUNT_OF(BONUSES) - 1)];
}

static int classic_bonuses(const StonesBoard *board, const Bonds *bonds, StoneMask popped) {
    static const int COLOUR_BONUSES[] = {0, 0, 3, 6, 12, 24};
    int stones = mask_count(popped);
    if (stones < 2 * CLASSIC_GROUP) {
        return group_bonus(stones);
    }
    int bonus = 0;
    unsigned colours = 0;
    while (mask_any(popped)) {
        Cell first;
        StoneMask group = first_group(bonds, popped, &first);
        bonus += group_bonus(mask_count(group));
        colours |= 1U << stones_at(board, first.x, first.y);
        popped &= ~group;
    }
    return bonus + COLOUR_BONUSES[count_bits(colours)];
}

// `link` counts from 0.
static int classic_power(int link) {
    static const int FIRST_POWERS[] = {0, 8, 16};
    return link < COUNT_OF(FIRST_POWERS) ? FIRST_POWERS[link] : 32 * (link - 2);
}

// Pops what is ready and lets the rest fall. False if nothing was ready.
ALWAYS_INLINE bool pop_groups(StonesBoard *board, bool classic, int index, Link *link) {
    Bonds bonds = stones_bonds(board);
    StoneMask groups = bonds_find_groups(&bonds, stones_group_size(classic));
    if (!mask_any(groups)) {
        return false;
    }
    int64_t multiplier = (int64_t)1 << index;
    if (classic) {
        int sum = classic_power(index) + classic_bonuses(board, &bonds, groups);
        multiplier = clamp_int(sum, 1, CLASSIC_MAX_MULTIPLIER);
    }
    link->board = *board;
    link->popped = groups | stones_nuisance_beside(board, groups);
    link->stones = mask_count(groups);
    link->points = multiplier * link->stones * POINTS_A_STONE;
    stones_keep(board, ~link->popped);
    stones_settle(board);
    return true;
}

static void resolve_chain(Position *position, bool classic, StonesReport *report) {
    StonesState *state = changeable_state(position);
    int length = 0;
    Link link;
    while (pop_groups(&state->board, classic, length, &link)) {
        position->score = add_saturating(position->score, link.points);
        state->stones_cleared += link.stones;
        if (report != NULL) {
            report->links[report->link_count++] = link;
        }
        length++;
    }
    if (length > 0) {
        state->last_chain = length;
        state->best_chain = max_int(state->best_chain, length);
    }
}

static void land_pair(StonesBoard *board, uint8_t colours, Move move, StonesReport *report) {
    StoneMask before = stones_occupied(board);
    Skyline skyline = skyline_of(board);
    Pair pair = pair_touching_down(&skyline, move);
    Cell child = pair_child(pair);
    stones_put(board, pair.x, pair.y, pivot_colour(colours));
    stones_put(board, child.x, child.y, child_colour(colours));
    if (report != NULL) {
        report->touched = *board;
        report->pair = stones_occupied(board) & ~before;
    }
    stones_settle(board);
    if (report != NULL) {
        report->landed = *board;
        report->link_count = 0;
    }
}

static void apply(Position *position, Move move, Report *report) {
    const StonesMode *mode = stones_mode(position);
    StonesBoard *board = &changeable_state(position)->board;
    land_pair(board, queue_pop(&position->queue), move, (StonesReport *)report);
    stones_keep(board, mask_of_rows_below(mode->rows));
    position->moves++;
    if (!mode->classic && mask_any(stones_occupied(board) & ~mask_of_rows_below(ENTRY_ROW))) {
        position->over = true;
        return;
    }
    resolve_chain(position, mode->classic, (StonesReport *)report);
    position->over = entry_is_blocked(board);
}

static Stone any_colour(Random *random) {
    return (Stone)(STONE_RED + random_below(random, DEALT_COLOURS));
}

static bool opens_with_every_colour(const uint8_t *stones) {
    unsigned colours = 1U << stones[0] | 1U << stones[1] | 1U << stones[2] | 1U << stones[3];
    return count_bits(colours) == DEALT_COLOURS;
}

static void shuffle_classic_run(Dealer *dealer) {
    uint8_t stones[CLASSIC_RUN_STONES];
    for (int i = 0; i < CLASSIC_RUN_STONES; i++) {
        stones[i] = (uint8_t)(STONE_RED + i % DEALT_COLOURS);
    }
    do {
        random_shuffle(&dealer->random, stones, CLASSIC_RUN_STONES);
    } while (opens_with_every_colour(stones));
    for (int i = 0; i < CLASSIC_RUN_STONES; i += 2) {
        queue_push(&dealer->shuffled, pair_of(stones[i], stones[i + 1]));
    }
}

static uint8_t next_pair(Dealer *dealer, bool classic) {
    if (!classic) {
        Stone pivot = any_colour(&dealer->random);
        return pair_of(pivot, any_colour(&dealer->random));
    }
    if (dealer->shuffled.length == 0) {
        shuffle_classic_run(dealer);
    }
    return queue_pop(&dealer->shuffled);
}

static void deal(Position *position, Dealer *dealer, Report *report) {
    (void)report;
    const StonesMode *mode = stones_mode(position);
    while (position->queue.length <= mode->previews) {
        queue_push(&position->queue, next_pair(dealer, mode->classic));
    }
}

const Rules STONES_RULES = {start, list_moves, apply, deal};
