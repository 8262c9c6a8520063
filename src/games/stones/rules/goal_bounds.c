#include "games/stones/rules/goal_bounds.h"

#include "games/stones/rules/rules.h"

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

// Each link uses up a group of one colour.
bool stones_chain_is_in_reach(const Position *position, int64_t links, int moves) {
    ColourCounts colours = count_colours(&stones_state(position)->board);
    for (int i = 0; i < min_int(moves, position->queue.length); i++) {
        add_pair(&colours, queue_at(&position->queue, i));
    }
    int size = stones_group_size(stones_mode(position)->classic);
    int groups = 0;
    for (Stone colour = STONE_RED; colour < STONE_NUISANCE; colour++) {
        groups += colours.counts[colour] / size;
    }
    return groups >= links;
}

static bool every_colour_can_pop(const ColourCounts *colours, int size) {
    for (Stone colour = STONE_RED; colour < STONE_NUISANCE; colour++) {
        if (colours->counts[colour] > 0 && colours->counts[colour] < size) {
            return false;
        }
    }
    return true;
}

// A colour with too few stones for a group stays, unless it is dropped over the top of the board.
bool stones_clear_all_is_in_reach(const Position *position, int64_t amount, int moves) {
    (void)amount;
    const StonesMode *mode = stones_mode(position);
    const StonesBoard *board = &stones_state(position)->board;
    ColourCounts colours = count_colours(board);
    Skyline skyline = skyline_of(board);
    for (int i = 0; i < min_int(moves, position->queue.length); i++) {
        add_pair(&colours, queue_at(&position->queue, i));
        bool can_spill = mode->classic && skyline_peak(&skyline) + 2 * (i + 1) > mode->rows;
        if (can_spill || every_colour_can_pop(&colours, stones_group_size(mode->classic))) {
            return true;
        }
    }
    return false;
}
