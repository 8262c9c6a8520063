#include "games/stones/rules/goal_bounds.h"

#include "games/stones/rules/goals.h"

// How many stones there are of each colour.
typedef struct {
    int counts[STONE_NUISANCE];
} ColourCounts;

static ColourCounts count_colours(const StonesBoard *board) {
    ColourCounts colours = {0};
    for (Stone colour = STONE_RED; colour < STONE_NUISANCE; colour++) {
        colours.counts[colour] = mask_count(stones_of(board, colour));
    }
    return colours;
}

static void add_pair(ColourCounts *colours, uint8_t pair) {
    colours->counts[pivot_colour(pair)]++;
    colours->counts[child_colour(pair)]++;
}

static bool is_counted(Stone colour, Condition wanted) {
    return wanted.colour == EVERY_STONE || wanted.colour == COLOURED_STONES ||
           wanted.colour == (int)colour;
}

// The most that can pop, of the colours that count for a condition.
typedef struct {
    int stones;
    int colours;
    int groups;
    int largest_group;
} Supply;

static Supply supply_of(const Position *position, Condition wanted, int moves) {
    ColourCounts colours = count_colours(&stones_state(position)->board);
    for (int i = 0; i < min_int(moves, position->queue.length); i++) {
        add_pair(&colours, queue_at(&position->queue, i));
    }
    int size = stones_group_size(stones_mode(position)->classic);
    Supply supply = {0};
    for (Stone colour = STONE_RED; colour < STONE_NUISANCE; colour++) {
        int count = colours.counts[colour];
        if (count >= size && is_counted(colour, wanted)) {
            supply.stones += count;
            supply.colours++;
            supply.groups += count / size;
            supply.largest_group = max_int(supply.largest_group, count);
        }
    }
    return supply;
}

// Each link uses up a group of one colour.
bool stones_chain_is_in_reach(const Position *position, Condition wanted, int moves) {
    return supply_of(position, wanted, moves).groups >= wanted.amount;
}

bool stones_count_is_in_reach(const Position *position, Condition wanted, int moves) {
    const StonesBoard *board = &stones_state(position)->board;
    int nuisance = mask_count(stones_counted(board, wanted.colour) & stones_nuisance(board));
    return supply_of(position, wanted, moves).stones + nuisance >= wanted.amount;
}

bool stones_colours_are_in_reach(const Position *position, Condition wanted, int moves) {
    return supply_of(position, wanted, moves).colours >= wanted.amount;
}

bool stones_group_is_in_reach(const Position *position, Condition wanted, int moves) {
    return supply_of(position, wanted, moves).largest_group >= wanted.amount;
}

bool stones_attack_is_in_reach(const Position *position, Condition wanted, int moves) {
    return supply_of(position, wanted, moves).groups > 0;
}

static bool every_colour_can_pop(const ColourCounts *colours, Condition wanted, int size) {
    for (Stone colour = STONE_RED; colour < STONE_NUISANCE; colour++) {
        int count = colours->counts[colour];
        if (count > 0 && count < size && is_counted(colour, wanted)) {
            return false;
        }
    }
    return true;
}

// A colour with too few stones for a group stays, unless it is dropped over the top of the board.
bool stones_clear_all_is_in_reach(const Position *position, Condition wanted, int moves) {
    const StonesMode *mode = stones_mode(position);
    const StonesBoard *board = &stones_state(position)->board;
    ColourCounts colours = count_colours(board);
    Skyline skyline = skyline_of(board);
    for (int i = 0; i < min_int(moves, position->queue.length); i++) {
        add_pair(&colours, queue_at(&position->queue, i));
        bool can_spill = mode->classic && skyline_peak(&skyline) + 2 * (i + 1) > mode->rows;
        if (can_spill || every_colour_can_pop(&colours, wanted, stones_group_size(mode->classic))) {
            return true;
        }
    }
    return false;
}
